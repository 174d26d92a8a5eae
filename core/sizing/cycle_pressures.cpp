// How a Cycle marches upstream from its nozzles, to find the pressure that each stage needs.
#include "core/base/names.h"
#include "core/parts/part_behaviour.h"
#include "core/sizing/cycle.h"

#include <ranges>

namespace hardstart {
namespace {

constexpr double overboardRatio = 14;     ///< of pressures, across turbines that exhaust overboard
constexpr double leastExhaustRatio = 2.5; ///< of their exhaust's pressure to the air's
constexpr double leastTankPressure = 3.5e5; // Pa over the air's, from which a turbopump can start

} // namespace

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

} // namespace hardstart
