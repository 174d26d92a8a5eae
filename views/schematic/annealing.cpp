#include "views/schematic/annealing.h"

#include <QRandomGenerator>

#include <cmath>

namespace hardstart::schematic {
namespace {

using Height = Assembly::Height;
using Moves = std::vector<Sketch::Move>;

constexpr int mostSearches = 12;
constexpr int stepsPerPair = 110;
constexpr int workBudget = 3'000'000; ///< steps times assemblies, over all searches
constexpr double hot = 30;            ///< in the sketch's cost
constexpr double warm = 5;            ///< for a search too short to recover from being hot
constexpr double cold = 1.5;

/// The assemblies in the order that fluid reaches them, and how many lie upstream of each.
struct FlowOrder {
    explicit FlowOrder(const Cluster &cluster) : depths(cluster.assemblies.size(), -1)
    {
        for (const bool topsOnly : {true, false}) {
            for (int assembly = 0; assembly < std::ssize(depths); ++assembly) {
                if (depths[assembly] < 0 &&
                    (!topsOnly || cluster.assemblies[assembly]->height == Height::Top))
                    visit(cluster, assembly, topsOnly ? 0 : 1);
            }
        }
    }

    void visit(const Cluster &cluster, int assembly, int depth)
    {
        depths[assembly] = depth;
        order.push_back(assembly);
        for (const int link : cluster.linksAt[assembly]) {
            if (const int next = cluster.links[link].to.assembly; depths[next] < 0)
                visit(cluster, next, depth + 1);
        }
    }

    std::vector<int> depths;
    std::vector<int> order;
};

class Search
{
public:
    Search(const Cluster &cluster, const FlowOrder &flow, int rows, int seed)
        : m_cluster(cluster), m_count(static_cast<int>(cluster.assemblies.size())),
          m_area(0, 0, 4 * m_count + 8, rows),
          m_sitters(static_cast<size_t>(m_area.width()) * rows, -1), m_random(seed),
          m_sketch(cluster, firstSeats(flow))
    {
    }

    const Sketch &run(int steps, double heat)
    {
        const double cooling = std::pow(cold / heat, 1.0 / steps);
        for (int step = 0; step < steps; ++step) {
            m_moves.clear();
            propose(m_random.bounded(m_count));
            if (isLegal())
                attempt(step > steps * 0.95 ? 0 : -heat * std::log(1 - m_random.generateDouble()));
            heat *= cooling;
        }
        return m_sketch;
    }

private:
    int &sitter(QPoint cell) { return m_sitters[cell.y() * m_area.width() + cell.x()]; }
    const GridSlot &seatOf(int assembly) const { return m_sketch.gridSlots()[assembly]; }
    int upTo(int reach) { return m_random.bounded(-reach, reach + 1); }

    int allowedRow(int assembly, int row) const
    {
        const Height height = m_cluster.assemblies[assembly]->height;
        const int last = m_area.bottom();
        if (height == Height::Top || height == Height::Bottom)
            return height == Height::Top ? 0 : last;
        return std::clamp(row, 1, height == Height::High ? last - 1 : last);
    }

    std::vector<int> groupOf(int assembly) const
    {
        const int shaft = m_cluster.shaftOf[assembly];
        return shaft < 0 ? std::vector{assembly} : m_cluster.shafts[shaft];
    }

    /// Each goes as near as it can to the column of the one before it.
    std::vector<GridSlot> firstSeats(const FlowOrder &flow)
    {
        std::vector<GridSlot> gridSlots(m_count, {{-1, -1}});
        const int deepest = std::max(1, std::ranges::max(flow.depths));
        int column = m_area.width() / 2;
        for (const int assembly : flow.order) {
            if (gridSlots[assembly].cell.x() >= 0)
                continue;
            const std::vector<int> group = groupOf(assembly);
            const int row = allowedRow(assembly, flow.depths[assembly] * m_area.bottom() / deepest);
            const auto isFree = [&](int left) {
                for (int x = left; x < left + std::ssize(group); ++x) {
                    if (!m_area.contains(x, row) || sitter({x, row}) >= 0)
                        return false;
                }
                return true;
            };
            for (int jump = 1; !isFree(column); ++jump)
                column += jump % 2 == 1 ? jump : -jump;
            for (int index = 0; index < std::ssize(group); ++index) {
                gridSlots[group[index]].cell = {column + index, row};
                sitter({column + index, row}) = group[index];
            }
        }
        return gridSlots;
    }

