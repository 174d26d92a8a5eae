#include "core/parts/fragments/exhaust.h"
#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/gimbal.h"
#include "core/parts/fragments/hot_wall.h"
#include "core/parts/fragments/limits.h"
#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

class Nozzle : public Exhaust
{
public:
    explicit Nozzle(const PartType &type)
        : Exhaust(type), m_gimbal(type), m_sideLoadTime(readingOf(type, "side_loaded"))
    {
    }

    void advance(Part &part) const override
    {
        constexpr double harmfulShare = 0.25; // of its exit
        constexpr double leastThrust = 500;   // N, below which the bell shrugs its side loads off
        constexpr double patience = 3;        // s
        const bool isRunning =
            isSteady(part, part[part.capabilities().engine.chamberPressure], part.pressure(0)) &&
            part.effects.thrust.y > leastThrust;
        Exhaust::advance(part);
        m_gimbal.push(part, part.effects.thrust.y);
        if (hasJustLasted(part, m_sideLoadTime, isRunning && separated(part) > harmfulShare,
                          patience)) {
            part.report(Effects::Alarm::Warning,
                        QCoreApplication::translate(
                            "Nozzle",
                            "The air has pushed the jet off %1 of its exit, which costs "
                            "thrust and shakes it from side to side. Lower its area ratio, "
                            "or raise the chamber's pressure.")
                            .arg(formatValue(separated(part), Quantity::Share)));
        }
    }

    FeedRole feedRole() const override { return FeedRole::Nozzle; }
    void size(Sizing &sizing) const override { sizeBell(sizing); }

private:
    Gimbal m_gimbal;
    Reading m_sideLoadTime;
};

/// A nozzle with a valve at its throat, which steering opens. A part opening stands for pulsing.
class Thruster : public Exhaust
{
public:
    explicit Thruster(const PartType &type)
        : Exhaust(type), m_opening(tunableOf(type, "opening")), m_steer(readingOf(type, "steer")),
          m_authority(readingOf(type, "authority"))
    {
    }

    void advance(Part &part) const override
    {
        constexpr double thrustCoefficient = 1.6; // typical in vacuum
        Exhaust::advance(part);
        const double pressure = part.fluid(0).isVacuum() ? 0 : part.pressure(0);
        part[m_authority] =
            thrustCoefficient * throatArea(part) * std::max(0.0, pressure - part.ambientPressure());
    }

protected:
    double opening(const Part &part) const override
    {
        return std::clamp(part[m_opening] + part[m_steer], 0.0, 1.0);
    }

private:
    Tunable m_opening;
    Reading m_steer;
    Reading m_authority;
};

/// A nozzle behind an electrically heated block.
class Resistojet : public Nozzle
{
public:
    explicit Resistojet(const PartType &type)
        : Nozzle(type), m_power(tunableOf(type, "rated_power_w")),
          m_throttle(tunableOf(type, "throttle")), m_thermostat(tunableOf(type, "thermostat_k")),
          m_drawn(readingOf(type, "power_w")), m_powerShare(readingOf(type, "power_share"))
    {
    }

    Build build(const Part &part) const override
    {
        constexpr double massPerWatt = 5e-4; // kg/W
        constexpr double warmingRate = 500;  // K/s at full power
        Build built = Exhaust::build(part);
        built.wallCapacity += part[m_power] / warmingRate;
        built.mass += massPerWatt * part[m_power];
        return built;
    }

    void declarePower(Part &part) const override { part.bus().ask(wanted(part)); }

    void advance(Part &part) const override
    {
        const double asked = wanted(part);
        const double energy = asked * part.bus().granted();
        heatWall(part, energy);
        if (energy > 0 && part[part.capabilities().wallTemperature] > part[m_thermostat] - 1e-6)
            part.steadyWall(1); // the thermostat holds it
        part[m_drawn] = energy / part.dt();
        part[m_powerShare] = part[m_drawn] / part[m_power];
        Nozzle::advance(part);
        if (energy < asked)
            part.state().status = PartStatus::NoPower;
    }

protected:
    void meetWall(Part &part, Parcel &parcel) const override
    {
        constexpr double effectiveness = 0.9;
        touchWall(part, parcel, part.pressure(0), effectiveness);
    }

private:
    double wanted(const Part &part) const
    {
        return std::clamp((part[m_thermostat] - part[part.capabilities().wallTemperature]) *
                              part.built().wallCapacity,
                          0.0, part[m_power] * part[m_throttle] * part.dt());
    }

