#pragma once

#include <QString>

namespace hardstart::bench {

struct Cost {
    double seconds = 0;
    double megabytes = 0; ///< the most that was resident
    double tickSeconds = 0;
};

/// Of `hardstart run` on a ship file.
Cost costOf(const QString &path, int ticks);

/// Runs the game itself on ship-like networks of 1,000 to 100,000 corners, and prints how its time
/// and its memory grow.
void measureScaling();
/// Prints how much faster than real time a staged-combustion engine runs.
void measureEngine();
/// Prints its speed over that in another build of the game, with which it takes turns.
void compareEngine(const QString &other);

} // namespace hardstart::bench
