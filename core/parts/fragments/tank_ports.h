#pragma once

#include "core/fluids/vessel.h"
#include "core/parts/part_behaviour.h"

#include <array>

namespace hardstart {

/// A tank as the circuit sees it during one step: a node that balances volume, with its gas for a
/// cushion.
class TankPorts
{
public:
    // Both ports and elements.
    static constexpr int liquidPort = 0;
    static constexpr int gasPort = 1;

    static Wiring wiring();

    struct Conditions {
        double volume = 0;      // m³
        double liquidShare = 1; ///< by volume, of what leaves by the liquid port
        bool hasBladder = false;
        double heating = 0; // W that reach it from outside
        double contact = 1; ///< see TankHeat
    };

    void setElements(Part &part, const Vessel &vessel, const Conditions &conditions);
    /// When about `mass` kg of it comes in a step.
    circuit::Bulk bulkInside(const FluidState &arriving, double mass) const;
    Outflow offer(const Part &part, int port, double mass) const;
    /// Takes from the part's stores, at most what there is of each phase.
    Parcel draw(Part &part, int port, double mass);
    /// Liquid joins the liquid, and gas the gas.
    void deliver(Part &part, int port, Parcel parcel);
    /// The share of the way to equilibrium that the step's flows have stirred it. It is 1 once they
    /// have swept all of the gas's space.
    double stirring() const;

private:
    /// Shares of the tank's liquid and of its gas.
    struct Blend {
        double liquid = 0;
        double gas = 0;
    };
    struct Port {
        Blend blend; ///< in each m³ that leaves, while both last
        FluidState fluid;
    };

    Blend blendOf(double liquidShare, bool takesGas) const;
    void expectLastOfLiquid(Part &part) const;
    /// Pa at which its gas works on its liquid during the step.
    double meanPressure(const Part &part) const;
    Parcel parcelOf(const Blend &blend) const;
    FluidState stateOf(const Part &part, const Blend &blend, double pressure) const;
    /// What leaves a port in place of `mass` kg of its outflow, and whether that is its usual
    /// blend.
    std::pair<Blend, bool> sharesDrawn(const Part &part, int port, double mass) const;

    Vessel m_vessel;
    double m_volume = 0; // m³
    bool m_hasBladder = false;
    bool m_isLayered = false;
    double m_swept = 0;   // m³ in this step
    double m_bubbled = 0; // m³ of gas that has risen through the liquid in the step
    double m_boiling = 1; ///< how many times softer its gas is, because its liquid boils
    std::array<Port, 2> m_ports;
    Blend m_left; ///< not yet drawn in this step
};

} // namespace hardstart
