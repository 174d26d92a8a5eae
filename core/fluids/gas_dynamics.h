#pragma once

/// One-dimensional isentropic flow of a gas with a constant ratio of heat capacities.
namespace hardstart {

/// Γ², where choked flow is Γ·p·A/√(R·T).
double chokedFluxOf(double gamma);

/// Thrust in vacuum over mass flow, in units of √(R·T) in the chamber.
double vacuumImpulseOf(double gamma, double areaRatio);

} // namespace hardstart
