#pragma once

#include "core/analysis/engine_figures.h"

#include <stop_token>

namespace hardstart {

/// What one engine does once it is steady, when its design is fired afresh on a test stand.
struct Datasheet {
    /// Each main nozzle takes an equal share of the turbines' exhaust.
    struct Nozzle {
        QString id;
        double thrust = 0;          // N in a vacuum
        double chamberPressure = 0; // Pa
        double mixtureRatio = 0;    ///< 0 with one propellant
    };

    QString engine;
    std::vector<Nozzle> nozzles;
    double thrust = 0;          // N in a vacuum; 0 if it does not run
    double specificImpulse = 0; // s, likewise
    double seaLevelThrust = 0;
    double seaLevelImpulse = 0;
    double lowestThrottle = 1;
    std::vector<Figure> figures; ///< all of those and the rest, by section
};

/// One for each of a ship's engines. If it is stopped, they mean nothing.
std::vector<Datasheet> datasheetsOf(const WorldState &world, const Ship &ship,
                                    const std::stop_token &stop = {});

} // namespace hardstart
