#pragma once

#include "core/plumbing/running_ship.h"
#include "core/plumbing/transport.h"
#include "core/plumbing/wired_hose.h"

#include <deque>

namespace hardstart {

/// All ships' plumbing as one circuit. It points into a WorldState, and must be made again when
/// a design, a hose or a leak changes there.
class Plumbing
{
public:
    explicit Plumbing(WorldState &world);
    Q_DISABLE_COPY_MOVE(Plumbing)
    ~Plumbing() = default;

    /// Sets every element's law for the coming solve, and prunes.
    void prepare(double dt);
    /// Solves again, a few times at most, while another fluid would flow than was expected.
    circuit::SolveReport solve(double dt);
    /// Moves the fluid, and writes the solved pressures and flows to the state.
    void transport(double dt);

    std::deque<RunningShip> &ships() { return m_ships; }
    const std::deque<RunningShip> &ships() const { return m_ships; }
    bool hasRing() const { return m_transport.hasRing(); }
    const WiredCircuit &wired() const { return m_wired; }
    /// Fit for a netlist: letters, digits and underscores.
    QString nodeName(circuit::NodeId node) const;

private:
    void setElements();
    void applyForecast(double dt, bool isRevision);
    void setCushions(const std::vector<circuit::NodeId> &junctions, double dt);
    template <typename Visit>
    void forWatchedJunctions(const Visit &visit) const;
    bool compareFlows();
    void setMedia();
    void setBalances(bool onlyRevised);
    void setBalance(circuit::NodeId node);

    Ledger &m_ledger;
    WiredCircuit m_wired;
    std::deque<RunningShip> m_ships;
    std::deque<WiredHose> m_hoses;
    FlowOrder m_order;
    double m_orderedFor = 0; // s of step
    FlowForecast m_forecast;
    Transport m_transport;
    std::vector<circuit::NodeId> m_unfilled;   ///< the junctions that are not full of one liquid
    std::vector<circuit::NodeId> m_attended;   ///< those, and the ones that were not a step ago
    std::vector<circuit::ElementId> m_sources; ///< from a reservoir, or from ground
    std::vector<circuit::NodeId> m_volumes;    ///< inside parts
    std::vector<circuit::NodeId> m_balanced;   ///< where unlike fluids may meet
    std::vector<int> m_balancedIn;             ///< by node: the last call that set its balance
    int m_balancing = 0;                       ///< counts those calls
    /// Where the state keeps each flow, but for those of runs and of the junctions' storage.
    std::vector<std::pair<circuit::ElementId, double *>> m_keptFlows;
};

} // namespace hardstart
