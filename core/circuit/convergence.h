#pragma once

#include "core/circuit/element.h"

#include <cmath>
#include <vector>

/// When a solve is done. Both solvers go by these.
namespace hardstart::circuit {

/// kg/s/Pa toward each node's last pressure. It keeps every matrix regular and sets the level of a
/// ring that no tank holds.
inline constexpr double anchor = 1e-12;
/// Beside a very wide pipe the anchor would be lost to rounding, so the diagonal also grows by
/// this share. That changes the steps and not the answer.
inline constexpr double diagonalMargin = 1e-13;

inline constexpr double relativeTolerance = 1e-6; ///< of a branch's own flow
inline constexpr double balanceTolerance = 1e-9;  ///< of a node's traffic, and of the largest flow
inline constexpr double leastFlow = 1e-11;        // kg/s
inline constexpr double pressureRounding = 2e-15; ///< of a pressure

/// The worst error so far, in units of its tolerance.
struct WorstError {
    void judge(double error, double tolerance)
    {
        if (!(std::abs(error) <= value * tolerance))
            value = std::isfinite(error) ? std::abs(error) / tolerance : unlimited;
    }

    double value = 0;
};

/// The circuit as a solver sees it. It starts from the pressures and flows, and leaves its answer
/// in them.
struct Problem {
    std::vector<Element> &elements;
    const std::vector<Medium> &media; ///< by node; see Circuit::setMediumAt
    const VolumeBalance &balance;
    const std::vector<double> &trends; ///< by element; see Circuit::setTrend
    std::vector<double> &pressures;
    std::vector<double> &flows;
    double dt = 0;         // s
    bool isRepeat = false; ///< of the step last solved, with some laws changed
};

struct Outcome {
    bool converged = true;
    int iterations = 0;
    bool atRest = false; ///< converged with no flow anywhere
};

} // namespace hardstart::circuit
