#include "editor/explorer/drive_swap.h"

#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rules.h"
#include "core/explorer/shipwright.h"
#include "core/explorer/trade.h"
#include "core/explorer/workshop.h"
#include "core/units/input_error.h"
#include "core/world/world.h"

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

DriveSwap planDriveSwap(const WorldState &world)
{
    constexpr double leastValue = 2; // credits for a kg that is worth carrying
    const Contact *contact = alongside(world, Contact::Kind::Derelict);
    const ShipDesign drive =
        contact ? driveOf(world.ships[world.shipIndex(contact->ship)].design()) : ShipDesign();
    if (drive.parts.empty())
        throw InputError(QCoreApplication::translate("DriveSwap", "There is no drive alongside"));

    const Ship &ship = world.ships.front();
    const bool mayJettison = !campaignOf(world).trial;
    Jettison junk;
    std::vector<PartDesign> gear;
    int room = rules().holdTiles - tilesIn(campaignOf(world).hold);
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        const PartDesign &own = ship.design().parts[part];
        const Item item = itemOf(world, ship, part);
        if (!own.tags.contains(driveTag))
            gear.push_back(own);
        else if (room < tilesIn({item}) ||
                 (mayJettison && usualWorth(world, item) < leastValue * item.mass()))
            junk.parts << own.id;
        else
            room -= tilesIn({item});
    }
    Dice dice{static_cast<quint32>(campaignOf(world).alongside)};
    ShipDesign wanted = outfitted(drive, gear, *world.catalogue, dice);
    wanted.name = ship.design().name;

    World copy(world);
    if (!junk.parts.isEmpty())
        copy.apply(Order(junk));
    const Edit refit = difference(copy.state().ships.front().design(), wanted);
    copy.apply(EditShip{ship.id, refit});
    copy.apply(RateEngines{ship.id});
    return {junk, refit, copy.state()};
}

} // namespace hardstart
