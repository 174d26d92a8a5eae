#include "core/ship/engines.h"

#include "core/circuit/disjoint_sets.h"
#include "core/parts/part_behaviour.h"
#include "core/ship/feed_graph.h"

namespace hardstart {
namespace {

constexpr double chemicalReserve = 1.5; // s
constexpr double reactorReserve = 12;   // s, as the core must be cooled
constexpr int sharedPart = -2;
constexpr int unusedPart = -1;

/// The nozzles' stages, in groups that share machinery.
std::vector<std::vector<int>> nozzleGroups(const ShipPlan &plan, const FeedGraph &graph)
{
    const std::vector<int> ends = graph.allThat([](const FeedGraph::Stage &stage) {
        return stage.kind == FeedGraph::Stage::Kind::Part && stage.outlet < 0;
    });
    circuit::DisjointSets joined(static_cast<int>(plan.design.parts.size()));
    for (const std::vector<int> &shaft : plan.shafts) {
        for (const int part : shaft)
            joined.join(shaft.front(), part);
    }
    for (const int end : ends) {
        const int nozzle = graph.stages[end].part;
        for (const int stage : graph.allAbove({end})) {
            if (playing(FeedRole::Pump, FeedRole::Turbine, FeedRole::Burner,
                        FeedRole::Reactor)(graph.stages[stage]))
                joined.join(nozzle, graph.stages[stage].part);
        }
        for (const int valve : graph.nearestAbove(end, playing(FeedRole::Valve)))
            joined.join(nozzle, graph.stages[valve].part);
    }
    std::vector<std::vector<int>> groups;
    std::map<int, size_t> places;
    for (const int end : ends) {
        const auto [place, isNew] =
            places.emplace(joined.find(graph.stages[end].part), groups.size());
        if (isNew)
            groups.emplace_back();
        groups[place->second].push_back(end);
    }
    return groups;
}

/// With all the parts that its flow passes, shared or not.
Engine engineOf(const ShipPlan &plan, const FeedGraph &graph, const std::vector<int> &ends)
{
    Engine engine{.reserve = chemicalReserve};
    for (const int end : ends) {
        const int part = graph.stages[end].part;
        const bool isMain = graph.turbinesDumpedBy(end).empty();
        (isMain ? engine.nozzles : engine.exhausts).push_back(part);
        const QString &id = plan.design.parts[part].id;
        if (isMain && (engine.name.isEmpty() || plan.sequences.contains(id)))
            engine.name = id;
    }
    std::map<int, int> regulators; // by the zone that feeds each
    const std::set<int> stages = graph.allAbove(ends);
    for (const int index : stages) {
        const FeedGraph::Stage &stage = graph.stages[index];
        if (stage.kind != FeedGraph::Stage::Kind::Part)
            continue;
        engine.parts.push_back(stage.part);
        engine.bootstraps |= playing(FeedRole::Turbine, FeedRole::Reactor)(stage);
        if (stage.role == FeedRole::Reactor)
            engine.reserve = reactorReserve;
        if (stage.role != FeedRole::Regulator)
            continue;
        for (const int source : graph.nearestAbove(
                 index, [](const FeedGraph::Stage &each) { return each.inlets.empty(); }))
            regulators.emplace(source, stage.part);
    }
    for (int part = 0; part < std::ssize(plan.design.parts); ++part) {
        if (plan.design.parts[part].type->behaviour->feedRole() != FeedRole::Starter)
            continue;
        const FeedGraph::Zone &fed = graph.zones[graph.zoneOf[plan.layout.portJunctions[part][0]]];
        if (std::ranges::any_of(fed.outOf, [&](int stage) { return stages.contains(stage); }))
            engine.parts.push_back(part);
    }
    for (const int index : stages) {
        if (graph.stages[index].kind == FeedGraph::Stage::Kind::Source)
            engine.stores.push_back(
                {graph.stages[index].part, regulators.contains(index) ? regulators[index] : -1});
    }
    return engine;
}

/// By part: the engine that it alone serves.
std::vector<int> ownersOf(const ShipPlan &plan, const std::vector<Engine> &engines)
{
    const std::vector<PartDesign> &parts = plan.design.parts;
    std::vector<int> owners(parts.size(), unusedPart);
    const auto claim = [&](int part, int engine) {
        if (engine != unusedPart)
            owners[part] =
                owners[part] == unusedPart || owners[part] == engine ? engine : sharedPart;
    };
    for (int index = 0; index < std::ssize(engines); ++index) {
        for (const int part : engines[index].parts) {
            claim(part, index);
            for (const int beside : plan.touching[part]) {
                if (parts[beside].type->capabilities.spark &&
                    parts[part].type->behaviour->feedRole() == FeedRole::Burner)
                    claim(beside, index);
            }
        }
    }
    for (const std::vector<int> &shaft : plan.shafts) {
        const auto used =
            std::ranges::find_if(shaft, [&](int part) { return owners[part] != unusedPart; });
        for (const int part : shaft)
            claim(part, used == shaft.end() ? unusedPart : owners[*used]);
    }
    for (int part = 0; part < std::ssize(parts); ++part) {
        if (!parts[part].type->capabilities.controller)
            continue;
        if (const auto output =
                plan.findTunable(parts[part].links.value(parts[part].type->links[1].name)))
            claim(part, owners[output->part]);
    }
    return owners;
}

} // namespace

std::vector<Engine> findEngines(const ShipPlan &plan)
{
    const FeedGraph graph = FeedGraph::of(plan);
    std::vector<Engine> engines;
    for (const std::vector<int> &ends : nozzleGroups(plan, graph)) {
        if (Engine engine = engineOf(plan, graph, ends); !engine.nozzles.empty())
            engines.push_back(std::move(engine));
    }
    const std::vector<int> owners = ownersOf(plan, engines);
    std::vector<QSet<QString>> ids(engines.size());
    for (Engine &engine : engines)
        engine.parts.clear();
    for (int part = 0; part < std::ssize(owners); ++part) {
        if (owners[part] >= 0) {
            engines[owners[part]].parts.push_back(part);
            ids[owners[part]].insert(plan.design.parts[part].id);
        }
    }
    const Sequences &ships = plan.sequencesOf();
    for (size_t index = 0; index < engines.size(); ++index) {
        QSet<QString> stores;
        for (const Engine::Store &store : engines[index].stores)
            stores.insert(plan.design.parts[store.part].id);
        engines[index].borrowed = {stepsFor(ships.start, ids[index], stores),
                                   stepsFor(ships.stop, ids[index], stores)};
    }
    return engines;
}

} // namespace hardstart
