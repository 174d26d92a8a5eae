#include "core/world/strider.h"

#include "core/parts/part_behaviour.h"
#include "core/piloting/horizon.h"
#include "core/world/sequencer.h"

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

enum class Kind { Plain, Slowed, RunsOut };

/// Calls watch(value, scale, kind) for everything whose change limits a step.
template <typename Watch>
void watchAll(const WorldState &world, const Watch &watch)
{
    for (const Ship &ship : world.ships) {
        watch(ship.thrust(), 1e-6, Kind::Plain);
        watch(ship.mass(), 0, Kind::Plain);
        for (size_t index = 0; index < ship.parts.size(); ++index) {
            const PartType &type = *ship.design().parts[index].type;
            const std::vector<double> &readings = ship.parts[index].readings;
            for (size_t i = 0; i < type.readings.size(); ++i) {
                const Quantity quantity = type.readings[i].quantity;
                // The pressure at a port stores nothing, and behind a relief valve it follows the
                // length of the step itself.
                if (type.readings[i].name.endsWith(u"let_pressure_pa"))
                    continue;
                if (quantity == Quantity::Pressure)
                    watch(readings[i], 1e3, Kind::Plain);
                else if (quantity == Quantity::Temperature)
                    watch(readings[i], 10, Kind::Plain);
                else if (quantity == Quantity::Share)
                    watch(readings[i], 0.5, Kind::Plain);
                else if (!type.readings[i].hidden &&
                         (quantity == Quantity::Mass || quantity == Quantity::Energy))
                    watch(readings[i], 1e-6, Kind::RunsOut);
            }
            if (const int speed = type.behaviour->speedShare.index; speed >= 0)
                watch(readings[speed], 0.01, Kind::Slowed);
        }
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

double Strider::step(World &world, double longest)
{
    const WorldState &state = world.state();
    double dt = m_exactTicks-- > 0 ? tickLength : std::min(m_next, longestStep(state));
    for (const Ship &ship : state.ships)
        dt = std::min(dt, untilNextCue(ship) / 2);
    dt = std::min(dt < 2 * tickLength ? tickLength : dt, longest);

    m_before.clear();
    watchAll(state, [this](double value, double, Kind) { m_before.push_back(value); });
    const qint64 events = state.eventCount;
    m_plans.clear();
    std::ranges::transform(state.ships, std::back_inserter(m_plans), &Ship::plan);
    world.step(dt);
    if (!std::ranges::equal(m_plans, state.ships, {}, {}, &Ship::plan)) { // something has come off
        m_next = tickLength;
        m_unsettled = settlingTime;
        return dt;
    }

    double strain = 0; // 1 is as much change as a step may make
    size_t index = 0;
    watchAll(state, [&](double value, double scale, Kind kind) {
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
