#include "core/analysis/feed_check.h"

#include "core/base/names.h"
#include "core/plumbing/plumbing.h"

#include <queue>

namespace hardstart {
namespace {

using circuit::ElementId;
using circuit::NodeId;

/// s for which even a reversed valve may pass fluid, while the empty lines behind it fill.
constexpr double fillingTime = 1;

class FeedCheck
{
    Q_DECLARE_TR_FUNCTIONS(FeedCheck)

public:
    FeedCheck(WorldState state, const std::vector<Use> &uses)
        : m_state(std::move(state)), m_plumbing(m_state), m_wired(m_plumbing.wired()),
          m_parts(m_plumbing.ships().front().parts()), m_uses(uses),
          m_incidence(m_wired.circuit.nodeCount(), m_wired.circuit.elements())
    {
        for (RunningShip &ship : m_plumbing.ships())
            ship.beginStep(tickLength);
        m_plumbing.prepare(tickLength);
        m_plumbing.solve(tickLength);
    }

    Problems run()
    {
        bool hasThruster = false;
        bool oneRan = false;
        for (size_t index = 0; index < m_parts.size(); ++index) {
            hasThruster |= isThruster(m_parts[index]);
            oneRan |= isThruster(m_parts[index]) && m_uses[index].any;
        }
        if (!hasThruster && !m_state.ships.front().design().controls.empty())
            return {}; // a craft that is meant to glide or fall
        if (!hasThruster)
            return {{{}, tr("Nothing on this ship makes thrust. Add a nozzle.")}};
        for (size_t index = 0; index < m_parts.size(); ++index) {
            const Part &part = m_parts[index];
            const bool shutMatters = !oneRan || (m_uses[index].any && !isThruster(part));
            if (isThruster(part) && !part.state().broken)
                trace(part, 0, shutMatters);
            for (int port = 0; isChamber(part) && port + 1 < std::ssize(part.hookup.ports); ++port)
                trace(part, port, shutMatters);
        }
        findReversed();
        return std::move(m_problems);
    }

private:
    enum class Obstacle { None, Shut, Backwards, Empty };

    static bool isThruster(const Part &part)
    {
        return static_cast<bool>(part.capabilities().engine);
    }
    static bool isChamber(const Part &part)
    {
        return !part.state().broken && !part.behaviour().wiring.nodes.empty() &&
               !part.behaviour().wiring.hasReservoir();
    }
    static bool isPump(const Part &part)
    {
        return part.behaviour().riseAt(part.state(), {}, 0).has_value();
    }

    const circuit::Element &element(ElementId id) const { return m_wired.circuit.elements()[id]; }
    bool isJunction(NodeId node) const { return m_wired.nodes[node].junction.line; }
    bool isOneWay(ElementId id) const
    {
        const auto *law = std::get_if<circuit::Restriction>(&element(id).law);
        return law && law->oneWay;
    }
    /// Null for a pipe, and for a part of another ship.
    const Part *partOf(ElementId id) const
    {
        const Part *part = m_wired.elements[id].part;
        return part && part >= m_parts.data() && part < m_parts.data() + m_parts.size() ? part
                                                                                        : nullptr;
    }
    const QString &idOf(const Part &part) const
    {
        return m_state.ships.front().design().parts[&part - m_parts.data()].id;
    }

    /// What hinders fluid that comes through an element from one of its ends.
    Obstacle obstacle(ElementId id, NodeId from) const
    {
        const Part *part = partOf(id);
        if (!part)
            return Obstacle::None;
        if (!isJunction(from))
            return isChamber(*part) || !m_wired.entering(id, from).isVacuum() ? Obstacle::None
                                                                              : Obstacle::Empty;
        if (from == element(id).to && (isOneWay(id) || isPump(*part)))
            return Obstacle::Backwards;
        return m_wired.circuit.isShut(id) && !part->state().broken ? Obstacle::Shut
                                                                   : Obstacle::None;
    }

