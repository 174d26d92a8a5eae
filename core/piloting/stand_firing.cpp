#include "core/piloting/stand_firing.h"

#include "core/state/control_groups.h"

namespace hardstart {
namespace {

constexpr int ticksInALook = 15;

WorldState onTheStand(const std::shared_ptr<const Catalogue> &catalogue, ShipDesign design,
                      const PartLimits &limits, double ambientPressure)
{
    WorldState state = WorldState::withShip(catalogue, std::move(design), Surroundings::TestStand);
    state.standPressure = ambientPressure;
    state.ships.front().limits = limits;
    return state;
}

} // namespace

StandFiring::StandFiring(const std::shared_ptr<const Catalogue> &catalogue, ShipDesign design,
                         const PartLimits &limits, double ambientPressure, std::stop_token stop)
    : m_trial(onTheStand(catalogue, std::move(design), limits, ambientPressure)),
      m_stop(std::move(stop))
{
    Ship &ship = m_trial.ship();
    const ShipPlan &plan = *ship.plan;
    const Rigging &rigging = plan.rigging();
    for (const int decoupler : rigging.decouplers) // on a stand nothing comes off
        m_trial.controls()({decoupler, ship.capabilities(decoupler).decoupler.fired.index, true},
                           1);
    for (const Engine &engine : plan.engines()) {
        const bool isSequenced = !plan.sequencesOf(engine.name).start.empty();
        if (isSequenced && !rigging.decouplers.empty())
            beginSequence(ship, SequenceKind::Start, engine.name);
        for (const Rigging::Control &control : rigging.controls) {
            if (!isSequenced && !control.group.sequenced &&
                belongs(plan.design.parts[engine.nozzles.front()], control.group))
                setLevel(ship, control, 1, m_trial.controls());
        }
    }
}

void StandFiring::tick()
{
    for (const auto &[part, kept] : m_stores)
        m_trial.ship().parts[part] = kept;
    m_trial.stepUnpiloted(tickLength);
}

bool StandFiring::look()
{
    const qint64 events = state().eventCount;
    for (int count = 0; count < ticksInALook; ++count)
        tick();
    const std::optional<Event> alarm = firstAlarm(events);
    return !m_stop.stop_requested() && (!alarm || alarm->kind != Event::Kind::Failure);
}

bool StandFiring::runUp()
{
    constexpr double longestStart = 30;  // s
    constexpr double longestWait = 5;    // s for any thrust at all
    constexpr double steadyGain = 0.002; // of the thrust, in a look
    const auto thrust = [this] {
        double total = 0;
        for (const Engine &engine : ship().plan->engines())
            total += ship().thrustOf(engine);
        return total;
    };
    for (bool isStarting = true; isStarting && state().time < longestStart;) {
        const double before = thrust();
        if (!look())
            return false;
        isStarting = hasCuesLeft(ship()) || thrust() > (1 + steadyGain) * before ||
                     (thrust() == 0 && state().time < longestWait);
    }
    for (int part = 0; part < std::ssize(ship().parts); ++part) {
        if (ship().capabilities(part).tank || ship().capabilities(part).battery)
            m_stores.emplace(part, ship().parts[part]);
    }
    return settle(longestStart);
}

std::vector<double> StandFiring::watched() const
{
    constexpr double wallWeight = 0.15; // they are slow, and move the thrust little
    std::vector<double> logarithms;
    for (int part = 0; part < std::ssize(ship().parts); ++part) {
        const Capabilities &can = ship().capabilities(part);
        const auto add = [&](Reading reading, double weight) {
            if (reading)
                logarithms.push_back(weight *
                                     std::log(std::max(ship().parts[part][reading], 1e-9)));
        };
        add(can.engine.thrust, 1);
        add(can.rotor.speed, 1);
        add(can.wallTemperature, can.decayHeat ? 1 : wallWeight);
    }
    return logarithms;
}

bool StandFiring::settle(double longest)
{
    constexpr double stillness = 3e-4; // share, in a look
    constexpr int stillLooks = 2;
    const double end = state().time + longest;
    for (int still = 0; still < stillLooks && state().time < end;) {
        const std::vector<double> before = watched();
        if (!look())
            return false;
        const bool isStill = std::ranges::equal(before, watched(), [](double was, double is) {
            return std::abs(is - was) < stillness;
        });
        still = isStill && !hasCuesLeft(ship()) ? still + 1 : 0;
    }
    return true;
}

std::optional<Event> StandFiring::firstAlarm(qint64 since) const
{
    const QList<Event> &all = state().events;
    const QList<Event> fresh = all.last(std::min<qint64>(state().eventCount - since, all.size()));
    for (const Event::Kind kind : {Event::Kind::Failure, Event::Kind::Warning}) {
        if (const auto found = std::ranges::find(fresh, kind, &Event::kind); found != fresh.end())
            return *found;
    }
    return {};
}

} // namespace hardstart
