#include "core/piloting/rating.h"

#include "core/parts/part_behaviour.h"
#include "core/piloting/trial.h"
#include "core/ship/rigging.h"
#include "core/state/sequencer.h"

namespace hardstart {
namespace {

constexpr int ticksBetweenLooks = 15;
constexpr double longestStart = 40; // s
constexpr double longestStop = 10;  // s

class EngineTest
{
public:
    EngineTest(WorldState state, QString group)
        : m_trial(std::move(state)), m_group(std::move(group))
    {
    }

    const Ship &ship() const { return m_trial.subject(); }
    double elapsed = 0; // s since the throttle moved
    double impulse = 0; // N·s likewise
    double shed = 0;    // kg of stages dropped

    void throttle(double level)
    {
        m_trial.setGroup(m_group, level);
        elapsed = impulse = 0;
    }

    void runToNextLook()
    {
        for (int tick = 0; tick < ticksBetweenLooks; ++tick) {
            const std::shared_ptr<const ShipPlan> plan = ship().plan;
            const double mass = ship().mass();
            m_trial.step(tickLength);
            shed += ship().plan == plan ? 0 : mass - ship().mass();
            impulse += ship().thrust() * tickLength;
        }
        elapsed += ticksBetweenLooks * tickLength;
    }

    /// A burning stage has started once the next thing that its sequence does is to drop it.
    bool isSequencing() const
    {
        return std::ranges::any_of(runningSequences(ship()), [this](const RunningSequence &each) {
            if (!each.progress.ramps.empty() || !each.awaited())
                return !each.progress.ramps.empty();
            // Either the step drops a stage, or it waits for one to be dropped.
            const SequenceStep &step = *each.awaited();
            const auto isDecoupler = [this](const QString &path) {
                const std::optional<ValueRef> value = ship().plan->findValue(path);
                return value && ship().capabilities(value->part).decoupler;
            };
            return ship().thrust() == 0 ||
                   !(isDecoupler(step.target) ||
                     (step.condition && isDecoupler(step.condition->reading)));
        });
    }

    void stop()
    {
        const double faint = ship().thrust() / 200;
        throttle(0);
        while (elapsed < longestStop && (ship().thrust() > faint || isSequencing()))
            runToNextLook();
    }

private:
    Trial m_trial;
    QString m_group;
};

/// kg that an engine can draw: a tank's liquid if it was filled with one, or else its gas.
double usable(const Ship &ship, int tank)
{
    const bool holdsLiquid = ship.parts[tank].valueOr(ship.capabilities(tank).tank.liquid, 0) > 0;
    return holdsLiquid ? ship.liquidIn(tank) : ship.gasIn(tank);
}

/// Tanks that hold the same fluid run dry together, as far as an engine can tell.
using Pool = std::pair<double, double>;

Pool poolOf(const Ship &ship, int tank)
{
    const Capabilities::Tank &choices = ship.capabilities(tank).tank;
    const double liquid = ship.parts[tank].valueOr(choices.liquid, 0);
    return {liquid, liquid > 0 ? 0 : ship.parts[tank].valueOr(choices.gas, 0)};
}

/// What the engines took from the tanks between two looks. What only passed between two tanks of a
/// pool is not lost, so they share the pool's net draw.
std::vector<EngineRating::Draw> drawsBetween(const Ship &earlier, const Ship &later)
{
    constexpr double leastShare = 0.02; // of all that leaves the ship
    struct Totals {
        double net = 0;   // kg/s
        double gross = 0; // kg/s, either way
    };
    // Pressurant and boil-off do not end a burn.
    const double least = leastShare * later.expelledFlow;
    std::map<int, double> moved; // kg/s, by tank
    std::map<Pool, Totals> pools;
    for (int part = 0; part < std::ssize(later.parts); ++part) {
        const int was = earlier.plan->map.partIndex(later.design().parts[part].id);
        const double rate =
            (usable(earlier, was) - usable(later, part)) / (ticksBetweenLooks * tickLength);
        if (std::abs(rate) <= least)
            continue;
        moved[part] = std::abs(rate);
        Totals &pool = pools[poolOf(later, part)];
        pool.net += rate;
        pool.gross += std::abs(rate);
    }
    std::vector<EngineRating::Draw> draws;
    for (const auto &[part, rate] : moved) {
        if (const Totals &pool = pools[poolOf(later, part)]; pool.net > least)
            draws.push_back({later.design().parts[part].id, rate * (pool.net / pool.gross)});
    }
    return draws;
}

EngineRating rateMainEngines(WorldState state, const Ship &ship)
{
    constexpr double steadyGain = 0.001; // of the thrust, between looks
    const Rigging::Control *main = ship.plan->rigging().mainControl();
    if (!main)
        return {.known = true};
    EngineTest test(std::move(state), main->group.name);
    if (ship.thrust() > 0)
        test.stop();
    else
        test.throttle(0);
    test.throttle(1);
    Ship earlier;
    bool isSteady = false;
    while (!isSteady && test.elapsed < longestStart) {
        earlier = test.ship();
        test.runToNextLook();
        const double gain = test.ship().thrust() - earlier.thrust();
        isSteady = !test.isSequencing() && test.elapsed > (earlier.thrust() > 0 ? 1 : 5) &&
                   gain <= steadyGain * earlier.thrust();
    }

    const Ship &burning = test.ship();
    EngineRating rating{.known = true};
    if (burning.thrust() <= 0 || burning.expelledFlow <= 0)
        return rating;
    rating.thrust = burning.force;
    rating.flow = burning.expelledFlow;
    rating.lag = std::max(0.0, test.elapsed - test.impulse / burning.thrust());
    rating.shed = test.shed;
    rating.draws = drawsBetween(earlier, burning);
    test.stop();
    rating.tail = test.impulse / rating.thrust.length();
    return rating;
}

/// m/s, with all of them pulsing gently and long enough for a catalyst bed to light.
double thrusterExhaustSpeed(WorldState state)
{
    constexpr int ticks = 60;
    constexpr double opening = 0.25;
    std::vector<int> thrusters;
    Ship &copy = state.ships.front();
    copy.holdSequence();
    copy.flight.steering.active = false;
    for (const Rigging::Actuator &actuator : copy.plan->rigging().actuators) {
        if (actuator.oneWay) {
            thrusters.push_back(actuator.part);
            copy.parts[actuator.part][actuator.steer] = opening;
        }
    }
    state.surroundings = Surroundings::TestStand; // where nothing comes off
    Trial trial(std::move(state));
    double impulse = 0;
    double mass = 0;
    for (int tick = 0; tick < ticks && !thrusters.empty(); ++tick) {
        trial.step(tickLength);
        if (tick == ticks / 2 && impulse > 0 && trial.subject().expelledFlow > 0)
            impulse = mass = 0; // the start does not count, unless it was all that there was
        for (const int part : thrusters) {
            impulse += trial.subject().thrustOf(part);
            mass += trial.subject().parts[part][trial.subject().capabilities(part).massFlow];
        }
    }
    return mass > 0 ? impulse / mass : 0;
}

} // namespace

EngineRating rateEngines(const WorldState &world, const Ship &ship)
{
    WorldState state = trialOf(world, ship);
    state.unbreakable = true;
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        if (const Capabilities::Tank &tank = ship.capabilities(part).tank) {
            PartState &copy = state.ships.front().parts[part]; // a pilot would settle it first
            copy[tank.calm] = 1;
            copy[tank.settled] = 1;
        }
    }
    EngineRating rating = rateMainEngines(state, ship);
    rating.thrusterSpeed = thrusterExhaustSpeed(std::move(state));
    return rating;
}

