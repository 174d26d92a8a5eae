#include "core/piloting/adaptive_stepper.h"

#include "core/parts/part_behaviour.h"
#include "core/plumbing/plumbing.h"
#include "core/state/sequencer.h"

namespace hardstart {
namespace {

constexpr double tolerance = 0.002; // change in a step, as a share
/// What has faded to less than this share of its peak, as after burnout, is followed less closely.
/// A tank never is, since its errors add up.
constexpr double fadedShare = 0.02;
constexpr double fastestGrowth = 1.3;
/// A long step that changes anything this many times more than it may is taken back.
constexpr double rejectedRatio = 2;
constexpr double retryShare = 0.25; ///< of its length, for the next try
/// Share of what is left in a tank or battery that one step may take, so that it ticks as it
/// runs out.
constexpr double largestDrawdown = 0.2;
/// s of calm after a tick that changed too much. Lines empty for a while after their tank has.
constexpr double settlingTime = 1.5;
/// rad by which a change of spin may turn a ship in a step, which takes its thrust as fixed.
constexpr double largestTurn = 0.02;
constexpr double longestScriptedStep = 1; // s

/// m/s² against which the thrust of an engine that is cut off is measured.
constexpr double dribbleScale = 5;
constexpr double typicalDensity = 1000; // kg/m³ of a liquid
/// Share of a line that a liquid may fill or leave in a step.
constexpr double lineTolerance = 0.05;

/// Share of the most that a flow has been by which it may change in a step.
constexpr double flowTolerance = 0.01;
/// 1/s: against the ship's mass, a flow of this size is no more than a trickle.
constexpr double trickle = 1e-5;

enum class Watched { Plain, Fades, RunsOut, Flow };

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

/// Of a reading that shows what a part holds, or the thrust that follows from it: the size below
/// which a change is measured against this, and not against the reading. None for any other.
std::optional<double> scaleOf(const PartType &type, int reading)
{
    constexpr double shareScale = 0.5;
    constexpr double thrustScale = 1e-6;    // N
    constexpr double temperatureScale = 10; // K
    constexpr double pressureScale = 1e3;   // Pa
    const bool holdsFluid = !type.behaviour->wiring.nodes.empty();
    switch (type.readings[reading].quantity) {
    case Quantity::Pressure:
        return holdsFluid ? std::optional(pressureScale) : std::nullopt;
    case Quantity::Temperature:
        return holdsFluid || reading == type.capabilities.wallTemperature.index
                   ? std::optional(temperatureScale)
                   : std::nullopt;
    case Quantity::Force:
        return type.role == Role::Engine ? std::optional(thrustScale) : std::nullopt;
    case Quantity::Share:
        return shareScale;
    default:
        return reading == type.capabilities.rotor.speedShare.index ? std::optional(shareScale)
                                                                   : std::nullopt;
    }
}

template <typename Watch>
void watchPart(const Ship &ship, size_t index, const Part *live, const Watch &watch)
{
    constexpr double tunableShare = 0.02; // of its range
    constexpr double wispShare = 1e-3;
    constexpr double stockScale = 1e-6; // kg or J
    const PartType &type = *ship.design().parts[index].type;
    // These do what the steering says, at any length of step.
    if (type.role == Role::Thruster || type.role == Role::Gyro)
        return;
    const bool cutOff = live && isCutOff(*live);
    const PartState &state = ship.parts[index];
    for (int i = 0; i < std::ssize(type.readings); ++i) {
        const Quantity quantity = type.readings[i].quantity;
        const bool isMachine = i == type.capabilities.wallTemperature.index ||
                               i == type.capabilities.rotor.speedShare.index;
        if (const std::optional<double> scale = scaleOf(type, i)) {
            const double dribble = quantity == Quantity::Force ? dribbleScale * ship.mass() : never;
            watch(state.readings[i], cutOff && !isMachine ? dribble : *scale,
                  type.capabilities.tank ? Watched::Plain : Watched::Fades);
        } else if (quantity == Quantity::MassFlow) {
            watch(state.readings[i], cutOff ? never : trickle * ship.mass(), Watched::Flow);
        } else if (!type.readings[i].hidden &&
                   (quantity == Quantity::Mass || quantity == Quantity::Energy)) {
            // The wisp of vapour in a tank that is brim full cannot run out, nor can the drops that
            // condense in a spent one.
            const double wisp = type.capabilities.tank ? wispShare * state.fluidMass() : 0;
            watch(state.readings[i], cutOff ? never : stockScale + wisp, Watched::RunsOut);
        }
    }
    for (size_t i = 0; i < type.tunables.size(); ++i) {
        const TunableSpec &spec = type.tunables[i];
        watch(state.tuning[i], std::min(tunableShare * (spec.maximum - spec.minimum), 1.0),
              Watched::Plain);
    }
}

/// Calls watch(value, scale, kind) for everything whose change limits a step.
template <typename Watch>
void watchAll(const World &world, const Watch &watch)
{
    const std::vector<Ship> &ships = world.state().ships;
    for (size_t index = 0; index < ships.size(); ++index) {
        const Ship &ship = ships[index];
        if (ship.flight.dormant)
            continue;
        watch(ship.mass(), 0, Watched::Plain);
        for (size_t part = 0; part < ship.parts.size(); ++part)
            watchPart(ship, part, livePart(world, index, part), watch);
        for (size_t line = 0; line < ship.lines.size(); ++line) {
            const LineContents &held = ship.lines[line];
            const double whenFull = ship.plan->layout.junctions[line].volume * typicalDensity; // kg
            watch(held.mass(), whenFull * lineTolerance / tolerance, Watched::Plain);
        }
    }
}

double largestLag(const World &world)
{
    double most = 0;
    if (const Plumbing *plumbing = world.solvedPlumbing()) {
        for (const RunningShip &ship : plumbing->ships())
            most = std::max(most, ship.lag());
    }
    return most;
}

/// rad: the most that a change of spin in a step of dt has turned any ship under thrust.
double turnUnderThrust(const std::vector<double> &spinsBefore, const WorldState &after, double dt)
{
    double most = 0;
    for (size_t i = 0; i < after.ships.size(); ++i) {
        if (const Ship &ship = after.ships[i]; ship.thrust() > 0)
            most = std::max(most, std::abs(ship.body.spin - spinsBefore[i]) * dt);
    }
    return most;
}

/// Anything shorter is taken as a tick.
bool isLongStep(double dt)
{
    return dt >= 2 * tickLength;
}

/// Null while it is dormant.
std::shared_ptr<const ShipPlan> planIfAwake(const Ship &ship)
{
    return ship.flight.dormant ? nullptr : ship.plan;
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

double AdaptiveStepper::chooseLength(const Simulation &simulation, double longest)
{
    const bool mustBeExact = m_exactTicks > 0;
    m_exactTicks -= mustBeExact ? 1 : 0;
    double dt = mustBeExact ? tickLength : std::min(m_next, simulation.longestStep());
    for (const Ship &ship : simulation.world().state().ships)
        dt = std::min({dt, untilNextCue(ship) / 2, runsScript(ship) ? longestScriptedStep : dt});
    return std::min(isLongStep(dt) ? dt : tickLength, longest);
}

double AdaptiveStepper::step(Simulation &simulation, double longest)
{
    const World &world = simulation.world();
    const WorldState &state = world.state();
    double dt = chooseLength(simulation, longest);

    m_before.clear();
    watchAll(world, [this](double value, double, Watched) { m_before.push_back(value); });
    m_peaks.resize(m_before.size());
    const qint64 events = state.eventCount;
    m_plans.clear();
    m_spins.clear();
    for (const Ship &ship : state.ships) {
        m_plans.push_back(planIfAwake(ship));
        m_spins.push_back(ship.body.spin);
    }
    if (isLongStep(dt))
        simulation.checkpoint();

    for (;;) {
        simulation.step(dt);
        // Something has come off, arrived or woken.
        if (!std::ranges::equal(m_plans, state.ships, {}, {}, planIfAwake)) {
            m_next = tickLength;
            m_unsettled = settlingTime;
            m_peaks.clear();
            return dt;
        }
        double error = errorRatio(world);
        if (isLongStep(dt)) {
            error = std::max(error, turnUnderThrust(m_spins, state, dt) / largestTurn);
            if (error > rejectedRatio) {
                simulation.rollBack();
                dt = isLongStep(dt * retryShare) ? dt * retryShare : tickLength;
                m_next = dt;
                continue;
            }
        }
        m_unsettled = dt <= tickLength && error > 1 ? settlingTime : m_unsettled - dt;
        const bool mustTick = m_unsettled > 0 || state.eventCount != events || world.hasRing();
        m_next = mustTick ? tickLength
                          : std::max(tickLength, std::min(dt / error, m_next * fastestGrowth));
        return dt;
    }
}

double AdaptiveStepper::errorRatio(const World &world)
{
    double error = largestLag(world) / tolerance;
    size_t index = 0;
    watchAll(world, [&](double value, double scale, Watched kind) {
        const double before = m_before[index];
        double &peak = m_peaks[index++];
        if (value == before)
            return;
        peak = std::max(peak, std::abs(before));
        const double change = std::abs(value - before);
        switch (kind) {
        case Watched::Plain:
            error = std::max(error, change / (tolerance * (std::abs(value) + scale)));
            break;
        case Watched::Fades:
            error = std::max(error,
                             change / (tolerance * (std::abs(value) + scale + fadedShare * peak)));
            break;
        case Watched::RunsOut:
            error =
                std::max(error, (before - value) / (largestDrawdown * (std::abs(value) + scale)));
            break;
        case Watched::Flow:
            error = std::max(error, change / (flowTolerance * peak + scale));
            break;
        }
    });
    return error;
}

} // namespace hardstart
