#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/dice.h"
#include "core/piloting/rating.h"

namespace hardstart::explorer {

/// A crossing to a contact, as the autopilot would fly it for Engage{Approach, duration}.
struct Voyage {
    double duration = 0; // s between its two burns
    std::vector<Burn> burns;
    BurnCost cost;
    bool affordable = false; ///< with the autopilot's margin
    double leadChange = 0;   // s; 0 with no pursuer
    double leadOnArrival = 0;
};

/// m/s that the thrusters should have, to settle the tanks, trim both burns and close in.
inline constexpr double steeringForACrossing = 10;

/// All of these need the rating of the player's engines.
Voyage planVoyage(const GameState &game, int target, double duration);
/// m/s: the cruising speeds worth offering, up to the fastest that the ship can afford. Empty if
/// it can afford none.
std::optional<Range> cruisingSpeeds(const GameState &game, int target);
/// m/s at which the ship neither gains nor loses lead on the way there.
double pacingSpeed(const GameState &game, int target);
/// The same, but no more than spends a modest share of the delta-v on a trip that gains no ground.
double suggestedSpeed(const GameState &game, int target);
/// s between the burns, for a cruising speed.
double durationAt(const GameState &game, int target, double speed);

/// Whether no contact can be reached ahead of the Adversary, and the ship cannot escape either.
bool isStranded(const GameState &game);

struct Objective {
    enum class Kind {
        Choose,
        Travel,
        Salvage,
        Trade,
        Help,
        Mine,
        Mend,
        Match,
        Flee,
        Escape,
        Stranded,
        Over
    };

    Kind kind = Kind::Choose;
    QString text; ///< translated
};
/// What the player had best do next.
Objective objectiveOf(const GameState &game);

} // namespace hardstart::explorer
