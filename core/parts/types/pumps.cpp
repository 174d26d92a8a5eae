#include "core/parts/fragments/flow_part.h"
#include "core/parts/types/behaviours.h"

#include <QCoreApplication>

namespace hardstart {
namespace {

constexpr double impellerEfficiency = 0.85; // the droop through its bore is lost besides
constexpr double motorEfficiency = 0.92;
constexpr double ratedDroop =
    0.15; ///< the share of its shut-off rise that it has lost at its rated flow
/// The margin over vapour pressure that a pump needs for its full rise, as a share of that rise.
constexpr double cavitationNumber = 0.006;

/// The rise follows the density, so vapour gets almost none. A warm liquid counts in full.
double fullness(const FluidState &fluid)
{
    constexpr double fullShare = 0.6; // of the cold liquid's density
    return fluid.isVacuum() ? 0 : std::min(1.0, fluid.density / (fullShare * fluid.liquidDensity));
}

/// A centrifugal pump on a shaft.
class Pump : public FlowPart
{
    Q_DECLARE_TR_FUNCTIONS(Pump)

public:
    explicit Pump(const PartType &type)
        : FlowPart(type), m_shutoff(tunableOf(type, "shutoff_pressure_pa")),
          m_rotor(type.capabilities.rotor), m_power(readingOf(type, "power_w")),
          m_cavitated(readingOf(type, "cavitated"))
    {
    }

    Duty duty(const std::vector<double> &tuning, const Catalogue &) const override
    {
        return {.pressureRise = tuning[m_shutoff.index], .oneWayElements = 1};
    }

    Build build(const Part &part) const override
    {
        constexpr double specificPower = 5e4; // W/kg
        const double ratedSpeed = m_rotor.ratedSpeed.index < 0 ? 3000 : part[m_rotor.ratedSpeed];
        return {.mass = 3 * casingMass(part, part[bore]) + ratedPower(part) / specificPower,
                .inertia = 2 * rotorSeconds() * ratedPower(part) / (ratedSpeed * ratedSpeed) +
                           (m_rotor.flywheel.index < 0 ? 0 : part[m_rotor.flywheel]),
                .ratedSpeed = ratedSpeed};
    }

    void setElements(Part &part) const override
    {
        auto &step = part.cache<Step>();
        step = {law(part), part.fluid(inlet).density};
        part.set(0, step.law);
    }

    void pass(Part &part, int, Parcel &parcel) const override
    {
        auto &step = part.cache<Step>();
        if (part.solvedFlow(0) <= 0 || step.density <= 0)
            return;
        const double rise = step.law.boost * circuit::suctionShare(step.law, part.pressure(inlet));
        step.work = part.shaft().take(parcel.mass() / step.density * rise / impellerEfficiency);
        parcel.energy += step.work;
    }

    void advance(Part &part) const override
    {
        constexpr double leastFlow = 1e-3;      // kg/s
        constexpr double harmfulSpeed = 0.6;    // of its rated speed
        constexpr double cavitatingShare = 0.8; // of its rise, below which it counts as cavitating
        constexpr double leastSpeed = 0.05;     // of its rated speed
        FlowPart::advance(part);
        const Step &step = part.cache<Step>();
        part[m_power] = step.work / part.dt();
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
        // A pump that is running down against a shut valve does no harm.
        warnOfCavitation(part, cavitating && (part.moved(0) > leastFlow ||
                                              part[m_rotor.speedShare] > harmfulSpeed));
    }

    std::optional<double> riseAt(const PartState &state, const FluidState &fluid,
                                 double flow) const override
    {
        if (fluid.isVacuum())
            return 0;
        const double share = state[m_rotor.speedShare];
        return state.tuning[m_shutoff.index] * share * share * fullness(fluid) -
               std::pow(flow / areaOfBore(state.tuning[bore.index]), 2) / (2 * fluid.density);
    }

    double suctionNeeded(const PartState &state) const override
    {
        return cavitationNumber * state[m_shutoff] * std::pow(state[m_rotor.speedShare], 2);
    }

    FeedRole feedRole() const override { return FeedRole::Pump; }

    void size(Sizing &sizing) const override
    {
        const Stream &stream = sizing.inlets[0];
        const FluidState fluid = sizing.fluidAt(0);
        const double rise = sizing.outletPressure - stream.pressure;
        const double drooped =
            std::pow(stream.flow() / areaOfBore(sizing[bore]), 2) / (2 * fluid.density);
        const double shutoff = sizing.isLocked(bore) ? rise + drooped : rise / (1 - ratedDroop);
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
        sizing.shaftPower =
            -stream.flow() / fluid.density * std::max(boost, rise) / impellerEfficiency;
        sizing.rotorEnergy = rotorSeconds() * ratedPower(sizing[bore], sizing[m_shutoff]);
        sizing.suctionPressure = fluid.vapourPressure + cavitationNumber * sizing[m_shutoff];
        sizing.outflow = stream.second;
        sizing.outflow.energy -= sizing.shaftPower;
    }

protected:
    circuit::Restriction law(const Part &part) const override
    {

        const FluidState &fluid = part.fluid(inlet);

        const double rise = part[m_shutoff] * part[m_rotor.speedShare] * part[m_rotor.speedShare];
        return {.area = boreArea(part),
                .boost = rise * fullness(fluid),
                .suctionFloor = fluid.vapourPressure,
                .suctionSpan = std::max(cavitationNumber * rise, 0.01 * fluid.vapourPressure)};
    }

    /// W to pump water at its rated flow.
    static double ratedPower(double width, double shutoff)
    {
        constexpr double waterDensity = 1000; // kg/m³
        const double volumeFlow =
            areaOfBore(width) * std::sqrt(2 * ratedDroop * shutoff / waterDensity);
        return shutoff * volumeFlow / impellerEfficiency;
    }
    double ratedPower(const Part &part) const { return ratedPower(part[bore], part[m_shutoff]); }

    /// The rotor holds a few tenths of a second of its work. That is true to life, and keeps the
    /// shaft steady with its speed one step behind its load.
    double rotorSeconds() const { return m_rotor.ratedSpeed ? 0.4 : 0.2; }

    Reading powerReading() const { return m_power; }

private:
    /// What the solve of this step was given.
    struct Step {
        circuit::Restriction law;
        double density = 0;
        double work = 0; // J
    };

    /// Logs once it has lasted half a second, and again only after a clear spell.
    void warnOfCavitation(Part &part, bool cavitating) const
    {
        const double before = part[m_cavitated];
        const double after = before + (cavitating ? part.dt() : -part.dt());
        if (before < 0.5 && after >= 0.5) {
            part.report(Effects::Alarm::Warning,
                        tr("The liquid boils at its inlet, where the pressure is %1. Raise the "
                           "tank's pressure, widen the feed or slow the pump.")
                            .arg(formatValue(part.pressure(inlet), Quantity::Pressure)));
            part[m_cavitated] = 5;
        } else {
            part[m_cavitated] = std::clamp(after, 0.0, 5.0);
        }
    }

    Tunable m_shutoff;
    Capabilities::Rotor m_rotor;
    Reading m_power;
    Reading m_cavitated;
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
        built.mass += ratedPower(part) / motorSpecificPower;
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
        const double rated = part.shaft().energyAt(part.built().ratedSpeed);
        const double goal = rated * part[m_throttle] * part[m_throttle];
        double gap = (goal - part.shaft().energyAt(part[part.capabilities().rotor.speed])) *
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
