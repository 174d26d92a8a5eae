#include "core/explorer/grades.h"

#include "core/base/names.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/regions.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct GradesText {
    Q_DECLARE_TR_FUNCTIONS(Grades)
};

bool isFree(const TunableSpec &spec)
{
    return rules().freeTunables.contains(spec.name);
}

bool isSize(const TunableSpec &spec)
{
    return spec.kind == TunableSpec::Kind::Number && !spec.refills && !spec.contents &&
           !isFree(spec) && !rules().fixedTunables.contains(spec.name);
}

} // namespace

double wearOf(qint64 seed, const QString &origin)
{
    constexpr double mostWear = 0.8;
    return Dice{static_cast<quint32>(seed), qChecksum(origin.toUtf8())}.share() * mostWear;
}

Grade gradeOf(const GameState &game, const Ship &ship, int part)
{
    const Campaign &campaign = campaignOf(game);
    const PartDesign &design = ship.design().parts[part];
    if (const auto kept = std::ranges::find(campaign.grades, design.id, &Grade::part);
        kept != campaign.grades.end() && ship.id == game.player().id)
        return *kept;

    const QMap<QString, double> &prices = rules().partPrices;
    Grade grade{design.id, design.id, wearOf(campaign.seed, design.id),
                prices.value(design.type->name, prices["other"]) +
                    rules().pricePerKilogram * ship.parts[part].dryMass};
    for (size_t i = 0; i < design.tuning.size(); ++i) {
        if (isSize(design.type->tunables[i]))
            grade.sizes.push_back({design.type->tunables[i].name, design.tuning[i]});
    }
    grade.donor = ship.design().name;
    if (const Gear *rare = rarityOf(design.id)) {
        grade.wear = 0;
        grade.worth = rare->worth;
    }
    for (const Fault &fault : campaign.faults) {
        if (fault.part != design.id || rules().faultKind(fault.kind).harm != FaultKind::Harm::Seize)
            continue;
        grade.seized = true;
        for (Grade::Size &size : grade.sizes)
            size.found =
                size.tunable == rules().faultKind(fault.kind).tunable ? fault.sound : size.found;
    }
    return grade;
}

int indexOfOrigin(const GameState &game, const Ship &ship, const QString &origin)
{
    if (ship.id != game.playerId)
        return ship.plan->map.partIndex(origin);
    const std::vector<Grade> &grades = campaignOf(game).grades;
    const auto grade = std::ranges::find(grades, origin, &Grade::origin);
    return grade == grades.end() ? -1 : ship.plan->map.partIndex(grade->part);
}

const Gear *rarityOf(const QString &origin)
{
    const auto found = std::ranges::find_if(
        rules().rare, [&](const Gear &rare) { return origin.startsWith(rare.tag + '-'); });
    return found == rules().rare.end() ? nullptr : &*found;
}

void unseize(Grade &grade, PartDesign &part)
{
    if (!std::exchange(grade.seized, false))
        return;
    for (const auto &[tunable, found] : grade.sizes) {
        if (const int index = part.type->tunableIndex(tunable); index >= 0)
            part.tuning[index] = std::max(part.tuning[index], found);
    }
}

Item itemOf(const GameState &game, const Ship &ship, int part)
{
    const PartDesign &fitted = ship.design().parts[part];
    Grade grade = gradeOf(game, ship, part);
    grade.part = grade.origin;
    return {{.id = grade.origin,
             .type = fitted.type,
             .tuning = fitted.tuning,
             .tags = fitted.tags,
             .script = fitted.script},
            ship.parts[part],
            grade};
}

