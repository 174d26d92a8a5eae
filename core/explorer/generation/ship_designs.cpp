#include "core/explorer/generation/ship_designs.h"

#include "core/base/names.h"
#include "core/explorer/generation/drives.h"
#include "core/explorer/generation/faults.h"
#include "core/explorer/generation/layout_builder.h"
#include "core/explorer/grades.h"
#include "core/parts/part_behaviour.h"
#include "core/ship/ship_plan.h"
#include "core/state/refit.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct ShipDesignsText {
    Q_DECLARE_TR_FUNCTIONS(ShipDesigns)
};

QString anyName(Dice &dice)
{
    const QString first = dice.anyOf(rules().firstNames);
    return first + ' ' + dice.anyOf(rules().lastNames);
}

std::vector<PartDesign> steeringGear(const DesignBrief &brief, int thrusters)
{
    constexpr double bottlePressure = 25e6; // Pa
    constexpr double linePressure = 1.5e6;  // Pa
    const Catalogue &catalogue = *brief.catalogue;
    std::vector<PartDesign> gear{
        madePart(catalogue, "tank", "steering-gas",
                 {{"volume_m3", brief.dice.within(brief.tier.steeringGas)},
                  {"pressure_pa", bottlePressure},
                  {"rating_pa", bottlePressure}},
                 {{"gas", "nitrogen"}, {"material", "composite"}}),
        madePart(
            catalogue, "regulator", "steering-regulator",
            {{"bore_m", 0.01}, {"set_pressure_pa", linePressure}, {"rating_pa", bottlePressure}})};
    for (int i = 0; i < thrusters; ++i) {
        gear.push_back(
            madePart(catalogue, "thruster", QString("thruster-%1").arg(QChar('a' + i)),
                     {{"throat_m", brief.tier.thrusterThroat}, {"rating_pa", 2 * linePressure}}));
    }
    for (PartDesign &part : gear)
        part.tags = {steeringTag};
    return gear;
}

/// `share` says how far along its range each size lies.
PartDesign madeGear(const Catalogue &catalogue, const Gear &gear,
                    const std::function<double()> &share)
{
    QMap<QString, double> sizes;
    for (const auto &[name, range] : gear.sizes.asKeyValueRange())
        sizes.insert(name, range.least * std::pow(range.most / range.least, share()));
    return madePart(catalogue, gear.type, gear.tag.isEmpty() ? shortName(gear.type) : gear.tag,
                    sizes, gear.settings);
}

/// Sizes that are each in range may not go together, such as a liquid too warm for its pressure.
bool canBeBuilt(const PartDesign &part, const Catalogue &catalogue)
{
    try {
        part.type->behaviour->duty(part.tuning, catalogue);
        return true;
    } catch (const InputError &) {
        return false;
    }
}

/// Finds have dice of their own, so that a mod leaves the rest of a seed's gear as it is.
void addGear(std::vector<PartDesign> &parts, const DesignBrief &brief, double Gear::*chance,
             double share)
{
    const auto roll = [&](const std::vector<Gear> &list, Dice &dice, const QString &prefix) {
        for (const Gear &each : list) {
            if (!dice.chance(each.*chance * share))
                continue;
            PartDesign part = madeGear(*brief.catalogue, each, [&] { return dice.share(); });
            if (!canBeBuilt(part, *brief.catalogue))
                continue;
            parts.push_back(std::move(part));
            if (!prefix.isEmpty())
                parts.back().id = QString("%1%2-%3")
                                      .arg(prefix)
                                      .arg(&each - list.data() + 1)
                                      .arg(parts.back().id);
        }
    };
    roll(rules().gear, brief.dice, {});
    Dice spare{static_cast<quint32>(brief.seed), qChecksum(brief.suffix.toUtf8())};
    roll(rules().finds, spare, {});
    for (const Mod &mod : brief.catalogue->mods)
        roll(readGear(mod.content["finds"]), spare, mod.id);
}

