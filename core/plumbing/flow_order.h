#pragma once

#include "core/plumbing/wired_circuit.h"

namespace hardstart {

/// The solved flows as moves between nodes, upstream first. It follows from which way each element
/// flows, so it is worked out again only when one of them turns, starts or stops.
class FlowOrder
{
public:
    /// An element with flow, the way that it flows.
    struct Move {
        circuit::ElementId element = 0;
        circuit::NodeId from = 0;
        circuit::NodeId to = 0;
        bool isPlainPipe = false; ///< does nothing to what passes
        double mass = 0;          // kg of the fluid that the solve expected
    };
    /// A node that something enters or leaves, or a part's own.
    struct Stop {
        circuit::NodeId node = 0;
        int firstOut = 0; ///< in moves()
        int outs = 0;
        bool cut = false; ///< it gives before it has received, to break a ring
    };

    static constexpr double noise = 1e-13; // kg/s that count as none

    explicit FlowOrder(WiredCircuit &wired) : m_wired(wired) {}

    /// Takes up the circuit's flows, for a step of this length.
    void update(double dt);

    const std::vector<Stop> &stops() const { return m_stops; }
    std::span<const Move> movesOut(const Stop &stop) const
    {
        return std::span(m_moves).subspan(stop.firstOut, stop.outs);
    }
    double massOut(const Stop &stop) const
    {
        double sum = 0;
        for (const Move &move : movesOut(stop))
            sum += move.mass;
        return sum;
    }
    bool flowsInto(circuit::ElementId id, circuit::NodeId node) const
    {
        return m_moveOf[id] >= 0 && m_moves[m_moveOf[id]].to == node;
    }
    template <typename Visit>
    void forMovesIn(circuit::NodeId node, const Visit &visit) const
    {
        for (const circuit::ElementId id : m_wired.circuit.incidence().at(node)) {
            if (flowsInto(id, node))
                visit(m_moves[m_moveOf[id]]);
        }
    }

private:
    struct Carrier {
        Move forward;
        int way = 0; ///< 1, -1, or 0 for still
    };
    struct Progress {
        int waiting = 0; ///< moves in that are not yet in order
        int visit = 0;
        bool isActive = false;
        bool ordered = false;
    };

    void listCarriers();
    void order();
    /// Where the element's flow begins and ends; -1 for both if it has none.
    std::pair<circuit::NodeId, circuit::NodeId> courseOf(circuit::ElementId id) const;
    circuit::NodeId cutOfRingAbove(circuit::NodeId node);

    WiredCircuit &m_wired;
    std::vector<Carrier> m_carriers;
    std::vector<int> m_carrierOf; ///< by element; -1 for none
    std::vector<Move> m_moves;    ///< in the order of the stops that they leave
    std::vector<int> m_moveOf;    ///< by element; -1 for none
    std::vector<Stop> m_stops;
    std::vector<Progress> m_progress; ///< by node
    int m_visits = 0;
};

} // namespace hardstart
