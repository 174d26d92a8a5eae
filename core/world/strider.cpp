#include "core/world/strider.h"

#include "core/parts/part_behaviour.h"
#include "core/piloting/horizon.h"
#include "core/world/plumbing.h"
#include "core/world/sequencer.h"

#include <map>

namespace hardstart {
namespace {

constexpr double tolerance = 0.002; // change in a step, as a share
constexpr double fastestGrowth = 1.3;
/// Share of what is left in a tank or battery that one step may take, so that it ticks as it
/// runs out.
constexpr double deepestBite = 0.2;
/// A long step slows rotors to keep them stable, so their change understates what ticks
/// would have done. It counts for up to this many times more.
constexpr double mostDistrust = 8;
/// s of calm after a tick that changed too much. Lines empty for a while after their tank has.
constexpr double settlingTime = 1.5;
constexpr double longestScriptedStep = 1; // s

/// m/s² against which the thrust of an engine that is cut off is measured.
constexpr double dribbleScale = 5;
constexpr double coastingScale = 5; ///< likewise, of a rotor's speed, in rated speeds

enum class Kind { Plain, Slowed, RunsOut };

/// Null before the plumbing has been solved.
const Part *livePart(const World &world, size_t ship, size_t index)
{
    const Plumbing *plumbing = world.solvedPlumbing();
    return plumbing && index < plumbing->ships()[ship].parts().size()
               ? &plumbing->ships()[ship].parts()[index]
               : nullptr;
}

/// Whether a part is shut off from every tank. What is left in its lines may spit for minutes, but
/// there is too little of it to be worth following.
bool isCutOff(const Part &part)
{
    for (int port = 0; port < std::ssize(part.hookup.ports); ++port) {
        if (part.isFed(port))
            return false;
    }
    return !part.hookup.ports.empty() && !part.behaviour().wiring.hasReservoir();
}

/// Asks each shaft once, however many parts are on it.
class CoastingShafts
{
public:
    bool includes(const Shaft &shaft)
    {
        const auto [entry, isNew] = m_known.try_emplace(&shaft);
        if (isNew)
            entry->second = shaft.isCoasting();
        return entry->second;
    }

private:
    std::map<const Shaft *, bool> m_known;
};

template <typename Watch>
void watchPart(const Ship &ship, size_t index, const Part *live, CoastingShafts &coasting,
               const Watch &watch)
{
    const PartType &type = *ship.design().parts[index].type;
    // These do what the steering says, at any length of step.
    if (type.role == Role::Thruster || type.role == Role::Gyro)
        return;
    const bool cutOff = live && isCutOff(*live);
    const std::vector<double> &readings = ship.parts[index].readings;
    const double floor = cutOff ? never : 1;
    for (int i = 0; i < std::ssize(type.readings); ++i) {
        const Quantity quantity = type.readings[i].quantity;
        // What passes a port stores nothing, and behind a relief valve it follows the length of
        // the step itself. Liquid drifts off its port at a steady rate.
        if (const QString &name = type.readings[i].name;
            name.startsWith(u"inlet_") || name.startsWith(u"outlet_") || name == u"settled")
            continue;
        if (quantity == Quantity::Pressure)
            watch(readings[i], 1e3 * floor, Kind::Plain);
        else if (quantity == Quantity::Force && type.role == Role::Engine)
            watch(readings[i], cutOff ? dribbleScale * ship.mass() : 1e-6, Kind::Plain);
        else if (i == type.behaviour->wallTemperature.index)
            watch(readings[i], cutOff ? 1e3 : 10, Kind::Plain);
        else if (quantity == Quantity::Temperature)
            watch(readings[i], 10 * floor, Kind::Plain);
        else if (quantity == Quantity::Share)
            watch(readings[i], 0.5, Kind::Plain);
        else if (!type.readings[i].hidden &&
                 (quantity == Quantity::Mass || quantity == Quantity::Energy))
            watch(readings[i], 1e-6 * floor, Kind::RunsOut);
    }
    if (const int speed = type.behaviour->speedShare.index; speed >= 0) {
        const bool coasts = live && coasting.includes(live->shaft());
        watch(readings[speed], coasts ? coastingScale : 0.01, coasts ? Kind::Plain : Kind::Slowed);
    }
}

/// Calls watch(value, scale, kind) for everything whose change limits a step.
template <typename Watch>
void watchAll(const World &world, const Watch &watch)
{
    const std::vector<Ship> &ships = world.state().ships;
    CoastingShafts coasting;
    for (size_t ship = 0; ship < ships.size(); ++ship) {
        if (ships[ship].flight.dormant)
            continue;
        watch(ships[ship].mass(), 0, Kind::Plain);
        for (size_t index = 0; index < ships[ship].parts.size(); ++index)
            watchPart(ships[ship], index, livePart(world, ship, index), coasting, watch);
    }
}

/// s until a sequence next acts of its own accord.
double untilNextCue(const Ship &ship)
{
    const Sequence &steps = currentSequence(ship);
    if (!ship.sequence.ramps.empty())
        return 0;
    if (ship.sequence.next >= std::ssize(steps))
        return circuit::unlimited;
    const SequenceStep &step = steps[ship.sequence.next];
    const double left = step.wait - ship.sequence.waited;
    return left <= 0 && step.condition ? circuit::unlimited : left;
}

} // namespace

bool runsScript(const Ship &ship)
{
    for (size_t index = 0; index < ship.parts.size() && !ship.flight.dormant; ++index) {
        const PartState &part = ship.parts[index];
        const PartDesign &design = ship.design().parts[index];
        const bool isIdle =
            design.type->programmable &&
            (part.status != PartStatus::Working || QStringView(design.script).trimmed().isEmpty());
        if (part.script && !part.script->stopped && !isIdle)
            return true;
    }
    return false;
}

double Strider::step(World &world, double longest)
{
    const WorldState &state = world.state();
    double dt = m_exactTicks-- > 0 ? tickLength : std::min(m_next, longestStep(state));
    for (const Ship &ship : state.ships)
        dt = std::min({dt, untilNextCue(ship) / 2, runsScript(ship) ? longestScriptedStep : dt});
    dt = std::min(dt < 2 * tickLength ? tickLength : dt, longest);

    m_before.clear();
    watchAll(world, [this](double value, double, Kind) { m_before.push_back(value); });
    const qint64 events = state.eventCount;
    const auto planIfAwake = [](const Ship &ship) {
        return ship.flight.dormant ? nullptr : ship.plan;
    };
    m_plans.clear();
    std::ranges::transform(state.ships, std::back_inserter(m_plans), planIfAwake);
    world.step(dt);
    // Something has come off, arrived or woken.
    if (!std::ranges::equal(m_plans, state.ships, {}, {}, planIfAwake)) {
        m_next = tickLength;
        m_unsettled = settlingTime;
        return dt;
    }

    double strain = 0; // 1 is as much change as a step may make
    size_t index = 0;
    watchAll(world, [&](double value, double scale, Kind kind) {
        const double before = m_before[index++];
        if (value == before)
            return;
        const double weight = kind == Kind::Slowed ? std::min(dt / tickLength, mostDistrust) : 1;
        const double change = kind == Kind::RunsOut ? (before - value) / deepestBite
                                                    : weight * std::abs(value - before) / tolerance;
        strain = std::max(strain, change / (std::abs(value) + scale));
    });
    m_unsettled = dt <= tickLength && strain > 1 ? settlingTime : m_unsettled - dt;
    const bool mustTick = m_unsettled > 0 || state.eventCount != events || world.hasRing();
    m_next =
        mustTick ? tickLength : std::max(tickLength, std::min(dt / strain, m_next * fastestGrowth));
    return dt;
}

} // namespace hardstart
