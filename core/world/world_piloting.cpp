// How a World carries out the commands that fly a ship.
#include "core/piloting/autopilot.h"
#include "core/piloting/rating.h"
#include "core/units/names.h"
#include "core/world/running_ship.h"
#include "core/world/world.h"

namespace hardstart {

void World::carryOut(const Steer &command)
{
    const auto bounded = [](double share) {
        return std::isnan(share) ? 0 : std::clamp(share, -1.0, 1.0);
    };
    const Helm &helm = command.helm;
    shipWithId(command.ship).flight.helm = {{bounded(helm.slide.x), bounded(helm.slide.y)},
                                            bounded(helm.turn)};
}

void World::carryOut(const SetGroup &command)
{
    Ship &ship = shipWithId(command.ship);
    const std::vector<Rigging::Control> &controls = ship.plan->rigging().controls;
    const QStringList names = ship.plan->rigging().groupNames();
    const int index = indexOfName(command.group, names);
    if (index < 0)
        throw unknownName(tr("control group"), command.group, names);
    if (std::isnan(command.level))
        throw InputError(tr("The level is not a number"));
    RunningShip &live = running(command.ship);
    setLevel(ship, controls[index], std::clamp(command.level, 0.0, 1.0),
             [&live](ValueRef tunable, double value) { live.retune(tunable, value); });
}

void World::carryOut(const Engage &command)
{
    if (command.value && !std::isfinite(*command.value))
        throw InputError(tr("The value to hold is not a number"));
    Ship &ship = shipWithId(command.ship);
    RunningShip &live = running(command.ship);
    engage(*m_state, ship, command.mode, command.value,
           [&live](ValueRef tunable, double value) { live.retune(tunable, value); });
}

void World::carryOut(const SetCourse &command)
{
    Ship &ship = shipWithId(command.ship);
    Course course = command.course;
    if (course.ship == ship.id || (course.ship >= 0 && !m_state->findShip(course.ship)))
        throw InputError(tr("That ship cannot be the target"));
    if (const std::vector<Planet::Site> &sites = m_state->here().sites; !course.site.isEmpty())
        course.site = sites[findNamed(sites, course.site, tr("site"))].name;
    for (const Burn &burn : course.burns) {
        if (!std::isfinite(burn.time + burn.deltaV.length()))
            throw InputError(tr("A burn needs a time and a size"));
    }
    std::ranges::sort(course.burns, {}, &Burn::time);
    // An autopilot that was following the old course stops rather than guess.
    using Mode = Autopilot::Mode;
    const Mode mode = ship.flight.autopilot.mode;
    if (course != ship.flight.course && mode >= Mode::Burn && mode <= Mode::Dock)
        carryOut(Engage{command.ship, Mode::KillSpin});
    ship.flight.course = std::move(course);
}

void World::carryOut(const RateEngines &command)
{
    Ship &ship = shipWithId(command.ship);
    ship.flight.rating = rateEngines(*m_state, ship);
}

} // namespace hardstart
