#pragma once

#include "core/plumbing/flow_order.h"

#include <deque>

namespace hardstart {

/// What fluid will pass each element in a step, and how much room it will take where it arrives.
///
/// A step can move many times what a junction holds, so what is there now is only a first guess.
/// A better one comes from rehearsing the transport on copies, along the flows last solved. It is
/// worked out afresh in each step.
class FlowForecast
{
public:
    FlowForecast(WiredCircuit &wired, const FlowOrder &order, const FluidTable &fluids)
        : m_wired(wired), m_order(order), m_fluids(fluids)
    {
    }

    /// Starts a step, from the flows of the step before.
    void begin(double dt);
    /// Says whether an element's solved flow calls for another rehearsal, and if so notes its ends.
    bool compareFlow(circuit::ElementId id);
    /// Rehearses the noted places, and goes downstream as far as that changes anything. If the
    /// solve expected something else, changes the forecast and says so.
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
    /// Whether it leads from an endless supply to a junction that is full of the same liquid. Its
    /// flow then has no bearing on any fluid or volume.
    bool suppliesMoreOfTheSame(circuit::ElementId id) const;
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
    /// Those of them that the last revision changed.
    const std::vector<circuit::NodeId> &revised() const { return m_revised; }

private:
    using Move = FlowOrder::Move;
    using Stop = FlowOrder::Stop;

    /// A junction, or an element that starts or ends inside a part.
    struct Site {
        FluidState expected;
        double swell = 1; ///< how many times more room all that arrives takes here than as it left
        // As last rehearsed:
        bool isRehearsed = false;
        bool isWrong = false;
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

    void rehearse(const Stop &stop);
    void rehearseJunction(const Stop &stop);
    /// Marks the full junctions downstream of this one that will receive something other than their
    /// own liquid.
    void markDisturbed(const Stop &stop, const FluidState &leaving, bool isMixed);
    void rehearsePart(const Stop &stop);
    Outflow passing(const Move &move) const;
    bool isFedByItsLike(circuit::NodeId node) const;
    Inflow inflowOf(circuit::NodeId node) const;
    /// Keeps what a site will send out, and says whether that is unlike what it was.
    static bool replaceOutflow(Site &site, Outflow outflow);
    void adopt(size_t index, double lighterShare);
    Site &site(size_t index);
    bool isRehearsed(size_t index) const { return m_siteOf[index] && m_siteOf[index]->isRehearsed; }
    size_t siteOfElement(circuit::ElementId id) const { return m_wired.nodes.size() + id; }

    WiredCircuit &m_wired;
    const FlowOrder &m_order;
    const FluidTable &m_fluids;
    std::deque<Site> m_sites; ///< the first m_siteIndices.size() are in use
    std::vector<size_t> m_siteIndices;
    std::vector<Site *> m_siteOf; ///< by node, and then by element
    std::vector<circuit::NodeId> m_junctions;
    std::vector<circuit::NodeId> m_revised;
    std::vector<size_t> m_justRehearsed; ///< sites
    std::vector<double> m_flows;         ///< by element: kg/s as rehearsed
    // By node, the last rehearsal
    std::vector<int> m_disturbedIn; ///< in which more than its own liquid came
    std::vector<int> m_dueIn;       ///< for which something at it has changed
    std::vector<int> m_turnedIn;    ///< for which a flow at it has turned round
    int m_rehearsal = 0;
    int m_firstRehearsal = 0; ///< of this step
    double m_dt = 0;          // s
};

} // namespace hardstart
