#pragma once

#include "tests/support/sensible_ship.h"

/// Checks that a run is one that real plumbing could have.
namespace hardstart::testing {

/// Finds a pressure or a flow that jumps by over a fifth, each tick the other way.
class FlipWatch
{
public:
    /// Ticks in a row that make a fault.
    static constexpr int sustained = 10;

    /// Call after each tick. Gives what has flipped for that long; empty if nothing has.
    QString look(const Ship &ship);

private:
    struct Series {
        double older = 0;
        double old = 0;
        int streak = 0;
    };

    std::vector<Series> m_series;
    double m_highestPressure = 0; // Pa
    double m_largestFlow = 0;     // kg/s
};

/// Pa, in any line or part.
double highestPressure(const Ship &ship);

struct Trial {
    /// Runs it until its flows have died away, or for half a minute.
    static Trial of(const SensibleShip &ship);

    QString fault; ///< empty if there was none
    QString flip;  ///< the first thing that flipped for long, if any
    qint64 ticks = 0;
    qint64 unconverged = 0;
    double peakShare = 0; ///< the highest pressure, over that of the highest source
    bool ranDry = false;  ///< a tank gave up all of its liquid
};

/// The furthest that any tank's pressure is from that with steps an eighth as long, at any whole
/// second, as a share of the highest source's.
double errorAgainstFinerSteps(const GameState &start, int seconds);

struct WarpError {
    double reading = 0; ///< the worst, as a share of that reading's peak in ticks
    QString where;
    double eventTime = 0; ///< the worst, as a share; 1 if the events differ
    qint64 steps = 0;
};
/// Compares long steps with ticks, at the end of each long step.
WarpError errorOfWarp(const GameState &start, double seconds);

} // namespace hardstart::testing
