#pragma once

#include "core/state/world_state.h"

#include <any>

namespace hardstart {

/// The whole game as a plain value: a world, who plays in it, and by which rules.
struct GameState : WorldState {
    GameState() = default;
    /// A sandbox, in which the first ship is the player's.
    explicit GameState(WorldState world)
        : WorldState(std::move(world)), playerId(ships.empty() ? nextShipId : ships.front().id)
    {
    }
    /// See WorldState::withShip().
    static GameState withShip(std::shared_ptr<const Catalogue> catalogue, ShipDesign design,
                              Surroundings surroundings)
    {
        return GameState(
            WorldState::withShip(std::move(catalogue), std::move(design), surroundings));
    }

    const Ship &player() const { return ship(playerId); }
    Ship &player() { return ship(playerId); }
    /// What the player's ship is near.
    const Planet &here() const { return around(player()); }
    bool isSandbox() const { return !modeState.has_value(); }
    /// What a part is called on screen. In the sandbox that is its id, which the player chose.
    /// Elsewhere it is plain words, with a number only where its ship has another of the name.
    QString nameOf(const QString &partId) const;
    /// A message with each id that it quotes given as nameOf() would.
    QString withNames(const QString &message) const;
    /// Such a message, after the name of the part that it is about, if there is one.
    QString about(const QString &partId, const QString &message) const;

    int playerId = 0;
    /// The mode's own state, whose type tells which mode it is. Only that mode's code looks inside.
    std::any modeState;
};

} // namespace hardstart
