#pragma once

#include "core/plumbing/flow_order.h"

#include <deque>

namespace hardstart {

/// What fluid will pass each element in a step, and how much room it will take where it arrives.
///
/// A step can move many times what a junction holds, so what is there now is only a first guess.
/// A better one comes from rehearsing the transport on copies, along the flows last solved. It is
/// worked out afresh in each step.
class Forecast
{
public:
    Forecast(WiredCircuit &wired, const FlowOrder &order, const FluidTable &fluids)
        : m_wired(wired), m_order(order), m_fluids(fluids)
    {
    }

    /// Starts a step, from the flows of the step before.
    void begin(double dt);
    /// Rehearses the flows just solved. If the solve expected something else, changes the forecast
    /// and says so.
    bool revise();

    /// The fluid that enters an element from one of its ends.
    const FluidState &entering(circuit::ElementId id, circuit::NodeId end) const
    {
        return m_wired.nodes[end].junction.line ? leaving(end) : m_wired.entering(id, end);
    }
    const FluidState &leaving(circuit::NodeId junction) const
    {
        return m_siteOf[junction] ? m_siteOf[junction]->expected : *m_wired.fluidAt[junction];
    }
    bool follows(circuit::NodeId junction) const { return m_siteOf[junction] != nullptr; }
    circuit::Bulk unitAt(circuit::NodeId junction) const { return bulkOf(leaving(junction)); }
    /// The room that what an element brings will take, once it is in a node.
    circuit::Bulk arriving(circuit::ElementId id, circuit::NodeId node) const;
    /// For an element that leads to a Volume node; see Arrival.
    double weightOf(circuit::ElementId id) const
    {
        const Site *site = m_siteOf[siteOfElement(id)];
        return site ? site->swell : 1;
    }
    Junction::Feed feedOf(circuit::NodeId node) const;
    /// The junctions whose contents the forecast has worked out. Every other one passes on the
    /// fluid that it already holds.
    const std::vector<circuit::NodeId> &junctions() const { return m_junctions; }

private:
    using Move = FlowOrder::Move;
    using Stop = FlowOrder::Stop;

    /// A junction, or an element that starts or ends inside a part.
    struct Site {
        FluidState expected;
        double swell = 1; ///< how many times more room all that arrives takes here than as it left
        // As last rehearsed:
        int rehearsal = 0;
        Outflow outflow;
        double solved = 0;       // kg that the solve sent out
        double feedPressure = 0; // Pa
        double rehearsedSwell = 1;
        bool arrivesLiquid = false;
        // Of a part's element:
        Part *part = nullptr;
        int element = 0;
    };
    struct Inflow {
        Parcel parcel;
        double volume = 0;         // m³ at the node's pressure, were it as it left
        double expectedVolume = 0; // kg of the node's unit that the solve allowed for it
    };

    void rehearse();
    void rehearseJunction(const Stop &stop);
    /// Marks the full junctions downstream of this one that will receive something other than their
    /// own liquid.
    void markDisturbed(const Stop &stop, const FluidState &leaving, bool isMixed);
    void rehearsePart(const Stop &stop);
    Outflow passing(const Move &move) const;
    bool isFedByItsLike(circuit::NodeId node) const;
    Inflow inflowOf(circuit::NodeId node) const;
    void judge(const Site &site, double pressure);
    void adopt(double lighterShare);
    Site &site(size_t index);
    bool isRehearsed(size_t index) const
    {
        return m_siteOf[index] && m_siteOf[index]->rehearsal == m_rehearsal;
    }
    size_t siteOfElement(circuit::ElementId id) const { return m_wired.nodes.size() + id; }

    WiredCircuit &m_wired;
    const FlowOrder &m_order;
    const FluidTable &m_fluids;
    std::deque<Site> m_sites; ///< the first m_siteIndices.size() are in use
    std::vector<size_t> m_siteIndices;
    std::vector<Site *> m_siteOf; ///< by node, and then by element
    std::vector<int>
        m_disturbed; ///< by node: the last rehearsal in which more than its own liquid came
    std::vector<circuit::NodeId> m_junctions;
    double m_dt = 0; // s
    int m_rehearsal = 0;
    bool m_isWrong = false;
};

} // namespace hardstart
