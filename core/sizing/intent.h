#pragma once

#include "core/analysis/problem.h"
#include "core/parts/catalogue.h"
#include "core/ship/ship_plan.h"

namespace hardstart {

/// A setting that does not suit the rest of its engine.
struct Misfit {
    Cure cure() const;
    /// Translated: what is wrong with it.
    QString cause() const;
    /// Itself, and the same with values a little to either side.
    std::vector<Misfit> variants() const;

    QString part;  ///< empty for a pipe
    int pipe = -1; ///< its id
    TunableSpec spec;
    double wanted = 0;
    QString complaint;   ///< with a place left for the wanted value
    double severity = 0; ///< the logarithm of how far off it is, in flow or in pressure
    double thrust = 0;   ///< N in a vacuum that the rest of the engine suits
};

/// Finds the thrust, pressure and ratio that most of an engine's sizes were meant for, sizes it for
/// those, and lists what differs, the worst first. Empty if it cannot be sized.
std::vector<Misfit> misfitsOf(const ShipPlan &plan, const Catalogue &catalogue,
                              const Engine &engine);

/// The design with a cure applied. It is left as it is if the part or the pipe has gone.
ShipDesign cured(ShipDesign design, const Cure &cure);

} // namespace hardstart
