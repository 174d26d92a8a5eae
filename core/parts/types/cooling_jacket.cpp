#include "core/fluids/find_root.h"
#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"
#include "core/parts/fragments/limits.h"
#include "core/parts/types/behaviours.h"

#include <QVarLengthArray>

namespace hardstart {
namespace {

/// Whether boiling blankets a wall with vapour. A cryogen boils so from the start, and is used so.
bool canLock(const Substance &coolant)
{
    constexpr double warmestCryogen = 150; // K, normal boiling point
    return coolant.normalBoilingPoint > warmestCryogen;
}

/// Pa by which a coolant's vapour pressure rises as it warms, if boiling would do harm.
double boilingRise(const Substance &coolant, double entering, double leaving)
{
    return canLock(coolant) ? coolant.vapourPressure(leaving) - coolant.vapourPressure(entering)
                            : 0;
}

/// A coolant halfway through its jacket.
struct Coolant {
    /// `kilogram` enters as `entering`, and gains `gain` J.
    Coolant(const FluidTable &fluids, Parcel kilogram, const FluidState &entering, double gain)
    {
        constexpr Range swellings{1, 10};
        constexpr double lockedShare = 0.3; // of its heat transfer, under a blanket of vapour
        const Substance &substance = fluids[entering.species.fluid];
        kilogram.energy += gain / 2;
        const FluidState mean = fluids.state(kilogram, entering.pressure);
        convector = fluids.convector(mean);
        swelling = std::clamp(entering.density / mean.density, swellings.least, swellings.most);
        if (canLock(substance) && entering.gasShare < 1 &&
            entering.pressure < substance.criticalPressure) {
            kilogram.energy += gain / 2;
            boiled = fluids.state(kilogram, entering.pressure).gasShare;
        }
        // The coefficient goes with the 0.6th power of the conductivity.
        convector.conductivity *= std::pow(std::lerp(1, lockedShare, boiled), 1 / 0.6);
    }

    Convector convector;
    double swelling = 1; ///< its volume, over that with which it entered
    double boiled = 0;   ///< the share of its volume that is vapour as it leaves, if that does harm
};

/// Carries its fluid past the wall of every part that it touches, in narrow channels.
class CoolingJacket : public FlowPart
{
    Q_DECLARE_TR_FUNCTIONS(CoolingJacket)

public:
    explicit CoolingJacket(const PartType &type)
        : FlowPart(type), m_effectiveness(tunableOf(type, "effectiveness")),
          m_channel(tunableOf(type, "channel_m")), m_heat(readingOf(type, "heat_w")),
          m_channelInUse(readingOf(type, "channel_in_use_m")),
          m_speed(readingOf(type, "coolant_speed_m_s")), m_wetted(readingOf(type, "wetted_wall_k")),
          m_coke(readingOf(type, "coke")), m_boiled(readingOf(type, "boiled")),
          m_boilingRise(type.capabilities.jacket.boilingRise),
          m_lockTime(readingOf(type, "vapour_locked"))
    {
    }

    void setElements(Part &part) const override
    {
        Step &step = part.cache<Step>();
        step = {};
        const FluidState &entering = part.fluid(part.solvedFlow(0) < 0 ? outlet : inlet);
        if (!entering.isVacuum()) {
            Parcel kilogram(entering.species, 1, 0);
            kilogram.energy =
                part.fluids().enthalpy(kilogram, entering.temperature, entering.pressure);
            step.coolant.emplace(part.fluids(), kilogram, entering, part.state().gains[0]);
        }
        for (Part *other : part.hookup.touching) {
            if (other->behaviour().takesJacket() && !other->state().broken) {
                step.walls.push_back(
                    {other,
                     {.liner = other->behaviour().liner(other->state().tuning),
                      .jackets = static_cast<int>(std::ranges::count_if(
                          other->hookup.touching,
                          [](const Part *each) { return !!each->capabilities().jacket; })),
                      .conductivity = other->material().conductivity,
                      .coke = part[m_coke]}});
            }
        }
        // The coolant meets a throat first, whatever the order of the parts.
        std::ranges::stable_partition(step.walls,
                                      [](const auto &wall) { return wall.second.liner.isThroat; });
        double throat = never;
        for (const auto &[wall, channels] : step.walls)
            throat = std::min(throat, throatOf(channels.liner));
        step.size = part[m_channel] > 0 || throat == never || entering.isVacuum()
                        ? part[m_channel]
                        : Channels::automaticSize(
                              throat, part.fluids()[entering.species.fluid].liquidDensity);
        for (auto &[wall, channels] : step.walls) {
            channels.size = step.size;
            if (channels.liner && step.coolant)
                step.resistance += step.coolant->swelling * channels.resistance();
        }
        FlowPart::setElements(part);
    }

