#pragma once

#include "core/storage/json_node.h"
#include "core/world/world_state.h"

#include <QJsonObject>

namespace hardstart {

/// All of a world but its surroundings, its planet and the design of the player's ship.
QJsonObject stateToJson(const WorldState &world);

/// Puts that back into a new world that holds only the player's ship.
void readState(const JsonNode &node, WorldState &world);

} // namespace hardstart
