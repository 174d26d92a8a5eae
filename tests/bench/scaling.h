#pragma once

#include <QString>

namespace hardstart::bench {

/// Runs the game itself on ship-like networks of 1,000 to 100,000 corners, and prints how its time
/// and its memory grow.
void measureScaling();
/// Prints how much faster than real time a staged-combustion engine runs.
void measureEngine();
/// Prints its speed over that in another build of the game, with which it takes turns.
void compareEngine(const QString &other);

} // namespace hardstart::bench