    /// Searches upstream for the tank, supply or chamber with the fewest obstacles before it.
    void trace(const Part &needy, int port, bool shutMatters)
    {
        struct Lead {
            int cost = 0;
            NodeId node = 0;
            ElementId through = -1;

            auto operator<=>(const Lead &) const = default;
        };
        const NodeId start = needy.hookup.ports[port];
        QHash<NodeId, ElementId> reachedBy;
        std::priority_queue<Lead, std::vector<Lead>, std::greater<>> open;
        for (open.push({0, start}); !open.empty();) {
            const Lead lead = open.top();
            open.pop();
            if (reachedBy.contains(lead.node))
                continue;
            reachedBy.insert(lead.node, lead.through);
            if (!isJunction(lead.node)) {
                for (NodeId node = lead.node; node != start;
                     node = element(reachedBy[node]).otherEnd(node))
                    blame(reachedBy[node], node, needy, port, shutMatters);
                return;
            }
            for (const ElementId id : m_incidence.at(lead.node)) {
                const NodeId other = element(id).otherEnd(lead.node);
                // Only the elements that leave a part's own nodes, or ground, bring anything.
                if (!m_wired.elements[id].carriesFluid || partOf(id) == &needy ||
                    (!isJunction(other) && other != element(id).from))
                    continue;
                const Obstacle found = obstacle(id, other);
                const int cost = found == Obstacle::Shut ? 1 : 100;
                open.push({lead.cost + (found == Obstacle::None ? 0 : cost), other, id});
            }
        }
        add({idOf(needy), tr("No pipe leads from a tank to its %1 port. Lay one.")
                              .arg(needy.type().ports[port].label.toLower())});
    }

    void blame(ElementId id, NodeId from, const Part &needy, int port, bool shutMatters)
    {
        const Obstacle found = obstacle(id, from);
        if (found == Obstacle::None || (found == Obstacle::Shut && !shutMatters) ||
            (found != Obstacle::Backwards && m_uses[partOf(id) - m_parts.data()].any))
            return;
        QString text = tr("It is shut, so nothing reaches the %1 port of %2. Open it, or have the "
                          "start sequence do so.");
        if (found == Obstacle::Backwards)
            text =
                tr("It is fitted backwards, against the flow to the %1 port of %2. Turn it round.");
        else if (found == Obstacle::Empty)
            text = tr("It is empty, so nothing reaches the %1 port of %2. Fill it.");
        add({idOf(*partOf(id)),
             text.arg(needy.type().ports[port].label.toLower(), inQuotes(idOf(needy))),
             {idOf(needy)}});
    }

    /// By node: the highest pressure of a source that could reach it, were every valve open.
    std::vector<double> reachablePressures() const
    {
        std::vector<double> reach(m_wired.nodes.size());
        std::priority_queue<std::pair<double, NodeId>> open;
        for (ElementId id = 0; id < std::ssize(m_wired.elements); ++id) {
            if (m_wired.elements[id].carriesFluid && !m_wired.nodes[element(id).from].passesOn)
                open.emplace(m_wired.entering(id, element(id).from).pressure, element(id).to);
        }
        for (; !open.empty();) {
            const auto [pressure, node] = open.top();
            open.pop();
            if (pressure <= reach[node] || !m_wired.nodes[node].passesOn)
                continue;
            reach[node] = pressure;
            for (const ElementId id : m_incidence.at(node)) {
                const bool isForward = node == element(id).from;
                if (!m_wired.elements[id].carriesFluid || (isOneWay(id) && !isForward))
                    continue;
                const bool lifts = isForward && partOf(id) && isPump(*partOf(id));
                open.emplace(lifts ? circuit::unlimited : pressure, element(id).otherEnd(node));
            }
        }
        return reach;
    }

    /// Finds one-way parts off the way to a nozzle, as in a pressurant line, that can never open.
    void findReversed()
    {
        const std::vector<double> reach = reachablePressures();
        for (ElementId id = 0; id < std::ssize(m_wired.elements); ++id) {
            const Part *part = partOf(id);
            const auto [from, to] = std::pair(element(id).from, element(id).to);
            if (!part || !isOneWay(id) || !isJunction(from) || !isJunction(to) ||
                m_uses[part - m_parts.data()].seconds > fillingTime)
                continue;
            // A relief valve may rightly wait for a pressure that nothing makes yet.
            const bool isRelief = std::get<circuit::Restriction>(element(id).law).boost < 0;
            if (reach[from] < (isRelief ? 1e-6 : 0.5) * reach[to] && reach[to] > 0)
                add({idOf(*part),
                     tr("It is fitted backwards: the pressure is on its outlet. Turn it round.")});
        }
    }

    void add(const Problem &problem)
    {
        const auto known = std::ranges::find(m_problems, problem.part, &Problem::part);
        if (known == m_problems.end() ||
            (problem.starved.isEmpty() && known->starved.isEmpty() && *known != problem))
            m_problems.push_back(problem);
        else
            known->starved += problem.starved;
    }

    WorldState m_state;
    Plumbing m_plumbing;
    const WiredCircuit &m_wired;
    const std::vector<Part> &m_parts;
    const std::vector<Use> &m_uses;
    circuit::Incidence m_incidence;
    Problems m_problems;
};

} // namespace

Problems checkFeeds(WorldState state, const std::vector<Use> &uses)
{
    return FeedCheck(std::move(state), uses).run();
}

} // namespace hardstart
