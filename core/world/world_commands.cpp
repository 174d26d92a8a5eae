// How a World carries out each command. Each checks all that it needs before it changes anything.
#include "core/units/names.h"
#include "core/world/plumbing.h"
#include "core/world/refit.h"
#include "core/world/sequencer.h"
#include "core/world/world.h"

namespace hardstart {
namespace {

int partIndexIn(const Ship &ship, const QString &id)
{
    const int index = ship.plan->map.partIndex(id);
    if (index >= 0)
        return index;
    QStringList ids;
    for (const PartDesign &part : ship.design().parts)
        ids.append(part.id);
    throw unknownName(World::tr("part"), id, ids);
}

void adopt(WorldState &world, Refit result)
{
    world.ledger.mass.supplied += result.addedMass;
    world.ledger.mass.expelled += result.spilledMass;
    world.ledger.energy.supplied += result.gainedEnergy;
    world.ships[world.shipIndex(result.ship.id)] = std::move(result.ship);
}

bool hasPort(const WorldState &world, const Hose::End &end)
{
    const Ship &ship = world.ships[world.shipIndex(end.ship)];
    const int part = ship.plan->map.partIndex(end.part);
    return part >= 0 && ship.design().parts[part].type->portIndex(end.port) >= 0;
}

} // namespace

void World::apply(const Command &command)
{
    std::visit([this](const auto &chosen) { carryOut(chosen); }, command);
}

void World::carryOut(const EditShip &command)
{
    const Ship &ship = m_state->ships[m_state->shipIndex(command.ship)];
    Refit result =
        refit(ship, edited(ship.design(), command.edit), command.states, *m_state->catalogue);
    // Steps added to a sequence that has ended wait for it to be run again.
    SequenceProgress &progress = result.ship.sequence;
    const auto steps = static_cast<int>(currentSequence(result.ship).size());
    const bool hadEnded = m_state->ticks > 0 && progress.next >= std::ssize(currentSequence(ship));
    progress.next = hadEnded ? steps : std::min(progress.next, steps);

    m_plumbing.reset();
    adopt(*m_state, std::move(result));
    std::erase_if(m_state->hoses, [this](const Hose &hose) {
        return !hasPort(*m_state, hose.from) || !hasPort(*m_state, hose.to);
    });
}

void World::carryOut(const SetTunable &command)
{
    Ship &ship = m_state->ships[m_state->shipIndex(command.ship)];
    const int part = partIndexIn(ship, command.part);
    const PartType &type = *ship.design().parts[part].type;
    const int tunable = findNamed(type.tunables, command.tunable, tr("tunable"));
    const QString path = command.part + '.' + type.tunables[tunable].name;
    try {
        type.tunables[tunable].check(command.value);
    } catch (const InputError &error) {
        throw error.within(path);
    }

    if (type.tunables[tunable].refills) {
        Ship changed = ship;
        changed.parts[part].tuning[tunable] = command.value;
        Refit result = refit(changed, ship.design(), {}, *m_state->catalogue, {command.part});
        result.gainedEnergy =
            energyIn(result.ship, *m_state->catalogue) - energyIn(ship, *m_state->catalogue);
        m_plumbing.reset();
        adopt(*m_state, std::move(result));
        return;
    }
    // A hand on the control overrides the sequence.
    std::erase_if(ship.sequence.ramps, [&](const auto &ramp) { return ramp.target == path; });
    running(command.ship).retune({part, tunable, true}, command.value);
}

void World::carryOut(const Operate &command)
{
    const Ship &ship = m_state->ships[m_state->shipIndex(command.ship)];
    const int part = partIndexIn(ship, command.part);
    const PartDesign &design = ship.design().parts[part];
    const int tunable = design.type->operated;
    if (tunable < 0)
        throw InputError(tr("%1 has nothing to switch").arg(inQuotes(command.part)));
    const TunableSpec &spec = design.type->tunables[tunable];
    const double on = design.tuning[tunable] > spec.minimum ? design.tuning[tunable] : spec.maximum;
    const bool isOn = ship.parts[part].tuning[tunable] > spec.minimum;
    carryOut(SetTunable{command.ship, command.part, spec.name, isOn ? spec.minimum : on});
}

void World::carryOut(const RunSequence &command)
{
    m_state->ships[m_state->shipIndex(command.ship)].sequence = {command.kind};
}

void World::carryOut(const Repair &command)
{
    const Ship &ship = m_state->ships[m_state->shipIndex(command.ship)];
    const int chosen = command.part.isEmpty() ? -1 : partIndexIn(ship, command.part);
    QSet<QString> broken;
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        if (ship.parts[part].broken && (chosen < 0 || chosen == part))
            broken.insert(ship.design().parts[part].id);
    }
    Refit result = refit(ship, ship.design(), {}, *m_state->catalogue, broken);
    for (LineContents &line : result.ship.lines)
        line.burst &= chosen >= 0;
    m_plumbing.reset();
    adopt(*m_state, std::move(result));
}

void World::carryOut(const SetUnbreakable &command)
{
    m_state->unbreakable = command.unbreakable;
}

void World::carryOut(const SetSurroundings &command)
{
    if (std::exchange(m_state->surroundings, command.surroundings) == command.surroundings)
        return;
    for (Ship &ship : m_state->ships) {
        ship.body.velocity = ship.feltAcceleration = {};
        ship.body.spin = ship.body.angularMomentum = 0;
    }
}

void World::carryOut(const ConnectHose &command)
{
    const Hose &hose = command.hose;
    for (const Hose::End *end : {&hose.from, &hose.to}) {
        if (!hasPort(*m_state, *end))
            throw InputError(tr("There is no port %1").arg(inQuotes(end->part + '.' + end->port)));
    }
    if (!isPipeBore(hose.bore) || hose.length <= 0)
        throw InputError(tr("No hose has that bore and length"));
    m_plumbing.reset();
    m_state->hoses.push_back(hose);
}

void World::carryOut(const Restart &)
{
    WorldState fresh{.catalogue = m_state->catalogue,
                     .hoses = m_state->hoses,
                     .surroundings = m_state->surroundings,
                     .unbreakable = m_state->unbreakable};
    for (const Ship &ship : m_state->ships) {
        fresh.addShip(ship.design());
        fresh.ships.back().id = ship.id;
    }
    for (Hose &hose : fresh.hoses)
        hose.flow = 0;
    m_plumbing.reset();
    *m_state = std::move(fresh);
}

} // namespace hardstart