    void pass(Part &part, int, Parcel &parcel) const override
    {
        Step &step = part.cache<Step>();
        const double flow = parcel.mass() / part.dt();
        for (const auto &[wall, channels] : step.walls) {
            const Convector *coolant =
                channels.liner && step.coolant ? &step.coolant->convector : nullptr;
            const double effectiveness = std::min(
                part[m_effectiveness], coolant ? channels.effectiveness(*coolant, flow) : 1);
            const double heat =
                touchWall(*wall, parcel, downstreamPressure(part), effectiveness) / part.dt();
            step.heat += heat;
            if (!coolant)
                continue;
            step.wetted = std::max(
                step.wetted,
                channels.wettedTemperature((*wall)[wall->capabilities().wallTemperature], heat));
            step.speed = std::max(step.speed, flow / (coolant->density * channels.flowArea()));
        }
        step.coking = part.fluids()[parcel.dominant().fluid].cokingTemperature;
    }

    void advance(Part &part) const override
    {
        constexpr double lockedShare = 0.3; // of the volume
        constexpr double patience = 3;      // s
        FlowPart::advance(part);
        const Step &step = part.cache<Step>();
        part[m_heat] = step.heat;
        part[m_channelInUse] = step.size;
        part[m_speed] = step.speed;
        part[m_wetted] = step.wetted;
        part[m_boiled] = step.coolant && step.wetted > 0 ? step.coolant->boiled : 0;
        const auto [cool, warm] =
            std::minmax(part.fluid(inlet).temperature, part.fluid(outlet).temperature);
        const FluidId fluid = part.fluid(inlet).species.fluid;
        part[m_boilingRise] =
            step.heat > 0 && fluid != noFluid ? boilingRise(part.fluids()[fluid], cool, warm) : 0;
        const bool isFed = part.isFed(inlet) || part.isFed(outlet);
        if (hasJustLasted(part, m_lockTime, isFed && part[m_boiled] > lockedShare, patience)) {
            part.report(
                Effects::Alarm::Warning,
                tr("Vapour lock: its coolant boils at %1, and the vapour chokes the flow and "
                   "blankets the wall. Raise the pressure in it, send more coolant through "
                   "it, or give the chamber a film.")
                    .arg(formatValue(downstreamPressure(part), Quantity::Pressure)));
        }
        if (isFed && step.coking > 0 && step.wetted > step.coking)
            coke(part, step.wetted - step.coking);
    }

    FeedRole feedRole() const override { return FeedRole::Jacket; }

