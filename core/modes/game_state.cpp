#include "core/modes/game_state.h"

#include "core/base/names.h"

#include <QCoreApplication>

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

QString GameState::withNames(const QString &message) const
{
    QStringList pieces = message.split('"');
    for (qsizetype index = 1; index < pieces.size(); index += 2) {
        if (player().plan->map.partIndex(pieces[index]) >= 0)
            pieces[index] = nameOf(pieces[index]);
    }
    return pieces.join('"');
}

QString GameState::about(const QString &partId, const QString &message) const
{
    return partId.isEmpty() ? withNames(message)
                            : QCoreApplication::translate("GameState", "%1: %2")
                                  .arg(nameOf(partId), withNames(message));
}

} // namespace hardstart
