#include "core/state/editing.h"

#include "core/base/input_error.h"
#include "core/parts/part_behaviour.h"
#include "core/state/sequencer.h"
#include "core/state/ship_mass.h"

#include <algorithm>

namespace hardstart {
namespace {

/// The design that a ship which has lost pieces restarts from, with the same edit made to it.
/// Throws InputError if the edit is in the way of what came off, which would otherwise be lost for
/// good.
std::shared_ptr<const ShipPlan> editedWhole(const Ship &ship, Edit edit, const Catalogue &catalogue)
{
    if (!ship.whole)
        return nullptr;
    const ShipDesign &whole = ship.whole->design;
    const auto isLostPart = [&](const PartDesign &part) { return ship.hasLost(part.id); };
    const auto isLostPipe = [&](const PipeDesign &pipe) {
        return ship.design().pipeIndex(pipe.id) < 0 && whole.pipeIndex(pipe.id) >= 0;
    };
    // What is left of a pipe that was cut is no part of the whole.
    const auto isStub = [&](int id) {
        const int own = ship.design().pipeIndex(id);
        return own >= 0 && (whole.pipeIndex(id) < 0 ||
                            whole.pipes[whole.pipeIndex(id)].path != ship.design().pipes[own].path);
    };
    std::erase_if(edit.removePipes, isStub);
    std::erase_if(edit.putPipes, [&](const PipeDesign &pipe) { return isStub(pipe.id); });
    const auto inTheWay = [] {
        return InputError(QCoreApplication::translate(
            "Editing",
            "That is in the way of a piece that has come off the ship. Pause and restart first."));
    };
    if (std::ranges::any_of(edit.putParts, isLostPart) ||
        std::ranges::any_of(edit.putPipes, isLostPipe))
        throw inTheWay();
    try {
        return std::make_shared<ShipPlan>(edited(whole, edit), catalogue);
    } catch (const InputError &) {
        throw inTheWay();
    }
}

} // namespace

std::vector<BurstLine> burstLinesOf(const Ship &ship)
{
    std::vector<BurstLine> found;
    for (size_t junction = 0; junction < ship.lines.size(); ++junction) {
        if (ship.lines[junction].burst)
            found.push_back(
                {ship.plan->layout.junctions[junction].corner, ship.lines[junction].hole});
    }
    return found;
}

void editShip(WorldState &world, const EditShip &command)
{
    const Ship &ship = world.ship(command.ship);
    ShipDesign design = edited(ship.design(), command.edit);
    Refit result = command.expected && command.expected->design == design
                       ? refit(ship, command.expected, *world.catalogue, {command.states})
                       : refit(ship, std::move(design), *world.catalogue, {command.states});
    result.ship.whole = editedWhole(ship, command.edit, *world.catalogue);
    carrySequences(ship, result.ship, world.ticks > 0);
    for (const auto &[corner, hole] : command.burstLines) {
        if (const int junction = result.ship.plan->layout.corners.value(corner).junction;
            junction >= 0) {
            result.ship.lines[junction].burst = true;
            result.ship.lines[junction].hole = hole;
        }
    }

    adopt(world, std::move(result));
    std::erase_if(world.hoses, [&](const Hose &hose) {
        return !hasPort(world, hose.from) || !hasPort(world, hose.to);
    });
}

void adopt(WorldState &world, Refit result)
{
    world.ledger.supply(result.added);
    world.ledger.expel(result.removed);
    for (const Parcel &spilt : result.left)
        world.ledger.expel(Stock::of(spilt));
    world.ship(result.ship.id) = std::move(result.ship);
}

void replaceState(WorldState &world, Ship &ship, int part, PartState state)
{
    const PartType &type = *ship.design().parts[part].type;
    world.ledger.supply(stockIn(type, state, *world.catalogue));
    world.ledger.expel(
        stockIn(type, std::exchange(ship.parts[part], std::move(state)), *world.catalogue));
}

void refreshReadingsAndMass(const WorldState &world, Ship &ship)
{
    const Catalogue &catalogue = *world.catalogue;
    ShipServices services{.catalogue = &catalogue};
    std::vector<Part> parts;
    parts.reserve(ship.parts.size());
    for (size_t index = 0; index < ship.parts.size(); ++index) {
        Part &part =
            parts.emplace_back(*ship.design().parts[index].type, ship.parts[index], services);
        part.behaviour().observe(part);
    }
    ship.body.rebuild(weigh(ship, catalogue, parts).mass);
}

void restartScript(PartState &part)
{
    if (part.status == PartStatus::ModMissing)
        part.status = PartStatus::Idle;
    if (!part.script || !part.script->stopped)
        return;
    part.script->stopped = false;
    part.script->line = 0;
    if (part.status == PartStatus::Stopped)
        part.status = PartStatus::Idle;
}

void restartScripts(Ship &ship)
{
    std::ranges::for_each(ship.parts, restartScript);
    for (RunFlow &run : ship.runs) {
        if (run.status == PartStatus::Stopped)
            run.status = PartStatus::Idle;
    }
}

bool hasPort(const WorldState &world, const Hose::End &end)
{
    const Ship *ship = world.findShip(end.ship);
    const int part = ship ? ship->plan->map.partIndex(end.part) : -1;
    return part >= 0 && ship->design().parts[part].type->portIndex(end.port) >= 0;
}

} // namespace hardstart
