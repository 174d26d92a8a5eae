#include "core/circuit/branch_law.h"
#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/impeller.h"
#include "core/parts/fragments/limits.h"
#include "core/parts/types/behaviours.h"

#include <QCoreApplication>

namespace hardstart {
namespace {

constexpr double motorEfficiency = 0.92;
/// kg/m³. A pump is weighed before it knows its liquid, as if that were water.
constexpr double waterDensity = 1000;

/// The rise follows the density, so vapour gets almost none. A warm liquid counts in full.
double fullness(const FluidState &fluid)
{
    constexpr double fullShare = 0.6; // of the cold liquid's density
    return fluid.isVacuum() ? 0 : std::min(1.0, fluid.density / (fullShare * fluid.liquidDensity));
}

/// A liquid's mean volume on its way up through a rise, as a share of that with which it enters.
double meanVolumeShare(const FluidTable &fluids, const FluidState &fluid, double rise)
{
    const Substance &liquid = fluids[fluid.species.fluid];
    return (1 + liquid.liquid(liquid.referenceTemperature, rise).volume * liquid.liquidDensity) / 2;
}

/// A centrifugal pump on a shaft.
class Pump : public FlowPart
{
    Q_DECLARE_TR_FUNCTIONS(Pump)

public:
    explicit Pump(const PartType &type)
        : FlowPart(type), m_shutoff(tunableOf(type, "shutoff_pressure_pa")),
          m_stages(tunableOf(type, "stage_count")), m_rotor(type.capabilities.rotor),
          m_power(readingOf(type, "power_w")), m_efficiency(readingOf(type, "pump_efficiency")),
          m_suction(readingOf(type, "suction_needed_pa")),
          m_stagesInUse(readingOf(type, "stages_in_use")),
          m_cavitated(readingOf(type, "cavitated")), m_strained(readingOf(type, "tip_limited"))
    {
    }

    Duty duty(const std::vector<double> &tuning, const Catalogue &) const override
    {
        return {.pressureRise = tuning[m_shutoff.index], .oneWayElements = 1};
    }

    /// Its size goes with its torque, as in Humble's rule for turbopumps.
    Build build(const Part &part) const override
    {
        const std::vector<double> &tuning = part.state().tuning;
        const Impeller impeller = impellerOf(tuning, waterDensity);
        const double speed = ratedSpeedOf(tuning);
        return {.mass = (2 + impeller.stages) * casingMass(part, part[bore]) +
                        0.6 * std::pow(impeller.bestPower / speed, 0.6),
                .inertia = 2 * rotorSeconds() * impeller.bestPower / (speed * speed) +
                           (m_rotor.flywheel ? part[m_rotor.flywheel] : 0),
                .ratedSpeed = speed};
    }

    void setElements(Part &part) const override
    {
        const FluidState &fluid = part.fluid(inlet);
        auto &step = part.cache<Step>();
        const double density = fluid.liquidDensity > 0 ? fluid.liquidDensity : waterDensity;
        if (step.builtFor != density || step.tuning != part.state().tuning)
            step = {part.state().tuning, density, impellerOf(part.state().tuning, density)};
        const double square = part[m_rotor.speedShare] * part[m_rotor.speedShare];
        step.law = {.area = boreArea(part),
                    .boost = step.impeller.shutoff * square * fullness(fluid),
                    .suctionFloor = fluid.vapourPressure,
                    .suctionSpan =
                        std::max(step.impeller.suction * square, 0.01 * fluid.vapourPressure)};
        step.density = fluid.density;
        step.volumeShare =
            fluid.isVacuum() ? 1 : meanVolumeShare(part.fluids(), fluid, step.law.boost);
        step.work = 0;
        part.set(0, step.law);
    }