    /// Mostly one whose pins face what they lead to.
    int likelyPose(int assembly, QPoint cell)
    {
        const std::vector<Assembly::Pose> &poses = m_cluster.assemblies[assembly]->poses;
        std::pair<double, int> best{1e9, 0};
        for (int pose = 0; poses.size() > 1 && pose < std::ssize(poses); ++pose) {
            double cost = poses[pose].cost + m_random.bounded(14.0);
            for (const int index : m_cluster.linksAt[assembly]) {
                const Cluster::Link &link = m_cluster.links[index];
                const auto [ownEnd, otherEnd] = link.from.assembly == assembly
                                                    ? std::pair(link.from, link.to)
                                                    : std::pair(link.to, link.from);
                const Pin pin = m_sketch.pinAt(ownEnd, {cell, pose});
                const QPoint toward =
                    m_sketch.pinAt(otherEnd, seatOf(otherEnd.assembly)).doorstep() - pin.at;
                cost += QPoint::dotProduct(toward, stepToward(pin.side)) > 0 ? 0 : 10;
            }
            best = std::min(best, {cost, pose});
        }
        return best.second;
    }

    bool isMoving(int assembly) const
    {
        return std::ranges::count(m_moves, assembly, &Sketch::Move::assembly) > 0;
    }

    void reseat(int assembly, QPoint cell)
    {
        if (!isMoving(assembly))
            m_moves.push_back({assembly, {cell, likelyPose(assembly, cell)}});
    }

    void shift(int assembly, QPoint by)
    {
        for (const int member : groupOf(assembly)) {
            const GridSlot &slot = seatOf(member);
            const QPoint cell(slot.cell.x() + by.x(), allowedRow(member, slot.cell.y() + by.y()));
            if (!isMoving(member))
                m_moves.push_back({member, {cell, slot.pose}});
        }
    }

    int anyNeighbour(int assembly)
    {
        const std::vector<int> &links = m_cluster.linksAt[assembly];
        if (links.empty())
            return assembly;
        const Cluster::Link &link =
            m_cluster.links[links[m_random.bounded(static_cast<int>(links.size()))]];
        return link.from.assembly == assembly ? link.to.assembly : link.from.assembly;
    }

    /// Draws in a fixed order, which the arguments of one call would not.
    QPoint nudge()
    {
        const int y = upTo(1);
        return {upTo(1), y};
    }

    void jump(int assembly, QPoint toward)
    {
        const QPoint nudged = toward + nudge();
        const QPoint cell(nudged.x(), allowedRow(assembly, nudged.y()));
        reseat(assembly, cell);
        if (m_area.contains(cell) && sitter(cell) >= 0)
            reseat(sitter(cell), seatOf(assembly).cell);
    }

    /// Moves all that is on one side of an assembly, which opens or closes a row or a column.
    void slide(int assembly)
    {
        const QPoint side = stepToward(static_cast<Side>(m_random.bounded(4)));
        const QPoint by = m_random.bounded(2) == 0 ? side : -side;
        for (int other = 0; other < m_count; ++other) {
            if (QPoint::dotProduct(seatOf(other).cell - seatOf(assembly).cell, side) >= 0)
                shift(other, by);
        }
    }

