#include "core/sizing/sized_design.h"

#include "core/base/names.h"
#include "core/fluids/vessel.h"
#include "core/parts/part_behaviour.h"
#include "core/ship/placing.h"
#include "core/sizing/pipe_sizing.h"

namespace hardstart {
namespace {

constexpr double lastPressureRatio = 1.3; ///< of a spent bottle's pressure to its regulator's

double largestVolume(const PartType &tank)
{
    return tank.tunables[tank.capabilities.tank.volume.index].maximum;
}

/// Sizes what stores an engine's propellant, pressurant and electricity.
class StoreSizer
{
    Q_DECLARE_TR_FUNCTIONS(StoreSizer)

public:
    StoreSizer(const Cycle &cycle, std::map<int, Sizing> &sizings, std::optional<double> burnTime,
               double sag)
        : m_cycle(cycle), m_graph(cycle.graph()), m_sizings(sizings), m_burnTime(burnTime),
          m_sag(sag),
          m_reserve(
              cycle.plan().findEngine(cycle.partOf(m_graph.mainNozzles().front()).id)->reserve)
    {
    }

    void run(SizedDesign &sized)
    {
        std::map<int, double> flows; // kg/s by source, with both ports of a bottle as one
        for (const int stage : m_graph.allThat(
                 [](const auto &each) { return each.kind == FeedGraph::Stage::Kind::Source; }))
            flows[m_graph.stageOf(m_graph.stages[stage].part, FeedGraph::Stage::Kind::Source)] +=
                m_cycle.at(stage).flow;
        for (const auto &[stage, flow] : flows) {
            Sizing &sizing = sheetOf(m_graph.stages[stage].part);
            const Capabilities &can = sizing.type().capabilities;
            if (can.supply)
                setPressure(sizing, can.supply.pressure, stage);
            else if (sizing[can.tank.liquid] > 0)
                sizeTank(sizing, stage, sized);
            else
                sizeBottle(sizing, stage, flow, sized);
        }
        sizeBatteries(m_burnTime.value_or(0));
    }

private:
    Sizing &sheetOf(int part)
    {
        return m_sizings.try_emplace(part, m_cycle.sizingOf(part)).first->second;
    }

    void setPressure(Sizing &sizing, Tunable setting, int stage) const
    {
        sizing.set(setting, m_cycle.at(stage).sourcePressure,
                   tr("the sum of the pressure budget below it"));
    }

    void setVolume(Sizing &sizing, int stage, double volume, const QString &equation,
                   std::vector<Working::Term> terms) const
    {
        const Tunable setting = sizing.type().capabilities.tank.volume;
        sizing.set(setting, volume, equation, std::move(terms));
        if (const std::optional<Barrel> shape = m_cycle.partOf(stage).barrel()) {
            if (sizing[setting] > shape->volume())
                throw NeedsRoom{m_graph.stages[stage].part, &sizing.type(), sizing[setting]};
            return;
        }
        const PartType &roomy = tankFor(volume, m_cycle.catalogue());
        if (sizing[setting] < volume && largestVolume(roomy) > sizing[setting] &&
            sizing.type().like.isEmpty())
            throw NeedsRoom{m_graph.stages[stage].part, &roomy};
    }

    void checkRoom(const Sizing &sizing, int stage, double volume) const
    {
        const double room = sizing[sizing.type().capabilities.tank.volume];
        if (room >= volume * (1 - 1e-9))
            return;
        throw OutOfReach{
            tr("For that burn %1 must hold %2, and it holds at most %3. Use more tanks, or burn "
               "for no more than %4.")
                .arg(
                    inQuotes(m_cycle.partOf(stage).id), formatValue(volume, Quantity::Volume),
                    formatValue(room, Quantity::Volume),
                    formatValue(std::max(0.0, (m_burnTime.value_or(0) + m_reserve) * room / volume -
                                                  m_reserve),
                                Quantity::Time))};
    }

    /// Pa that it feeds, after any pump.
    double fedPressure(int stage) const
    {
        double most = m_cycle.at(stage).sourcePressure;
        for (const int pump : m_graph.nearestBelow(stage, playing(FeedRole::Pump)))
            most = std::max(most, m_cycle.streamIn(m_graph.stages[pump].outlet).pressure);
        return most;
    }