    void pass(Part &part, int, Parcel &parcel) const override
    {
        constexpr double leastFlushing = 0.3; // of its best flow; less leaves heat in the casing
        auto &step = part.cache<Step>();
        if (part.solvedFlow(0) <= 0 || step.density <= 0)
            return;
        const double flow = parcel.mass() / (step.density * part.dt());
        const double flushing = leastFlushing * step.impeller.bestFlow * part[m_rotor.speedShare];
        step.work =
            part.shaft().take(workFor(part, flow) * (flow < flushing ? flow / flushing : 1));
        parcel.energy += step.work;
    }

    /// What it has not put into its fluid, it churns into heat. A motor must see that load first.
    void declarePower(Part &part) const override
    {
        auto &step = part.cache<Step>();
        const double churned = part.shaft().take(workFor(part, volumeFlow(part)) - step.work);
        part.shedHeat(churned);
        step.work += churned;
    }

    void advance(Part &part) const override
    {
        constexpr double leastSpeed = 0.05;     // of its rated speed
        constexpr double cavitatingShare = 0.8; // of its rise, below which it counts as cavitating
        FlowPart::advance(part);
        const Step &step = part.cache<Step>();
        part[m_power] = step.work / part.dt();
        const double useful =
            volumeFlow(part) * step.volumeShare * (part.pressure(outlet) - part.pressure(inlet));
        part[m_efficiency] = part[m_power] > 0 ? std::clamp(useful / part[m_power], 0.0, 1.0) : 0;
        part[m_suction] = step.impeller.suction * std::pow(part[m_rotor.speedShare], 2);
        part[m_stagesInUse] = step.impeller.stages;

        const bool turning = part[m_rotor.speedShare] > leastSpeed;
        const bool cavitating =
            turning && !part.fluid(inlet).isVacuum() && part.fluid(inlet).vapourPressure > 0 &&
            circuit::suctionShare(step.law, part.pressure(inlet)) < cavitatingShare;
        if (cavitating)
            part.state().status = PartStatus::Cavitating;
        else if (turning && part.fluid(inlet).isGas())
            part.state().status = PartStatus::Empty;
        else if (turning && part.moved(0) <= stillFlow)
            part.state().status = PartStatus::Blocked;
        warn(part, cavitating);
    }

    std::optional<double> riseAt(const PartState &state, const FluidState &fluid,
                                 double flow) const override
    {
        if (fluid.isVacuum())
            return 0;
        const double share = state[m_rotor.speedShare];
        return impellerOf(state.tuning, fluid.liquidDensity).shutoff * share * share *
                   fullness(fluid) -
               std::pow(flow / areaOfBore(state.tuning[bore.index]), 2) / (2 * fluid.density);
    }

    FeedRole feedRole() const override { return FeedRole::Pump; }

    void size(Sizing &sizing) const override
    {
        const Stream &stream = sizing.inlets[0];
        const FluidState fluid = sizing.fluidAt(0);
        const double rise = sizing.outletPressure - stream.pressure;
        const double drooped =
            std::pow(stream.flow() / areaOfBore(sizing[bore]), 2) / (2 * fluid.density);
        const double shutoff =
            sizing.isLocked(bore) ? rise + drooped : rise / (1 - Impeller::bestDroop);
        sizing.set(
            m_shutoff, shutoff / fullness(fluid), "p₀ = Δp + droop",
            {{"Δp", rise, Quantity::Pressure}, {"droop", shutoff - rise, Quantity::Pressure}});
        const double boost = sizing[m_shutoff] * fullness(fluid);
        const double droop = std::max(boost - rise, rise / 100);
        sizing.set(bore, boreOfArea(stream.flow() / std::sqrt(2 * fluid.density * droop)),
                   "π·d²/4 = ṁ/√(2·ρ·droop)",
                   {{"ṁ", stream.flow(), Quantity::MassFlow},
                    {"ρ", fluid.density, Quantity::Number, "kg/m³"},
                    {"droop", droop, Quantity::Pressure}});
        sizeSpeed(sizing, fluid);
        sizing.set(m_stages, 0, tr("as many as it needs"));

        const Impeller impeller = impellerOf(sizing.tuning(), fluid.liquidDensity);
        sizing.shaftPower = -impeller.power(1, std::max(boost, rise) / impeller.shutoff,
                                            stream.flow() / fluid.density) *
                            meanVolumeShare(sizing.fluids(), fluid, boost);
        sizing.rotorEnergy = rotorSeconds() * impellerOf(sizing.tuning(), waterDensity).bestPower;
        sizing.suctionPressure = fluid.vapourPressure + impeller.suction;
        sizing.outflow = stream.second;
        sizing.outflow.energy -= sizing.shaftPower;
    }

protected:
    /// The rotor holds a few tenths of a second of its work. That is true to life, and keeps the
    /// shaft steady with its speed one step behind its load.
    virtual double rotorSeconds() const { return 0.3; }

