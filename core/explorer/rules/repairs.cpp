#include "core/explorer/rules/repairs.h"

#include "core/base/names.h"
#include "core/explorer/generation/faults.h"
#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/ship/joined_ports.h"
#include "core/state/editing.h"

namespace hardstart::explorer {
namespace {

struct RepairsText {
    Q_DECLARE_TR_FUNCTIONS(Repairs)
};

QString portText(const GameState &game, HexMap::Port port)
{
    const PartDesign &part = game.player().design().parts[port.part];
    return RepairsText::tr("%1 (%2)").arg(game.nameOf(part.id), part.type->ports[port.port].label);
}

std::optional<Task> taskFor(const GameState &game, const Joint &joint)
{
    const Ship &ship = game.player();
    const std::optional<HexMap::Port> from = findPort(game, ship, joint.from);
    const std::optional<HexMap::Port> to = findPort(game, ship, joint.to);
    const auto isJoined = [&](const std::optional<HexMap::Port> &port) {
        return !port || !portsJoinedTo(*ship.plan, *port).empty();
    };
    const QString bore = formatValue(joint.bore, Quantity::Length);
    if (from && to) {
        return Task{{ship.design().parts[from->part].id, ship.design().parts[to->part].id},
                    RepairsText::tr("A pipe of %1 from %2 to %3")
                        .arg(bore, portText(game, *from), portText(game, *to)),
                    isJoined(from) && isJoined(to)};
    }
    const std::optional<HexMap::Port> end = from ? from : to;
    if (!end)
        return {};
    const FluidTable &fluids = game.catalogue->fluids;
    QString text = RepairsText::tr("A pipe of %1 at %2").arg(bore, portText(game, *end));
    for (FluidId fluid = 0; fluid < fluids.count(); ++fluid) {
        if (fluids[fluid].name == joint.fluid)
            text = RepairsText::tr("%1, for %2").arg(text, fluids[fluid].label);
    }
    return Task{{ship.design().parts[end->part].id}, text, isJoined(end)};
}

/// The player's, or else the one alongside if it has the fault; null for neither.
const Ship *shipWith(const GameState &game, const Fault &fault)
{
    if (isPresent(game, game.player(), fault))
        return &game.player();
    const Ship *beside = game.findShip(campaignOf(game).alongside);
    return beside && isPresent(game, *beside, fault) ? beside : nullptr;
}

} // namespace

std::vector<const Dossier *> fittedEngines(const GameState &game)
{
    std::vector<const Dossier *> fitted;
    for (const Dossier &dossier : campaignOf(game).dossiers) {
        if (indexOfOrigin(game, game.player(), dossier.nozzle) >= 0)
            fitted.push_back(&dossier);
    }
    return fitted;
}

std::vector<Task> checklistOf(const GameState &game)
{
    const Ship &ship = game.player();
    std::vector<Task> tasks;
    for (const Dossier *dossier : fittedEngines(game)) {
        std::vector<Task> feeds;
        for (const Joint &joint : dossier->joints) {
            if (const std::optional<Task> task = taskFor(game, joint))
                feeds.push_back(*task);
        }
        if (!std::ranges::all_of(feeds, &Task::isDone))
            tasks.insert(tasks.end(), feeds.begin(), feeds.end());
    }
    for (size_t part = 0; part < ship.parts.size(); ++part) {
        const QString &id = ship.design().parts[part].id;
        if (ship.parts[part].broken)
            tasks.push_back({{id},
                             RepairsText::tr("%1 is broken, and leaks at every port")
                                 .arg(inQuotes(game.nameOf(id)))});
    }
    for (const BurstLine &line : burstLinesOf(ship)) {
        const QList<HexMap::Port> ports = ship.plan->map.portsAt(line.corner);
        Task task{.text = RepairsText::tr("Replace the pipe that leaks at %1")
                              .arg(ports.isEmpty() ? toText(line.corner)
                                                   : portText(game, ports.front()))};
        for (const int pipe : ship.plan->map.pipesAt(line.corner))
            task.pipes << ship.design().pipes[pipe].id;
        tasks.push_back(task);
    }
    return tasks;
}

std::vector<const Fault *> faultsAtHand(const GameState &game)
{
    std::vector<const Fault *> faults;
    for (const Fault &fault : campaignOf(game).faults) {
        if (shipWith(game, fault))
            faults.push_back(&fault);
    }
    return faults;
}

QString hintsOn(const GameState &game, const Fault &fault)
{
    const FaultKind &kind = rules().faultKind(fault.kind);
    const Ship *ship = shipWith(game, fault);
    const QString part =
        ship ? ship->design().parts[indexOfOrigin(game, *ship, fault.part)].id : fault.part;
    const QString hints =
        QStringList{kind.symptom,
                    RepairsText::tr("%1: look at %2.").arg(kind.label, inQuotes(game.nameOf(part))),
                    kind.cures}
            .mid(0, fault.hints)
            .join(' ');
    return ship && ship->id != game.playerId
               ? RepairsText::tr("Aboard %1: %2").arg(ship->design().name, hints)
               : hints;
}

bool isKnownSeized(const GameState &game, const Grade &grade)
{
    return grade.seized && std::ranges::none_of(campaignOf(game).faults, [&](const Fault &fault) {
               return fault.part == grade.origin && fault.hints < namingHint;
           });
}

const Fault *faultToHint(const GameState &game, const QString &part)
{
    const std::vector<const Fault *> faults = faultsAtHand(game);
    const auto found = std::ranges::find_if(faults, [&](const Fault *fault) {
        return fault->hints < lastHint && (part.isEmpty() || fault->part == part);
    });
    return found == faults.end() ? nullptr : *found;
}

double nextHint(const GameState &game, const QString &part)
{
    const Fault *fault = faultToHint(game, part);
    return rules().hintLabour * (fault ? fault->hints + 1 : 1);
}

void carryOut(GameState &game, const AskHint &order)
{
    spendTime(game, nextHint(game, order.part));
    const Fault *fault = faultToHint(game, order.part);
    if (!fault) {
        game.log(game.playerId, {}, Event::Kind::Notice,
                 RepairsText::tr("A close look finds nothing more."));
        return;
    }
    std::vector<Fault> &faults = campaignOf(game).faults;
    ++faults[fault - faults.data()].hints;
}

void freePart(GameState &game, int part)
{
    PartDesign design = game.player().design().parts[part];
    for (Grade &grade : campaignOf(game).grades) {
        if (grade.part == design.id)
            unseize(grade, design);
    }
    editShip(game, {game.playerId, {.putParts = {design}}});
}

void carryOut(GameState &game, const Overhaul &order)
{
    Campaign &campaign = campaignOf(game);
    const int part = game.player().plan->map.partIndex(order.part);
    if (part < 0)
        throw InputError(RepairsText::tr("The ship has no part %1").arg(inQuotes(order.part)));
    if (campaign.kits == 0)
        throw InputError(RepairsText::tr("An overhaul needs a kit. Stores sell them"));
    if (game.player().parts[part].broken)
        throw InputError(RepairsText::tr("%1 is broken, which only a store can repair")
                             .arg(inQuotes(game.nameOf(order.part))));
    spendTime(game, rules().overhaulLabour);
    const bool wasSeized = gradeOf(game, game.player(), part).seized;
    campaign.kits -= wasSeized ? 1 : 0;
    freePart(game, part);
    game.log(game.playerId, order.part, Event::Kind::Notice,
             wasSeized ? RepairsText::tr("Stripped, cleaned and freed.")
                       : RepairsText::tr("Stripped, and found sound. The kit is unused."));
}

void noteCures(GameState &game)
{
    constexpr double burningShare = 0.25; // of the thrust that it was built for
    Campaign &campaign = campaignOf(game);
    const Ship &ship = game.player();
    const auto isBurning = [&](const QString &engine) {
        const Dossier *dossier = ship.thrust() > 0 ? campaign.dossier(engine) : nullptr;
        const int nozzle = dossier ? indexOfOrigin(game, ship, engine) : -1;
        return nozzle >= 0 && ship.thrustOf(nozzle) > burningShare * dossier->thrust;
    };
    for (auto fault = campaign.faults.begin(); fault != campaign.faults.end();) {
        if ((fault->isEmergency() || isBurning(fault->engine)) && !isPresent(game, ship, *fault)) {
            ++campaign.work.faultsCured;
            record(game, Event::Kind::Notice,
                   RepairsText::tr("Cured: %1.").arg(rules().faultKind(fault->kind).label));
            fault = campaign.faults.erase(fault);
        } else {
            ++fault;
        }
    }
}

} // namespace hardstart::explorer
