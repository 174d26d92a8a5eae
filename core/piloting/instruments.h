#pragma once

#include "core/motion/gauges.h"
#include "core/state/world_state.h"

namespace hardstart {

/// What a pilot is shown, read from a ship's state by the roles and readings of its parts.
/// Headings are in rad anticlockwise from the local vertical, or from +y in deep space.
struct Instruments {
    struct NearPlanet {
        double altitude = 0;             // m over the datum
        double height = 0;               // m from its lowest point to the ground
        double climb = 0;                // m/s
        double groundSpeed = 0;          // m/s, positive along
        double dynamicPressure = 0;      // Pa
        double attack = 0;               // rad from its path to its nose, anticlockwise
        double skinTemperature = 0;      // K
        double skinShare = 0;            ///< 0 at room temperature, 1 where it burns up
        std::optional<double> periapsis; // m over the datum, of a round planet
        std::optional<double> apoapsis;  ///< likewise; empty when escaping
        double untilPeriapsis = never;   // s
        double untilApoapsis = never;    // s
    };
    struct Target {
        QString name;
        double heading = 0;
        double distance = 0; // m
        double closing = 0;  // m/s
        Vec2 velocity;       // m/s of the ship past the target
    };

    static Instruments of(const WorldState &world, const Ship &ship);

    double heading = 0;
    std::optional<double> prograde; ///< of `speed`; empty at rest
    double speed = 0;               // m/s, past the target in deep space if there is one
    double spin = 0;                // rad/s
    double felt = 0;                // m/s²
    double propellant = 0;          // kg in tanks
    double propellantShare = 0;     ///< of the emptiest tank that the main engines draw on
    double charge = 0;              // J
    double capacity = 0;            // J
    std::optional<double> deltaV;   // m/s left; empty until the engines are rated
    std::optional<double> settled;  ///< 0 to 1, in the worst tank; empty with no liquid
    std::optional<NearPlanet> nearPlanet;
    std::optional<Target> target;
    QStringList warnings; ///< of the whole ship; translated, and short
    std::vector<std::pair<QString, PartStatus>> troubledParts; ///< by id
};

/// Where the course's ship or site is.
std::optional<Motion> targetOf(const WorldState &world, const Ship &ship);

// Translated.
QString labelOf(Situation situation);
QString labelOf(Autopilot::Mode mode);
/// What the autopilot is doing, such as "Settling propellant"; empty if the mode says it all.
QString activityOf(const Ship &ship);

} // namespace hardstart
