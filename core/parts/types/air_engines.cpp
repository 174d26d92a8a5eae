#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/gimbal.h"
#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

struct PowerPlant {
    double fuelEfficiency = 0; ///< shaft power over the fuel's heat
    double airEfficiency = 0;  ///< power given to the air over shaft power
    double spoolTime = 0;      // s
    double wattsPerKilogram = 0;
};

/// Meters its own fuel, burns it with air, and drives air through a disc toward -y.
class AirEngine : public PartBehaviour
{
public:
    AirEngine(const PartType &type, PowerPlant plant)
        : PartBehaviour({{{Wiring::port(0), Wiring::ground()}}}), m_plant(plant),
          m_rated(tunableOf(type, "rated_power_w")), m_throttle(tunableOf(type, "throttle")),
          m_diameter(tunableOf(type, "diameter_m")), m_thrust(readingOf(type, "thrust_n")),
          m_flow(readingOf(type, "mass_flow_kg_s")),
          m_pressure(readingOf(type, "inlet_pressure_pa")), m_power(readingOf(type, "power_w")),
          m_share(readingOf(type, "power_share")), m_gimbal(type)
    {
    }

    Build build(const Part &part) const override
    {
        return {part[m_rated] / m_plant.wattsPerKilogram + 4 * part[m_diameter]};
    }

    void setElements(Part &part) const override
    {
        // What does not burn is let through too, so that gas in the line is cleared.
        constexpr double usualHeat = 43e6; // J/kg
        const FluidId fluid = part.fluid(0).species.fluid;
        const double heat = fluid == noFluid ? 0 : part.fluids()[fluid].heatingValue;
        const double flow =
            wantedPower(part) / (m_plant.fuelEfficiency * (heat > 0 ? heat : usualHeat));
        constexpr double leastSuction = 1e3; // Pa that its fuel pump needs
        part.set(0, meteredIntake(part.fluid(0), flow, leastSuction));
    }

    void pass(Part &part, int, Parcel &parcel) const override
    {
        auto &heat = part.cache<double>(); // J in this step
        for (const auto &[species, mass] : parcel.components())
            heat += species.burnt ? 0 : mass * part.fluids()[species.fluid].heatingValue;
        part.state().gas = {parcel.dominant().fluid, heat > 0};
    }

    void advance(Part &part) const override
    {
        const double wanted = wantedPower(part);
        const double heat = std::exchange(part.cache<double>(), 0);
        const double fed = std::min(wanted, heat * m_plant.fuelEfficiency / part.dt());
        part[m_power] += (fed - part[m_power]) * part.dt() / (m_plant.spoolTime + part.dt());
        if (fed == 0 && part[m_power] < 1e-4 * part[m_rated])
            part[m_power] = 0;
        part[m_share] = part[m_power] / part[m_rated];
        part[m_flow] = part.moved(0);
        part[m_pressure] = part.pressure(0);
        part[m_thrust] = thrust(part);
        m_gimbal.push(part, part[m_thrust]);

        if (part[m_throttle] == 0)
            part.state().status = PartStatus::Idle;
        else if (wanted < 0.01 * part[m_throttle] * part[m_rated])
            part.state().status = PartStatus::NoAir;
        else
            part.state().status = fed > wanted / 2 ? PartStatus::Burning : PartStatus::Empty;
    }

private:
    double wantedPower(const Part &part) const
    {
        constexpr double ratedDensity = 1.225; // kg/m³
        return part[m_rated] * part[m_throttle] * std::min(1.0, part.airDensity() / ratedDensity);
    }

    /// Momentum theory: air that comes at v goes through the disc at u, so that the thrust is
    /// 2ρAu(u − v) and the power is u times that.
    double thrust(const Part &part) const
    {
        const double power = part[m_power] * m_plant.airEfficiency;
        if (power <= 0 || part.airDensity() <= 0)
            return 0;
        const double coming = std::max(0.0, -part.wind.y);
        const double wanted = power / (2 * part.airDensity() * areaOfBore(part[m_diameter]));
        double through = coming + std::cbrt(wanted); // too high, so Newton's method is safe
        for (int i = 0; i < 8; ++i) {
            through -= (through * through * (through - coming) - wanted) /
                       (through * (3 * through - 2 * coming));
        }
        return power / through;
    }

    PowerPlant m_plant;
    Tunable m_rated;
    Tunable m_throttle;
    Tunable m_diameter;
    Reading m_thrust;
    Reading m_flow;
    Reading m_pressure;
    Reading m_power;
    Reading m_share;
    Gimbal m_gimbal;
};

struct Propeller : AirEngine {
    explicit Propeller(const PartType &type) : AirEngine(type, {0.3, 0.8, 0.3, 1200}) {}
};

struct Rotor : AirEngine {
    explicit Rotor(const PartType &type) : AirEngine(type, {0.27, 0.6, 0.25, 2500}) {}
};

struct Jet : AirEngine {
    explicit Jet(const PartType &type) : AirEngine(type, {0.3, 0.95, 1.5, 9000}) {}
};

} // namespace

Behaviours airEngineBehaviours()
{
    return {{"propeller", make<Propeller>}, {"rotor", make<Rotor>}, {"jet", make<Jet>}};
}

} // namespace hardstart
