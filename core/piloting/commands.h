#pragma once

#include "core/state/world_state.h"

namespace hardstart {

class World;

/// Lasts until the next.
struct Steer {
    int ship = 0;
    Helm helm;
};

struct SetGroup {
    int ship = 0;
    QString group;
    double level = 0; ///< 0 to 1
};

/// Refused, with the reason, if the ship cannot do it.
struct Engage {
    int ship = 0;
    Autopilot::Mode mode = Autopilot::Mode::Off;
    /// The heading or the height to hold, by default the present one; or the seconds that an
    /// approach should take.
    std::optional<double> value;
};

struct SetCourse {
    int ship = 0;
    Course course;
};

/// Tries the main engines on a copy of the ship, so that burns and delta-v can be foretold.
struct RateEngines {
    int ship = 0;
};

// Each is applied whole, or throws InputError with the reason and changes nothing.
void pilot(World &world, const Steer &command);
void pilot(World &world, const SetGroup &command);
void pilot(World &world, const Engage &command);
void pilot(World &world, const SetCourse &command);
void pilot(World &world, const RateEngines &command);

/// Works every ship's controls for the coming step, as its helm and its autopilot ask.
void steerShips(World &world, double dt);

} // namespace hardstart
