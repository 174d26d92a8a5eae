#include "core/explorer/rules/scanner.h"

#include "core/explorer/generation/sector.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/mishaps.h"
#include "core/explorer/tanks.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct ScannerText {
    Q_DECLARE_TR_FUNCTIONS(Scanner)
};

using Level = Scan::Level;

/// The scanner keeps up with the sector, so its ranges are in spacings of the band ahead.
Level levelAt(double spacings)
{
    if (spacings < 0.3)
        return Level::Close;
    if (spacings < 1.55)
        return Level::Systems;
    return spacings < 2.1 ? Level::Outline : Level::Blip;
}

void scanTanks(Scan &result, const Ship &ship, const FluidTable &fluids)
{
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        const std::optional<TankView> tank = TankView::of(ship, part, fluids);
        if (!tank)
            continue;
        // From close by it tells what is really in the tank.
        const FluidId fluid =
            result.level == Level::Close && tank->isWet() ? tank->offered() : tank->fluid();
        auto same = std::ranges::find(result.fluids, fluid, &Scan::Fluid::fluid);
        if (same == result.fluids.end())
            same = result.fluids.insert(same, {fluid});
        same->mass += result.level == Level::Close ? tank->held() : 0;
    }
    QStringList names;
    for (const auto [fluid, mass] : result.fluids) {
        names << (result.level == Level::Close
                      ? ScannerText::tr("%1 %2").arg(fluids[fluid].label,
                                                     formatValue(mass, Quantity::Mass))
                      : fluids[fluid].label);
    }
    if (!names.isEmpty())
        result.lines << ScannerText::tr("Tanks: %1").arg(names.join(", "));
}

void scanShip(Scan &result, const GameState &game, const Contact &contact, const Ship &ship)
{
    const auto broken = static_cast<int>(std::ranges::count(ship.parts, true, &PartState::broken));
    result.drive = contact.drive;
    const auto faults =
        contact.engine.isEmpty()
            ? broken
            : std::ranges::count(campaignOf(game).faults, contact.engine, &Fault::engine);
    result.looks = faults < 2 ? Scan::Looks::Intact
                              : (faults < 3 ? Scan::Looks::Scarred : Scan::Looks::Gutted);
    result.pleading = contact.crew.mood == Crew::Mood::Pleading;
    if (!contact.drive.isEmpty())
        result.lines << ScannerText::tr("Drive: %1").arg(rules().recipe(contact.drive).label);
    scanTanks(result, ship, game.catalogue->fluids);
    if (result.pleading)
        result.lines << ScannerText::tr("Calling for help");
    else if (contact.kind == Contact::Kind::WorkingShip)
        result.lines << (contact.crew.mood == Crew::Mood::Calm ? ScannerText::tr("Open to trade")
                                                               : ScannerText::tr("Will not trade"));
    else if (result.level == Level::Close && broken > 0)
        result.lines << ScannerText::tr("%n broken part(s)", nullptr, broken);
    else if (!contact.visited)
        result.lines << QStringList{
            ScannerText::tr("Looks nearly whole"), ScannerText::tr("Looks scarred"),
            ScannerText::tr("Looks gutted")}[static_cast<int>(result.looks)];
    if (contact.berth == Contact::Berth::Tumbling)
        result.lines << ScannerText::tr("Tumbling: match its spin to get a line on");
    if (contact.berth == Contact::Berth::InDebris)
        result.lines << ScannerText::tr("In debris: keep under %1 within %2")
                            .arg(formatValue(debrisSpeed, Quantity::Speed),
                                 formatValue(debrisRange, Quantity::Length));
    if (result.level < Level::Close)
        return;
    if (contact.kind == Contact::Kind::WorkingShip)
        result.lines << (contact.crew.fierce ? ScannerText::tr("Armed")
                                             : ScannerText::tr("Unarmed"));
    for (const Goods &goods : contact.goods)
        result.lines << ScannerText::tr("Aboard: %1").arg(rules().goodsKind(goods.kind).label);
}

void scanRock(Scan &result, const Deposit &deposit)
{
    if (result.level < Level::Close) {
        result.lines << (deposit.iceShare > 4 * deposit.oreShare ? ScannerText::tr("Icy")
                                                                 : ScannerText::tr("Rich in ore"));
    } else {
        result.lines << ScannerText::tr("%1 of loose rock: %2 ice, %3 ore")
                            .arg(formatValue(deposit.left, Quantity::Mass),
                                 formatValue(deposit.iceShare, Quantity::Share),
                                 formatValue(deposit.oreShare, Quantity::Share));
    }
    result.lines << ScannerText::tr("Needs a drill");
}

void scanStore(Scan &result, const Contact &contact)
{
    result.lines << ScannerText::tr("Buys, sells, refuels and repairs");
    if (contact.markup < 0.95 || contact.markup > 1.1)
        result.lines << (contact.markup < 1 ? ScannerText::tr("Low prices")
                                            : ScannerText::tr("High prices"));
    if (result.level == Level::Close)
        result.lines << ScannerText::tr("%n part(s) in stock", nullptr,
                                        static_cast<int>(contact.stock.size()));
}

} // namespace

Scan scan(const GameState &game, const Contact &contact)
{
    const Ship &ship = game.ship(contact.ship);
    const double range = (ship.body.position - game.player().body.position).length();
    const double spacing =
        rules().tiers[rules().tierOfBand(std::min(contact.band, nextBand(game)))].spacing;
    Scan result{contact.visited ? Level::Close : levelAt(range / spacing), range,
                ScannerText::tr("Unknown contact")};
    if (result.level == Level::Blip)
        return result;
    result.name = ship.design().name;
    result.kind = contact.kind;
    if (result.level == Level::Outline || contact.kind == Contact::Kind::Gate)
        return result;
    if (contact.taken)
        result.lines << ScannerText::tr("Taken by the Adversary");
    else if (contact.kind == Contact::Kind::Asteroid)
        scanRock(result, contact.deposit);
    else if (contact.kind == Contact::Kind::Store)
        scanStore(result, contact);
    else
        scanShip(result, game, contact, ship);
    return result;
}

QString labelOf(Contact::Kind kind)
{
    return QStringList{ScannerText::tr("Derelict"), ScannerText::tr("Store"),
                       ScannerText::tr("Working ship"), ScannerText::tr("Asteroid"),
                       ScannerText::tr("Gate")}[static_cast<int>(kind)];
}

} // namespace hardstart::explorer
