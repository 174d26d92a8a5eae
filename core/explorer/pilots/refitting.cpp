#include "core/explorer/pilots/refitting.h"

#include "core/explorer/generation/faults.h"
#include "core/explorer/generation/layout_builder.h"
#include "core/explorer/grades.h"
#include "core/explorer/pilots/salvaging.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rules/escape.h"
#include "core/explorer/rules/repairs.h"
#include "core/explorer/rules/trade.h"
#include "core/explorer/rules/workshop.h"
#include "core/piloting/rating.h"
#include "core/ship/rigging.h"
#include "core/ship/router.h"

namespace hardstart::explorer {
namespace {

/// A refit, in the order in which it is done.
struct Job {
    ShipDesign design;
    QStringList overhauls;
    bool laysFeeds = false;
};

/// A sound part of the same type, from the derelict, the hold or the old drive, tuned as near to
/// `wanted` as it allows.
std::optional<PartDesign> standIn(const GameClient &client, const PartDesign &wanted,
                                  const ShipDesign &taken)
{
    const GameState &game = client.game();
    std::vector<Item> spares = client.campaign().hold;
    for (const Ship *ship : {game.findShip(client.campaign().alongside), &client.ship()}) {
        for (int part = 0; ship && part < std::ssize(ship->parts); ++part) {
            if (ship->design().parts[part].tags.contains(driveTag) == (ship->id == game.playerId))
                spares.push_back(itemOf(game, *ship, part));
        }
    }
    for (const Item &item : spares) {
        if (item.design.type != wanted.type || item.state.broken || item.grade.seized ||
            taken.partIndex(item.design.id) >= 0)
            continue;
        PartDesign part = wanted;
        part.id = item.design.id;
        bool isClose = true;
        for (int i = 0; i < std::ssize(part.tuning); ++i) {
            const Range limits = limitsOf(item.grade, item.design, i);
            part.tuning[i] = std::clamp(wanted.tuning[i], limits.least, limits.most);
            const bool isChoice = part.type->tunables[i].kind == TunableSpec::Kind::Choice;
            isClose &= isChoice ? part.tuning[i] == wanted.tuning[i]
                                : part.tuning[i] >= 0.7 * wanted.tuning[i];
        }
        if (isClose)
            return part;
    }
    return {};
}

/// Puts a spare in a part's place, if there is one.
bool replaceWithSpare(const GameClient &client, ShipDesign &design, const Ship &from,
                      const QString &id)
{
    const int index = design.partIndex(id);
    PartDesign sound = design.parts[index];
    Grade grade = gradeOf(client.game(), from, from.plan->map.partIndex(id));
    unseize(grade, sound);
    const std::optional<PartDesign> spare = standIn(client, sound, design);
    if (spare) {
        renameParts(design, {{id, spare->id}});
        design.parts[index].tuning = spare->tuning;
    }
    return spare.has_value();
}

void layMissingPipes(ShipDesign &drive, const Dossier &dossier, const Catalogue &catalogue)
{
    for (const Joint &joint : dossier.joints) {
        const auto cornerOf = [&](const QString &end) {
            const PartDesign &part = drive.parts[drive.partIndex(ValuePath(end).part)];
            return part.portCorner(part.type->portIndex(ValuePath(end).value));
        };
        if (!joint.fluid.isEmpty())
            continue;
        PipeDesign pipe =
            drive.newPipe(catalogue.pipeKinds.front(),
                          route(HexMap(drive), cornerOf(joint.from), cornerOf(joint.to)));
        pipe.bore = joint.bore;
        if (!pipe.path.empty())
            drive.pipes.push_back(pipe);
    }
}

/// Says whether it has found a cure.
bool planCure(const GameClient &client, const Fault &fault, Job &job)
{
    using enum FaultKind::Harm;
    const Ship &wreck = otherShip(client);
    ShipDesign &drive = job.design;
    PartDesign &part = drive.parts[drive.partIndex(fault.part)];
    switch (rules().faultKind(fault.kind).harm) {
    case Reverse:
        part.placement.turn = wrapSixths(part.placement.turn + 3);
        return true;
    case Unshaft:
        drive.shafts.at(0) << part.id;
        return true;
    case Seize:
        if (!replaceWithSpare(client, drive, wreck, fault.part))
            job.overhauls << fault.part;
        return std::ssize(job.overhauls) <= client.campaign().kits;
    case Break:
    case Drain:
        return replaceWithSpare(client, drive, wreck, fault.part);
    case Foul:
        return false;
    default:
        return true;
    }
}

/// Its own steering and power, with the derelict's where that is sound and larger.
std::vector<PartDesign> bestGear(const GameClient &client)
{
    static const QMap<QString, QString> sizes{{"thruster", "throat_m"},
                                              {"reaction-wheel", "torque_n_m"},
                                              {"tank", "volume_m3"},
                                              {"solar-panel", "rated_power_w"}};
    const Ship &wreck = otherShip(client);
    std::vector<PartDesign> offered;
    for (size_t part = 0; part < wreck.parts.size(); ++part) {
        if (const PartDesign &each = wreck.design().parts[part]; !wreck.parts[part].broken &&
                                                                 sizes.contains(each.type->name) &&
                                                                 !each.tags.contains(driveTag))
            offered.push_back(wreck.design().parts[part]);
    }
    std::vector<PartDesign> gear;
    for (const PartDesign &own : client.ship().design().parts) {
        if (own.tags.contains(driveTag))
            continue;
        const QString size = sizes.value(own.type->name);
        const auto better = std::ranges::find_if(offered, [&](const PartDesign &part) {
            return part.type == own.type && part.tags == own.tags &&
                   tuned(part, size) > 1.3 * tuned(own, size) &&
                   (size != "rated_power_w" || tuned(part, size) < 5000);
        });
        gear.push_back(better == offered.end() ? own : *better);
        if (better != offered.end())
            offered.erase(better);
    }
    return gear;
}

/// Throws away what the hold has no room for, cheapest for its mass first.
Jettison junkFor(const GameClient &client, const ShipDesign &wanted)
{
    constexpr double leastValue = 2; // credits for a kg that is worth carrying
    Jettison junk;
    int room = holdTiles(client.campaign()) - tilesIn(client.campaign().hold);
    for (int part = 0; part < std::ssize(client.ship().parts); ++part) {
        const Item item = itemOf(client.game(), client.ship(), part);
        const QString &id = client.ship().design().parts[part].id;
        if (wanted.partIndex(id) >= 0)
            continue;
        if (usualWorth(client.game(), item) < leastValue * item.mass() || room < tilesIn({item}))
            junk.parts << id;
        else
            room -= tilesIn({item});
    }
    return junk;
}

bool carryOutJob(GameClient &client, const Job &job)
{
    const int id = client.ship().id;
    const ShipDesign lifted = job.laysFeeds ? withFeedsCut(job.design) : job.design;
    if (!client.attempt(junkFor(client, job.design)) ||
        !client.attempt(EditShip{id, difference(client.ship().design(), lifted)}))
        return false;
    for (const PipeDesign &pipe : job.design.pipes) {
        if (lifted.pipeIndex(pipe.id) < 0 && !client.attempt(EditShip{id, {.putPipes = {pipe}}}))
            return false;
    }
    return std::ranges::all_of(job.overhauls,
                               [&](const QString &part) { return client.attempt(Overhaul{part}); });
}

/// The delta-v after a refit that is made on a copy and fired on the stand; 0 if it fails.
double tried(const GameClient &client, const Job &job, const Dossier &dossier)
{
    const std::unique_ptr<GameClient> copy = client.fork(client.game());
    if (!carryOutJob(*copy, job) || lead(copy->game()) < hour / 2)
        return 0;
    const double deltaV = copy->deltaV();
    const Rigging::Control *main = copy->ship().plan->rigging().mainControl();
    if (!main || copy->ship().flight.rating.thrust.length() < 0.5 * dossier.thrust)
        return 0;
    const std::unique_ptr<GameClient> stand = client.fork(onTheStand(copy->game()));
    stand->attempt(SetGroup{stand->ship().id, main->group.name, 1});
    stand->waitFor([] { return false; }, copy->ship().flight.rating.lag + 6);
    return std::ranges::none_of(stand->ship().parts, &PartState::broken) ? deltaV : 0;
}

/// Buys hints until one finds nothing.
void learnFaults(GameClient &client)
{
    for (qint64 events = client.game().eventCount;
         events == client.game().eventCount && client.attempt(AskHint{});) {
    }
}

std::optional<Job> planJob(const GameClient &client, const Dossier &dossier, bool mends)
{
    const GameState &game = client.game();
    Job job{driveOf(otherShip(client).design()), {}, mends};
    if (mends) {
        std::vector<const Fault *> known = faultsAtHand(game);
        std::erase_if(known, [&](const Fault *fault) {
            return fault->engine != dossier.nozzle || fault->hints < namingHint;
        });
        layMissingPipes(job.design, dossier, *game.catalogue);
        if (!std::ranges::all_of(known,
                                 [&](const Fault *fault) { return planCure(client, *fault, job); }))
            return {};
    } else if (!isAssisted(game)) {
        job.design = withFeedsCut(job.design);
    }
    Dice dice{static_cast<quint32>(client.campaign().alongside)};
    std::vector<PartDesign> gear = bestGear(client);
    std::erase_if(gear, [&](const PartDesign &part) { return job.design.partIndex(part.id) >= 0; });
    job.design = outfitted(job.design, gear, *game.catalogue, dice);
    job.design.name = client.ship().design().name;
    return job;
}

void replaceBurstPipes(GameClient &client)
{
    const int id = client.ship().id;
    for (const BurstLine &line : burstLinesOf(client.ship())) {
        const QList<int> pipes = client.ship().plan->map.pipesAt(line.corner);
        if (pipes.isEmpty())
            continue;
        const PipeDesign pipe = client.ship().design().pipes[pipes.front()];
        client.attempt(EditShip{id, {.removePipes = {pipe.id}}});
        client.attempt(EditShip{id, {.putPipes = {pipe}}});
    }
}

} // namespace

int driveTier(const GameState &game)
{
    const std::vector<const Dossier *> engines = fittedEngines(game);
    if (!engines.empty())
        return rules().tierOfDrive(engines.back()->drive);
    // A run of release 0.1 has no dossiers.
    const EngineRating &rating = game.player().flight.rating;
    const double speed = rating.flow > 0 ? rating.thrust.length() / rating.flow : 0;
    return speed > 2500 ? 2 : (speed > 1000 ? 1 : 0);
}

void considerDrive(GameClient &client, bool mends)
{
    const double own = client.deltaV();
    const Contact wreck = *client.campaign().contact(client.campaign().alongside);
    const Dossier *found = client.campaign().dossier(wreck.engine);
    const int gain = rules().tierOfDrive(wreck.drive) - driveTier(client.game());
    const double nextHop = 2.3 * rules().tiers[rules().tierOfBand(wreck.band + 1)].pace;
    const double needed = mayEscape(client.game()) ? escapeDeltaV(client.game()) : 1.5 * nextHop;
    if (!found || whyNoEscape(client.game()).isEmpty() || (gain <= 0 && own > needed) || gain < -1)
        return;
    // A reactor takes so long to cool that it is good for the escape alone.
    const bool hasReactor =
        std::ranges::any_of(otherShip(client).design().parts, [](const PartDesign &part) {
            return static_cast<bool>(part.type->capabilities.decayHeat);
        });
    if (hasReactor && !mayEscape(client.game()))
        return;
    const Dossier dossier = *found;
    if (mends)
        learnFaults(client);
    const std::optional<Job> job = planJob(client, dossier, mends);
    const double deltaV = job ? tried(client, *job, dossier) : 0;
    if (!job || deltaV == 0 || (gain > 0 ? deltaV < std::min(own, nextHop) : deltaV < 1.3 * own))
        return;
    pumpAll(client, client.ship().id, client.campaign().alongside, [&](const Pump &order) {
        return isDrive(client.ship(), order.fromTank) && isDrive(otherShip(client), order.toTank);
    });
    carryOutJob(client, *job);
}

void mendUnderWay(GameClient &client)
{
    replaceBurstPipes(client);
    QStringList seized;
    for (const Fault *fault : faultsAtHand(client.game())) {
        if (const int part = indexOfOrigin(client.game(), client.ship(), fault->part);
            part >= 0 && fault->isEmergency())
            seized << client.ship().design().parts[part].id;
    }
    for (const QString &id : std::as_const(seized)) {
        ShipDesign design = client.ship().design();
        if (!replaceWithSpare(client, design, client.ship(), id) ||
            !client.attempt(EditShip{client.ship().id, difference(client.ship().design(), design)}))
            client.attempt(Overhaul{id});
    }
}

} // namespace hardstart::explorer
