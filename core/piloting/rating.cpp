#include "core/piloting/rating.h"

#include "core/parts/part_behaviour.h"
#include "core/ship/rigging.h"
#include "core/world/sequencer.h"
#include "core/world/world.h"

namespace hardstart {
namespace {

constexpr int spell = 15;           // ticks between looks
constexpr double longestStart = 40; // s
constexpr double longestStop = 10;  // s

class Trial
{
public:
    Trial(WorldState state, QString group) : m_world(std::move(state)), m_group(std::move(group)) {}

    const Ship &ship() const { return m_world.state().ships.front(); }
    double elapsed = 0; // s since the throttle moved
    double impulse = 0; // N·s likewise

    void throttle(double level)
    {
        m_world.apply(SetGroup{ship().id, m_group, level});
        elapsed = impulse = 0;
    }

    void runSpell()
    {
        for (int tick = 0; tick < spell; ++tick) {
            m_world.step();
            impulse += ship().thrust() * tickLength;
        }
        elapsed += spell * tickLength;
    }

    bool isSequencing() const
    {
        return !ship().sequence.ramps.empty() ||
               ship().sequence.next < std::ssize(currentSequence(ship()));
    }

    void stop()
    {
        const double faint = ship().thrust() / 200;
        throttle(0);
        while (elapsed < longestStop && (ship().thrust() > faint || isSequencing()))
            runSpell();
    }

private:
    World m_world;
    QString m_group;
};

/// kg that an engine can draw: a tank's liquid if it was filled with one, or else its gas.
double usable(const Ship &ship, int tank)
{
    const bool holdsLiquid = ship.value(tank, u"liquid") > 0.0;
    return ship.value(tank, holdsLiquid ? u"liquid_kg" : u"gas_kg").value_or(0);
}

/// Tanks that hold the same fluid run dry together, as far as an engine can tell.
using Pool = std::pair<double, double>;

Pool poolOf(const Ship &ship, int tank)
{
    const double liquid = ship.value(tank, u"liquid").value_or(0);
    return {liquid, liquid > 0 ? 0 : ship.value(tank, u"gas").value_or(0)};
}

/// What the engines took from the tanks during a spell. What only passed between two tanks of a
/// pool is not lost, so they share the pool's net draw.
std::vector<EngineRating::Draw> drawsBetween(const Ship &earlier, const Ship &later)
{
    struct Totals {
        double net = 0;   // kg/s
        double gross = 0; // kg/s, either way
    };
    // Pressurant and boil-off do not end a burn.
    const double least = 0.02 * later.expelledFlow;
    std::map<int, double> moved; // kg/s, by tank
    std::map<Pool, Totals> pools;
    for (int part = 0; part < std::ssize(later.parts); ++part) {
        const double rate = (usable(earlier, part) - usable(later, part)) / (spell * tickLength);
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

} // namespace

WorldState trialOf(const WorldState &world, const Ship &ship)
{
    WorldState trial{.catalogue = world.catalogue,
                     .ships = {ship},
                     .surroundings = Surroundings::Guided,
                     .unbreakable = world.unbreakable,
                     .ticks = world.ticks,
                     .time = world.time};
    Ship &copy = trial.ships.front();
    copy.flight = {.steering = {.active = ship.flight.steering.active}};
    copy.body.heading = copy.body.spin = 0;
    for (const Hose &hose : world.hoses) {
        if (hose.from.ship == ship.id && hose.to.ship == ship.id)
            trial.hoses.push_back(hose);
    }
    return trial;
}

EngineRating rateEngines(const WorldState &world, const Ship &ship)
{
    const Rigging::Control *main = ship.plan->rigging().mainControl();
    if (!main)
        return {.known = true};
    WorldState state = trialOf(world, ship);
    state.unbreakable = true;
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        if (ship.value(part, u"calm")) { // a pilot would settle it first
            state.ships.front().setReading(part, u"calm", 1);
            state.ships.front().setReading(part, u"settled", 1);
        }
    }
    Trial trial(std::move(state), main->group.name);
    if (ship.thrust() > 0)
        trial.stop();
    else
        trial.throttle(0);
    trial.throttle(1);
    Ship earlier;
    bool isSteady = false;
    while (!isSteady && trial.elapsed < longestStart) {
        earlier = trial.ship();
        trial.runSpell();
        const double gain = trial.ship().thrust() - earlier.thrust();
        isSteady = !trial.isSequencing() && trial.elapsed > (earlier.thrust() > 0 ? 1 : 5) &&
                   gain <= 0.001 * earlier.thrust();
    }

    const Ship &burning = trial.ship();
    EngineRating rating{.known = true};
    if (burning.thrust() <= 0 || burning.expelledFlow <= 0)
        return rating;
    rating.thrust = burning.force;
    rating.flow = burning.expelledFlow;
    rating.lag = std::max(0.0, trial.elapsed - trial.impulse / burning.thrust());
    rating.draws = drawsBetween(earlier, burning);
    trial.stop();
    rating.tail = trial.impulse / rating.thrust.length();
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
    const double left = ship.mass() - rating.flow * seconds;
    return left > 0 ? rating.thrust.length() / rating.flow * std::log(ship.mass() / left) : never;
}

double thrusterDeltaVLeft(const Ship &ship)
{
    constexpr double exhaustSpeed = 550; // m/s
    double mass = 0;
    for (const int tank : ship.plan->rigging().thrusterTanks) {
        if (!ship.value(tank, u"gas_kg"))
            return never; // a test stand's supply
        mass += usable(ship, tank);
    }
    return mass > 0 ? exhaustSpeed * mass / ship.mass() : 0;
}

double deltaVToHand(const Ship &ship)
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
        -ship.mass() * std::expm1(-deltaV * rating.flow / rating.thrust.length());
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