double deltaVLeft(const Ship &ship)
{
    const EngineRating &rating = ship.flight.rating;
    if (rating.flow <= 0)
        return 0;
    std::map<Pool, std::pair<double, double>> pools; // kg, and kg/s
    for (const EngineRating::Draw &draw : rating.draws) {
        const int tank = ship.plan->map.partIndex(draw.tank);
        if (tank < 0)
            continue;
        auto &[mass, rate] = pools[poolOf(ship, tank)];
        mass += usable(ship, tank);
        rate += draw.rate;
    }
    double seconds = never;
    for (const auto &[fluid, pool] : pools)
        seconds = std::min(seconds, pool.first / pool.second);
    const double mass = ship.mass() - rating.shed;
    const double left = mass - rating.flow * seconds;
    return left > 0 ? rating.thrust.length() / rating.flow * std::log(mass / left) : never;
}

double thrusterDeltaVLeft(const Ship &ship)
{
    double mass = 0;
    for (const int tank : ship.plan->rigging().thrusterTanks) {
        if (!ship.capabilities(tank).tank)
            return never; // a test stand's supply
        mass += usable(ship, tank);
    }
    return mass > 0 ? -ship.flight.rating.thrusterSpeed * std::log1p(-mass / ship.mass()) : 0;
}

double deltaVAvailable(const Ship &ship)
{
    return std::max(deltaVLeft(ship),
                    thrusterDeltaVLeft(ship) / (ship.flight.rating.flow > 0 ? 4 : 1));
}

BurnCost costOf(const Ship &ship, double deltaV)
{
    const EngineRating &rating = ship.flight.rating;
    if (rating.flow <= 0 || rating.thrust == Vec2{})
        return {deltaV, never};
    const double propellant =
        (rating.shed - ship.mass()) * std::expm1(-deltaV * rating.flow / rating.thrust.length());
    return {deltaV, propellant / rating.flow, propellant};
}

BurnCost costOf(const Ship &ship, const std::vector<Burn> &burns)
{
    double deltaV = 0;
    for (const Burn &burn : burns)
        deltaV += burn.deltaV.length();
    return costOf(ship, deltaV);
}

} // namespace hardstart
