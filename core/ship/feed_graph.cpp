#include "core/ship/feed_graph.h"

#include "core/circuit/disjoint_sets.h"
#include "core/parts/part_behaviour.h"

namespace hardstart {
namespace {

using FeedStage = FeedGraph::Stage;

/// Every way through a part that may carry an engine's flow.
void addStages(FeedGraph &graph, const ShipPlan &plan, int index)
{
    const PartDesign &part = plan.design.parts[index];
    const Capabilities &can = part.type->capabilities;
    const FeedRole role = part.type->behaviour->feedRole();
    const auto add = [&](FeedStage::Kind kind, const std::vector<int> &inlets, int outlet) {
        const auto zoneAt = [&](int port) {
            return graph.zoneOf[plan.layout.portJunctions[index][port]];
        };
        FeedStage stage{kind, index, role, {}, outlet < 0 ? -1 : zoneAt(outlet), inlets, outlet};
        std::ranges::transform(inlets, std::back_inserter(stage.inlets), zoneAt);
        graph.stages.push_back(std::move(stage));
    };
    const Wiring &wiring = part.type->behaviour->wiring;
    if (can.tank) {
        const bool holdsLiquid = part.tuning[can.tank.liquid.index] > 0;
        if (holdsLiquid || part.tuning[can.tank.gas.index] > 0)
            add(FeedStage::Kind::Source, {}, can.tank.liquidPort);
        if (holdsLiquid)
            add(FeedStage::Kind::Ullage, {can.tank.gasPort}, -1);
        else if (part.tuning[can.tank.gas.index] > 0)
            add(FeedStage::Kind::Source, {}, can.tank.gasPort);
    } else if (can.supply && part.tuning[can.supply.fluid.index] > 0) {
        add(FeedStage::Kind::Source, {}, 0);
    } else if (part.type->role == Role::Engine && !part.type->ports.empty()) {
        add(FeedStage::Kind::Part, {0}, -1);
    } else if (role == FeedRole::Burner) {
        std::vector<int> injectors;
        for (const Wiring::Element &element : wiring.elements) {
            if (element.from.kind == Wiring::End::Kind::Port)
                injectors.push_back(element.from.index);
        }
        add(FeedStage::Kind::Part, injectors, static_cast<int>(injectors.size()));
    } else if (role != FeedRole::Relief) {
        for (const Wiring::Element &element : wiring.elements) {
            if (element.from.kind == Wiring::End::Kind::Port &&
                element.to.kind == Wiring::End::Kind::Port)
                add(FeedStage::Kind::Part, {element.from.index}, element.to.index);
        }
    }
}

/// By zone: whether anything can flow to it. A part that works either way round is turned to suit,
/// once nothing more can be reached without that.
std::vector<bool> findFedZones(FeedGraph &graph, const ShipPlan &plan)
{
    graph.link();
    std::vector<bool> isFed(graph.zones.size());
    std::vector<int> open =
        graph.allThat([](const FeedStage &stage) { return stage.inlets.empty(); });
    std::vector<int> backward;
    while (!open.empty() || !backward.empty()) {
        const bool mustTurn = open.empty();
        std::vector<int> &list = mustTurn ? backward : open;
        FeedStage &stage = graph.stages[list.back()];
        list.pop_back();
        if (mustTurn && !isFed[stage.inlets[0]]) {
            std::swap(stage.outlet, stage.inlets[0]);
            std::swap(stage.outletPort, stage.inletPorts[0]);
        }
        if (stage.outlet < 0 || isFed[stage.outlet])
            continue;
        isFed[stage.outlet] = true;
        const FeedGraph::Zone &zone = graph.zones[stage.outlet];
        open.insert(open.end(), zone.outOf.begin(), zone.outOf.end());
        std::ranges::copy_if(zone.into, std::back_inserter(backward), [&](int above) {
            return playing(FeedRole::Restriction, FeedRole::Valve,
                           FeedRole::Jacket)(graph.stages[above]) &&
                   !plan.isOneWay[graph.stages[above].part];
        });
    }
    return isFed;
}

} // namespace

FeedGraph FeedGraph::of(const ShipPlan &plan)
{
    FeedGraph graph;
    circuit::DisjointSets joined(static_cast<int>(plan.layout.junctions.size()));
    for (const PipeLayout::Run &run : plan.layout.runs)
        joined.join(run.from, run.to);
    for (int junction = 0; junction < std::ssize(plan.layout.junctions); ++junction)
        graph.zoneOf.push_back(joined.find(junction));
    for (int part = 0; part < std::ssize(plan.design.parts); ++part)
        addStages(graph, plan, part);
    const std::vector<bool> isFed = findFedZones(graph, plan);
    std::erase_if(graph.stages, [&](const Stage &stage) {
        return !stage.inlets.empty() &&
               std::ranges::none_of(stage.inlets, [&](int zone) { return isFed[zone]; });
    });
    graph.link();
    return graph;
}

void FeedGraph::link()
{
    zones.assign(zoneOf.size(), {});
    for (int index = 0; index < std::ssize(stages); ++index) {
        const FeedStage &stage = stages[index];
        for (const int zone : stage.inlets)
            zones[zone].outOf.push_back(index);
        if (stage.outlet >= 0)
            zones[stage.outlet].into.push_back(index);
    }
}

std::set<int> FeedGraph::allAbove(std::vector<int> open) const
{
    std::set<int> found;
    while (!open.empty()) {
        const int stage = open.back();
        open.pop_back();
        if (!found.insert(stage).second)
            continue;
        for (const int zone : stages[stage].inlets)
            open.insert(open.end(), zones[zone].into.begin(), zones[zone].into.end());
    }
    return found;
}

std::vector<int> FeedGraph::turbinesDumpedBy(int nozzle) const
{
    std::vector<int> nearest =
        nearestAbove(nozzle, playing(FeedRole::Turbine, FeedRole::Burner, FeedRole::Reactor));
    std::erase_if(nearest, [&](int stage) { return stages[stage].role != FeedRole::Turbine; });
    return nearest;
}

std::vector<int> FeedGraph::nearestInto(int zone, const Test &test) const
{
    std::set<int> found;
    std::set<int> seen;
    for (std::vector<int> open = zones[zone].into; !open.empty();) {
        const int stage = open.back();
        open.pop_back();
        if (!seen.insert(stage).second)
            continue;
        if (test(stages[stage])) {
            found.insert(stage);
            continue;
        }
        for (const int above : stages[stage].inlets)
            open.insert(open.end(), zones[above].into.begin(), zones[above].into.end());
    }
    return {found.begin(), found.end()};
}

std::vector<int> FeedGraph::nearestAbove(int stage, const Test &test) const
{
    std::set<int> found;
    for (const int zone : stages[stage].inlets)
        std::ranges::copy(nearestInto(zone, test), std::inserter(found, found.end()));
    return {found.begin(), found.end()};
}

std::vector<int> FeedGraph::nearestBelow(int stage, const Test &test) const
{
    std::set<int> found;
    std::set<int> seen;
    for (std::vector<int> open{stage}; !open.empty();) {
        const int outlet = stages[open.back()].outlet;
        open.pop_back();
        if (outlet < 0 || !seen.insert(outlet).second)
            continue;
        for (const int below : zones[outlet].outOf) {
            if (test(stages[below]))
                found.insert(below);
            else
                open.push_back(below);
        }
    }
    return {found.begin(), found.end()};
}

std::vector<int> FeedGraph::allThat(const Test &test) const
{
    std::vector<int> found;
    for (int stage = 0; stage < std::ssize(stages); ++stage) {
        if (test(stages[stage]))
            found.push_back(stage);
    }
    return found;
}

std::vector<int> FeedGraph::mainNozzles() const
{
    return allThat([](const Stage &stage) { return stage.isNozzle() && !stage.isOverboard; });
}

int FeedGraph::stageOf(int part, Stage::Kind kind) const
{
    const auto found = std::ranges::find_if(
        stages, [&](const Stage &stage) { return stage.part == part && stage.kind == kind; });
    return found == stages.end() ? -1 : static_cast<int>(found - stages.begin());
}

std::vector<int> FeedGraph::turbinesDrivenBy(int burner) const
{
    std::vector<int> nearest =
        nearestBelow(burner, playing(FeedRole::Turbine, FeedRole::Burner, FeedRole::Nozzle));
    // A main chamber that is tapped for a turbine is not run for that turbine's sake.
    if (std::ranges::any_of(nearest, [&](int stage) { return stages[stage].isNozzle(); }))
        return {};
    std::erase_if(nearest, [&](int stage) { return stages[stage].role != FeedRole::Turbine; });
    return nearest;
}

} // namespace hardstart