/// Gives it a name and its ids, and takes its wear off each part's rating.
ShipDesign finished(ShipDesign design, const DesignBrief &brief)
{
    QHash<QString, QString> ids;
    for (const PartDesign &part : design.parts)
        ids.insert(part.id, part.id + brief.suffix);
    renameParts(design, ids);
    for (PartDesign &part : design.parts) {
        const int rating = part.type->capabilities.rating.index;
        if (rating >= 0 && part.tuning[rating] > 0) // an automatic one stays so
            tune(part, "rating_pa", part.tuning[rating] * (1.2 - wearOf(brief.seed, part.id) / 4));
    }
    design.name = anyName(brief.dice);
    return design;
}

/// Plates over each column's gaps, up to a length, so that some ships are slabs and some are
/// frames.
void plate(ShipDesign &design, int longestGap)
{
    design.hull = wholeHull(design);
    std::optional<Tile> last;
    for (const Tile tile : std::set(design.hull)) {
        for (int r = last ? last->r + 1 : tile.r;
             last && last->q == tile.q && r < tile.r && tile.r - last->r <= longestGap; ++r)
            design.hull.insert({tile.q, r});
        last = tile;
    }
}

} // namespace

Outfit designShip(const DesignBrief &brief, const Recipe &recipe, int faults,
                  const std::function<bool(const FaultKind &)> &suits)
{
    constexpr double spareOdds = 0.55;
    const Drive drive = makeDrive(recipe, brief.examples, brief.catalogue, brief.dice);
    Outfit outfit{
        .dossier = drive.dossier,
        .faults = chooseFaults(drive.design, brief.catalogue->fluids, faults, suits, brief.dice)};
    std::vector<PartDesign> gear = steeringGear(brief, 6 + 2 * brief.dice.below(2));
    addGear(gear, brief, &Gear::onWrecks, 1);
    for (Fault &fault : outfit.faults) {
        PartDesign spare = drive.design.parts[drive.design.partIndex(fault.part)];
        if (spoilsPart(rules().faultKind(fault.kind)) && !spare.type->capabilities.tank &&
            brief.dice.chance(spareOdds)) {
            spare.id = "stowed-" + spare.id;
            spare.tags.clear();
            spare.links.clear();
            gear.push_back(spare);
        }
        fault.part += brief.suffix;
        fault.engine = drive.dossier.nozzle + brief.suffix;
    }
    outfit.design = outfitted(drive.design, gear, *brief.catalogue, brief.dice);
    plate(outfit.design, 2 + brief.dice.below(9));
    outfit.design = finished(std::move(outfit.design), brief);
    outfit.dossier.nozzle += brief.suffix;
    for (Joint &joint : outfit.dossier.joints) {
        for (QString *end : {&joint.from, &joint.to})
            end->insert(end->lastIndexOf('.'), brief.suffix);
    }
    return outfit;
}

Outfit designStart(const DesignBrief &brief, const Start &start)
{
    const Catalogue &catalogue = *brief.catalogue;
    const Drive drive =
        makeDrive(rules().recipe(start.drive), brief.examples, brief.catalogue, brief.dice);
    std::vector<PartDesign> gear = steeringGear(brief, 8);
    gear.push_back(madePart(catalogue, "vent", leakId,
                            {{"bore_m", 0.0005}, {"opening", 0.5}, {"rating_pa", 3e6}}));
    gear.back().tags = {steeringTag};
    for (const QString &name : start.gear)
        gear.push_back(madeGear(catalogue, rules().gearCalled(name), [] { return 0.15; }));
    ShipDesign design = outfitted(drive.design, gear, catalogue, brief.dice);
    design.name = start.label;
    return {design, drive.dossier};
}

ShipDesign designGate()
{
    constexpr int radius = 12; // tiles
    ShipDesign design{.name = ShipDesignsText::tr("The Gate")};
    for (int side = 0; side < 6; ++side) {
        for (int step = 0; step < radius; ++step)
            design.hull.insert(Tile{step, radius - step}.turned(side));
    }
    return design;
}

