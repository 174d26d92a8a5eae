#pragma once

#include "core/plumbing/forecast.h"

namespace hardstart {

/// Moves parcels along the solved flows, upstream first.
///
/// The solve decides only volumes. Every kilogram here is taken from one place and put in another,
/// so mass and enthalpy are kept whatever the solve gave.
///
/// Between junctions that are full of the same liquid, a parcel is just a mass and an energy, and
/// only the junctions' summaries are touched until the step's end.
class Transport
{
public:
    Transport(WiredCircuit &wired, const FlowOrder &order, const FlowForecast &forecast,
              const FluidTable &fluids)
        : m_wired(wired), m_order(order), m_forecast(forecast), m_fluids(fluids)
    {
    }

    /// Also writes the solved pressures to the state.
    void run(double dt);
    /// Whether the last run had to cut a ring. The junction at the cut can give only what it holds,
    /// so a longer step would limit the ring's flow.
    bool hasRing() const { return m_hasRing; }

private:
    using Move = FlowOrder::Move;
    using Stop = FlowOrder::Stop;

    /// What has come of one junction in this step.
    struct Tally {
        double mass = 0;       // kg of its own liquid that has arrived, if it is full
        double energy = 0;     // J, likewise
        bool hasVisit = false; ///< its junction has begun the step
        bool hasReceived = false;
        bool flushed = false; ///< its summary has the new energy, and `mass` passed on
    };

    bool flush(const Stop &stop);
    void leave(const Stop &stop);
    Parcel &visit(circuit::NodeId node);
    double receive(circuit::NodeId node);
    void carry(const Move &move, Parcel parcel);
    void settle();

    WiredCircuit &m_wired;
    const FlowOrder &m_order;
    const FlowForecast &m_forecast;
    const FluidTable &m_fluids;
    std::vector<Tally> m_tallies;   ///< by node; cleared as they settle
    std::vector<Parcel> m_arrivals; ///< by node: not yet received
    double m_dt = 0;                // s
    bool m_hasRing = false;
};

} // namespace hardstart
