#include "core/ship/router.h"

#include <algorithm>
#include <limits>
#include <queue>

// A* over corners and the direction of arrival. Twelve moves leave a corner, one every 30°:
// three sides, and nine chords across its three tiles.

namespace hardstart {
namespace {

constexpr double bendPenalty = 0.15; // m of pipe that a bend is worth
/// Within this many metres the route is the best there is. Farther off the search leans toward
/// the goal, which keeps its cost in proportion to the distance.
constexpr double exactRange = 8;
constexpr double farLean = 0.05; ///< just above the 3.5% that twelve directions can cost

enum class Outcome { Found, WalledIn, GaveUp };

class Search
{
public:
    Search(const HexMap &map, Corner from, Corner to, const QSet<Corner> &avoid)
        : m_map(map), m_avoid(avoid), m_from(from), m_to(to)
    {
        reach({from, -1, -1, 0});
    }

    /// Goes on for at most so many more corners.
    Outcome advance(int budget)
    {
        for (; budget > 0 && !m_open.empty(); --budget) {
            const int index = m_open.top().second;
            if (m_steps[index].corner == m_to)
                return Outcome::Found;
            m_open.pop();
            expand(index);
        }
        return m_open.empty() ? Outcome::WalledIn : Outcome::GaveUp;
    }

    /// From the goal back to the start, once found.
    std::vector<Corner> trail() const
    {
        std::vector<Corner> corners;
        for (int index = m_open.top().second; index >= 0; index = m_steps[index].previous)
            corners.push_back(m_steps[index].corner);
        return corners;
    }

private:
    struct Step {
        Corner corner;
        int direction = 0; ///< twelfths of a turn
        int previous = 0;
        double cost = 0; // m
    };
    struct Visit {
        double leastCost = std::numeric_limits<double>::infinity();
        unsigned expanded = 0; ///< a bit for each direction of arrival
    };
    using Ranked = std::pair<double, int>;

    void reach(const Step &step)
    {
        Visit &visit = m_visits[step.corner];
        // Dearer than the best arrival and a bend, it can lead nowhere more cheaply.
        if (step.cost >= visit.leastCost + bendPenalty)
            return;
        visit.leastCost = std::min(visit.leastCost, step.cost);
        const double left = (m_to.position() - step.corner.position()).length();
        m_open.emplace(step.cost + left + farLean * std::max(0.0, left - exactRange),
                       static_cast<int>(m_steps.size()));
        m_steps.push_back(step);
    }

    void expand(int index)
    {
        const Step step = m_steps[index];
        Visit &visit = m_visits[step.corner];
        const unsigned arrival = 1U << (step.direction + 1);
        if ((visit.expanded & arrival) != 0 || step.cost >= visit.leastCost + bendPenalty)
            return;
        visit.expanded |= arrival;

        constexpr std::array<double, 4> lengths{hexSide, hexHeight, 2 * hexSide, hexHeight};
        const std::array<Tile, 3> tiles = step.corner.tiles();
        for (int i = 0; i < 3; ++i) {
            const int own = wrapSixths(step.corner.index() - 2 * i);
            const int part = m_map.partAt(tiles[i]);
            const bool sideIsInside = part >= 0 && part == m_map.partAt(tiles[i].neighbour(own));
            if (sideIsInside || !isOnGrid(tiles[i]))
                continue;
            // The side that leads anticlockwise round this tile, then its chords.
            for (int skip = 0; skip < (part < 0 ? 4 : 1); ++skip) {
                const Corner next(tiles[i], own + 1 + skip);
                if (!mayEnter(next))
                    continue;
                const int direction = (2 * own + 4 + skip) % 12;
                const bool bends = step.previous >= 0 && direction != step.direction;
                reach({next, direction, index,
                       step.cost + lengths[skip] + (bends ? bendPenalty : 0)});
            }
        }
    }

    bool mayEnter(Corner corner) const
    {
        return corner == m_to ||
               (corner != m_from && m_map.isFree(corner) && !m_avoid.contains(corner));
    }

    const HexMap &m_map;
    const QSet<Corner> &m_avoid;
    Corner m_from;
    Corner m_to;
    std::vector<Step> m_steps;
    QHash<Corner, Visit> m_visits;
    std::priority_queue<Ranked, std::vector<Ranked>, std::greater<>> m_open;
};

} // namespace

std::vector<Corner> route(const HexMap &map, Corner from, Corner to, const QSet<Corner> &avoid)
{
    // The two ends take turns, so that whichever is walled in ends the search early.
    constexpr int turnLength = 1000;
    const int turns = 50 + distance(from.tile(), to.tile()) / 10;
    Search forward(map, from, to, avoid);
    Search backward(map, to, from, avoid);
    for (int turn = 0; turn < turns; ++turn) {
        for (Search *search : {&forward, &backward}) {
            const Outcome outcome = search->advance(turnLength);
            if (outcome == Outcome::WalledIn)
                return {};
            if (outcome == Outcome::Found) {
                std::vector<Corner> path = search->trail();
                if (search == &forward)
                    std::ranges::reverse(path);
                return path;
            }
        }
    }
    return {};
}

} // namespace hardstart
