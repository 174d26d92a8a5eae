#pragma once

#include "core/flight/air_surface.h"
#include "core/flight/rigid_body.h"

#include <span>

namespace hardstart {

/// As RigidBody::advance(), through still air of a density in kg/m³. The surfaces are in the body's
/// frame. Gives the m/s that the air added, in space.
///
/// The air's forces are stiff on a light surface, so the step is cut into as many as they need.
/// Each is a coast, a blow from the air and a coast. That order keeps a swing from growing, and the
/// blow is implicit, so that it can only take energy away.
Vec2 advanceThroughAir(RigidBody &body, std::span<const AirSurface> surfaces, double density,
                       double dt, const Loads &loads, const MassSum &after, double swirl,
                       const Gravity &gravity);

} // namespace hardstart