    void sizeTank(Sizing &sizing, int stage, SizedDesign &sized) const
    {
        constexpr double pressedFill = 0.9;
        constexpr Range blowdownFills{0.02, 0.5};
        constexpr double margin = 1.02; // so that it outlasts the tank that ends the burn
        const FluidTable &fluids = sizing.fluids();
        const Capabilities::Tank &tank = sizing.type().capabilities.tank;
        const double pressure = m_cycle.at(stage).sourcePressure;
        const double flow = m_cycle.at(stage).flow;
        const FluidState liquid =
            fluids.state(m_cycle.streamIn(m_graph.stages[stage].outlet).second, 1.02 * pressure);
        const int ullage =
            m_graph.stageOf(m_graph.stages[stage].part, FeedGraph::Stage::Kind::Ullage);
        if (ullage >= 0) {
            const FluidId gas =
                m_cycle.streamIn(m_graph.stages[ullage].inlets[0]).second.dominant().fluid;
            if (sizing[tank.gas] == 0 && gas != liquid.species.fluid)
                sizing.set(tank.gas, gas + 1, tr("the gas that presses it"));
        }
        if (sizing[tank.gas] == 0 && pressure > 1.001 * liquid.vapourPressure) {
            sizing.set(tank.gas, fluids.find("helium") + 1,
                       tr("its own vapour gives too little pressure"),
                       {{"pᵥ", liquid.vapourPressure, Quantity::Pressure}});
        }
        if (sizing[tank.gas] > 0)
            setPressure(sizing, tank.pressure, stage);

        if (m_burnTime) {
            const bool isPressed =
                ullage >= 0 && !m_graph.nearestAbove(ullage, playing(FeedRole::Regulator)).empty();
            if (isPressed) {
                sizing.set(tank.fill, pressedFill, tr("a regulator keeps up its pressure"));
            } else {
                sizing.set(tank.fill,
                           std::clamp(m_sag * fedPressure(stage) / pressure, blowdownFills.least,
                                      blowdownFills.most),
                           "fill = Δp/p",
                           {{"Δp", m_sag * fedPressure(stage), Quantity::Pressure},
                            {"p", pressure, Quantity::Pressure}});
            }
            // Fuel runs out last, as a turbine or a wall would not stand a flame with too little of
            // it.
            const double seconds =
                (*m_burnTime + m_reserve) * (fluids.isOxidiser(liquid.species.fluid) ? 1 : margin);
            const double volume = flow * seconds / liquid.density;
            if (!sizing.isLocked(tank.volume)) {
                setVolume(sizing, stage, volume / sizing[tank.fill], "V = ṁ·t/(ρ·fill)",
                          {{"ṁ", flow, Quantity::MassFlow},
                           {"t", seconds, Quantity::Time},
                           {"ρ", liquid.density, Quantity::Number, "kg/m³"},
                           {"fill", sizing[tank.fill], Quantity::Share}});
            }
            checkRoom(sizing, stage,
                      volume / (sizing.isLocked(tank.fill) ? sizing[tank.fill] : pressedFill));
            if (std::abs(sizing[tank.volume] * sizing[tank.fill] / volume - 1) > 1e-6) {
                sizing.set(tank.fill, std::min(pressedFill, volume / sizing[tank.volume]),
                           "fill = ṁ·t/(ρ·V)",
                           {{"ṁ", flow, Quantity::MassFlow},
                            {"t", seconds, Quantity::Time},
                            {"V", sizing[tank.volume], Quantity::Volume}});
            }
        }
        const double mass = sizing[tank.volume] * sizing[tank.fill] * liquid.density;
        sized.duration = std::min(sized.duration, std::max(0.0, mass / flow - m_reserve));
    }

    void sizeBottle(Sizing &sizing, int stage, double flow, SizedDesign &sized) const
    {
        constexpr double coolingMargin =
            1.5; // it cools as it empties, and so keeps more of its gas
        const Capabilities::Tank &tank = sizing.type().capabilities.tank;
        setPressure(sizing, tank.pressure, stage);
        const double first = sizing[tank.pressure];
        double last = (1 - m_sag) * first;
        if (m_cycle.isRegulated(stage)) {
            last = 0;
            for (const int regulator : m_graph.nearestBelow(stage, playing(FeedRole::Regulator)))
                last =
                    std::max(last, lastPressureRatio *
                                       m_cycle.streamIn(m_graph.stages[regulator].outlet).pressure);
        }
        const Substance &gas = sizing.fluids()[static_cast<FluidId>(sizing[tank.gas]) - 1];
        const double temperature =
            sizing[tank.temperature] > 0 ? sizing[tank.temperature] : roomTemperature;
        const double usable = 1 / gas.gas(temperature, first).volume -
                              coolingMargin / gas.gas(temperature, last).volume;
        const double perVolume = std::max(
            usable, (1 - last / first) / gas.gas(temperature, first).volume / coolingMargin);
        const bool isPropellant = !m_graph.stages[stage].isPressurant;
        if (m_burnTime && !sizing.isLocked(tank.volume)) {
            const double seconds = *m_burnTime + (isPropellant ? 0 : m_reserve);
            setVolume(sizing, stage, flow * seconds / perVolume, "V = ṁ·t/(ρ₁ − ρ₂)",
                      {{"ṁ", flow, Quantity::MassFlow},
                       {"t", seconds, Quantity::Time},
                       {"ρ₁ − ρ₂", perVolume, Quantity::Number, "kg/m³"}});
            checkRoom(sizing, stage, flow * seconds / perVolume);
        }
        if (isPropellant && m_cycle.isRegulated(stage))
            sized.duration = std::min(sized.duration, perVolume * sizing[tank.volume] / flow);
        else if (isPropellant)
            sized.duration = std::min(
                sized.duration, m_burnTime.value_or(sizing[tank.volume] /
                                                    gas.gas(temperature, first).volume / flow));
    }

