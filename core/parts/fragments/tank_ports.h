#pragma once

#include "core/fluids/vessel.h"
#include "core/parts/part_behaviour.h"

#include <array>

namespace hardstart {

/// A tank as the circuit sees it during one step.
///
/// What moves a tank's pressure is volume, not mass. Its node counts in kilograms of whatever
/// passes the gas port, and a flow-controlled source rescales the liquid port's flow to match.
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
    /// Takes from the part's store, at most what there is of each phase.
    Parcel draw(Part &part, int port, double mass);

private:
    /// The shares of the tank's liquid and of its gas that are in each m³ leaving a port.
    struct Blend {
        double liquid = 0;
        double gas = 0;
    };

    /// kg/m³ of what is going through a port, whichever way that is.
    static double passingDensity(const Part &part, int port);

    Vessel m_vessel;
    double m_boiling = 1; ///< how many times softer its gas is, because its liquid boils
    std::array<Blend, 2> m_blends;
    Blend m_left; ///< shares not yet drawn in this step
};

} // namespace hardstart