    Tunable m_power;
    Tunable m_throttle;
    Tunable m_thermostat;
    Reading m_drawn;
    Reading m_powerShare;
};

/// Meters its own propellant, and throws it out with whatever electricity it gets.
class IonThruster : public PartBehaviour
{
public:
    explicit IonThruster(const PartType &type)
        : PartBehaviour({{{Wiring::port(0), Wiring::ground()}}}),
          m_power(tunableOf(type, "rated_power_w")), m_throttle(tunableOf(type, "throttle")),
          m_speed(tunableOf(type, "exhaust_speed_m_s")), m_flow(readingOf(type, "mass_flow_kg_s")),
          m_thrust(readingOf(type, "thrust_n")), m_impulse(readingOf(type, "isp_s")),
          m_pressure(readingOf(type, "inlet_pressure_pa")), m_drawn(readingOf(type, "power_w")),
          m_powerShare(readingOf(type, "power_share")), m_granted(readingOf(type, "granted")),
          m_gimbal(type)
    {
    }

    Build build(const Part &part) const override
    {
        constexpr double massPerWatt = 0.003; // kg/W
        return {massPerWatt * part[m_power]};
    }

    void setElements(Part &part) const override
    {
        const double power = wantedPower(part) * part[m_granted];
        const double flow = 2 * efficiency(part) * power / (part[m_speed] * part[m_speed]);
        part.set(0, meteredIntake(part.fluid(0), part.ambientPressure() > 1 ? 0 : flow));
    }

    void pass(Part &part, int, Parcel &parcel) const override
    {
        part.state().gas = parcel.dominant();
    }

    void declarePower(Part &part) const override { part.bus().ask(wantedPower(part) * part.dt()); }

    void advance(Part &part) const override
    {
        const double flow = part.moved(0);
        const double power = wantedPower(part) * part.bus().granted();
        const double jet =
            flow > 0 ? std::min(part[m_speed], std::sqrt(2 * efficiency(part) * power / flow)) : 0;
        m_gimbal.push(part, flow * jet);
        part.shedHeat(power * part.dt());

        part[m_granted] = part.bus().granted();
        part[m_flow] = flow;
        part[m_thrust] = flow * jet;
        part[m_impulse] = jet / standardGravity;
        part[m_pressure] = part.pressure(0);
        part[m_drawn] = power;
        part[m_powerShare] = flow > 0 ? power / part[m_power] : 0;
        part.state().status =
            power < wantedPower(part) ? PartStatus::NoPower : flowStatus(flow, part.isFed(0));
    }

private:
    double wantedPower(const Part &part) const
    {
        return part.fluid(0).isVacuum() ? 0 : part[m_power] * part[m_throttle];
    }

    /// Each ion costs about 170 eV to make, whatever it weighs, so heavy atoms do best.
    double efficiency(const Part &part) const
    {
        constexpr double ionCost = 170 * 96485.0; // J/mol
        constexpr double beamShare = 0.85;
        if (part.fluid(0).isVacuum())
            return 0;
        const double molarMass =
            molarGasConstant / part.fluids()[part.fluid(0).species.fluid].gasConstant;
        const double beam = molarMass * part[m_speed] * part[m_speed] / 2;
        return beamShare * beam / (beam + ionCost);
    }

    Tunable m_power;
    Tunable m_throttle;
    Tunable m_speed;
    Reading m_flow;
    Reading m_thrust;
    Reading m_impulse;
    Reading m_pressure;
    Reading m_drawn;
    Reading m_powerShare;
    Reading m_granted;
    Gimbal m_gimbal;
};

} // namespace

Behaviours thrusterBehaviours()
{
    return {{"nozzle", make<Nozzle>},
            {"thruster", make<Thruster>},
            {"resistojet", make<Resistojet>},
            {"ion-thruster", make<IonThruster>}};
}

} // namespace hardstart
