#include "core/analysis/symptoms.h"

#include "core/base/names.h"
#include "core/fluids/combustion.h"
#include "core/parts/part_behaviour.h"

namespace hardstart {
namespace {

constexpr double patience = 2; // s for which a start may be rough

bool hasBattery(const Ship &ship)
{
    return std::ranges::any_of(ship.design().parts, [](const PartDesign &part) {
        return static_cast<bool>(part.type->capabilities.battery);
    });
}

/// A pump that liquid runs through while it hardly turns.
bool isFreewheeling(const Ship &ship, int part)
{
    constexpr double hardlyTurning = 0.02; // of its rated speed
    const PartDesign &design = ship.design().parts[part];
    const PartBehaviour &behaviour = *design.type->behaviour;
    return design.type->onShaft && behaviour.riseAt(ship.parts[part], {}, 0) &&
           ship.parts[part].status == PartStatus::Flowing &&
           ship.parts[part][design.type->capabilities.rotor.speedShare] < hardlyTurning;
}

} // namespace

Symptoms::Symptoms(const WorldState &start)
    : m_plan(start.ships.front().plan), m_seenEvents(start.eventCount)
{
    const Ship &ship = start.ships.front();
    m_troubles.resize(ship.parts.size());
    m_uses.resize(ship.parts.size());
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        const Capabilities &can = ship.capabilities(part);
        for (const Reading store : {can.battery.charge, can.tank.gasMass, can.tank.liquidMass}) {
            if (const double stock = ship.parts[part].valueOr(store, 0); stock > 0) {
                m_troubles[part].stock = stock;
                m_troubles[part].stockReading = store;
            }
        }
        if (ship.parts[part].broken)
            note({ship.design().parts[part].id, tr("It is broken. Repair it.")});
    }
}

void Symptoms::followDrop(const Ship &ship)
{
    std::vector<Trouble> troubles(ship.parts.size());
    std::vector<Use> uses(ship.parts.size());
    for (size_t was = 0; was < m_uses.size(); ++was) {
        const QString &id = m_plan->design.parts[was].id;
        if (const int part = ship.plan->map.partIndex(id); part >= 0)
            std::tie(troubles[part], uses[part]) = std::tie(m_troubles[was], m_uses[was]);
        else
            m_droppedUses.insert(id, m_uses[was]);
    }
    m_plan = ship.plan;
    m_troubles = std::move(troubles);
    m_uses = std::move(uses);
    m_isSpent = false;
}

std::vector<Use> Symptoms::usesOn(const Ship &ship) const
{
    std::vector<Use> uses;
    for (const PartDesign &part : ship.design().parts) {
        const int index = m_plan->map.partIndex(part.id);
        uses.push_back(index >= 0 ? m_uses[index] : m_droppedUses.value(part.id));
    }
    return uses;
}

void Symptoms::observe(const WorldState &world, double dt)
{
    const Ship &ship = world.ships.front();
    if (ship.plan != m_plan)
        followDrop(ship);
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        if (std::ranges::any_of(ship.parts[part].flows,
                                [](double flow) { return flow > stillFlow; }))
            m_uses[part] = {true, m_uses[part].seconds + (isOver() ? 0 : dt)};
        watchStock(ship, part);
    }
    watchCutOff(ship);
    const qsizetype fresh = std::min<qint64>(world.eventCount - m_seenEvents, world.events.size());
    m_seenEvents = world.eventCount;
    if (isOver())
        return;
    for (int part = 0; part < std::ssize(ship.parts); ++part)
        watchStatus(world, part, dt);
    for (const Event &event : world.events.last(fresh)) {
        if (event.ship != ship.id || event.kind == Event::Kind::Notice)
            continue;
        note({.part = event.part, .message = event.message, .isInAPipe = event.part.isEmpty()},
             event.kind == Event::Kind::Failure);
        m_hasFailed |= event.kind == Event::Kind::Failure;
        if (const int part = ship.plan->map.partIndex(event.part);
            part >= 0 && ship.parts[part].isStopped())
            m_stopped << event.part;
    }
}

void Symptoms::watchStock(const Ship &ship, int part)
{
    constexpr double gasDregs = 0.05; // shares of the stock at the start
    constexpr double otherDregs = 1e-3;
    const Trouble &trouble = m_troubles[part];
    if (trouble.stock == 0 || ship.parts[part].broken || isOver())
        return;
    const Capabilities &can = ship.capabilities(part);
    // Gas never quite runs out, and may condense as it cools.
    const bool isGas = trouble.stockReading.index == can.tank.gasMass.index;
    const double left =
        isGas ? ship.parts[part].fluidMass() : ship.parts[part][trouble.stockReading];
    if (left > (isGas ? gasDregs : otherDregs) * trouble.stock)
        return;
    if (m_firstOut.isEmpty())
        m_firstOut = ship.design().parts[part].id;
    m_isSpent = static_cast<bool>(can.tank);
}

void Symptoms::watchCutOff(const Ship &ship)
{
    for (const EngineState &state : ship.engines) {
        const Engine *engine = ship.plan->findEngine(state.name);
        if (!engine || isOver() || state.sequence.kind == ship.sequence.kind ||
            state.sequence.kind == SequenceKind::Start)
            continue;
        const auto shareLeft = [&](const Engine::Store &store) {
            const Trouble &trouble = m_troubles[store.part];
            return trouble.stock > 0 ? ship.parts[store.part][trouble.stockReading] / trouble.stock
                                     : never;
        };
        if (m_firstOut.isEmpty())
            m_firstOut =
                ship.design().parts[std::ranges::min(engine->stores, {}, shareLeft).part].id;
        m_isSpent = true;
    }
}

