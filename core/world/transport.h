#pragma once

#include "core/world/flow_order.h"

namespace hardstart {

/// Moves parcels along the solved flows, upstream first.
///
/// The solve decides only rates. Every kilogram here is taken from one place and put in another,
/// so mass and enthalpy are kept whatever the solve gave.
///
/// Between junctions that are full of the same liquid, a parcel is just a mass and an energy, and
/// only the junctions' summaries are touched until the step's end.
class Transport
{
public:
    Transport(WiredCircuit &wired, const FluidTable &fluids)
        : m_wired(wired), m_fluids(fluids), m_order(wired)
    {
    }

    /// Also writes the solved pressures to the state.
    void run(double dt);
    /// Whether the last run had to cut a ring, whose flow a longer step would starve.
    bool hasRing() const { return m_hasRing; }

private:
    using Move = FlowOrder::Move;
    using Stop = FlowOrder::Stop;

    /// What has come of one node in this step.
    struct Tally {
        double mass = 0;          // kg of its own liquid that has arrived, if it is full
        double energy = 0;        // J, likewise
        double declined = 0;      // kg of its outflow that was turned back
        bool mayDisplace = false; ///< something that could be lighter comes in
        bool hasParcel = false;   ///< its passage is in use
        bool flushed = false;     ///< its summary has the new energy, and `mass` passed on
        bool cut = false;
    };

    void weighMoves(double dt);
    void limitToRoom(const Stop &stop);
    void leave(const Stop &stop, double dt);
    bool flush(const Stop &stop, double dt);
    Junction::Passage &passageAt(circuit::NodeId node);
    void pass(const Stop &stop, double dt);
    void carry(const Move &move, Parcel parcel, double dt);
    void settle(double dt);

    WiredCircuit &m_wired;
    const FluidTable &m_fluids;
    FlowOrder m_order;
    std::vector<Tally> m_tallies;              ///< by node; cleared as they settle
    std::vector<Junction::Passage> m_passages; ///< by node
    bool m_hasRing = false;
};

} // namespace hardstart
