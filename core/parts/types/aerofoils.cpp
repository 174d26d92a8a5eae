// Parts that work on the air that passes them.
#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"
#include "core/parts/types/behaviours.h"

#include <QCoreApplication>

namespace hardstart {
namespace {

double dynamicPressure(const Part &part)
{
    return part.airDensity() * dot(part.wind, part.wind) / 2;
}

/// A surface whose leading edge faces +y, and which lifts toward -x.
class Aerofoil : public PartBehaviour
{
public:
    explicit Aerofoil(const PartType &type)
        : PartBehaviour({}), area(tunableOf(type, "area_m2")),
          m_incidence(tunableOf(type, "incidence_rad")), m_lift(readingOf(type, "lift_n")),
          m_drag(readingOf(type, "drag_n")), m_attack(readingOf(type, "attack_rad"))
    {
    }

    Build build(const Part &part) const override { return {5 * part[area]}; }

protected:
    /// `camber` adds to the lift coefficient, and `extraDrag` to that of drag.
    void fly(Part &part, double camber, double extraDrag) const
    {
        const AirSurface::Foil foil{part[area], part[m_incidence], camber, extraDrag};
        part.effects.surface = {foil};
        const double force = dynamicPressure(part) * part[area];
        const AirSurface::Foil::Polar polar =
            force > 0 ? foil.in(part.wind) : AirSurface::Foil::Polar{};
        part[m_attack] = polar.attack;
        part[m_lift] = force * polar.lift;
        part[m_drag] = force * polar.drag;
        part.state().status = force > 0 ? PartStatus::Working : PartStatus::Idle;
        if (polar.isStalled && dynamicPressure(part) > 100)
            part.state().status = PartStatus::Stalled;
    }

    const Tunable area;

private:
    Tunable m_incidence;
    Reading m_lift;
    Reading m_drag;
    Reading m_attack;
};

class Wing : public Aerofoil
{
public:
    explicit Wing(const PartType &type)
        : Aerofoil(type), m_flaps(tunableOf(type, "flaps")), m_out(readingOf(type, "flaps_out"))
    {
    }

    void advance(Part &part) const override
    {
        constexpr double flapLift = 0.7; // added to the coefficients
        constexpr double flapDrag = 0.05;
        const double travel = part.dt() / 3;
        part[m_out] += std::clamp(part[m_flaps] - part[m_out], -travel, travel);
        fly(part, flapLift * part[m_out], flapDrag * part[m_out]);
    }

private:
    Tunable m_flaps;
    Reading m_out;
};

class ControlSurface : public Aerofoil
{
public:
    explicit ControlSurface(const PartType &type)
        : Aerofoil(type), m_travel(tunableOf(type, "travel_rad")),
          m_steer(readingOf(type, "steer")), m_authority(readingOf(type, "authority")),
          m_swing(readingOf(type, "swing_rad"))
    {
    }

    void advance(Part &part) const override
    {
        constexpr double hingeEffect = 0.5; // against turning the whole surface
        const double fullCamber = AirSurface::Foil::liftSlope * hingeEffect * part[m_travel];
        part[m_swing] = part[m_steer] * part[m_travel];
        fly(part, part[m_steer] * fullCamber, 0);
        const bool works = part.state().status == PartStatus::Working;
        part[m_authority] = works ? dynamicPressure(part) * part[area] * fullCamber : 0;
    }

private:
    Tunable m_travel;
    Reading m_steer;
    Reading m_authority;
    Reading m_swing;
};

class Parachute : public PartBehaviour
{
    Q_DECLARE_TR_FUNCTIONS(Parachute)

public:
    explicit Parachute(const PartType &type)
        : PartBehaviour({}), m_diameter(tunableOf(type, "diameter_m")),
          m_open(tunableOf(type, "open")), m_spread(readingOf(type, "spread")),
          m_drag(readingOf(type, "drag_n")), m_swing(readingOf(type, "swing_rad"))
    {
    }

    Build build(const Part &part) const override
    {
        constexpr double canopyMass = 0.08; // kg/m²
        return {canopyMass * areaOfBore(part[m_diameter])};
    }

    void advance(Part &part) const override
    {
        constexpr double dragCoefficient = 1.3;
        constexpr double fillTime = 6;        // s
        constexpr double leastPressure = 1;   // Pa that holds it open
        constexpr double mostPressure = 12e3; // Pa that it can stand

        const double pressure = dynamicPressure(part);
        const bool fills = part[m_open] > 0 && pressure > leastPressure;
        part[m_spread] =
            std::clamp(part[m_spread] + (fills ? 1 : -3) * part.dt() / fillTime, 0.0, 1.0);
        const double dragArea = dragCoefficient * areaOfBore(part[m_diameter] * part[m_spread]);
        part[m_drag] = pressure * dragArea;
        part.state().status = part[m_drag] > 0 ? PartStatus::Working : PartStatus::Idle;
        if (part[m_drag] <= 0)
            return;
        part.effects.surface = {AirSurface::BluffBody{{dragArea, dragArea}}};
        part[m_swing] = std::atan2(-part.wind.x, part.wind.y);
        if (pressure > mostPressure) {
            part.fail(tr("Torn away by a wind of %1. Open it later, when the ship has slowed.")
                          .arg(formatValue(part.wind.length(), Quantity::Speed)));
        }
    }

private:
    Tunable m_diameter;
    Tunable m_open;
    Reading m_spread;
    Reading m_drag;
    Reading m_swing;
};

/// A shallow dish that faces -y.
class HeatShield : public PartBehaviour
{
public:
    explicit HeatShield(const PartType &type)
        : PartBehaviour({}), m_diameter(tunableOf(type, "diameter_m")),
          m_heating(readingOf(type, "power_w"))
    {
    }

    Build build(const Part &part) const override
    {
        constexpr double thickness = 0.006; // m
        const double mass = areaOfBore(part[m_diameter]) * thickness * part.material().density;
        return {mass, mass * part.material().heatCapacity};
    }

    void advance(Part &part) const override
    {
        constexpr double lineLength = 1.2; // diameters
        constexpr double dragCoefficient = 1.2;
        const double area = areaOfBore(part[m_diameter]);
        // All the pressure on a dish points at its centre of curvature, which keeps it facing
        // the wind.
        part.effects.surface = {AirSurface::Drogue{dragCoefficient * area},
                                {0, lineLength * part[m_diameter]}};

        const double facing = std::abs(part.wind.unit().y);
        part[m_heating] = part.wind.y > 0 ? part.heatFlux() * area * facing : 0;
        heatWall(part, part[m_heating] * part.dt());
        part.shedHeat(-part[m_heating] * part.dt());
        radiate(part, area);
        part.state().status = part[m_heating] > 0 ? PartStatus::Working : PartStatus::Idle;
    }

private:
    Tunable m_diameter;
    Reading m_heating;
};

} // namespace

Behaviours aerofoilBehaviours()
{
    return {{"wing", make<Wing>},
            {"control-surface", make<ControlSurface>},
            {"parachute", make<Parachute>},
            {"heat-shield", make<HeatShield>}};
}

} // namespace hardstart
