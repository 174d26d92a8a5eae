#include "views/schematic/line_router.h"

#include "views/schematic/paged_array.h"

#include <array>
#include <bit>
#include <map>
#include <numeric>
#include <queue>

namespace hardstart::schematic {
namespace {

constexpr int stepCost = 10;
constexpr int bendCost = 55;
constexpr int crossingCost = 170;
constexpr int crowdingCost = 7; ///< for a step alongside a symbol or another line
constexpr int offLaneCost = 1;  ///< for one that is neither through cells' centres nor midway
constexpr int fourWayCost = 300;
constexpr int clashCost = 20'000;
constexpr int nobody = -1;
constexpr int aShaft = -2;

constexpr std::array sides{Side::North, Side::East, Side::South, Side::West};

int axisOf(Side side)
{
    return static_cast<int>(side) % 2; // 0 is upright
}

unsigned bitOf(Side side)
{
    return 1U << static_cast<unsigned>(side);
}

class Router
{
public:
    Router(const Graph &graph, const std::vector<PlacedSymbol> &symbols,
           const std::vector<QLine> &shafts, QSize pitch)
        : m_graph(graph), m_symbols(symbols), m_pitch(pitch), m_trees(graph.nets.size())
    {
        for (const PlacedSymbol &symbol : symbols)
            m_area |= symbol.box;
        m_area += QMargins(pitch.width(), pitch.height(), pitch.width(), pitch.height());
        const size_t points = static_cast<size_t>(m_area.width()) * m_area.height();
        m_points.resize(points);
        m_visits.resize(points * sides.size());
        for (const PlacedSymbol &symbol : symbols) {
            for (int y = symbol.box.top(); y <= symbol.box.bottom(); ++y) {
                for (int x = symbol.box.left(); x <= symbol.box.right(); ++x)
                    at({x, y}).covered = true;
            }
        }
        for (const QLine &shaft : shafts) {
            for (int x = shaft.x1(); x <= shaft.x2(); ++x)
                at({x, shaft.y1()}).owners[1] = aShaft;
        }
    }

    /// Short nets go first. Each is then drawn again, knowing where the others went.
    Routing run(const std::stop_token &stop)
    {
        std::vector<int> order(m_trees.size());
        std::iota(order.begin(), order.end(), 0);
        std::ranges::stable_sort(order, {}, [this](int net) {
            const std::vector<PortRef> &ports = m_graph.nets[net].ports;
            return (pinOf(ports.front()).at - pinOf(ports.back()).at).manhattanLength();
        });
        for (const int net : order)
            clear(net);
        for (int pass = 0; pass < 2; ++pass) {
            for (const int net : order) {
                clear(net);
                grow(net, stop);
                if (stop.stop_requested())
                    return {};
            }
        }
        Routing routing;
        for (int net = 0; net < std::ssize(m_trees); ++net)
            trace(net, routing);
        return routing;
    }

private:
    struct Point {
        std::array<int, 2> owners{nobody, nobody}; ///< by axis; a bend or a fork takes both
        bool covered = false;
    };
    struct Visit {
        int search = 0;
        int cost = 0;
        int previous = -1;
    };
    /// By point: the sides on which the line leaves it.
    using Tree = std::map<int, unsigned>;

    const Pin &pinOf(PortRef port) const { return m_symbols[port.part].pins[port.port]; }
    int indexOf(QPoint point) const
    {
        return (point.y() - m_area.top()) * m_area.width() + point.x() - m_area.left();
    }
    QPoint pointOf(int index) const
    {
        return m_area.topLeft() + QPoint(index % m_area.width(), index / m_area.width());
    }
    Point &at(QPoint point) { return m_points[indexOf(point)]; }
    static bool isOthers(int owner, int net) { return owner != nobody && owner != net; }
    static bool isShared(const Point &point, int net)
    {
        return isOthers(point.owners[0], net) || isOthers(point.owners[1], net);
    }

    /// Leaves the net only its doorsteps.
    void clear(int net)
    {
        for (const auto &[index, ways] : std::exchange(m_trees[net], {}))
            std::ranges::replace(m_points[index].owners, net, nobody);
        for (const PortRef port : m_graph.nets[net].ports)
            std::ranges::replace(at(pinOf(port).doorstep()).owners, nobody, net);
    }

    void join(int net, QPoint point, Side side)
    {
        m_trees[net][indexOf(point)] |= bitOf(side);
        if (int &owner = at(point).owners[axisOf(side)]; owner == nobody)
            owner = net;
    }

    void grow(int net, const std::stop_token &stop)
    {
        std::vector<PortRef> ports = m_graph.nets[net].ports;
        const QPoint hub = pinOf(ports.front()).at;
        std::ranges::stable_sort(ports, {}, [&](PortRef port) {
            const QPoint away = pinOf(port).at - hub; // those in line with the hub make the trunk
            return std::min(std::abs(away.x()), std::abs(away.y())) * 4 + away.manhattanLength();
        });
        for (const PortRef port : ports) {
            if (stop.stop_requested())
                return;
            const Pin &pin = pinOf(port);
            const bool apart =
                !m_trees[net].empty() && !m_trees[net].contains(indexOf(pin.doorstep()));
            for (int state = apart ? search(net, pin) : -1;
                 state >= 0 && m_visits[state].previous >= 0; state = m_visits[state].previous) {
                const Side heading = sides[state % 4];
                join(net, pointOf(state / 4), opposite(heading));
                join(net, pointOf(state / 4) - stepToward(heading), heading);
            }
            join(net, pin.doorstep(), opposite(pin.side));
        }
    }

