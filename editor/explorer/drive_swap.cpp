#include "editor/explorer/drive_swap.h"

#include "core/base/input_error.h"
#include "core/explorer/generation/layout_builder.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/trade.h"
#include "core/explorer/rules/workshop.h"
#include "core/game/game.h"
#include "core/ship/joined_ports.h"

namespace hardstart {

using namespace explorer;

QStringList drivePartsOf(const ShipDesign &ship)
{
    QStringList ids;
    for (const PartDesign &part : ship.parts) {
        if (part.tags.contains(driveTag))
            ids << part.id;
    }
    return ids;
}

Subjects wholeDriveOf(const ShipPlan &plan)
{
    const QStringList parts = drivePartsOf(plan.design);
    Subjects drive;
    for (const int pipe : pipesAmong(plan, {parts.begin(), parts.end()}))
        drive.emplace_back(PipeRef{plan.design.pipes[pipe].id});
    for (const QString &id : parts)
        drive.emplace_back(PartRef{id});
    return drive;
}

DriveSwap planDriveSwap(const GameState &game)
{
    constexpr double leastValue = 2; // credits for a kg that is worth carrying
    if (!isAssisted(game))
        throw InputError(QCoreApplication::translate(
            "DriveSwap",
            "Only on Drifter is a drive swapped for you. Lift its parts, and pipe them up"));
    const Contact *contact = alongside(game, Contact::Kind::Derelict);
    const ShipDesign drive = contact ? driveOf(game.ship(contact->ship).design()) : ShipDesign();
    if (drive.parts.empty())
        throw InputError(QCoreApplication::translate("DriveSwap", "There is no drive alongside"));

    const Ship &ship = game.player();
    const bool mayJettison = !campaignOf(game).trial;
    Jettison junk;
    std::vector<PartDesign> gear;
    int room = holdTiles(campaignOf(game)) - tilesIn(campaignOf(game).hold);
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        const PartDesign &own = ship.design().parts[part];
        const Item item = itemOf(game, ship, part);
        if (!own.tags.contains(driveTag))
            gear.push_back(own);
        else if (room < tilesIn({item}) ||
                 (mayJettison && usualWorth(game, item) < leastValue * item.mass()))
            junk.parts << own.id;
        else
            room -= tilesIn({item});
    }
    Dice dice{static_cast<quint32>(campaignOf(game).alongside)};
    ShipDesign wanted = outfitted(drive, gear, *game.catalogue, dice);
    wanted.name = ship.design().name;

    Game copy(game);
    if (!junk.parts.isEmpty())
        copy.apply(Order(junk));
    const Edit refit = difference(copy.state().player().design(), wanted);
    copy.apply(EditShip{ship.id, refit});
    copy.apply(RateEngines{ship.id});
    return {junk, refit, copy.state()};
}

} // namespace hardstart
