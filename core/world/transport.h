#pragma once

#include "core/world/wired_circuit.h"

namespace hardstart {

/// Moves parcels along the solved flows, upstream first.
///
/// The solve decides only rates. Every kilogram here is taken from one place and put in another,
/// so mass and enthalpy are kept whatever the solve gave.
class Transport
{
public:
    Transport(WiredCircuit &wired, const FluidTable &fluids) : m_wired(wired), m_fluids(fluids) {}

    void run(double dt);
    /// Whether the last run had to cut a ring, whose flow a longer step would starve.
    bool hasRing() const { return m_hasRing; }

private:
    /// An element with flow, the way that it flows.
    struct Move {
        circuit::ElementId element = 0;
        circuit::NodeId from = 0;
        circuit::NodeId to = 0;
        double mass = 0; // kg
    };
    struct Stop {
        int firstOut = 0; ///< its moves are from here to the next stop's
        int waiting = 0;  ///< moves in that are not yet in order
        bool cut = false; ///< it gives before it has received, to break a ring
        bool ordered = false;
        bool stirred = false;
        int visit = 0;
        double declined = 0; // kg of its outflow that was turned back
        Junction::Passage passage;
    };

    std::span<Move> movesOut(circuit::NodeId node);
    template <typename Visit>
    void forMovesIn(circuit::NodeId node, const Visit &visit);

    void listMoves(double dt);
    void orderStops();
    circuit::NodeId cutOfRingAbove(circuit::NodeId node);
    void limitToRoom(circuit::NodeId node);
    void leave(circuit::NodeId node, double dt);
    void carry(const Move &move, Parcel parcel, double dt);
    void settle(double dt);

    WiredCircuit &m_wired;
    const FluidTable &m_fluids;
    std::vector<Move> m_moves; ///< grouped by where they start
    std::vector<int> m_moveOf; ///< by element; -1 for none
    std::vector<Stop> m_stops; ///< by node, and one more
    std::vector<circuit::NodeId> m_order;
    int m_visits = 0;
    bool m_hasRing = false;
};

} // namespace hardstart
