#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace hardstart {

class GameMode;
struct GameState;

/// A test of the player's ship.
struct Condition {
    QString reading; ///< one of gaugeNames(), or "part.reading"
    QString to;      ///< for "distance_m": a site, or a ship's name; for "near": a planet
    bool above = true;
    double threshold = 0;
};

/// What a challenge is scored by.
struct Scoring {
    QString label; ///< translated
    QString reading;
    bool isLeastBest = false;
};

struct Goal {
    QString text;                   ///< translated
    std::vector<Condition> when;    ///< all at once
    double hold = 0;                // s for which they must last
    std::optional<Scoring> scoring; ///< read as the goal is met
};

/// What a scenario asks of the player, and how far they have got. Goals are met in order.
struct Mission {
    QString title; ///< translated, as is the brief
    QString brief;
    std::vector<Goal> goals; ///< none in the sandbox
    int met = 0;
    double held = 0; // s for which the next goal's conditions have lasted
    std::optional<double> score;

    /// Null unless it is a challenge.
    const Scoring *scoring() const;
    bool isWon() const { return !goals.empty() && met >= std::ssize(goals); }
};

/// The game's, or else one with no goals.
const Mission &missionOf(const GameState &game);
/// Makes a game at time zero into a scenario. Ships in flight then wait to be started.
void beginMission(GameState &game, Mission mission);

/// What a condition's instrument or part shows; NaN if there is nothing to read.
double readingOf(const Condition &condition, const GameState &game);
/// A condition on a part, a ship or a site that is not there is not met.
bool areMet(const std::vector<Condition> &conditions, const GameState &game);

/// The sandbox's rules, with goals that a restart sets back. A challenge takes the sandbox's powers
/// away once the flight has begun.
const GameMode &missionMode();

} // namespace hardstart
