#include "core/motion/airflow.h"

#include "core/ship/outline.h"
#include "core/ship/rigging.h"
#include "core/state/damage.h"

#include <algorithm>

namespace hardstart {
namespace {

struct AirflowText {
    Q_DECLARE_TR_FUNCTIONS(Airflow)
};

/// Whether a point lies in the wake of a shield that faces the wind.
bool isShaded(const Ship &ship, Vec2 point, Vec2 downwind)
{
    return std::ranges::any_of(ship.plan->rigging().shields, [&](int part) {
        const Placement &placement = ship.design().parts[part].placement;
        const double facing = dot(placement.mapDirection({0, 1}), downwind);
        const Vec2 behind = point - placement.mapPoint({0, -hexSide});
        const double radius = ship.parts[part][ship.capabilities(part).shieldDiameter] / 2;
        return !ship.parts[part].broken && dot(behind, downwind) > -hexSide &&
               std::abs(cross(behind, downwind)) < radius * facing;
    });
}

/// The share of the heating that reaches the hull. A little always does.
double exposure(const Ship &ship)
{
    constexpr double leastExposure = 0.02;
    const std::vector<Tile> &rim = ship.plan->outline().rim;
    const Vec2 downwind = windAt(ship.body, ship.body.mass.centre()).unit();
    const auto bare = std::ranges::count_if(
        rim, [&](Tile tile) { return !isShaded(ship, tile.centre(), downwind); });
    return std::max(leastExposure,
                    static_cast<double>(bare) / std::max(1.0, 1.0 * std::ssize(rim)));
}

} // namespace

Vec2 windAt(const RigidBody &body, Vec2 point)
{
    return -body.velocity.rotated(-body.heading) -
           (point - body.mass.centre()).perpendicular() * body.spin;
}

double heatFluxOn(const RigidBody &body, double density)
{
    return density > 0 ? 1.83e-4 * std::sqrt(density) * std::pow(body.velocity.length(), 3) : 0;
}

Vec2 dragAreas(const Ship &ship)
{
    constexpr double slenderDrag = 0.15; // drag coefficients
    constexpr double bluntnessDrag = 0.9;
    constexpr double depth = 1; // m, into the screen
    const Vec2 size = ship.plan->outline().size;
    if (size == Vec2{})
        return {};
    // From a needle to a flat plate.
    const auto area = [&](double across) {
        return (slenderDrag + bluntnessDrag * across / (size.x + size.y)) * across * depth;
    };
    return {area(size.y), area(size.x)};
}

std::array<AirSurface, 2> hullSurfaces(const Ship &ship)
{
    constexpr double gyrationShare = 0.29; // of a uniform rod's length
    const Outline &outline = ship.plan->outline();
    const AirSurface::BluffBody half{dragAreas(ship) / 2};
    const Vec2 reach{0, gyrationShare * outline.size.y};
    return {{{half, outline.middle - reach}, {half, outline.middle + reach}}};
}

bool heatSkin(WorldState &world, Ship &ship, double dt)
{
    constexpr double meanShare = 0.25;              // of the heating at the nose
    constexpr double capacity = 2500;               // J/m²/K
    constexpr double radiating = 0.8 * 5.670374e-8; // W/m²/K⁴

    const double flux = heatFluxOn(ship.body, world.here().air(ship.body.position).density);
    double &skin = ship.flight.skinTemperature;
    if (flux == 0 && skin == roomTemperature)
        return false;
    const double before = skin;
    const double heating = flux > 0 ? flux * meanShare * exposure(ship) : 0;
    const double cooling =
        radiating * (skin * skin + roomTemperature * roomTemperature) * (skin + roomTemperature);
    skin = roomTemperature +
           (capacity * (skin - roomTemperature) + heating * dt) / (capacity + cooling * dt);

    const QString speed = formatValue(ship.body.velocity.length(), Quantity::Speed);
    if (before < skinWarning && skin >= skinWarning) {
        world.log(
            ship.id, {}, Event::Kind::Warning,
            AirflowText::tr("The hull is glowing, at %1. Slow down, climb, or turn a heat shield "
                            "into the wind.")
                .arg(speed));
    }
    if (before >= skinLimit || skin < skinLimit || world.unbreakable)
        return false;
    loseShip(
        world, ship,
        AirflowText::tr("Burnt up at %1. Enter behind a heat shield that is wider than the ship.")
            .arg(speed));
    wreckAll(world, ship);
    return true;
}

} // namespace hardstart