    void size(Sizing &sizing) const override
    {
        constexpr double portDrop = 0.02; // of its outlet's pressure
        const Stream &stream = sizing.inlets[0];
        const FluidState entering = sizing.fluidAt(0);
        const Coolant coolant(sizing.fluids(), stream.kilogram(), entering,
                              heatTaken(sizing) / stream.flow());
        sizing.set(m_effectiveness, sizing.type().tunables[m_effectiveness.index].maximum,
                   tr("as much as its channels can take"));
        const double size = sizeChannels(sizing, coolant);
        if (std::ranges::any_of(sizing.walls, [](const SteadyWall &wall) { return !wall.liner; }))
            capHeat(sizing, coolant, size);
        cool(sizing, coolant, size);
        sizing.outflow = stream.second;
        sizing.outflow.energy += heatTaken(sizing);
        const double rise =
            boilingRise(sizing.fluids()[entering.species.fluid], entering.temperature,
                        sizing.fluids().state(sizing.outflow, sizing.outletPressure).temperature);
        for (SteadyWall &wall : sizing.walls)
            wall.boilingRise = rise;

        sizing.setBore(bore, 0, stream.pressure / (1 + portDrop));
        sizing.oversize[0] =
            areaWith(areaOfBore(sizing[bore]), resistanceOf(sizing, coolant, size)) /
            areaToPass(stream.flow(), entering, sizing.outletPressure);
    }

protected:
    circuit::Restriction law(const Part &part) const override
    {
        return {areaWith(boreArea(part), part.cache<Step>().resistance)};
    }

private:
    struct Step {
        std::optional<Coolant> coolant;
        QVarLengthArray<std::pair<Part *, Channels>, 6> walls;
        double size = 0;       // m across each channel
        double resistance = 0; // 1/m⁴
        double heat = 0;       // W
        double speed = 0;      // m/s, at its fastest
        double wetted = 0;     // K, at its hottest
        double coking = 0;     // K
    };

    /// m. A chamber alone is taken to be twice as wide as its throat.
    static double throatOf(const Liner &liner)
    {
        return liner ? liner.width / (liner.isThroat ? 1 : 2) : never;
    }

    /// m² of its ports and its channels in series.
    static double areaWith(double portArea, double resistance)
    {
        return portArea / std::sqrt(1 + resistance * portArea * portArea);
    }

    void coke(Part &part, double excess) const
    {
        constexpr double doublingTime = 1000; // s, on a wall that is this many K too hot:
        constexpr double usualExcess = 200;
        constexpr double harmful = 0.1;
        constexpr double thickest = 3;
        const double before = part[m_coke];
        part[m_coke] = std::min(thickest, before + std::pow(excess / usualExcess, 2) * part.dt() /
                                                       doublingTime);
        if (before < harmful && part[m_coke] >= harmful) {
            part.report(Effects::Alarm::Warning,
                        tr("Coking: its fuel cracks on a wall at %1, and the carbon keeps the heat "
                           "in. Narrow its channels, or give the chamber a film.")
                            .arg(formatValue(part[m_wetted], Quantity::Temperature)));
        }
    }

    static double heatTaken(const Sizing &sizing)
    {
        double heat = 0;
        for (const SteadyWall &wall : sizing.walls)
            heat += wall.heat / wall.jackets;
        return heat;
    }

    static Channels channelsOn(const SteadyWall &wall, double size)
    {
        return {wall.liner, size, wall.jackets, wall.material->conductivity};
    }

    static double resistanceOf(const Sizing &sizing, const Coolant &coolant, double size)
    {
        double sum = 0;
        for (const SteadyWall &wall : sizing.walls)
            sum += wall.liner ? coolant.swelling * channelsOn(wall, size).resistance() : 0;
        return sum;
    }

