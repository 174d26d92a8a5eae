// The goals that a layout gets where the player has stated none.
#include "core/analysis/usual_ratio.h"
#include "core/sizing/engine_graph.h"
#include "core/sizing/sizer.h"

#include <QCoreApplication>

namespace hardstart {
namespace {

struct DefaultGoalsText {
    Q_DECLARE_TR_FUNCTIONS(DefaultGoals)
};

/// Pa that engines with such a feed usually have.
double usualPressure(const FeedGraph &graph)
{
    constexpr double pressureFed = 1.5e6;
    constexpr double electric = 4e6;
    constexpr double expander = 3e6;
    constexpr double open = 7e6;
    constexpr double staged = 15e6;
    const std::vector<int> turbines = graph.allThat(playing(FeedRole::Turbine));
    if (turbines.empty())
        return graph.allThat(playing(FeedRole::Pump)).empty() ? pressureFed : electric;
    if (graph.nearestAbove(turbines[0], playing(FeedRole::Burner)).empty())
        return expander;
    return graph.stages[turbines[0]].isOverboard ? open : staged;
}

} // namespace

EngineGoals withDefaults(const ShipPlan &plan, const Catalogue &catalogue, EngineGoals goals)
{
    constexpr double usualThrust = 1e4; // N for each engine
    constexpr double coldGasThrust = 50;
    const std::vector<const Engine *> engines = enginesToSize(plan, goals.nozzle);
    const FeedGraph graph = graphOf(plan, engines);
    const bool isHeated = !graph.allThat(playing(FeedRole::Burner, FeedRole::Reactor)).empty();
    if (!goals.thrust)
        goals.thrust = (isHeated ? usualThrust : coldGasThrust) *
                       static_cast<double>(graph.mainNozzles().size());
    if (!goals.chamberPressure)
        goals.chamberPressure = usualPressure(graph);
    const bool mixes =
        !graph
             .nearestAbove(graph.mainNozzles().front(),
                           [](const FeedGraph::Stage &stage) { return stage.inlets.size() == 2; })
             .empty();
    if (goals.mixtureRatio && !mixes)
        throw OutOfReach{
            DefaultGoalsText::tr("This engine has only one propellant, and so no mixture ratio.")};
    if (!goals.mixtureRatio && mixes)
        goals.mixtureRatio = usualRatio(plan, catalogue.fluids, *engines.front()).value_or(1);
    return goals;
}

} // namespace hardstart
