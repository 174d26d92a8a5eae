#include "core/sizing/engine_graph.h"

#include "core/base/names.h"
#include "core/parts/part_behaviour.h"
#include "core/sizing/goals.h"

namespace hardstart {
namespace {

struct EngineGraphText {
    Q_DECLARE_TR_FUNCTIONS(EngineGraph)
};

/// Keeps these stages, upstream first.
void keepInOrder(FeedGraph &graph, const ShipPlan &plan, std::set<int> kept)
{
    std::vector<FeedGraph::Stage> ordered;
    while (!kept.empty()) {
        const auto ready = std::ranges::find_if(kept, [&](int stage) {
            return std::ranges::none_of(graph.stages[stage].inlets, [&](int zone) {
                return std::ranges::any_of(graph.zones[zone].into,
                                           [&](int above) { return kept.contains(above); });
            });
        });
        if (ready == kept.end()) {
            throw OutOfReach{
                EngineGraphText::tr(
                    "The flow goes round a loop on its way to %1, which cannot be sized.")
                    .arg(inQuotes(plan.design.parts[graph.stages[*kept.begin()].part].id))};
        }
        ordered.push_back(graph.stages[*ready]);
        kept.erase(ready);
    }
    graph.stages = std::move(ordered);
    graph.link();
}

void checkInjectors(const FeedGraph &graph, const ShipPlan &plan)
{
    for (const FeedGraph::Stage &stage : graph.stages) {
        const PartDesign &part = plan.design.parts[stage.part];
        for (size_t inlet = 0; inlet < stage.inlets.size(); ++inlet) {
            if (graph.zones[stage.inlets[inlet]].into.empty()) {
                throw OutOfReach{
                    EngineGraphText::tr("Nothing feeds the port “%1” of %2. Lead a pipe to it from "
                                        "a tank that holds something.")
                        .arg(part.type->ports[stage.inletPorts[inlet]].label, inQuotes(part.id))};
            }
        }
    }
}

} // namespace

int decouplerBelow(const ShipPlan &plan, const Engine &engine)
{
    const auto heightOf = [&](int part) { return plan.design.parts[part].placement.at.centre().y; };
    double lowest = never;
    for (const Engine &each : plan.engines())
        lowest = std::min(lowest, heightOf(each.nozzles.front()));
    int found = -1;
    for (int part = 0; part < std::ssize(plan.design.parts); ++part) {
        if (plan.design.parts[part].type->capabilities.decoupler &&
            heightOf(part) < heightOf(engine.nozzles.front()) &&
            heightOf(part) > (found < 0 ? lowest : heightOf(found)))
            found = part;
    }
    return found;
}

std::vector<const Engine *> enginesToSize(const ShipPlan &plan, const QString &nozzle)
{
    std::vector<const Engine *> chosen;
    QStringList ids;
    for (const Engine &engine : plan.engines()) {
        if (plan.design.parts[engine.nozzles.front()].type->behaviour->feedRole() !=
            FeedRole::Nozzle)
            continue;
        QStringList own;
        for (const int part : engine.nozzles)
            own << plan.design.parts[part].id;
        if (nozzle.isEmpty() ? decouplerBelow(plan, engine) < 0 : indexOfName(nozzle, own) >= 0)
            chosen.push_back(&engine);
        ids += own;
    }
    if (chosen.empty() && !nozzle.isEmpty() && !ids.isEmpty())
        throw unknownName(EngineGraphText::tr("main nozzle"), nozzle, ids);
    if (chosen.empty())
        throw OutOfReach{EngineGraphText::tr("There is no engine to size. Lead pipes from a tank "
                                             "that holds something to a nozzle.")};
    return chosen;
}

FeedGraph graphOf(const ShipPlan &plan, const std::vector<const Engine *> &engines)
{
    using Stage = FeedGraph::Stage;
    FeedGraph graph = FeedGraph::of(plan);
    // The engines themselves, then the turbines that drive their pumps, then what presses their
    // tanks.
    std::vector<int> ends;
    const auto addEnds = [&](std::vector<int> Engine::*nozzles) {
        for (const Engine *engine : engines) {
            for (const int part : engine->*nozzles)
                ends.push_back(graph.stageOf(part));
        }
        return graph.allAbove(ends);
    };
    const std::set<int> main = addEnds(&Engine::nozzles);
    const std::set<int> fed = addEnds(&Engine::exhausts);
    for (const int stage : fed) {
        if (graph.stages[stage].kind != Stage::Kind::Source)
            continue;
        if (const int ullage = graph.stageOf(graph.stages[stage].part, Stage::Kind::Ullage);
            ullage >= 0)
            ends.push_back(ullage);
    }
    const std::set<int> all = graph.allAbove(ends);
    for (const int index : all) {
        Stage &stage = graph.stages[index];
        stage.isPressurant = !fed.contains(index);
        stage.isOverboard = fed.contains(index) && !main.contains(index);
    }
    keepInOrder(graph, plan, all);
    checkInjectors(graph, plan);

    for (const int turbine : graph.allThat(playing(FeedRole::Turbine))) {
        for (const int beside : graph.zones[graph.stages[turbine].inlets[0]].outOf) {
            Stage &stage = graph.stages[beside];
            stage.isBypass |=
                stage.role != FeedRole::Turbine && stage.outlet == graph.stages[turbine].outlet;
        }
    }
    return graph;
}

} // namespace hardstart