    /// Brings each wall to its steady temperature, and gives the worst strain among them.
    double cool(Sizing &sizing, const Coolant &coolant, double size) const
    {
        constexpr double safeShare = 0.74; // of the melting point, which is short of any film
        Parcel second = sizing.inlets[0].second;
        const double coking = sizing.fluids()[second.dominant().fluid].cokingTemperature;
        double worst = 0;
        for (SteadyWall &wall : sizing.walls) {
            const Channels channels = channelsOn(wall, size);
            const double effectiveness =
                std::min(sizing[m_effectiveness],
                         wall.liner ? channels.effectiveness(coolant.convector, second.mass()) : 1);
            const auto excess = [&](double temperature) {
                wall.heat = wall.jackets * effectiveness *
                            (sizing.fluids().enthalpy(second, temperature, sizing.outletPressure) -
                             second.energy);
                return wall.heat - netHeating(wall, temperature);
            };
            if (wall.liner) {
                wall.temperature = findRoot(excess, {coldest, hottest}, wall.temperature,
                                            4 * wall.heating.conductance, 1e-7);
                const double wetted =
                    channels.wettedTemperature(wall.temperature, wall.heat / wall.jackets);
                wall.strain = std::max(wall.temperature / (safeShare * wall.material->meltingPoint),
                                       coking > 0 ? wetted / (coking + cokingLeeway) : 0);
                worst = std::max(worst, wall.strain);
            } else {
                excess(wall.temperature);
            }
            second.energy += wall.heat / wall.jackets;
        }
        return worst;
    }

    /// A reactor's core would give any amount, so the effectiveness is cut to what a turbine wants.
    void capHeat(Sizing &sizing, const Coolant &coolant, double size) const
    {
        constexpr double usual = 0.05;
        const TunableSpec &spec = sizing.type().tunables[m_effectiveness.index];
        const auto excess = [&](double effectiveness) {
            sizing.set(m_effectiveness, effectiveness, "ε = Q/(ṁ·(h(T) − h₁))",
                       {{"Q", sizing.wantedHeat, Quantity::Power},
                        {"ṁ", sizing.inlets[0].flow(), Quantity::MassFlow}});
            cool(sizing, coolant, size);
            return heatTaken(sizing) / sizing.wantedHeat - 1;
        };
        if (sizing.wantedHeat > 0)
            findRoot(excess, {spec.minimum, spec.maximum}, usual, 1 / usual, 1e-6);
        else
            sizing.set(m_effectiveness, usual, tr("enough to cool the nozzle"));
    }

    /// The widest that keep every wall well within its limits, if the pressure can be spared.
    double sizeChannels(Sizing &sizing, const Coolant &coolant) const
    {
        constexpr double aim = 0.92; // of the strain that calls for a film
        constexpr double widest = 2; // times the automatic size
        double throat = never;
        for (const SteadyWall &wall : sizing.walls)
            throat = std::min(throat, throatOf(wall.liner));
        if (throat == never)
            return sizing[m_channel];
        const FluidState entering = sizing.fluidAt(0);
        const double automatic = Channels::automaticSize(throat, entering.liquidDensity);
        if (!sizing.isLocked(m_channel)) {
            const double drop = resistanceOf(sizing, coolant, automatic) *
                                std::pow(sizing.inlets[0].flow(), 2) / (2 * entering.density);
            const double finest =
                automatic * std::cbrt(drop / (sizing.mostDrop * sizing.outletPressure));
            const Range sizes{finest, std::max(finest, widest * automatic)};
            const auto excess = [&](double size) { return cool(sizing, coolant, size) - aim; };
            double size = sizes.most;
            if (excess(size) > 0) {
                size = excess(sizes.least) > 0
                           ? sizes.least
                           : findRoot(excess, sizes, automatic, 0.5 / automatic, 1e-6);
            }
            sizing.set(m_channel, size,
                       size == sizes.least ? tr("as fine as the pressure allows")
                                           : tr("the widest that keep the walls cool"),
                       {{"Δp", drop * std::pow(automatic / size, 3), Quantity::Pressure}});
        }
        return sizing[m_channel] > 0 ? sizing[m_channel] : automatic;
    }

    Tunable m_effectiveness;
    Tunable m_channel;
    Reading m_heat;
    Reading m_channelInUse;
    Reading m_speed;
    Reading m_wetted;
    Reading m_coke;
    Reading m_boiled;
    Reading m_boilingRise;
    Reading m_lockTime;
};

} // namespace

Behaviours jacketBehaviours()
{
    return {{"cooling-jacket", make<CoolingJacket>}};
}

} // namespace hardstart