    /// The largest battery grows to make up what the others lack.
    void sizeBatteries(double seconds)
    {
        constexpr double margin = 1.15;
        constexpr double startingSeconds = 4; // of full power, to spin up and run down
        constexpr double forIgniters = 2e4;   // J
        if (seconds == 0)
            return;
        double power = 0;
        for (const auto &[part, sizing] : m_sizings)
            power += sizing.electricPower;
        const std::vector<PartDesign> &parts = m_cycle.plan().design.parts;
        double others = 0;
        int largest = -1;
        const auto capacityOf = [&](int part) {
            return parts[part].tuning[parts[part].type->capabilities.battery.capacity.index];
        };
        for (int part = 0; part < std::ssize(parts); ++part) {
            const Capabilities::Battery &battery = parts[part].type->capabilities.battery;
            if (!battery || parts[part].tuning[battery.connected.index] == 0)
                continue;
            others += capacityOf(part);
            if (!m_cycle.sizingOf(part).isLocked(battery.capacity) &&
                (largest < 0 || capacityOf(part) > capacityOf(largest)))
                largest = part;
        }
        if (largest < 0)
            return;
        others -= capacityOf(largest);
        const double lacking = margin * power * (seconds + startingSeconds) + forIgniters - others;
        if (lacking > capacityOf(largest)) {
            sheetOf(largest).set(parts[largest].type->capabilities.battery.capacity, lacking,
                                 "E = 1.15·P·t − E₀",
                                 {{"P", power, Quantity::Power},
                                  {"t", seconds + startingSeconds, Quantity::Time},
                                  {"E₀", others, Quantity::Energy}});
        }
    }