    Impeller impellerOf(const std::vector<double> &tuning, double density) const
    {
        return {areaOfBore(tuning[bore.index]), tuning[m_shutoff.index], ratedSpeedOf(tuning),
                static_cast<int>(std::lround(tuning[m_stages.index])), density};
    }

    Reading powerReading() const { return m_power; }

private:
    struct Step {
        std::vector<double> tuning;
        double builtFor = 0; // kg/m³
        Impeller impeller;
        // What the solve of this step was given:
        circuit::Restriction law;
        double density = 0;
        double volumeShare = 1;
        double work = 0; // J that it has taken
    };

    /// An automatic one is slow enough for a tank at the air's pressure to feed it several MPa.
    double ratedSpeedOf(const std::vector<double> &tuning) const
    {
        constexpr double usualSpecificSpeed = 0.3;
        const double stated = tuning[m_rotor.ratedSpeed.index];
        return stated > 0
                   ? stated
                   : std::min(fastestShaft,
                              Impeller::speedFor(usualSpecificSpeed, areaOfBore(tuning[bore.index]),
                                                 tuning[m_shutoff.index], waterDensity));
    }

    /// m³/s
    static double volumeFlow(const Part &part)
    {
        const double density = part.cache<Step>().density;
        return density > 0 ? std::max(0.0, part.moved(0)) / density : 0;
    }

    /// J that it takes in the step, passing `flow` m³/s.
    double workFor(const Part &part, double flow) const
    {
        const Step &step = part.cache<Step>();
        const double boost = step.law.boost * circuit::suctionShare(step.law, part.pressure(inlet));
        return step.impeller.power(part[m_rotor.speedShare], boost / step.impeller.shutoff, flow) *
               step.volumeShare * part.dt();
    }

    /// As fast as is efficient, unless that would need a heavy tank to feed it.
    void sizeSpeed(Sizing &sizing, const FluidState &fluid) const
    {
        constexpr double bestSpecificSpeed = 0.6;
        constexpr double cheapSuction = 4e4;  // Pa
        constexpr double suctionShare = 0.01; // of its rise, which is worth paying for
        constexpr double highRise = 3e7;      // Pa
        constexpr Range usedShares{0.6, 0.8}; // of what its inlet has to give
        const double area = areaOfBore(sizing[bore]);
        const double shutoff = sizing[m_shutoff];
        // A tank that sags must start that much higher, but a very high rise needs the speed
        // anyway.
        const double worth =
            suctionShare * shutoff * std::clamp(shutoff / highRise, 1 / sizing.inletSag, 1.0);
        const double available =
            std::max(fluid.pressure / sizing.inletSag - fluid.vapourPressure, cheapSuction / 10);
        const double suction =
            std::clamp(std::max(cheapSuction, worth), usedShares.least * available,
                       usedShares.most * available);
        sizing.bestSpeed =
            std::min({fastestShaft,
                      Impeller::speedFor(bestSpecificSpeed, area, shutoff, fluid.liquidDensity),
                      Impeller::speedNeeding(suction, area, shutoff, fluid.liquidDensity)});
        sizing.setSpeed();
    }

