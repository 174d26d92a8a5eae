#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"
#include "core/parts/fragments/limits.h"
#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

constexpr double bladeEffectiveness = 0.02;
constexpr double wheelEnergy = 5e7;        // J at the rated speed, for each m² of throat
constexpr double typicalChokedFlux = 0.45; ///< Γ²
constexpr double fastestBlade = 400;       // m/s at the rated speed, which hot metal stands

/// J/kg from an isentropic expansion, ∫ v·dp, for the gas and for the liquid in it.
double idealWork(const FluidState &gas, double up, double down)
{
    const double exponent = 1 - 1 / gas.gamma;
    return gas.pressureVolume() *
           std::lerp(1 - down / up, (1 - std::pow(down / up, exponent)) / exponent, gas.gasShare);
}

/// A turbine's wheel is as wide as its blades' speed allows, but not so wide that its gas reaches
/// too few of them. docs/turbomachinery.md gives the model.
struct Wheel {
    Wheel(double throatWidth, double ratedSpeed)
        : throat(throatWidth), width(std::min(2 * fastestBlade / ratedSpeed, widest * throat))
    {
    }

    /// Blade speed over jet speed, at `speed` rad/s with a drop of `work` J/kg.
    double velocityRatio(double speed, double work) const
    {
        return speed * width / 2 / std::sqrt(2 * work);
    }

    double efficiency(double velocityRatio, double pressureRatio) const
    {
        constexpr double best = 0.82;
        constexpr double bestRatio = 0.35;  // for two rows of blades; a faster wheel needs only one
        constexpr double clearance = 0.001; // m of throat that halves it
        constexpr double idleBlades = 0.004;
        constexpr double shockLoss = 0.07; // for each e-fold of pressure past choking
        constexpr double chokingRatio = 1.9;
        constexpr double worstRatio = 100;
        const double share = std::min(1.0, velocityRatio / bestRatio);
        const double shocks =
            shockLoss *
            std::log(std::clamp(pressureRatio, chokingRatio, worstRatio) / chokingRatio);
        return best * share * (2 - share) * (1 - shocks) /
               ((1 + clearance / throat) * (1 + idleBlades * width / throat));
    }

    static constexpr double widest = 20; ///< times its throat
    double throat;                       // m
    double width;                        // m
};

/// Takes work from the gas that drops through it, and gives that to its shaft.
class Turbine : public FlowPart
{
public:
    explicit Turbine(const PartType &type)
        : FlowPart(type), m_rotor(type.capabilities.rotor), m_power(readingOf(type, "power_w")),
          m_inletTemperature(readingOf(type, "inlet_temperature_k")),
          m_efficiency(readingOf(type, "turbine_efficiency")),
          m_velocityRatio(readingOf(type, "velocity_ratio")),
          m_slowTime(readingOf(type, "slow_blades"))
    {
    }

    Build build(const Part &part) const override
    {
        // Blades are thin, and follow the gas in a second.
        constexpr double bladeCapacity = 2e5; // J/K for each m² of throat
        constexpr double wheelDensity = 150;  // kg over the cube of its width
        const double ratedSpeed = part[m_rotor.ratedSpeed];
        return {4 * casingMass(part, part[bore]) +
                    wheelDensity * std::pow(Wheel(part[bore], ratedSpeed).width, 3),
                bladeCapacity * boreArea(part),
                2 * wheelEnergy * boreArea(part) / (ratedSpeed * ratedSpeed) +
                    part[m_rotor.flywheel],
                ratedSpeed};
    }

    void setElements(Part &part) const override
    {
        FlowPart::setElements(part);
        part.cache<Step>() = {};
    }

    void pass(Part &part, int, Parcel &parcel) const override
    {
        // A shaft trades energy, so one at rest would take none although the gas pushes on it.
        constexpr double leastSpeed = 0.03; // of its rated speed
        const double up = part.pressure(inlet);
        const double down = part.pressure(outlet);
        touchWall(part, parcel, std::max(up, down), bladeEffectiveness);
        if (part.solvedFlow(0) <= 0 || down >= up)
            return;

        const FluidState gas = part.fluids().state(parcel, up);
        const double ideal = idealWork(gas, up, down);
        const Wheel wheel(part[bore], part[m_rotor.ratedSpeed]);
        const double ratio = wheel.velocityRatio(
            std::max(part[m_rotor.speed], leastSpeed * part[m_rotor.ratedSpeed]), ideal);
        const double efficiency = wheel.efficiency(ratio, up / down);
        const double work = efficiency * ideal * parcel.mass();
        parcel.energy -= work;
        part.shaft().drive(work);
        part.cache<Step>() = {work, gas.temperature, efficiency, std::min(ratio, 10.0)};
    }

    void advance(Part &part) const override
    {
        constexpr double wasteful = 0.06; // blade speed over jet speed, at the rated speed
        constexpr double patience = 3;    // s
        FlowPart::advance(part);
        radiate(part, 10 * boreArea(part));
        const Step &step = part.cache<Step>();
        part[m_power] = step.work / part.dt();
        part[m_inletTemperature] = step.temperature;
        part[m_efficiency] = step.efficiency;
        part[m_velocityRatio] = step.velocityRatio;
        const bool isSlow = step.work > 0 && part.isFed(inlet) &&
                            step.velocityRatio < wasteful * part[m_rotor.speedShare];
        if (hasJustLasted(part, m_slowTime, isSlow, patience)) {
            part.report(Effects::Alarm::Warning,
                        QCoreApplication::translate(
                            "Turbine", "Its blades are far slower than its gas, so it is only %1 "
                                       "efficient. Raise its rated speed, with a gearbox if the "
                                       "pumps cannot go faster.")
                            .arg(formatValue(step.efficiency, Quantity::Share)));
        }
    }

