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

    /// `liquidShare` is how much, by volume, of what leaves by the liquid port is liquid.
    /// `heating` is the W that reach it from outside.
    void setElements(Part &part, const Vessel &vessel, double volume, double liquidShare,
                     bool hasBladder, double heating);
    /// When about `mass` kg of it comes in a step.
    circuit::Bulk bulkInside(const FluidState &arriving, double mass) const;
    Outflow offer(const Part &part, int port, double mass) const;
    /// Takes from the part's store, at most what there is of each phase.
    Parcel draw(Part &part, int port, double mass);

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
    Parcel parcelOf(const Blend &blend) const;
    FluidState stateOf(const Part &part, const Blend &blend, double pressure) const;
    /// What leaves a port in place of `mass` kg of its outflow, and whether that is its usual
    /// blend.
    std::pair<Blend, bool> sharesDrawn(const Part &part, int port, double mass) const;

    Vessel m_vessel;
    double m_volume = 0; // m³
    bool m_hasBladder = false;
    double m_boiling = 1; ///< how many times softer its gas is, because its liquid boils
    std::array<Port, 2> m_ports;
    Blend m_left; ///< not yet drawn in this step
};

} // namespace hardstart
