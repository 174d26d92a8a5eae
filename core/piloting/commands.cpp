#include "core/piloting/commands.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/piloting/autopilot.h"
#include "core/piloting/rating.h"
#include "core/piloting/throttle_rating.h"
#include "core/world/world.h"

namespace hardstart {

void pilot(World &world, const Steer &command)
{
    const auto bounded = [](double share) {
        return std::isnan(share) ? 0 : std::clamp(share, -1.0, 1.0);
    };
    const Helm &helm = command.helm;
    world.state().ship(command.ship).flight.helm = {{bounded(helm.slide.x), bounded(helm.slide.y)},
                                                    bounded(helm.turn)};
}

void pilot(World &world, const SetGroup &command)
{
    Ship &ship = world.state().ship(command.ship);
    const std::vector<Rigging::Control> &controls = ship.plan->rigging().controls;
    const QStringList names = ship.plan->rigging().groupNames();
    const int index = indexOfName(command.group, names);
    if (index < 0)
        throw unknownName(World::tr("control group"), command.group, names);
    if (std::isnan(command.level))
        throw InputError(World::tr("The level is not a number"));
    const auto isValve = [&](ValueRef member) {
        return static_cast<bool>(ship.capabilities(member.part).opening);
    };
    if (!controls[index].group.main && std::ranges::any_of(controls[index].members, isValve))
        ship.flight.rating.known = false; // the engines may now draw on other tanks
    setLevel(ship, controls[index], std::clamp(command.level, 0.0, 1.0), world.controlsOf(ship.id));
}

void pilot(World &world, const Engage &command)
{
    if (command.value && !(std::abs(*command.value) <= limits::largestNumber))
        throw InputError(World::tr("The value to hold is too large, or is not a number"));
    Ship &ship = world.state().ship(command.ship);
    engage(world.state(), ship, command.mode, command.value, world.controlsOf(ship.id));
}

void pilot(World &world, const SetCourse &command)
{
    Ship &ship = world.state().ship(command.ship);
    Course course = command.course;
    if (course.ship == ship.id || (course.ship >= 0 && !world.state().findShip(course.ship)))
        throw InputError(World::tr("That ship cannot be the target"));
    if (const std::vector<Planet::Site> &sites = world.state().around(ship).sites;
        !course.site.isEmpty())
        course.site = sites[findNamed(sites, course.site, World::tr("site"))].name;
    for (const Burn &burn : course.burns) {
        if (!std::isfinite(burn.time + burn.deltaV.length()))
            throw InputError(World::tr("A burn needs a time and a size"));
    }
    std::ranges::sort(course.burns, {}, &Burn::time);
    // An autopilot that was following the old course stops rather than guess.
    using Mode = Autopilot::Mode;
    const Mode mode = ship.flight.autopilot.mode;
    if (course != ship.flight.course && mode >= Mode::Burn && mode <= Mode::Dock)
        pilot(world, Engage{command.ship, Mode::KillSpin});
    ship.flight.course = std::move(course);
}

void pilot(World &world, const RateEngines &command)
{
    Ship &ship = world.state().ship(command.ship);
    ship.flight.rating = rateEngines(world.state(), ship);
}

void steerShips(World &world, double dt)
{
    world.connect();
    const StageTimer timer(world.profile(), WorldProfile::Sequences);
    for (Ship &ship : world.state().ships) {
        if (ship.flight.dormant)
            continue;
        const Retune controls = world.controlsOf(ship.id);
        fly(world.state(), ship, dt, controls);
        rateThrottles(world.state(), ship, controls);
    }
}

} // namespace hardstart
