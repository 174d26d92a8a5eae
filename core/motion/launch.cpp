#include "core/motion/launch.h"

#include "core/motion/ground.h"

namespace hardstart {

void placeShip(const WorldState &world, Ship &ship, const Launch &launch)
{
    const Planet &below = world.catalogue->planet(world.planet);
    RigidBody &body = ship.body;
    ship.flight = {.launch = launch, .rating = ship.flight.rating};
    ship.feltAcceleration = {};
    body.position = below.place(launch.along, launch.altitude);
    const double vertical = below.up(body.position).heading();
    body.heading = vertical + launch.heading;
    body.stopSpin();
    Vec2 velocity = launch.velocity;
    if (launch.orbiting && below.isRound())
        velocity.x += std::sqrt(below.gravity().mu / std::max(1.0, body.position.length()));
    body.velocity = velocity.rotated(vertical);
    if (launch.landed && below.hasGround())
        setDown(ship, below);
    if (world.ticks == 0 && world.surroundings == Surroundings::Space && below.hasGround())
        ship.holdSequence();
}

} // namespace hardstart