void Symptoms::watchStatus(const WorldState &world, int part, double dt)
{
    constexpr double longestOutage = 0.2;    // s
    constexpr double longestSaturation = 20; // s
    const Ship &ship = world.ships.front();
    Trouble &trouble = m_troubles[part];
    const bool freewheels = isFreewheeling(ship, part);
    const PartStatus status = freewheels ? PartStatus::Working : ship.parts[part].status;
    // A slow start that comes right is no fault.
    const QString &id = ship.design().parts[part].id;
    const bool wasStarting = trouble.status == PartStatus::Unlit ||
                             trouble.status == PartStatus::Blocked ||
                             trouble.status == PartStatus::Working;
    if (wasStarting && trouble.lasted >= patience &&
        (status == PartStatus::Burning || status == PartStatus::Flowing))
        std::erase_if(m_problems, [&](const Problem &known) { return known == trouble.noted; });
    const double before = trouble.status == status ? trouble.lasted : 0;
    trouble.status = status;
    trouble.lasted = before + dt;
    const double allowed = status == PartStatus::NoPower   ? longestOutage
                           : status == PartStatus::AtLimit ? longestSaturation
                                                           : patience;
    if (before >= allowed || trouble.lasted < allowed)
        return;

    if (freewheels) {
        trouble.noted = {
            id, tr("Nothing drives it. Put it on a shaft with a turbine that has gas, or with a "
                   "motor.")};
    } else if (status == PartStatus::NoPower) {
        trouble.noted = {id,
                         hasBattery(ship)
                             ? tr("It runs short of power. Fit a larger battery, or switch one in.")
                             : tr("It has no power. Add a battery.")};
    } else if (status == PartStatus::Unlit) {
        trouble.noted = whyUnlit(world, part);
    } else if (status == PartStatus::NoAir) {
        trouble.noted = {id,
                         tr("It has no air to burn its fuel with. Fly lower, or use a rocket.")};
    } else if (status == PartStatus::AtLimit) {
        trouble.noted = {id, tr("It cannot reach its target: the setting that it trims is at the "
                                "end of its range.")};
    } else if (status == PartStatus::Blocked) {
        trouble.noted = {id,
                         tr("It pumps against a closed line. Open or connect what follows it.")};
    } else if (status == PartStatus::Unsettled && ship.parts[part].flows[0] > stillFlow) {
        trouble.noted = {
            id, tr("Its liquid floats off the port, because the thrust is too faint to settle "
                   "it, or pushes the ship tail first. Fit a bladder.")};
    } else {
        return;
    }
    note(trouble.noted);
}

Problem Symptoms::whyUnlit(const WorldState &world, int part) const
{
    const Ship &ship = world.ships.front();
    const FluidTable &fluids = world.catalogue->fluids;
    const QString &id = ship.design().parts[part].id;
    const std::vector<int> &ports = ship.plan->layout.portJunctions[part];
    Parcel fed;
    QStringList names;
    for (size_t port = 0; port + 1 < ports.size(); ++port) {
        const Parcel &held = ship.lines[ports[port]].leaving();
        if (const double flow = ship.parts[part].flows[port]; flow > stillFlow && !held.isEmpty()) {
            fed.add(held.scaled(flow / held.mass()));
            names << fluids.label(held.dominant());
        }
    }
    if (ports.size() == 2)
        return {id, tr("%1 does not break down on a catalyst. Feed it hydrazine or peroxide.")
                        .arg(names.value(0))};

    const Propellants found(fluids, fed, Propellants::Among::All);
    if (found.ratio() == 0) {
        return {id, (found.fuelMass == 0
                         ? tr("No fuel reaches it, only %1. Feed it a fuel too.")
                         : tr("No oxidiser reaches it, only %1. Feed it an oxidiser too."))
                        .arg(QLocale().createSeparatedList(names))};
    }
    if (!fluids.reaction(found.oxidiser, found.fuel)) {
        return {id, tr("%1 and %2 do not burn together. Change one of them.")
                        .arg(fluids[found.oxidiser].label, fluids[found.fuel].label)};
    }
    const auto &touching = ship.plan->touching[part];
    const auto igniter = std::ranges::find_if(
        touching, [&](int other) { return static_cast<bool>(ship.capabilities(other).spark); });
    if (igniter == touching.end())
        return {id, tr("Nothing lights it. Put an igniter on a tile beside it.")};
    const QString &igniterId = ship.design().parts[*igniter].id;
    if (ship.parts[*igniter].status == PartStatus::NoPower)
        return {igniterId, tr("It has no power. Add a battery.")};
    if (ship.parts[*igniter][ship.capabilities(*igniter).spark] == 0) {
        return {igniterId,
                tr("It is off, so %1 does not light. Switch it on before the valves open.")
                    .arg(inQuotes(id))};
    }
    return {id, tr("A mixture ratio of %1 is too far off to burn. Change its injectors.")
                    .arg(formatValue(found.ratio(), Quantity::Number))};
}

/// A part keeps its first problem, unless it goes on to fail.
void Symptoms::note(const Problem &problem, bool isFailure)
{
    const auto known = std::ranges::find(m_problems, problem.part, &Problem::part);
    if (known == m_problems.end())
        m_problems.push_back(problem);
    else if (isFailure)
        *known = problem;
}

void Symptoms::addProblems(Problems &problems) const
{
    for (const Problem &problem : m_problems) {
        if (const auto known = std::ranges::find(problems, problem.part, &Problem::part);
            known != problems.end() && m_stopped.contains(problem.part))
            *known = problem;
        const auto explains = [&](const Problem &known) {
            return known.part == problem.part || known.starved.contains(problem.part);
        };
        if (std::ranges::none_of(problems, explains))
            problems.push_back(problem);
    }
}

} // namespace hardstart
