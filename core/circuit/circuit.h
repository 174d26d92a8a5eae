#pragma once

#include "core/circuit/branch_law.h"
#include "core/circuit/convergence.h"
#include "core/circuit/pruning.h"

#include <map>

namespace hardstart::circuit {

class Network;

struct SolveReport {
    bool converged = true;
    int unknowns = 0;
    int sleepingNetworks = 0;
    int solves = 1; ///< of the same step
};

/// Nodes and elements, pruned and solved again at each step from the answer of the last.
///
/// Pressures, flows and trends are its only state: a new circuit given the same ones, and the same
/// elements, gives the same answers bit for bit.
class Circuit
{
public:
    Circuit();
    Circuit(Circuit &&) noexcept;
    Circuit &operator=(Circuit &&) noexcept;
    ~Circuit();

    NodeId addNode(double pressure = 0);
    ElementId add(NodeId from, NodeId to, Law law, double flow = 0);

    /// Keeps the media of a restriction, which setMedia looks after.
    void set(ElementId id, Law law);
    /// For a restriction; others ignore it.
    void setMedia(ElementId id, const Medium &forward, const Medium &backward);
    /// What enters any pipe from this node.
    void setMediumAt(NodeId node, const Medium &medium)
    {
        if (m_media[node] == medium)
            return;
        m_media[node] = medium;
        wake(m_networkAt[node]);
    }

    /// Makes a node balance volume, in kilograms of this fluid; with none, it balances mass.
    void setUnit(NodeId node, const Bulk &unit);
    void setDisplacement(ElementId id, NodeId node, const Displacement &end);

    /// kg/s² at which a pipe's flow has been changing. It only helps the next solve to start
    /// nearer.
    void setTrend(ElementId id, double trend) { m_trends[id] = trend; }
    /// Where the next solve starts from, or what a sealed node shows.
    void setPressure(NodeId node, double pressure);

    /// Prunes, if an element has changed its role since the last time, and says whether it did.
    bool prepare();
    /// Built at once for a circuit that has grown, without pruning.
    const Incidence &incidence();
    SolveReport solve(double dt);
    /// Back to the pressures and flows that the last solve started from.
    void rewind();

    int nodeCount() const { return static_cast<int>(m_pressures.size()); }
    const std::vector<Element> &elements() const { return m_elements; }
    double pressure(NodeId node) const { return m_pressures[node]; }
    const VolumeBalance &balance() const { return m_balance; }
    double flow(ElementId id) const { return m_flows[id]; }
    const std::vector<double> &flows() const { return m_flows; }
    bool isShut(ElementId id) const { return m_roles[id].kind == Role::Kind::Absent; }

    // These hold as of the last prepare() or solve().
    Fate fate(ElementId id) const { return m_pruning.fates[id]; }
    const std::vector<Network> &networks() const { return m_networks; }
    /// s; 0 before the first solve.
    double lastStep() const { return m_lastStep; }
    /// Pa before the last solve, toward which the anchor pulled.
    double earlierPressure(NodeId node) const { return m_earlierPressures[node]; }
    /// By element, at the last answer. Empty for sources, and for those that were not solved.
    std::vector<Linearised> lines() const;
    /// At the last answer. Side 0 is `from`, and 1 is `to`.
    Weight weightAt(ElementId id, int side) const;
    std::array<Weight, 2> weights(ElementId id) const { return {weightAt(id, 0), weightAt(id, 1)}; }

private:
    struct Sleep {
        bool atRest = false;
        bool asleep = false; ///< at rest, and solving again would change nothing
    };

    /// -1 is none.
    void wake(int network)
    {
        if (network >= 0)
            m_sleep[network].asleep = false;
    }
    void followRoots();

    std::vector<Element> m_elements;
    std::vector<Role> m_roles;
    std::vector<double> m_pressures{0.0};
    std::vector<double> m_earlierPressures;
    std::vector<double> m_flows;
    std::vector<double> m_earlierFlows;
    std::vector<double> m_trends;
    std::vector<Medium> m_media{Medium()};
    VolumeBalance m_balance{.units{Bulk()}};

    Incidence m_incidence;
    Pruning m_pruning;
    std::vector<Network> m_networks;
    std::vector<Sleep> m_sleep;
    std::vector<std::pair<size_t, Outcome>> m_awake; ///< the networks of the last solve
    std::vector<NodeId> m_pipeRoots;  ///< by follower: the node across its pipe, or -1 if no pipe
    std::vector<int> m_networkOf;     ///< by element; -1 if dropped
    std::vector<int> m_networkAt{-1}; ///< by node, likewise
    bool m_grown = true;
    bool m_unpruned = true;
    std::map<ElementId, Role> m_roleChanges; ///< the role that each had at the last prepare()
    double m_lastStep = 0;
    bool m_isRewound = false;
};

} // namespace hardstart::circuit
