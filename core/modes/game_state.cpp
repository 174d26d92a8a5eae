#include "core/modes/game_state.h"

#include "core/base/names.h"

namespace hardstart {

QString GameState::nameOf(const QString &partId) const
{
    if (isSandbox())
        return partId;
    const QString name = plainName(partId);
    const auto isNamesake = [&](const PartDesign &part) {
        return part.id != partId && plainName(part.id) == name;
    };
    const bool isAmbiguous = std::ranges::any_of(ships, [&](const Ship &each) {
        return each.plan->map.partIndex(partId) >= 0 &&
               std::ranges::any_of(each.design().parts, isNamesake);
    });
    return isAmbiguous ? QString(partId).replace('-', ' ') : name;
}

} // namespace hardstart
