#include "core/game/mode_registry.h"

#include "core/explorer/campaign.h"
#include "core/explorer/rules/referee.h"
#include "core/missions/mission.h"
#include "core/modes/sandbox.h"

#include <map>
#include <typeindex>

namespace hardstart {

const GameMode &modeOf(const GameState &game)
{
    static const Sandbox sandbox;
    static const std::map<std::type_index, const GameMode *> modes{
        {typeid(void), &sandbox},
        {typeid(Mission), &missionMode()},
        {typeid(explorer::Campaign), &explorer::referee()},
    };
    return *modes.at(game.modeState.type());
}

} // namespace hardstart
