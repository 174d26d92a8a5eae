#include "core/sizing/cycle.h"

#include "core/base/names.h"
#include "core/fluids/combustion.h"
#include "core/parts/part_behaviour.h"

#include <ranges>

namespace hardstart {
namespace {

constexpr double bypassShare = 0.1;       ///< of the flow that comes to a turbine
constexpr double overboardRatio = 14;     ///< of pressures, across turbines that exhaust overboard
constexpr double leastExhaustRatio = 2.5; ///< of their exhaust's pressure to the air's
constexpr double leastTankPressure = 3.5e5; // Pa over the air's, from which a turbopump can start
constexpr double leastRise = 0.05;          ///< of a pump, as a share of its inlet's pressure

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

/// Pa that a stage needs at an inlet, once what lies below it is known.
double Cycle::needOf(int index, int inlet) const
{
    constexpr double suctionMargin = 1.4; // times what just avoids cavitating
    constexpr double feedLoss = 1.5e4;    // Pa
    constexpr double boostShare = 0.08; // of a pump's outlet pressure, which a pump before it gives
    constexpr double regulatorMargin = 1.2;
    const Stage &stage = m_graph.stages[index];
    const Point &point = m_points[index];
    const double below = stage.outlet < 0 ? 0 : m_needs[stage.outlet];
    if (stage.kind == Stage::Kind::Ullage)
        return m_points[m_graph.stageOf(stage.part, Stage::Kind::Source)].sourcePressure;
    if (stage.isNozzle() && stage.isOverboard)
        return std::max(m_overboardPressure / overboardRatio,
                        leastExhaustRatio * m_goals.ambientPressure);
    if (stage.isNozzle())
        return point.aim.pressure;
    if (leadsOverboard(index))
        return m_overboardPressure;
    if (stage.isBypass)
        return 0;
    if (stage.role == FeedRole::Regulator)
        return regulatorMargin * below;
    if (stage.role != FeedRole::Pump)
        return below * (1 + point.drop.at(inlet));

    // A preburner whose turbine exhausts into the chamber has only the tanks' pressure to start on.
    constexpr double stagedStartShare = 0.02; // of the pump's outlet pressure
    const bool isStaged = !m_graph
                               .allThat([](const Stage &each) {
                                   return each.role == FeedRole::Turbine && !each.isOverboard;
                               })
                               .empty();
    double need =
        std::max(leastTankPressure, isStaged ? stagedStartShare * below : 0) * m_startBoost +
        m_goals.ambientPressure;
    if (point.sizing) {
        const double boiling = point.sizing->fluidAt(0).vapourPressure;
        need = std::max(need, inletSagOf(index) *
                                  (boiling + feedLoss +
                                   suctionMargin * (point.sizing->suctionPressure - boiling)));
    }
    const bool isBoosted = !m_graph.nearestAbove(index, playing(FeedRole::Pump)).empty();
    return isBoosted ? std::max(need, boostShare * below) : need;
}

/// A tank that nothing presses loses pressure as its gas swells and cools. One that is more than
/// half full would lose too much to be worth allowing for.
double Cycle::inletSagOf(int pump) const
{
    constexpr double exponent = 1.3;
    constexpr double fullest = 0.5;
    constexpr double warmLiquid = 3e5; // Pa of vapour pressure, which then keeps the tank's up
    const auto givesPressure = [](const Stage &stage) {
        return stage.role == FeedRole::Pump || stage.kind == Stage::Kind::Source;
    };
    double sag = 1;
    for (const int above : m_graph.nearestAbove(pump, givesPressure)) {
        const PartDesign &part = partOf(above);
        const Capabilities::Tank &tank = part.type->capabilities.tank;
        if (!tank || m_graph.stageOf(m_graph.stages[above].part, Stage::Kind::Ullage) >= 0)
            continue;
        const auto [fluid, temperature] = contentsOf(above);
        const double fill = m_goals.burnTime ? fullest : part.tuning[tank.fill.index];
        if (m_catalogue.fluids[fluid].vapourPressure(temperature) < warmLiquid)
            sag = std::max(sag, std::pow(1 - std::min(fill, fullest), -exponent));
    }
    return sag;
}

/// A branch that goes overboard makes do with the pressure that the main flow has where it leaves.
void Cycle::findNeeds()
{
    constexpr double ownFeedPressure = 2.5e6; // Pa, for turbines that have tanks of their own
    m_needs.assign(m_graph.zones.size(), 0);
    std::vector<double> overboardNeeds = m_needs;
    std::vector<double> mainNeeds = m_needs;
    for (int index = static_cast<int>(m_points.size()) - 1; index >= 0; --index) {
        const Stage &stage = m_graph.stages[index];
        for (int inlet = 0; inlet < std::ssize(stage.inlets); ++inlet) {
            const int zone = stage.inlets[inlet];
            const bool makesDo = stage.isOverboard && stage.role != FeedRole::Pump;
            double &need = makesDo ? overboardNeeds[zone] : mainNeeds[zone];
            need = std::max(need, needOf(index, inlet));
            m_needs[zone] = std::max(mainNeeds[zone], overboardNeeds[zone]);
        }
    }
    double share = never;
    for (size_t zone = 0; zone < m_needs.size(); ++zone) {
        const bool isSuction = std::ranges::any_of(m_graph.zones[zone].outOf, [&](int stage) {
            return m_graph.stages[stage].role == FeedRole::Pump;
        });
        if (mainNeeds[zone] > 0 && overboardNeeds[zone] > 0 && !isSuction)
            share = std::min(share, mainNeeds[zone] / overboardNeeds[zone]);
    }
    move(m_overboardPressure, share < never ? share * m_overboardPressure : ownFeedPressure);
}

void Cycle::findSourcePressures()
{
    constexpr double usualBottle = 25e6;   // Pa
    constexpr double leastBottleRatio = 3; // to the pressure that it is regulated to
    const std::vector<int> sources = m_graph.allThat(&Stage::isSource);
    std::map<int, double> wanted;
    for (const int index : sources)
        wanted[index] = m_needs[m_graph.stages[index].outlet];
    // A gas generator starts on its tanks' pressure alone. If its diluent came in at the lower one,
    // it would be shut out, and the flame would run hot or drown.
    for (const int burner : m_graph.allThat(playing(FeedRole::Burner))) {
        const int diluent = m_points[burner].diluent;
        if (diluent < 0 || !m_graph.stages[burner].isOverboard)
            continue;
        const std::vector<int> &inlets = m_graph.stages[burner].inlets;
        for (const int tank : m_graph.nearestInto(inlets[diluent], &Stage::isSource)) {
            for (const int other : m_graph.nearestAbove(burner, &Stage::isSource))
                wanted[tank] = std::max(wanted[tank], wanted[other]);
        }
    }
    // Tanks that one regulator or bottle presses must be at one pressure.
    const auto isUllage = [](const Stage &stage) { return stage.kind == Stage::Kind::Ullage; };
    const auto setsPressure = [](const Stage &stage) {
        return stage.role == FeedRole::Regulator || stage.kind == Stage::Kind::Source;
    };
    for (const int setter : m_graph.allThat(
             [&](const Stage &stage) { return stage.isPressurant && setsPressure(stage); })) {
        std::vector<int> tanks;
        for (const int below : m_graph.nearestBelow(setter, [&](const Stage &stage) {
                 return isUllage(stage) || setsPressure(stage);
             })) {
            if (isUllage(m_graph.stages[below]))
                tanks.push_back(m_graph.stageOf(m_graph.stages[below].part, Stage::Kind::Source));
        }
        double most = 0;
        for (const int tank : tanks)
            most = std::max(most, wanted[tank]);
        for (const int tank : tanks)
            wanted[tank] = most;
    }

    for (const int index : sources) {
        const Capabilities &can = partOf(index).type->capabilities;
        const Sizing given = sizingOf(m_graph.stages[index].part);
        const Tunable setting = can.tank ? can.tank.pressure : can.supply.pressure;
        const bool hasGas = !can.tank || given[can.tank.gas] > 0;
        const bool holdsLiquid = can.tank && given[can.tank.liquid] > 0;
        const auto [fluid, temperature] = contentsOf(index);
        const double boiling =
            holdsLiquid ? m_catalogue.fluids[fluid].vapourPressure(temperature) : 0;
        double pressure = std::max(wanted[index], boiling);
        if (given.isLocked(setting))
            pressure = hasGas ? given[setting] : boiling;
        else if (!holdsLiquid && can.tank && isRegulated(index) &&
                 given[setting] < leastBottleRatio * pressure)
            pressure = std::max(usualBottle, leastBottleRatio * pressure);
        else if (!holdsLiquid && isRegulated(index))
            pressure = std::max(pressure, given[setting]);
        move(m_points[index].sourcePressure, pressure);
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
