#include "tests/support/flying.h"

#include "core/world/strider.h"

namespace hardstart::testing {

Firing craft(const QString &name)
{
    return Firing::ofExample(name, Surroundings::Space);
}

Firing craftAt(const QString &name, const QString &planet, const Launch &launch)
{
    Firing firing = craft(name);
    firing.world.apply(Relocate{planet, launch});
    return firing;
}

Firing withCraft(const Firing &firing, const QString &name, const Launch &launch)
{
    return altered(firing, [&](WorldState &world) {
        world.addShip(craft(name).ship().design());
        world.place(world.ships.back(), launch);
    });
}

Firing altered(const Firing &firing, const std::function<void(WorldState &)> &change)
{
    WorldState world = firing.world.state();
    change(world);
    return Firing(std::move(world));
}

bool runUntil(Firing &firing, double most, const std::function<bool()> &isDone, bool warp)
{
    Strider strider;
    for (double left = most; left > tickLength / 2 && !isDone();)
        left -= strider.step(firing.world, warp ? left : tickLength);
    return isDone();
}

QString story(const Firing &firing)
{
    QStringList lines;
    for (const Event &event : firing.world.state().events)
        lines << event.message;
    return lines.join('\n');
}

Momentum::Momentum(const WorldState &world)
{
    for (const Ship &ship : world.ships) {
        mass += ship.mass();
        centre += ship.body.position * ship.mass();
        linear += ship.body.velocity * ship.mass();
        angular +=
            ship.body.angularMomentum + ship.mass() * cross(ship.body.position, ship.body.velocity);
    }
    centre = centre / mass;
}

} // namespace hardstart::testing