    void warn(Part &part, bool cavitating) const
    {
        constexpr double leastFlow = 1e-3;   // kg/s
        constexpr double harmfulSpeed = 0.6; // of its rated speed
        constexpr double patience = 0.5;     // s
        // A pump that is running down against a shut valve does no harm.
        const bool works = part.moved(0) > leastFlow || part[m_rotor.speedShare] > harmfulSpeed;
        if (hasJustLasted(part, m_cavitated, cavitating && works, patience)) {
            part.report(
                Effects::Alarm::Warning,
                tr("The liquid boils at its inlet, where the pressure is %1. Raise the "
                   "tank's pressure, widen the feed, put a boost pump before it or slow it.")
                    .arg(formatValue(part.pressure(inlet), Quantity::Pressure)));
        }
        const double most = part.cache<Step>().impeller.shutoff;
        if (hasJustLasted(part, m_strained, works && most < part[m_shutoff], patience)) {
            part.report(
                Effects::Alarm::Warning,
                tr("Its impellers can make only %1 with this liquid, as their rims can go no "
                   "faster. Give it more stages, or put two pumps in a row.")
                    .arg(formatValue(most, Quantity::Pressure)));
        }
    }

    Tunable m_shutoff;
    Tunable m_stages;
    Capabilities::Rotor m_rotor;
    Reading m_power;
    Reading m_efficiency;
    Reading m_suction;
    Reading m_stagesInUse;
    Reading m_cavitated;
    Reading m_strained;
};

/// A pump with a motor of its own, which holds the speed that the throttle asks for.
class ElectricPump : public Pump
{
public:
    explicit ElectricPump(const PartType &type)
        : Pump(type), m_throttle(tunableOf(type, "throttle"))
    {
    }

    Build build(const Part &part) const override
    {
        constexpr double motorSpecificPower = 1e4; // W/kg
        Build built = Pump::build(part);
        built.mass += impellerOf(part.state().tuning, waterDensity).bestPower / motorSpecificPower;
        return built;
    }

    void size(Sizing &sizing) const override
    {
        Pump::size(sizing);
        sizing.electricPower =
            (windageOf(sizing.rotorEnergy) - sizing.shaftPower) / motorEfficiency;
        sizing.shaftPower = 0;
        sizing.rotorEnergy = 0;
    }

    void declarePower(Part &part) const override
    {
        Pump::declarePower(part);
        part.bus().ask(std::max(0.0, shortfall(part)) / motorEfficiency);
    }

    void advance(Part &part) const override
    {
        Pump::advance(part);
        const double wanted = shortfall(part);
        const double drawn = std::max(0.0, wanted) / motorEfficiency * part.bus().granted();
        part.shaft().drive(drawn * motorEfficiency);
        part.shedHeat(drawn * (1 - motorEfficiency) + part.shaft().take(-wanted));
        part[powerReading()] = drawn / part.dt();
        if (wanted > 0 && part.bus().granted() < 1)
            part.state().status = PartStatus::NoPower;
        else
            part.shaft().steady(response(part));
    }

protected:
    double rotorSeconds() const override { return 0.2; }

private:
    /// The share of the way to its set speed that a tick takes it.
    static double response(const Part &part)
    {
        constexpr double responseTime = 0.08; // s
        return -std::expm1(-part.dt() / part.ticks() / responseTime);
    }

    /// J that the rotor lacks; negative when it must be braked.
    double shortfall(const Part &part) const
    {
        const double rated = part.shaft().energyAt(part, part.built().ratedSpeed);
        const double goal = rated * part[m_throttle] * part[m_throttle];
        double gap = (goal - part.shaft().energyAt(part, part[part.capabilities().rotor.speed])) *
                     (1 - response(part));
        if (std::abs(gap) < 1e-7 * rated)
            gap = 0;
        return goal - gap - part.shaft().energy();
    }

    Tunable m_throttle;
};

} // namespace

Behaviours pumpBehaviours()
{
    return {{"pump", make<Pump>}, {"electric-pump", make<ElectricPump>}};
}

} // namespace hardstart
