#pragma once

/// How well a fluid carries heat to and from a wall. docs/fluids.md names the correlations.
namespace hardstart {

/// What those need to know of a fluid.
struct Convector {
    double density = 0;      // kg/m³
    double heatCapacity = 0; // J/kg/K, at constant pressure
    double expansivity = 0;  // 1/K
    double viscosity = 0;    // Pa·s
    double conductivity = 0; // W/m/K

    double prandtl() const { return viscosity * heatCapacity / conductivity; }

    // Each gives W/m²/K. `gap` is the difference in K, and `gravity` what is felt, in m/s².
    /// Buoyant flow along the wall of a vessel this wide.
    double atWall(double width, double gap, double gravity) const;
    /// A gas that lies on a liquid. `gap` is how much warmer the gas is, which keeps it still.
    double atSurface(double width, double gap, double gravity) const;
    /// What a jet of `flow` kg/s adds, by stirring the vessel that it fills.
    double fromJet(double width, double flow) const;
    /// Flow along a channel this wide, at `flux` kg/s/m².
    double inChannel(double width, double flux) const;

private:
    double rayleigh(double width, double gap, double gravity) const;
};

/// W/m/K, by Eucken's relation.
inline double gasConductivity(double viscosity, double heatCapacity, double gasConstant)
{
    return viscosity * (heatCapacity + 1.25 * gasConstant);
}

} // namespace hardstart
