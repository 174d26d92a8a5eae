#pragma once

#include "core/plumbing/running_ship.h"

namespace hardstart {

/// kg/s that a hose's pump drives from a fluid as it is, to a pressure.
double pumpedFlow(const Hose &hose, const FluidState &fluid, double toPressure);

/// A hose's share of the circuit.
class WiredHose
{
public:
    /// Adds nothing if either ship is dormant.
    WiredHose(Hose &hose, RunningShip &from, RunningShip &to, WiredCircuit &wired);
    Q_DISABLE_COPY_MOVE(WiredHose)
    ~WiredHose() = default;

    /// Sets its pump for the coming solve. The tanks must have set their elements.
    void setElements();
    /// Enters what its pump has vented and shed.
    void finishStep(Ledger &ledger);

private:
    Hose &m_hose;
    WiredCircuit &m_wired;
    const Part *m_source = nullptr; ///< null without a pump
    int m_port = 0;                 ///< of the source
    circuit::ElementId m_element = -1;
    HeatLeak m_chiller;
    Parcel m_vented;
};

} // namespace hardstart
