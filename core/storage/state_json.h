#pragma once

#include "core/base/json_node.h"
#include "core/modes/game_state.h"

#include <QJsonObject>

namespace hardstart {

/// All of a world but its surroundings, its planet and the design of the player's ship.
QJsonObject stateToJson(const GameState &game);

/// Puts that back into a new world that holds only the player's ship.
void readState(const JsonNode &node, GameState &game);

} // namespace hardstart
