#pragma once

#include "core/base/json_node.h"
#include "core/modes/game_state.h"

#include <QJsonObject>

namespace hardstart {

/// Whatever is left out is zero. It may hold a "planet", which is for the caller.
Launch readLaunch(const JsonNode &node, bool isNearAPlanet = false);
/// The proper name of a planet; empty, for deep space, if left out.
QString readPlanet(const JsonNode &node, const Catalogue &catalogue);
/// Empty for the origin of deep space.
QJsonObject launchToJson(const QString &planet, const Launch &launch);

} // namespace hardstart