ShipDesign designStore(const DesignBrief &brief)
{
    const Catalogue &catalogue = *brief.catalogue;
    const int radius = 5 + brief.dice.below(2);
    const int spokeStep = 1 + brief.dice.below(2);
    ShipDesign design;
    const auto add = [&](const QString &type, Tile tile, int turn) {
        PartDesign part =
            madePart(catalogue, type, QString("%1-%2").arg(type).arg(design.parts.size()), {});
        part.order = static_cast<int>(design.parts.size());
        part.placement = {tile, turn};
        design.parts.push_back(part);
    };
    add("huge-tank", {}, 0);
    for (int side = 0; side < 6; ++side) {
        for (int step = 0; step < radius; ++step) {
            design.hull.insert(Tile{step, radius - step}.turned(side));
            if (side % spokeStep == 0)
                design.hull.insert(Tile{0, step}.turned(side));
            if (step > 0)
                add(step % 2 == side % 2 ? "tank" : "battery",
                    Tile{step, radius - step}.turned(side), side);
        }
        add(side % 3 == 0 ? "docking-port" : "solar-panel", Tile{0, radius + 1}.turned(side), side);
    }
    design = finished(std::move(design), brief);
    design.name = ShipDesignsText::tr("%1 Depot").arg(brief.dice.anyOf(rules().lastNames));
    return design;
}

ShipDesign designAsteroid(const DesignBrief &brief)
{
    constexpr int span = 16;
    const double radius = brief.dice.within({4, 7}); // m
    const std::array phases{brief.dice.within({0, 7}), brief.dice.within({0, 7}),
                            brief.dice.within({0, 7})};
    ShipDesign design{.name =
                          ShipDesignsText::tr("%1 Rock").arg(brief.dice.anyOf(rules().lastNames))};
    for (int q = -span; q <= span; ++q) {
        for (int r = -span; r <= span; ++r) {
            const Vec2 at = Tile{q, r}.centre();
            double bulge = 1;
            for (int wave = 0; wave < std::ssize(phases); ++wave)
                bulge += std::sin((wave + 2) * at.heading() + phases[wave]) * 0.3 / (wave + 2);
            if (at.length() < radius * bulge)
                design.hull.insert({q, r});
        }
    }
    return design;
}

std::vector<PartDesign> designStock(const DesignBrief &brief, double gearShare, int fromDrives)
{
    constexpr double rareOdds = 0.7;
    std::vector<PartDesign> parts;
    addGear(parts, brief, &Gear::inStores, gearShare);
    if (brief.dice.chance(rareOdds * gearShare))
        parts.push_back(designGear(brief, brief.dice.anyOf(rules().rare)));
    std::vector<PartDesign> drive = makeDrive(rules().recipe(brief.dice.anyOf(brief.tier.drives)),
                                              brief.examples, brief.catalogue, brief.dice)
                                        .design.parts;
    for (; fromDrives > 0 && !drive.empty(); --fromDrives) {
        const auto chosen = drive.begin() + brief.dice.below(std::ssize(drive));
        if (std::ranges::count(parts, chosen->id, &PartDesign::id) == 0)
            parts.push_back(*chosen);
        drive.erase(chosen);
    }
    return parts;
}

PartDesign designGear(const DesignBrief &brief, const Gear &gear)
{
    return madeGear(*brief.catalogue, gear, [&] { return brief.dice.share(); });
}

std::vector<Item> itemsFrom(const GameState &game, const DesignBrief &brief,
                            std::vector<PartDesign> parts, const QString &donor)
{
    ShipDesign design;
    for (PartDesign &part : parts) {
        part.order = static_cast<int>(design.parts.size());
        part.placement = {{6 * part.order, 0}};
        part.links.clear();
        design.parts.push_back(part);
    }
    design = finished(std::move(design), brief);
    design.name = donor;
    const Ship bare{.id = -1, .plan = std::make_shared<ShipPlan>(ShipDesign{}, *game.catalogue)};
    const Ship shelf = refit(bare, design, *game.catalogue).ship;
    std::vector<Item> items;
    items.reserve(shelf.parts.size());
    for (int part = 0; part < std::ssize(shelf.parts); ++part)
        items.push_back(itemOf(game, shelf, part));
    return items;
}

void checkFinds(const Mod &mod, const Catalogue &catalogue)
{
    for (const Gear &gear : readGear(mod.content["finds"])) {
        try {
            for (const double share : {0.0, 1.0})
                ShipPlan({.parts = {madeGear(catalogue, gear, [share] { return share; })}},
                         catalogue);
        } catch (const InputError &error) {
            throw error.within(inQuotes(gear.type));
        }
    }
}

} // namespace hardstart::explorer
