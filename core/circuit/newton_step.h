#pragma once

#include <cmath>

namespace hardstart::circuit {

/// A function's value and derivative at one point.
struct Sloped {
    double value = 0;
    double slope = 0;
};

/// Pipe friction where f·Re is a straight line in Re: the sum of a term that is the same at any
/// flow, and one in proportion to the flow's size. Gives the loss over the flow, and the loss's
/// slope.
inline Sloped frictionOnLine(double constant, double proportional)
{
    const double perFlow = constant + proportional;
    return {perFlow, perFlow + proportional};
}

struct FlowStep {
    double change = 0;   // kg/s
    double perDrive = 0; ///< more change for each unit more of drive
};

/// Newton's step on the flow of a branch that obeys loss(flow) = drive. The loss is at least
/// `resistance` times the square of the flow.
///
/// From rest the loss is nearly flat and the step would overshoot wildly, so its slope is never
/// taken below the secant's to the flow that the drive would give. This has no branch, so that a
/// loop over many pipes can be vectorised.
inline FlowStep stepOnFlow(Sloped loss, double drive, double resistance)
{
    const double tangentSquared = loss.slope * loss.slope;
    const double secantSquared = std::abs(drive) * resistance;
    const double perDrive =
        1 / std::sqrt(secantSquared > tangentSquared ? secantSquared : tangentSquared);
    return {(drive - loss.value) * perDrive, perDrive};
}

} // namespace hardstart::circuit
