#pragma once

#include "core/piloting/commands.h"
#include "core/world/commands.h"

#include <any>
#include <variant>

namespace hardstart {

/// Restarts with the player's ship alone, flying free from another place.
struct Relocate {
    QString planet; ///< empty for deep space
    Launch launch;
};

/// Back to time zero: every ship as designed, at its launch. Near a planet or in a scenario it
/// waits for the player; otherwise it is about to begin its start sequence. Once a ship has been
/// left in the world, time goes on, and only the player's goes back to its launch.
struct Restart {
};

/// A Restart, with another design for the player's ship.
struct Substitute {
    ShipDesign design;
};

/// Puts a new ship on the planet's pad for the player, and leaves all others as they are.
struct LaunchAnother {
    ShipDesign design;
};

/// Makes another ship the player's. It may be a stage that has been dropped.
struct SwitchShip {
    int ship = 0;
};

/// Something that only one mode knows how to do. A mode's orders convert to it, through a function
/// `wrapOrder` in their own namespace, so that no other code needs to see them.
struct ModeOrder {
    template <class Order>
        requires requires(const Order &given) { wrapOrder(given); }
    ModeOrder(const Order &given) : order(wrapOrder(given))
    {
    }

    std::any order;
};

/// Everything that a player can do.
using Command = std::variant<EditShip, SetTunable, Operate, RunSequence, SetThrottle, Repair,
                             SetUnbreakable, SetSurroundings, ConnectHose, DisconnectHoses, Steer,
                             SetGroup, Engage, SetCourse, RateEngines, Service, Relocate, Restart,
                             Substitute, LaunchAnother, SwitchShip, ModeOrder>;

template <class... Kinds>
bool isOneOf(const Command &command)
{
    return (std::holds_alternative<Kinds>(command) || ...);
}

} // namespace hardstart
