#include "core/piloting/trial.h"

#include "core/piloting/horizon.h"

namespace hardstart {

WorldState trialOf(const WorldState &world, const Ship &ship)
{
    WorldState trial{.catalogue = world.catalogue,
                     .ships = {ship},
                     .surroundings = Surroundings::Guided,
                     .nextShipId = world.nextShipId,
                     .seed = world.seed,
                     .climate = world.climate,
                     .unbreakable = world.unbreakable,
                     .ticks = world.ticks,
                     .time = world.time};
    Ship &copy = trial.ships.front();
    copy.flight = {.steering = {.active = ship.flight.steering.active}};
    copy.isSilent = false;
    copy.body.heading = copy.body.spin = 0;
    for (const Hose &hose : world.hoses) {
        if (hose.from.ship == ship.id && hose.to.ship == ship.id && !hose.pump)
            trial.hoses.push_back(hose);
    }
    return trial;
}

Trial::Trial(WorldState start, std::optional<int> shipId)
    : m_state(std::move(start)), m_shipId(shipId.value_or(m_state.ships.front().id))
{
}

void Trial::setGroup(const QString &group, double level)
{
    pilot(m_world, SetGroup{m_shipId, group, level});
}

void Trial::step(double dt)
{
    steerShips(m_world, dt);
    m_world.step(dt);
}

double Trial::longestStep() const
{
    return longestFlightStep(m_state);
}

void Trial::rollBack()
{
    m_world.disconnect();
    m_state = m_checkpoint;
}

} // namespace hardstart