    FeedRole feedRole() const override { return FeedRole::Turbine; }

    void size(Sizing &sizing) const override
    {
        constexpr double usualWidth = 8; // of a wheel, times its throat
        const Stream &stream = sizing.inlets[0];
        const FluidState gas = sizing.fluidAt(0);
        const double down = sizing.outletPressure;
        const double area =
            areaToPass(stream.flow(), gas, down, {.ellipse = true}) / std::sqrt(typicalChokedFlux);
        sizing.bestSpeed =
            std::min(fastestShaft, 2 * fastestBlade / (usualWidth * boreOfArea(area)));
        sizing.setSpeed();
        const Wheel wheel(boreOfArea(area), sizing[m_rotor.ratedSpeed]);
        const double ideal = idealWork(gas, stream.pressure, down);
        const double efficiency = wheel.efficiency(
            wheel.velocityRatio(sizing[m_rotor.ratedSpeed], ideal), stream.pressure / down);
        sizing.shaftPower = efficiency * ideal * stream.flow();
        sizing.set(bore, boreOfArea(area), "π·d²/4 = ṁ·√(R·T)/√(0.45·(p₁² − p₂²))",
                   {{"ṁ", stream.flow(), Quantity::MassFlow},
                    {"T", gas.temperature, Quantity::Temperature},
                    {"p₁", stream.pressure, Quantity::Pressure},
                    {"p₂", down, Quantity::Pressure},
                    {"P", sizing.shaftPower, Quantity::Power},
                    {"η", efficiency, Quantity::Share}});
        sizing.rotorEnergy = wheelEnergy * areaOfBore(sizing[bore]);
        sizing.standHeat(gas.temperature);
        sizing.outflow = stream.second;
        sizing.outflow.energy -= sizing.shaftPower;
    }

protected:
    circuit::Restriction law(const Part &part) const override
    {
        // Stodola's ellipse, scaled so that the flow into a vacuum is the throat's choked flow.
        return {.area = boreArea(part) * std::sqrt(typicalChokedFlux), .ellipse = true};
    }

private:
    struct Step {
        double work = 0;        // J
        double temperature = 0; // K
        double efficiency = 0;
        double velocityRatio = 0;
    };

    Capabilities::Rotor m_rotor;
    Reading m_power;
    Reading m_inletTemperature;
    Reading m_efficiency;
    Reading m_velocityRatio;
    Reading m_slowTime;
};

/// Lets each rotor on its shaft turn at its own rated speed; see Shaft.
class Gearbox : public PartBehaviour
{
    Q_DECLARE_TR_FUNCTIONS(Gearbox)

public:
    explicit Gearbox(const PartType &type)
        : PartBehaviour({}), m_rated(tunableOf(type, "rated_power_w")),
          m_power(readingOf(type, "power_w")), m_ratio(type.capabilities.gearRatio),
          m_overloadTime(readingOf(type, "overloaded"))
    {
    }

    Build build(const Part &part) const override
    {
        constexpr double specificPower = 6e4; // W/kg
        return {part[m_rated] / specificPower};
    }

    void advance(Part &part) const override
    {
        constexpr double warnsAt = 1.2; // times its rated power
        constexpr double stripsAt = 2;
        constexpr double patience = 0.5; // s
        const double load = part.shaft().load();
        part[m_ratio] = part.shaft().gearRatio();
        part[m_power] = load / part.dt();
        part.shedHeat(part.shaft().take(gearLoss(part[m_ratio]) * load));
        part.state().status = load > 0 ? PartStatus::Working : PartStatus::Idle;
        const auto power = [&] { return formatValue(part[m_power], Quantity::Power); };
        const bool isOverloaded = part[m_power] > warnsAt * part[m_rated];
        if (hasJustLasted(part, m_overloadTime, isOverloaded, patience))
            part.report(
                Effects::Alarm::Warning,
                tr("It carries %1, which is past its rating. Raise its rated power.").arg(power()));
        if (part[m_power] > stripsAt * part[m_rated] && part[m_overloadTime] > patience)
            part.fail(tr("Stripped its teeth at %1. Raise its rated power.").arg(power()));
    }

    FeedRole feedRole() const override { return FeedRole::Gearbox; }

    void size(Sizing &sizing) const override
    {
        constexpr double margin = 1.25;
        sizing.set(m_rated, margin * sizing.shaftLoad, "P = 1.25·P₁",
                   {{"P₁", sizing.shaftLoad, Quantity::Power}});
    }

private:
    Tunable m_rated;
    Reading m_power;
    Reading m_ratio;
    Reading m_overloadTime;
};

} // namespace

Behaviours turbineBehaviours()
{
    return {{"turbine", make<Turbine>}, {"gearbox", make<Gearbox>}};
}

} // namespace hardstart
