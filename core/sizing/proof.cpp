#include "core/sizing/proof.h"

#include "core/piloting/adaptive_stepper.h"
#include "core/piloting/trial.h"
#include "core/sizing/engine_graph.h"
#include "core/state/sequencer.h"

namespace hardstart {
namespace {

constexpr double latestSteady = 19.5;  // s from ignition
constexpr double endlessBurn = 30;     // s for which one that stands on supplies is fired
constexpr double afterShutdown = 3;    // s in which anything that will break does
constexpr double steadyShare = 0.6;    // of a short burn, by when it must be steady
constexpr double longestShutdown = 60; // s
constexpr qint64 startingTicks = 7200;

void takeReadings(Proof &proof, const FeedGraph &graph, const Ship &ship)
{
    const std::vector<int> mains = graph.mainNozzles();
    double total = 0;
    double exhaust = 0;
    double flow = 0;
    for (const int stage : graph.allThat(playing(FeedRole::Nozzle))) {
        const int part = graph.stages[stage].part;
        total += ship.thrustOf(part);
        exhaust += graph.stages[stage].isOverboard ? ship.thrustOf(part) : 0;
        flow += ship.parts[part][ship.capabilities(part).massFlow];
    }
    proof.thrust.take(total);
    proof.lastThrust = total;
    proof.flow = flow;
    proof.specificImpulse = flow > 0 ? total / (flow * standardGravity) : 0;
    for (const int stage : mains) {
        const int part = graph.stages[stage].part;
        const Capabilities &can = ship.capabilities(part);
        Proof::Nozzle &nozzle = proof.nozzles[stage];
        nozzle.thrust.take(ship.thrustOf(part) + exhaust / static_cast<double>(mains.size()));
        nozzle.pressure.take(ship.parts[part][can.engine.chamberPressure]);
        nozzle.ratio.take(ship.parts[part][can.mixtureRatio]);
    }
    for (const int stage : graph.allThat(playing(FeedRole::Turbine))) {
        const int part = graph.stages[stage].part;
        proof.turbines[stage].take(ship.parts[part][ship.capabilities(part).inletTemperature]);
        proof.speeds[stage].take(ship.parts[part][ship.capabilities(part).rotor.speedShare]);
    }
}

} // namespace

Proof Proof::of(const ShipDesign &design, const std::shared_ptr<const Catalogue> &catalogue,
                const std::vector<const Engine *> &engines, const FeedGraph &graph,
                const EngineGoals &goals, double duration, const std::stop_token &stop)
{
    WorldState start = WorldState::withShip(catalogue, design, Surroundings::TestStand);
    start.standPressure = goals.ambientPressure;
    Trial trial(std::move(start));
    const WorldState &state = trial.state();
    const Ship &ship = trial.subject();
    for (const Engine *engine : engines) {
        if (const int below = decouplerBelow(*ship.plan, *engine); below >= 0)
            trial.controls()({below, ship.capabilities(below).decoupler.fired.index, true}, 1);
    }
    const auto isStopping = [&](const Engine *engine) {
        const EngineState *found = ship.findEngine(engine->name);
        return found && found->sequence.kind == SequenceKind::Stop;
    };
    const auto isOurs = [&](const Event &event) {
        const int part = ship.plan->map.partIndex(event.part);
        const auto owns = [&](const Engine &engine) { return engine.owns(part); };
        return std::ranges::any_of(engines, [&](const Engine *engine) { return owns(*engine); }) ||
               std::ranges::none_of(ship.plan->engines(), owns);
    };
    // Gas that nothing regulates only fades, so its burn is over when its time is.
    const bool fades =
        std::ranges::all_of(engines.front()->stores, [&](const Engine::Store &store) {
            const Capabilities::Tank &tank = ship.capabilities(store.part).tank;
            return !tank || (ship.parts[store.part][tank.liquid] == 0 && store.regulator < 0);
        });
    const double expected = duration < never ? duration : endlessBurn;
    const double steady = std::min(latestSteady, steadyShare * expected);
    double end = fades ? expected : 2 * expected + longestShutdown;

    Proof proof;
    std::vector<std::pair<double, double>> steps; // s and N
    bool isOver = false;
    for (AdaptiveStepper stepper(startingTicks); state.time < end && !proof.failure;) {
        if (stop.stop_requested())
            return {};
        const double until = state.time < steady ? steady : end;
        const double dt = stepper.step(trial, std::max(tickLength, until - state.time));
        steps.emplace_back(dt, ship.thrust());
        const auto failure = std::ranges::find_if(state.events, [&](const Event &event) {
            return event.kind == Event::Kind::Failure && isOurs(event);
        });
        if (failure != state.events.end())
            proof.failure = *failure;
        isOver |= std::ranges::any_of(engines, isStopping);
        if (isOver && !hasCuesLeft(ship) && ship.expelledFlow < proof.flow / 100)
            end = std::min(end, state.time + afterShutdown);
        if (!isOver && state.time >= steady) {
            takeReadings(proof, graph, ship);
            if (proof.thrust.most < Proof::stalledShare * goals.thrust.value_or(0))
                break;
        }
    }
    for (const auto &[dt, thrust] : steps)
        proof.burnTime += thrust > proof.thrust.most / 2 ? dt : 0;
    std::ranges::copy_if(state.events, std::back_inserter(proof.warnings), [&](const Event &event) {
        return event.kind == Event::Kind::Warning && isOurs(event);
    });
    return proof;
}

} // namespace hardstart
