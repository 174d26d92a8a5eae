#pragma once

#include "core/parts/part.h"
#include "core/state/ship.h"

#include <span>

namespace hardstart {

/// kg of one stretch of a pipe, empty.
double segmentMass(const Ship &ship, int pipe, int segment, const Catalogue &catalogue);
/// The hull and the empty pipes, which change only with the plan.
MassSum frameMass(const Ship &ship, const Catalogue &catalogue);

struct Weight {
    MassSum mass;
    double swirl = 0; // kg·m²/s about the centre of mass, of what moves inside parts
};

/// The whole ship, with every part and all the fluid.
Weight weigh(const Ship &ship, const Catalogue &catalogue, std::span<const Part> parts);
/// The same, given the frame with the fluid in its pipes.
Weight weigh(const Ship &ship, const MassSum &frame, std::span<const Part> parts);

} // namespace hardstart
