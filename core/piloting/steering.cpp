#include "core/piloting/steering.h"

#include "core/piloting/allocator.h"
#include "core/ship/rigging.h"

#include <algorithm>

namespace hardstart {
namespace {

struct SteeringText {
    Q_DECLARE_TR_FUNCTIONS(Steering)
};

constexpr double fastestTurn = 0.35; // rad/s
constexpr double quickest = 0.2;     // s in which a wrong spin is put right
constexpr double learningTime = 0.4; // s
// With no torque on it, a ship this close to its wanted heading is not steered, so that time can
// warp.
constexpr double nearHeading = 0.004; // rad
constexpr double nearSpin = 2e-6;     // rad/s

/// rad/s², or nothing if the ship is best left alone. Long steps get gentler gains.
std::optional<double> wantedTurning(const Ship &ship, const SteeringDemand &demand, bool isPushed,
                                    double dt)
{
    const double error = demand.heading ? wrapAngle(*demand.heading - ship.body.heading) : 0;
    const double slip = demand.spin.value_or(0) - ship.body.spin;
    if (!isPushed && std::abs(error) < nearHeading && std::abs(slip) < nearSpin)
        return {};
    const double response = std::max(quickest, 2 * dt);
    const double braking = mostTorque(ship, -error) / ship.body.mass.inertia() / 3;
    const double closing = std::min({std::abs(error) / (3.5 * response), fastestTurn,
                                     std::sqrt(2 * braking * std::abs(error))});
    return (slip + std::copysign(closing, error)) / response - ship.flight.steering.disturbance;
}

void sayIfUnable(WorldState &world, Ship &ship, bool cannotTurn, bool cannotSlide)
{
    const bool wasUnable = std::exchange(ship.flight.steering.unable, cannotTurn || cannotSlide);
    if (wasUnable || !ship.flight.steering.unable || ship.flight.situation != Situation::Flying)
        return;
    world.log(ship.id, {}, Event::Kind::Warning,
              cannotTurn
                  ? SteeringText::tr("Nothing can turn the ship that way. It needs a fed thruster "
                                     "off its centre, a reaction wheel, a gimballed engine that is "
                                     "firing, or a control surface in wind.")
                  : SteeringText::tr("No thrusters can push the ship that way without turning it. "
                                     "Fit a fed one on each side of the centre of mass."));
}

} // namespace

void steer(WorldState &world, Ship &ship, const SteeringDemand &demand, double dt)
{
    Steering &memory = ship.flight.steering;
    const Helm &helm = ship.flight.helm;
    const bool holds = demand.heading || demand.spin;
    const bool isAsked = holds || helm != Helm{} || demand.acceleration != Vec2{};
    if (!isAsked || ship.body.mass.inertia() <= 0) {
        for (size_t i = 0; memory.active && i < ship.plan->rigging().actuators.size(); ++i) {
            const Rigging::Actuator &actuator = ship.plan->rigging().actuators[i];
            ship.parts[actuator.part][actuator.steer] = 0;
        }
        memory = {};
        return;
    }

    Wrench wanted{demand.acceleration.rotated(-ship.body.heading) * ship.mass()};
    if (helm.slide != Vec2{})
        wanted.force = helm.slide.unit() * std::min(1.0, helm.slide.length());
    bool cannotSlide = false;
    if (wanted.force != Vec2{}) {
        const double most = mostForce(ship, wanted.force.unit());
        cannotSlide = most == 0 && helm.slide != Vec2{};
        wanted.force = wanted.force *
                       (helm.slide != Vec2{} ? most : std::min(1.0, most / wanted.force.length()));
    }

    // Any unexplained torque in the last step is assumed to continue, and is countered.
    const double main = ship.flight.rating.thrust.length();
    const bool isPushed = world.airAround(ship).density > 0 || ship.thrust() > main / 20;
    if (isPushed && memory.lastStep > 0) {
        memory.disturbance +=
            (ship.body.spin - memory.expectedSpin) / std::max(learningTime, 3 * memory.lastStep);
    } else {
        memory.disturbance = 0;
    }

    const double inertia = ship.body.mass.inertia();
    if (!holds) {
        wanted.torque = helm.turn * mostTorque(ship, helm.turn);
    } else {
        const SteeringDemand turned{.spin = helm.turn * fastestTurn};
        const bool isBusy =
            world.airAround(ship).density > 0 || wanted.force != Vec2{} || (main > 0 && isPushed);
        wanted.torque =
            inertia * wantedTurning(ship, helm.turn != 0 ? turned : demand, isBusy, dt).value_or(0);
    }
    const Wrench made = allocate(ship, wanted);
    memory.active = wanted.torque != 0 || wanted.force != Vec2{};
    memory.expectedSpin = ship.body.spin + (made.torque / inertia + memory.disturbance) * dt;
    memory.lastStep = holds ? dt : 0;
    sayIfUnable(world, ship, helm.turn != 0 && mostTorque(ship, helm.turn) == 0, cannotSlide);
}

} // namespace hardstart