    int costOfStep(int net, QPoint from, Side heading, Side side)
    {
        const QPoint to = from + stepToward(side);
        const int axis = axisOf(side);
        const Point &point = at(to);
        int cost = stepCost;
        if (side != heading)
            cost += isShared(at(from), net) ? clashCost : bendCost;
        if (isOthers(point.owners[axis], net))
            cost += clashCost;
        else if (isOthers(point.owners[1 - axis], net))
            cost += crossingCost;
        const QPoint across = stepToward(side).transposed();
        for (const QPoint beside : {to + across, to - across}) {
            if (at(beside).covered || isOthers(at(beside).owners[axis], net))
                cost += crowdingCost;
        }
        const int pitch = axis == 0 ? m_pitch.width() : m_pitch.height();
        const int lane = ((axis == 0 ? to.x() : to.y()) % pitch + pitch) % pitch;
        if (lane != 0 && lane != pitch / 2)
            cost += offLaneCost;
        if (point.owners[0] != net && point.owners[1] != net)
            return cost;
        if (const auto reached = m_trees[net].find(indexOf(to)); reached != m_trees[net].end()) {
            const int ways = std::popcount(reached->second);
            cost += isShared(point, net) ? clashCost : 0;
            cost += ways == 3                                     ? fourWayCost
                    : ways == 1 && reached->second != bitOf(side) ? bendCost
                                                                  : 0;
        }
        return cost;
    }

    /// Gives the state, a point and a heading, in which the best way from the pin meets the tree.
    int search(int net, const Pin &pin)
    {
        QRect goal;
        for (const auto &[index, ways] : m_trees[net])
            goal |= QRect(pointOf(index), QSize(1, 1));
        const auto leastLeft = [&goal](QPoint point) {
            return stepCost * (std::max({0, goal.left() - point.x(), point.x() - goal.right()}) +
                               std::max({0, goal.top() - point.y(), point.y() - goal.bottom()}));
        };
        using Entry = std::pair<int, int>; // estimate, state
        std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
        const auto offer = [&](QPoint point, Side heading, int cost, int previous) {
            const int state = indexOf(point) * 4 + static_cast<int>(heading);
            if (m_visits[state].search == m_search && m_visits[state].cost <= cost)
                return;
            m_visits[state] = {m_search, cost, previous};
            open.emplace(cost + leastLeft(point), state);
        };
        ++m_search;
        offer(pin.doorstep(), pin.side, 0, -1);
        const QRect inside = m_area - QMargins(1, 1, 1, 1);
        while (!open.empty()) {
            const auto [estimate, state] = open.top();
            open.pop();
            const QPoint point = pointOf(state / 4);
            const int cost = m_visits[state].cost;
            if (estimate > cost + leastLeft(point))
                continue;
            if (m_trees[net].contains(state / 4))
                return state;
            const Side heading = sides[state % 4];
            for (const Side side : sides) {
                const QPoint next = point + stepToward(side);
                if (side != opposite(heading) && inside.contains(next) && !at(next).covered)
                    offer(next, side, cost + costOfStep(net, point, heading, side), state);
            }
        }
        return -1;
    }

    /// Follows the tree to the next pin or fork, taking from `left` the ways that it uses.
    Line follow(int net, QPoint point, Side heading, Tree &left)
    {
        Line line{.net = net, .points = QPolygon({point})};
        for (;;) {
            point += stepToward(heading);
            const auto here = m_trees[net].find(indexOf(point));
            if (here == m_trees[net].end())
                break;
            unsigned &ways = left[here->first] &= ~bitOf(opposite(heading));
            if (std::popcount(here->second) != 2)
                break;
            const Side onward = sides[std::countr_zero(std::exchange(ways, 0))];
            const int upright = at(point).owners[0];
            if (onward != heading)
                line.points << point;
            else if (axisOf(heading) == 1 && isOthers(upright, net))
                line.hops.push_back(point);
            heading = onward;
        }
        line.points << point;
        return line;
    }

    void trace(int net, Routing &routing)
    {
        Tree left = m_trees[net];
        for (const PortRef port : m_graph.nets[net].ports) {
            const Pin &pin = pinOf(port);
            if ((left[indexOf(pin.doorstep())] & bitOf(opposite(pin.side))) == 0)
                continue;
            routing.lines.push_back(follow(net, pin.at, pin.side, left));
            routing.lines.back().port = port;
        }
        for (const auto &[index, ways] : m_trees[net]) {
            const bool isFork = std::popcount(ways) > 2;
            if (isFork)
                routing.forks.push_back(pointOf(index));
            for (const Side side : sides) {
                if ((ways & bitOf(side)) != 0 && m_points[index].owners[axisOf(side)] != net)
                    ++routing.clashes;
                if (isFork && (left[index] & bitOf(side)) != 0)
                    routing.lines.push_back(follow(net, pointOf(index), side, left));
            }
        }
    }

    const Graph &m_graph;
    const std::vector<PlacedSymbol> &m_symbols;
    QSize m_pitch;
    QRect m_area;
    // Most of a large sheet is blank.
    PagedArray<Point> m_points;
    PagedArray<Visit> m_visits; ///< by point and heading
    std::vector<Tree> m_trees;  ///< by net
    int m_search = 0;
};

} // namespace

Routing routeLines(const Graph &graph, const std::vector<PlacedSymbol> &symbols,
                   const std::vector<QLine> &shafts, QSize pitch, const std::stop_token &stop)
{
    return Router(graph, symbols, shafts, pitch).run(stop);
}

} // namespace hardstart::schematic