    const Cycle &m_cycle;
    const FeedGraph &m_graph;
    std::map<int, Sizing> &m_sizings;
    std::optional<double> m_burnTime;
    double m_sag;
    double m_reserve; // s
};

/// What flows in a zone. One that only hangs from a tank has the tank's own stream.
const Stream &streamGuarded(const Cycle &cycle, int zone)
{
    const FeedGraph &graph = cycle.graph();
    for (const FeedGraph::Stage &stage : graph.stages) {
        const auto isInZone = [&](int junction) { return graph.zoneOf[junction] == zone; };
        if (cycle.streamIn(zone).second.isEmpty() && stage.kind == FeedGraph::Stage::Kind::Source &&
            std::ranges::any_of(cycle.plan().layout.portJunctions[stage.part], isInZone))
            return cycle.streamIn(stage.outlet);
    }
    return cycle.streamIn(zone);
}

/// Relief valves, burst discs and start cartridges go by the flow at their first port.
void sizeSideParts(const Cycle &cycle, std::map<int, Sizing> &sizings)
{
    const ShipPlan &plan = cycle.plan();
    for (int part = 0; part < std::ssize(plan.design.parts); ++part) {
        const PartType &type = *plan.design.parts[part].type;
        if (const FeedRole role = type.behaviour->feedRole();
            role != FeedRole::Relief && role != FeedRole::Starter)
            continue;
        const Stream &guarded =
            streamGuarded(cycle, cycle.graph().zoneOf[plan.layout.portJunctions[part][0]]);
        if (guarded.second.isEmpty())
            continue;
        Sizing sizing = cycle.sizingOf(part);
        sizing.inlets = {guarded};
        type.behaviour->size(sizing);
        sizings.emplace(part, std::move(sizing));
    }
}

/// A reactor's controller holds the core at the temperature for which it was sized.
void sizeControllers(const Cycle &cycle, std::map<int, Sizing> &sizings)
{
    constexpr double rate = 4; // in a second
    constexpr double gain = 6;
    for (const int reactor : cycle.graph().allThat(playing(FeedRole::Reactor))) {
        const int part = cycle.controllerOf(reactor);
        const std::optional<Sizing> &core = cycle.at(reactor).sizing;
        if (part < 0 || !core)
            continue;
        Sizing sizing = cycle.sizingOf(part);
        const Capabilities::Controller &controller = sizing.type().capabilities.controller;
        sizing.set(controller.target, core->wall.temperature,
                   StoreSizer::tr("the core's temperature"));
        sizing.set(controller.rate, rate, StoreSizer::tr("what steadies a core"));
        sizing.set(controller.gain, gain, StoreSizer::tr("what steadies a core"));
        sizings.emplace(part, std::move(sizing));
    }
}

} // namespace

const PartType &tankFor(double volume, const Catalogue &catalogue)
{
    const auto rank = [&](const PartType &type) {
        const bool isOwnTank =
            type.capabilities.tank && !type.capabilities.tank.length && type.like.isEmpty();
        const double spare = isOwnTank ? largestVolume(type) - volume : -never;
        return std::pair(spare < 0, std::abs(spare));
    };
    return *std::ranges::min_element(catalogue.partTypes, {}, rank);
}

ShipDesign withLargerTank(const ShipPlan &plan, const NeedsRoom &tank, const Catalogue &catalogue)
{
    constexpr int furthest = 60; // tiles
    if (const PartDesign &part = plan.design.parts[tank.part]; part.barrel()) {
        try {
            return edited(plan.design,
                          stretching(plan, tank.part, shapeToHold(part, tank.volume), catalogue));
        } catch (const InputError &error) {
            throw OutOfReach{StoreSizer::tr("%1 must be longer, and there is no room: %2.")
                                 .arg(inQuotes(part.id), error.message())};
        }
    }
    Placement placement = plan.design.parts[tank.part].placement;
    for (int moved = 0; moved <= furthest; ++moved, ++placement.at.r) {
        try {
            const ShipPlan grown(
                edited(plan.design, replacing(plan, tank.part, *tank.type, placement)), catalogue);
            // Its ports must not have landed on other plumbing.
            if (grown.layout.junctions.size() - grown.layout.runs.size() ==
                    plan.layout.junctions.size() - plan.layout.runs.size() &&
                std::ranges::equal(grown.engines(), plan.engines(), {}, &Engine::parts,
                                   &Engine::parts))
                return grown.design;
        } catch (const InputError &) {
            continue; // there is no room here
        }
    }
    throw OutOfReach{
        StoreSizer::tr("%1 must be a larger kind of tank, and there is no room for one.")
            .arg(inQuotes(plan.design.parts[tank.part].id))};
}

double toFourDigits(double value)
{
    return QString::number(value, 'g', 4).toDouble();
}

SizedDesign::SizedDesign(const Cycle &cycle, std::optional<double> burnTime, double sag)
    : design(cycle.plan().design), pipeWorking(sizePipes(cycle))
{
    std::map<int, Sizing> sizings = cycle.sizings();
    StoreSizer(cycle, sizings, burnTime, sag).run(*this);
    sizeSideParts(cycle, sizings);
    sizeControllers(cycle, sizings);

    for (auto &[index, sizing] : sizings) {
        PartDesign &part = design.parts[index];
        const FeedRole role = part.type->behaviour->feedRole();
        const Tunable rating = part.type->capabilities.rating;
        if (rating && sizing[rating] > 0 &&
            (role != FeedRole::None || part.type->capabilities.tank))
            sizing.set(rating, 0,
                       StoreSizer::tr("built for the highest pressure that can reach it"));
        for (const Working &step : sizing.working()) {
            const TunableSpec &spec = part.type->tunables[step.tunable];
            const double value = sizing[Tunable{step.tunable}];
            part.tuning[step.tunable] =
                value == 0 ? 0 : std::clamp(toFourDigits(value), spec.minimum, spec.maximum);
        }
        working[index] = sizing.working();

        const int stage = cycle.graph().stageOf(index);
        const Tunable control{part.type->operated};
        if (!control || role == FeedRole::None || sizing.isLocked(control) ||
            (stage >= 0 && cycle.graph().stages[stage].isBypass))
            continue;
        const bool isSized =
            std::ranges::count(sizing.working(), control.index, &Working::tunable) > 0;
        running.push_back({stage, index, isSized ? part.tuning[control.index] : 1});
        part.tuning[control.index] = 0;
        std::erase_if(working[index],
                      [&](const Working &step) { return step.tunable == control.index; });
    }
    for (PipeDesign &pipe : design.pipes) {
        if (const auto found = pipeWorking.find(pipe.id);
            found != pipeWorking.end() && !cycle.goals().keptPipes.contains(pipe.id)) {
            pipe.bore = std::clamp(QString::number(found->second.wanted, 'g', 2).toDouble(),
                                   smallestBore, largestBore);
            pipe.rating = 0;
        }
    }
}

} // namespace hardstart
