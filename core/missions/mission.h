#pragma once

#include <QString>

#include <vector>

namespace hardstart {

struct WorldState;

/// A test of the player's ship.
struct Condition {
    QString reading; ///< one of gaugeNames(), or "part.reading"
    QString to;      ///< for "distance_m": a site, or a ship's name
    bool above = true;
    double threshold = 0;
};

struct Goal {
    QString text;                ///< translated
    std::vector<Condition> when; ///< all at once
    double hold = 0;             // s for which they must last
};

/// What a scenario asks of the player, and how far they have got. Goals are met in order.
struct Mission {
    QString title; ///< translated, as is the brief
    QString brief;
    std::vector<Goal> goals; ///< none in the sandbox
    int met = 0;
    double held = 0; // s for which the next goal's conditions have lasted

    bool isWon() const { return !goals.empty() && met >= std::ssize(goals); }
};

/// The instruments that a condition may name, such as "altitude_m" or "docked".
QStringList gaugeNames();
/// A condition on a part, a ship or a site that is not there is not met.
bool areMet(const std::vector<Condition> &conditions, const WorldState &world);
/// Counts a step of `dt` seconds toward the next goal, and logs it if it is met.
void advanceMission(WorldState &world, double dt);

} // namespace hardstart
