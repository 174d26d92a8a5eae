#include "core/sizing/cycle.h"

#include "core/base/names.h"
#include "core/fluids/combustion.h"
#include "core/parts/part_behaviour.h"

#include <ranges>

namespace hardstart {
namespace {

constexpr double bypassShare = 0.1; ///< of the flow that comes to a turbine
constexpr double leastRise = 0.05;  ///< of a pump, as a share of its inlet's pressure

/// The share of the pressure below it that a part customarily drops.
double customaryDrop(FeedRole role)
{
    switch (role) {
    case FeedRole::Burner:
        return 0.2; // enough that the chamber's pressure does not shake the feed
    case FeedRole::Venturi:
        return 0.3;        // so that it stays choked
    case FeedRole::Jacket: // only a start, as its channels set it
    case FeedRole::Reactor:
        return 0.12;
    case FeedRole::Turbine:
        return 0.1; // only a start, as its shaft sets it
    case FeedRole::Valve:
        return 0.05;
    default:
        return 0.02;
    }
}

} // namespace

Cycle::Cycle(const ShipPlan &plan, const Catalogue &catalogue, FeedGraph graph, EngineGoals goals,
             double margin)
    : m_plan(plan), m_catalogue(catalogue), m_graph(std::move(graph)), m_goals(std::move(goals)),
      m_margin(margin), m_locked(locksOf(plan.design, m_goals.kept)),
      m_points(m_graph.stages.size()), m_overboardPressure(m_goals.chamberPressure.value_or(0))
{
    for (int index = 0; index < std::ssize(m_points); ++index)
        prepare(index);
}

void Cycle::prepare(int index)
{
    constexpr double typicalExhaustSpeed = 3000; // m/s
    constexpr double typicalBleed = 0.03;        // of the flow
    const Stage &stage = m_graph.stages[index];
    Point &point = m_points[index];
    const bool isOnLowPressure =
        stage.isPressurant || (!m_graph.nearestBelow(index, playing(FeedRole::Pump)).empty() &&
                               m_graph.nearestAbove(index, playing(FeedRole::Pump)).empty());
    point.drop.fill(
        (stage.role == FeedRole::Venturi ? 1 : m_margin) *
        customaryDrop(isOnLowPressure && !playing(FeedRole::Burner, FeedRole::Venturi)(stage)
                          ? FeedRole::None
                          : stage.role));
    point.aim = {m_goals.thrust.value_or(0) / static_cast<double>(m_graph.mainNozzles().size()),
                 m_goals.chamberPressure.value_or(0), m_goals.mixtureRatio.value_or(0),
                 m_goals.turbineTemperature.value_or(0)};
    if (stage.isNozzle() && !stage.isOverboard)
        point.wantedFlow = point.aim.thrust / typicalExhaustSpeed;
    if (leadsOverboard(index) || stage.kind == Stage::Kind::Ullage)
        point.wantedFlow = typicalBleed * point.aim.thrust / typicalExhaustSpeed;
    if (stage.role == FeedRole::Burner) { // gas needs less of a drop to spread evenly
        for (size_t inlet = 0; inlet < stage.inlets.size(); ++inlet) {
            if (!m_graph
                     .nearestInto(stage.inlets[inlet], playing(FeedRole::Turbine, FeedRole::Burner))
                     .empty())
                point.drop.at(inlet) /= 2;
        }
    }
}

/// The first turbine on a way overboard. Its shaft sets its flow, and not its drop.
bool Cycle::leadsOverboard(int turbine) const
{
    const auto isOverboardTurbine = [](const Stage &stage) {
        return stage.role == FeedRole::Turbine && stage.isOverboard;
    };
    return isOverboardTurbine(m_graph.stages[turbine]) &&
           m_graph.nearestAbove(turbine, isOverboardTurbine).empty();
}

Sizing Cycle::sizingOf(int part) const
{
    const PartDesign &design = m_plan.design.parts[part];
    Sizing sizing(*design.type, design.tuning, m_locked[part], m_catalogue);
    sizing.ambientPressure = m_goals.ambientPressure;
    return sizing;
}

std::map<int, Sizing> Cycle::sizings() const
{
    std::map<int, Sizing> all = m_shaftParts;
    for (size_t index = 0; index < m_points.size(); ++index) {
        if (const std::optional<Sizing> &sizing = m_points[index].sizing)
            all.emplace(m_graph.stages[index].part, *sizing);
    }
    return all;
}

bool Cycle::isRegulated(int source) const
{
    const auto ends = [](const Stage &stage) {
        return stage.role == FeedRole::Regulator || stage.role == FeedRole::Pump ||
               stage.outlet < 0;
    };
    return std::ranges::all_of(m_graph.nearestBelow(source, ends), [&](int stage) {
        return m_graph.stages[stage].role == FeedRole::Regulator;
    });
}

int Cycle::controllerOf(int stage) const
{
    const int reactor = m_graph.stages[stage].part;
    const PartType &type = *partOf(stage).type;
    for (int index = 0; index < std::ssize(m_plan.design.parts); ++index) {
        const PartDesign &part = m_plan.design.parts[index];
        if (!part.type->capabilities.controller)
            continue;
        const auto input = m_plan.findValue(part.links.value(part.type->links[0].name));
        const auto output = m_plan.findTunable(part.links.value(part.type->links[1].name));
        if (input && output && input->part == reactor && output->part == reactor &&
            input->index == type.capabilities.wallTemperature.index &&
            output->index == type.operated)
            return index;
    }
    return -1;
}

void Cycle::solve()
{
    settle();
    check();
}

void Cycle::settle()
{
    constexpr int mostPasses = 400;
    constexpr double settled = 2e-5;
    m_balances.clear();
    for (int pass = 0; pass < mostPasses; ++pass) {
        m_largestChange = 0;
        findFlows();
        // The second round passes the tanks' pressures on to what presses them.
        for (int round = 0; round < 2; ++round) {
            findNeeds();
            findSourcePressures();
        }
        carryFluid();
        adjust();
        if (m_largestChange < settled)
            break;
    }
}

void Cycle::move(double &value, double next)
{
    if (!std::isfinite(next))
        throw OutOfReach{tr("No steady flow was found for this plumbing.")};
    m_largestChange =
        std::max(m_largestChange, std::abs(next - value) / std::max(std::abs(next), 1e-12));
    value = next;
}

/// Overboard turbines push their flow down to their nozzles. All else is drawn from below.
void Cycle::findFlows()
{
    const auto shareOf = [&](int index, const std::vector<int> &among) {
        const auto weightOf = [&](int each) {
            return m_graph.stages[each].isBypass ? bypassShare : 1 - bypassShare;
        };
        double total = 0;
        for (const int each : among)
            total += weightOf(each);
        return weightOf(index) / total;
    };
    std::vector<double> pushed(m_graph.zones.size());
    std::vector<bool> isPushed(m_points.size());
    for (int index = 0; index < std::ssize(m_points); ++index) {
        const Stage &stage = m_graph.stages[index];
        if (!stage.isOverboard || stage.inlets.empty())
            continue;
        const FeedGraph::Zone &from = m_graph.zones[stage.inlets[0]];
        double flow = pushed[stage.inlets[0]] * shareOf(index, from.outOf);
        for (const int beside : from.outOf) {
            if (leadsOverboard(beside) && (beside == index || stage.isBypass))
                flow = m_points[beside].wantedFlow *
                       (stage.isBypass ? bypassShare / (1 - bypassShare) : 1);
        }
        isPushed[index] = flow > 0;
        m_points[index].flow = flow;
        if (stage.outlet >= 0)
            pushed[stage.outlet] += flow;
    }

    std::vector<double> drawn(m_graph.zones.size());
    for (int index = static_cast<int>(m_points.size()) - 1; index >= 0; --index) {
        const Stage &stage = m_graph.stages[index];
        Point &point = m_points[index];
        if (!isPushed[index])
            point.flow = stage.outlet < 0 ? point.wantedFlow
                                          : drawn[stage.outlet] *
                                                shareOf(index, m_graph.zones[stage.outlet].into);
        if (stage.inlets.size() == 2) {
            drawn[stage.inlets[0]] += point.flow * (1 - point.secondShare);
            drawn[stage.inlets[1]] += point.flow * point.secondShare;
        } else if (!stage.inlets.empty()) {
            drawn[stage.inlets[0]] += point.flow;
        }
    }
}

std::pair<FluidId, double> Cycle::contentsOf(int index) const
{
    const PartDesign &part = partOf(index);
    const Capabilities &can = part.type->capabilities;
    const auto setting = [&](Tunable tunable) { return part.tuning[tunable.index]; };
    const bool holdsLiquid = can.tank && setting(can.tank.liquid) > 0;
    const Tunable choice = holdsLiquid ? can.tank.liquid
                           : can.tank  ? can.tank.gas
                                       : can.supply.fluid;
    const FluidId fluid = static_cast<FluidId>(setting(choice)) - 1;
    const Substance &substance = m_catalogue.fluids[fluid];
    double temperature = setting(can.tank ? can.tank.temperature : can.supply.temperature);
    if (temperature == 0)
        temperature = holdsLiquid ? substance.referenceTemperature
                      : can.tank  ? roomTemperature
                                  : substance.storageTemperature;
    return {fluid, temperature};
}

Parcel Cycle::sourceKilogram(int index) const
{
    constexpr double justLiquid = 1.0001;
    const auto [fluid, temperature] = contentsOf(index);
    const Capabilities::Tank &tank = partOf(index).type->capabilities.tank;
    const bool holdsLiquid = tank && partOf(index).tuning[tank.liquid.index] > 0;
    const double least = holdsLiquid
                             ? justLiquid * m_catalogue.fluids[fluid].vapourPressure(temperature)
                             : atmosphere;
    return m_catalogue.fluids.parcel(fluid, 1, temperature,
                                     std::max(least, m_points[index].sourcePressure));
}

/// Pressure to spare is dropped in the first valve, or else in the injector. A liquid that is near
/// boiling keeps it as far as the injector.
double Cycle::outletPressureOf(int index) const
{
    const Stage &stage = m_graph.stages[index];
    const double need = m_needs[stage.outlet];
    const Stream &entering = m_streams[stage.inlets[0]];
    if (stage.role == FeedRole::Pump)
        return std::max(need, (1 + leastRise) * entering.pressure);
    const FeedGraph::Zone &below = m_graph.zones[stage.outlet];
    const bool isPinned =
        below.into.size() > 1 || std::ranges::any_of(below.outOf, [&](int next) {
            return playing(FeedRole::Turbine, FeedRole::Nozzle)(m_graph.stages[next]);
        });
    if (isPinned || playing(FeedRole::Burner, FeedRole::Turbine, FeedRole::Regulator)(stage))
        return need;
    const bool mayBoil =
        m_catalogue.fluids.state(entering.second, entering.pressure).vapourPressure > need / 2;
    const bool feedsAPump = !m_graph.nearestBelow(index, playing(FeedRole::Pump)).empty();
    if (stage.role == FeedRole::Venturi ||
        (stage.role == FeedRole::Valve && !mayBoil && !feedsAPump && !stage.isPressurant))
        return need;
    return std::max(need, entering.pressure / (1 + m_points[index].drop[0]));
}

void Cycle::carryFluid()
{
    constexpr double justAbove = 1.0002; // so that a liquid under its own vapour leaves as a liquid
    m_streams.assign(m_graph.zones.size(), {});
    for (int index = 0; index < std::ssize(m_points); ++index) {
        const Stage &stage = m_graph.stages[index];
        if (stage.kind == Stage::Kind::Part) {
            sizePart(index);
        } else if (stage.kind == Stage::Kind::Source) {
            Stream &stream = m_streams[stage.outlet];
            stream.second.add(sourceKilogram(index).scaled(m_points[index].flow));
            stream.pressure = justAbove * m_points[index].sourcePressure;
            // What lies between a bottle and its regulator must still pass the flow when that is
            // spent.
            if (m_catalogue.fluids.state(stream.second, stream.pressure).vapourPressure == 0 &&
                isRegulated(index))
                stream.pressure = std::min(stream.pressure, m_needs[stage.outlet]);
        }
    }
}

void Cycle::sizePart(int index)
{
    constexpr double overboardAreaRatio = 4;
    const Stage &stage = m_graph.stages[index];
    Point &point = m_points[index];
    Sizing sizing = sizingOf(stage.part);
    sizing.isBypass = stage.isBypass;
    sizing.drivesTurbine =
        stage.role == FeedRole::Burner && !m_graph.turbinesDrivenBy(index).empty();
    sizing.outletPressure = stage.outlet < 0 ? m_goals.ambientPressure : outletPressureOf(index);
    sizing.areaRatio = stage.isOverboard ? overboardAreaRatio : m_goals.areaRatio.value_or(0);
    for (size_t inlet = 0; inlet < stage.inlets.size(); ++inlet) {
        const Stream &stream = m_streams[stage.inlets[inlet]];
        const double share = stage.inlets.size() == 1 ? 1
                             : inlet == 1             ? point.secondShare
                                                      : 1 - point.secondShare;
        // Too little pressure is reported once the passes have settled, and must not stop them.
        const double least = stage.role == FeedRole::Pump
                                 ? 0
                                 : sizing.outletPressure * (1 + point.drop.at(inlet) / 2);
        sizing.inlets.push_back(
            {stream.kilogram().scaled(share * point.flow), std::max(stream.pressure, least)});
    }
    sizing.shaftSpeed = point.speed;
    sizing.inletSag = stage.role == FeedRole::Pump ? inletSagOf(index) : 1;
    if (stage.role == FeedRole::Jacket)
        describeJacket(index, sizing);
    else
        describeWall(index, sizing);
    sizing.outflow = sizing.inlets[0].second;
    if (stage.role != FeedRole::None)
        partOf(index).type->behaviour->size(sizing);
    if (stage.outlet >= 0) {
        m_streams[stage.outlet].second.add(sizing.outflow);
        m_streams[stage.outlet].pressure = sizing.outletPressure;
    }
    if (stage.role == FeedRole::Jacket)
        noteCooling(index, sizing);
    point.sizing = std::move(sizing);
}

void Cycle::adjust()
{
    constexpr Range drops{0.003, 5};
    const FluidTable &fluids = m_catalogue.fluids;
    const auto engines = static_cast<double>(m_graph.mainNozzles().size());
    double exhaustThrust = 0; // N for each engine
    for (size_t index = 0; index < m_points.size(); ++index) {
        const std::optional<Sizing> &sizing = m_points[index].sizing;
        exhaustThrust += sizing && m_graph.stages[index].isOverboard ? sizing->thrust / engines : 0;
    }
    for (int index = 0; index < std::ssize(m_points); ++index) {
        const Stage &stage = m_graph.stages[index];
        Point &point = m_points[index];
        if (stage.kind ==
            Stage::Kind::Ullage) { // the gas takes the liquid's place, at its temperature
            const int tank = m_graph.stageOf(stage.part, Stage::Kind::Source);
            const double pressure = m_points[tank].sourcePressure;
            const FluidState liquid = fluids.state(sourceKilogram(tank), 1.01 * pressure);
            const Substance &gas = fluids[m_streams[stage.inlets[0]].second.dominant().fluid];
            move(point.wantedFlow, m_points[tank].flow / liquid.density * pressure /
                                       (gas.gasConstant * liquid.temperature));
        }
        if (!point.sizing)
            continue;
        if (stage.isNozzle() && !stage.isOverboard) {
            if (point.sizing->thrust <= 0)
                throw OutOfReach{tr("%1 makes no thrust against the air at that pressure.")
                                     .arg(inQuotes(partOf(index).id))};
            move(point.wantedFlow,
                 point.flow * point.aim.thrust / (point.sizing->thrust + exhaustThrust));
        }
        if (stage.role == FeedRole::Burner && stage.inlets.size() == 2) {
            adjustBurner(index);
            adjustFilm(index);
        }
        // A bore that is locked, or at the end of its range, sets its own drop. So does a jacket.
        for (size_t inlet = 0; inlet < stage.inlets.size() && stage.outlet >= 0; ++inlet) {
            const double oversize = point.sizing->oversize.at(inlet);
            const double dropped =
                point.sizing->inlets[inlet].pressure / point.sizing->outletPressure - 1;
            if (std::abs(oversize - 1) > 1e-6 && !stage.isBypass)
                move(point.drop.at(inlet), std::clamp(dropped / oversize, drops.least, drops.most));
        }
    }
    for (const std::vector<int> &shaft : m_plan.shafts)
        adjustShaft(shaft);
}

void Cycle::check() const
{
    constexpr double tolerance = 0.02;
    const auto pressure = [](double value) { return formatValue(value, Quantity::Pressure); };
    for (const auto &[turbine, balance] : m_balances) {
        if (balance.given < (1 - tolerance) * balance.needed) {
            throw OutOfReach{tr("At %1 the turbine %2 gives %3, and its pumps need %4.")
                                 .arg(pressure(m_goals.chamberPressure.value_or(0)),
                                      inQuotes(partOf(turbine).id),
                                      formatValue(balance.given, Quantity::Power),
                                      formatValue(balance.needed, Quantity::Power))};
        }
    }
    for (int index = 0; index < std::ssize(m_points); ++index) {
        const Stage &stage = m_graph.stages[index];
        const Point &point = m_points[index];
        const PartDesign &part = partOf(index);
        const bool feedsAPump = !m_graph.nearestBelow(index, playing(FeedRole::Pump)).empty();
        if (stage.kind == Stage::Kind::Source && !feedsAPump &&
            point.sourcePressure < (1 - tolerance) * m_needs[stage.outlet]) {
            throw OutOfReach{tr("%1 is kept at %2, and the engine needs %3 from it.")
                                 .arg(inQuotes(part.id), pressure(point.sourcePressure),
                                      pressure(m_needs[stage.outlet]))};
        }
        if (!point.sizing)
            continue;
        for (const Working &step : point.sizing->working()) {
            const TunableSpec &spec = part.type->tunables[step.tunable];
            // Elsewhere a size that is out of range only changes the drop.
            const bool isExact = playing(FeedRole::Nozzle, FeedRole::Turbine)(stage) &&
                                 spec.quantity == Quantity::Length;
            if (step.wanted > (1 + tolerance) * spec.maximum &&
                (isExact || spec.quantity != Quantity::Length)) {
                throw OutOfReach{tr("%1 needs “%2” to be %3, and it goes up to %4.")
                                     .arg(inQuotes(part.id), spec.label, spec.format(step.wanted),
                                          spec.format(spec.maximum))};
            }
            if (step.wanted < (1 - tolerance) * spec.minimum && isExact) {
                throw OutOfReach{tr("%1 needs “%2” to be %3, and it goes down to %4.")
                                     .arg(inQuotes(part.id), spec.label, spec.format(step.wanted),
                                          spec.format(spec.minimum))};
            }
        }
    }
}

} // namespace hardstart