Range limitsOf(const Grade &grade, const PartDesign &part, int tunable)
{
    constexpr double leastShare = 0.25;
    constexpr double headroom = 0.4; // of a new part
    const TunableSpec &spec = part.type->tunables[tunable];
    const auto size = std::ranges::find(grade.sizes, spec.name, &Grade::Size::tunable);
    if (grade.seized || (!isFree(spec) && size == grade.sizes.end()))
        return {part.tuning[tunable], part.tuning[tunable]};
    if (size == grade.sizes.end())
        return {spec.minimum, spec.maximum};
    const auto bounded = [&](double value) {
        return std::clamp(value, spec.minimum, spec.maximum);
    };
    return {bounded(size->found * leastShare),
            bounded(size->found * (1 + headroom * std::max(0.0, 1 - grade.wear)))};
}

QString misfit(const Grade &grade, const PartDesign &built, const PartDesign &wanted)
{
    for (int i = 0; i < std::ssize(built.tuning); ++i) {
        const Range limits = limitsOf(grade, built, i);
        const double value = wanted.tuning[i];
        if (value == built.tuning[i] || (value >= limits.least && value <= limits.most))
            continue;
        const TunableSpec &spec = built.type->tunables[i];
        if (grade.seized)
            return GradesText::tr("%1 has seized, and cannot be set. Take it off, or overhaul it")
                .arg(inQuotes(plainName(built.id)));
        if (limits.least == limits.most) {
            return GradesText::tr("%1 of %2 is fixed at %3. Find or buy another part")
                .arg(spec.label, inQuotes(plainName(built.id)), spec.format(limits.most));
        }
        return GradesText::tr("%1 of %2 is rated from %3 to %4")
            .arg(spec.label, inQuotes(plainName(built.id)), spec.format(limits.least),
                 spec.format(limits.most));
    }
    return {};
}

void applyCampaign(GameState &game)
{
    game.seed = static_cast<quint32>(campaignOf(game).seed);
    game.climate = regionOf(game).climate;
    for (Ship &ship : game.ships)
        ship.isSilent = ship.id != game.playerId;

    Ship &ship = game.player();
    ship.limits.clear();
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        const PartDesign &design = ship.design().parts[part];
        const Grade grade = gradeOf(game, ship, part);
        std::vector<Range> &limits = ship.limits[design.id];
        for (int tunable = 0; tunable < std::ssize(design.tuning); ++tunable)
            limits.push_back(limitsOf(grade, design, tunable));
    }
}

int holdTiles(const Campaign &campaign)
{
    return rules().start(campaign.start).holdTiles;
}

int tilesIn(const std::vector<Item> &items)
{
    int tiles = 0;
    for (const Item &item : items)
        tiles += static_cast<int>(item.design.type->footprint.size());
    return tiles;
}

void weighCargo(GameState &game)
{
    const Campaign &campaign = campaignOf(game);
    Ship &ship = game.player();
    ship.cargo = 0;
    for (const Item &item : campaign.hold)
        ship.cargo += item.mass();
    for (const Goods &goods : campaign.goods)
        ship.cargo += goods.mass;
}

void addGoods(std::vector<Goods> &list, const Goods &more)
{
    if (const auto same = std::ranges::find(list, more.kind, &Goods::kind); same != list.end())
        same->mass += more.mass;
    else
        list.push_back(more);
}

Item takeItem(std::vector<Item> &items, const QString &id, const QString &what)
{
    QStringList ids;
    for (const Item &item : items)
        ids << item.design.id;
    const qsizetype index = ids.indexOf(id);
    if (index < 0)
        throw unknownName(what, id, ids);
    Item item = std::move(items[index]);
    items.erase(items.begin() + index);
    return item;
}

void checkHold(const Campaign &campaign, int tilesBefore)
{
    if (const int tiles = tilesIn(campaign.hold);
        tiles > std::max(tilesBefore, holdTiles(campaign))) {
        throw InputError(
            GradesText::tr(
                "The hold has room for %1 tiles, and that would make %2. Sell or jettison "
                "something first")
                .arg(holdTiles(campaign))
                .arg(tiles));
    }
}

} // namespace hardstart::explorer
