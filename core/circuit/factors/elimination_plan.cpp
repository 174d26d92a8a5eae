#include "core/circuit/factors/elimination_plan.h"

#include <amd.h>

#include <algorithm>
#include <numeric>

namespace hardstart::circuit {
namespace {

using Edge = EliminationPlan::Edge;

/// Lists of numbers, end to end.
struct Lists {
    std::span<const int> operator[](int list) const
    {
        return {items.begin() + starts[list], items.begin() + starts[list + 1]};
    }

    std::vector<int> starts{0};
    std::vector<int> items;
};

/// Each edge's second, listed under its first.
Lists grouped(int count, const std::vector<Edge> &edges)
{
    Lists lists{std::vector<int>(count + 1), std::vector<int>(edges.size())};
    for (const auto &[list, item] : edges)
        ++lists.starts[list + 1];
    std::partial_sum(lists.starts.begin(), lists.starts.end(), lists.starts.begin());
    std::vector<int> next = lists.starts;
    for (const auto &[list, item] : edges)
        lists.items[next[list]++] = item;
    return lists;
}

/// By unknown, its place in the order of approximate minimum degree.
std::vector<int> leastDegreePlaces(int size, int eliminated, std::vector<Edge> edges)
{
    std::erase_if(
        edges, [&](const Edge &edge) { return std::max(edge.first, edge.second) >= eliminated; });
    std::vector<int> order(size);
    std::iota(order.begin(), order.end(), 0);
    if (const Lists lists = grouped(eliminated, edges); !edges.empty())
        amd_order(eliminated, lists.starts.data(), lists.items.data(), order.data(), nullptr,
                  nullptr);
    std::vector<int> places(size);
    for (int place = 0; place < size; ++place)
        places[order[place]] = place;
    return places;
}

/// The rows below the diagonal in each eliminated column of the factor, rising.
Lists filledColumns(int size, int eliminated, const Lists &given)
{
    Lists filled;
    std::vector<int> firstChild(size, -1);
    std::vector<int> sibling(size, -1);
    std::vector<int> seenIn(size, -1);
    std::vector<int> rows;
    for (int column = 0; column < eliminated; ++column) {
        const auto take = [&](std::span<const int> some) {
            for (const int row : some) {
                if (row > column && seenIn[row] != column) {
                    seenIn[row] = column;
                    rows.push_back(row);
                }
            }
        };
        rows.clear();
        for (int child = firstChild[column]; child >= 0; child = sibling[child])
            take(filled[child]);
        take(given[column]);
        std::ranges::sort(rows);
        if (!rows.empty())
            sibling[column] = std::exchange(firstChild[rows.front()], column);
        filled.items.insert(filled.items.end(), rows.begin(), rows.end());
        filled.starts.push_back(static_cast<int>(filled.items.size()));
    }
    return filled;
}

} // namespace

EliminationPlan::EliminationPlan(int size, int kept, const std::vector<Edge> &edges)
{
    const int eliminated = size - kept;
    placeOf = leastDegreePlaces(size, eliminated, edges);
    std::vector<Edge> lower;
    lower.reserve(edges.size());
    for (const auto &[from, to] : edges)
        lower.emplace_back(std::minmax(placeOf[from], placeOf[to]));
    const Lists filled = filledColumns(size, eliminated, grouped(size, lower));

    // Short columns are quicker alone.
    constexpr size_t leastShared = 4;
    std::vector<std::pair<int, Block>> byLevel;
    std::vector<int> levelOf(size);
    for (int column = 0; column < eliminated; ++column) {
        const std::span<const int> below = filled[column];
        const bool continues = column > 0 && filled[column - 1].size() == below.size() + 1 &&
                               below.size() >= leastShared && filled[column - 1].front() == column;
        if (continues)
            ++byLevel.back().second.width;
        else
            byLevel.push_back({0, {column}});
        auto &[level, block] = byLevel.back();
        level = std::max(level, levelOf[column]);
        block.depth = static_cast<int>(below.size());
        if (!below.empty())
            levelOf[below.front()] = std::max(levelOf[below.front()], level + 1);
    }
    std::ranges::sort(byLevel, {}, [](const auto &each) {
        return std::tuple(each.first, each.second.width, each.second.depth, each.second.first);
    });

    std::vector<int> moved(size);
    std::iota(moved.begin(), moved.end(), 0);
    int next = 0;
    for (const auto &[level, block] : byLevel) {
        for (int column = 0; column < block.width; ++column)
            moved[block.first + column] = next++;
    }
    for (const auto &[level, block] : byLevel) {
        blocks.push_back(
            {moved[block.first], block.width, static_cast<int>(rows.size()), block.depth});
        for (const int row : filled[block.first + block.width - 1])
            rows.push_back(moved[row]);
        std::sort(rows.begin() + blocks.back().firstRow, rows.end());
    }
    for (int &place : placeOf)
        place = moved[place];
}

} // namespace hardstart::circuit
