// How a World carries out each command. Each checks all that it needs before it changes anything.
#include "core/base/names.h"
#include "core/motion/couplings.h"
#include "core/motion/launch.h"
#include "core/parts/part_behaviour.h"
#include "core/plumbing/plumbing.h"
#include "core/state/editing.h"
#include "core/state/throttle.h"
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

/// Empty for an empty id, which means them all.
QString engineNameIn(const Ship &ship, const QString &nozzle)
{
    if (nozzle.isEmpty())
        return {};
    if (const Engine *engine = ship.plan->findEngine(nozzle))
        return engine->name;
    throw unknownName(World::tr("engine"), nozzle, namesOf(ship.plan->engines()));
}

} // namespace

void World::apply(const EditShip &command)
{
    editShip(*m_state, command);
    disconnect();
}

void World::apply(const SetTunable &command)
{
    Ship &ship = m_state->ship(command.ship);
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
        std::vector<double> tuning = ship.parts[part].tuning;
        tuning[tunable] = command.value;
        Refit result = refit(ship, ship.plan, *m_state->catalogue,
                             {.renewed = {{command.part, tuning}}, .keepsRatings = true});
        disconnect();
        adopt(*m_state, std::move(result));
        return;
    }
    if (tunable == type.capabilities.opening.index) // the engines may now draw on other tanks
        ship.flight.rating.known = false;
    dropRamps(ship, {part, tunable, true});
    running(command.ship).retune({part, tunable, true}, command.value);
}

void World::apply(const Operate &command)
{
    Ship &ship = m_state->ship(command.ship);
    const int part = partIndexIn(ship, command.part);
    const PartDesign &design = ship.design().parts[part];
    std::optional<ScriptState> &script = ship.parts[part].script;
    if (script && script->stopped) {
        restartScript(ship.parts[part]);
        return;
    }
    if (!design.type->takesClicks())
        throw InputError(tr("%1 has nothing to switch").arg(inQuotes(command.part)));
    if (script && design.type->hearsClicks)
        script->clicked = true;
    const int tunable = design.type->operated;
    if (tunable < 0)
        return;
    const TunableSpec &spec = design.type->tunables[tunable];
    const double on = design.tuning[tunable] > spec.minimum ? design.tuning[tunable] : spec.maximum;
    const bool isOn = ship.parts[part].tuning[tunable] > spec.minimum;
    apply(SetTunable{command.ship, command.part, spec.name, isOn ? spec.minimum : on});
}

void World::apply(const RunSequence &command)
{
    Ship &ship = m_state->ship(command.ship);
    beginSequence(ship, command.kind, engineNameIn(ship, command.engine));
}

void World::apply(const SetThrottle &command)
{
    Ship &ship = m_state->ship(command.ship);
    if (std::isnan(command.level))
        throw InputError(tr("The level is not a number"));
    setThrottle(ship, std::clamp(command.level, 0.0, 1.0), engineNameIn(ship, command.engine));
}

void World::apply(const Repair &command)
{
    const Ship &ship = m_state->ship(command.ship);
    const int chosen = command.part.isEmpty() ? -1 : partIndexIn(ship, command.part);
    RefitOrders orders{.keepsRatings = true};
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        if (ship.parts[part].broken && (chosen < 0 || chosen == part))
            orders.renewed.insert(ship.design().parts[part].id, ship.parts[part].tuning);
    }
    Refit result = refit(ship, ship.plan, *m_state->catalogue, orders);
    for (LineContents &line : result.ship.lines)
        line.burst &= chosen >= 0;
    if (chosen < 0)
        restartScripts(result.ship);
    if (Flight &flight = result.ship.flight; chosen < 0 && flight.situation == Situation::Crashed) {
        flight.situation = flight.aloft > 0 ? Situation::Flying : Situation::Moving;
        flight.skinTemperature = roomTemperature;
    }
    disconnect();
    adopt(*m_state, std::move(result));
}

void World::apply(const SetUnbreakable &command)
{
    m_state->unbreakable = command.unbreakable;
}

void World::apply(const SetSurroundings &command)
{
    if (m_state->surroundings == command.surroundings)
        return;
    m_state->surroundings = command.surroundings;
    for (Ship &ship : m_state->ships) {
        ship.body.velocity = ship.feltAcceleration = {};
        ship.body.stopSpin();
        if (!m_state->planet.isEmpty()) // rather than drop it out of the sky
            placeShip(*m_state, ship, Launch(ship.flight.launch));
        ship.flight.autopilot = {};
    }
}

void World::apply(const ConnectHose &command)
{
    const Hose &hose = command.hose;
    for (const Hose::End *end : {&hose.from, &hose.to}) {
        if (!hasPort(*m_state, *end))
            throw InputError(tr("There is no port %1").arg(inQuotes(end->part + '.' + end->port)));
    }
    if (!isPipeBore(hose.bore) || hose.length <= 0)
        throw InputError(tr("No hose has that bore and length"));
    if (const double span = spanOf(*m_state, hose);
        m_state->surroundings == Surroundings::Space && span > std::min(hose.length, longestHose)) {
        throw InputError(tr("The hose does not reach: those ports are %1 apart")
                             .arg(formatValue(span, Quantity::Length)));
    }
    disconnect();
    m_state->hoses.push_back(hose);
    m_state->ship(hose.from.ship).flight.dormant = m_state->ship(hose.to.ship).flight.dormant =
        false;
}

void World::apply(const DisconnectHoses &command)
{
    const int id = m_state->ship(command.ship).id;
    disconnect();
    std::erase_if(m_state->hoses, [&](const Hose &hose) {
        return (hose.from.ship == id || hose.to.ship == id) && !isInBerth(*m_state, hose);
    });
}

void World::apply(const Service &command)
{
    const Ship &ship = m_state->ship(command.ship);
    if (ship.flight.situation != Situation::Parked ||
        !m_state->around(ship).siteUnder(ship.body.position))
        throw InputError(tr("Park on a pad or a runway to refuel and recharge"));
    RefitOrders orders{.keepsRatings = true};
    for (size_t part = 0; part < ship.parts.size(); ++part) {
        const PartDesign &design = ship.design().parts[part];
        const PartBehaviour &behaviour = *design.type->behaviour;
        if (!ship.parts[part].broken &&
            (behaviour.wiring.hasReservoir() || design.type->capabilities.battery))
            orders.renewed.insert(design.id, ship.parts[part].tuning);
    }
    Refit result = refit(ship, ship.plan, *m_state->catalogue, orders);
    disconnect();
    adopt(*m_state, std::move(result));
    m_state->log(command.ship, {}, Event::Kind::Notice, tr("Refuelled and recharged."));
}

} // namespace hardstart