    void propose(int assembly)
    {
        const QPoint cell = seatOf(assembly).cell;
        const int kind = m_random.bounded(100);
        if (kind < 12) {
            const auto poses = static_cast<int>(m_cluster.assemblies[assembly]->poses.size());
            if (poses > 1)
                m_moves.push_back({assembly, {cell, m_random.bounded(poses)}});
        } else if (kind < 16 && m_count < 40) {
            slide(assembly);
        } else if (kind < 36) { // it takes some of its neighbours along
            const QPoint by = nudge();
            for (int left = m_random.bounded(1, 6), next = assembly; left > 0; --left) {
                shift(next, by);
                next = anyNeighbour(next);
            }
        } else if (const std::vector<int> group = groupOf(assembly); group.size() > 1) {
            const int mate = group[m_random.bounded(static_cast<int>(group.size()))];
            reseat(assembly, seatOf(mate).cell);
            reseat(mate, cell);
        } else {
            const int neighbour = anyNeighbour(assembly);
            jump(assembly, kind < 65 ? cell : seatOf(neighbour).cell);
            if (kind % 3 == 0)
                reseat(neighbour, seatOf(neighbour).cell);
        }
    }

    bool isLegal()
    {
        int soundShaft = -1; // a shaft's parts mostly move together, and need only one check
        for (const Sketch::Move &move : m_moves) {
            const QPoint cell = move.slot.cell;
            if (!m_area.contains(cell) || allowedRow(move.assembly, cell.y()) != cell.y() ||
                (sitter(cell) >= 0 && !isMoving(sitter(cell))))
                return false;
            for (const Sketch::Move &other : m_moves) {
                if (&other != &move && other.slot.cell == cell)
                    return false;
            }
            // The parts of a shaft may trade places, but none is pushed out by a stranger.
            const int shaft = m_cluster.shaftOf[move.assembly];
            if (shaft < 0 || shaft == soundShaft)
                continue;
            if (!staysTogether(m_cluster.shafts[shaft]))
                return false;
            soundShaft = shaft;
        }
        return !m_moves.empty();
    }

    bool staysTogether(const std::vector<int> &shaft) const
    {
        QRect cells;
        for (const int member : shaft) {
            const auto move = std::ranges::find(m_moves, member, &Sketch::Move::assembly);
            cells |=
                QRect(move == m_moves.end() ? seatOf(member).cell : move->slot.cell, QSize(1, 1));
        }
        return cells.height() == 1 && cells.width() == std::ssize(shaft);
    }

    void attempt(double allowance)
    {
        m_vacated.clear();
        for (const Sketch::Move &move : m_moves)
            m_vacated.push_back(seatOf(move.assembly).cell);
        if (!m_sketch.attempt(m_moves, allowance))
            return;
        for (const QPoint cell : m_vacated)
            sitter(cell) = -1;
        for (const Sketch::Move &move : m_moves)
            sitter(move.slot.cell) = move.assembly;
    }

    const Cluster &m_cluster;
    int m_count;
    QRect m_area;
    std::vector<int> m_sitters; ///< by cell; -1 for none
    QRandomGenerator m_random;
    Sketch m_sketch;
    Moves m_moves;
    std::vector<QPoint> m_vacated;
};

} // namespace

std::vector<GridSlot> findSeats(const Cluster &cluster)
{
    const FlowOrder flow(cluster);
    const auto count = static_cast<qint64>(cluster.assemblies.size());
    const qint64 wanted = stepsPerPair * count * count;
    const qint64 affordable = workBudget / count;
    const qint64 searches = std::clamp<qint64>(affordable / wanted, 1, mostSearches);
    const int mostRows = std::min(std::ranges::max(flow.depths) + 2,
                                  3 + static_cast<int>(std::ceil(std::sqrt(count))));

    std::vector<GridSlot> best;
    double leastCost = 0;
    for (int seed = 0; seed < searches; ++seed) {
        Search search(cluster, flow, std::max(3, mostRows - seed % 3), seed);
        const Sketch &sketch = search.run(static_cast<int>(std::min(wanted, affordable)),
                                          affordable * 4 < wanted ? warm : hot);
        if (best.empty() || sketch.cost() < leastCost) {
            best = sketch.gridSlots();
            leastCost = sketch.cost();
        }
    }
    return best;
}

} // namespace hardstart::schematic
