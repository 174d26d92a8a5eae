#include "core/ship/stages.h"

#include "core/base/range.h"
#include "core/ship/ship_plan.h"

#include <algorithm>

namespace hardstart {
namespace {

constexpr double sameHeight = 0.1; // m

struct Drop {
    int part = 0;
    Cut cut;
    int number = 0; ///< of its stage, as a player counts

    double height() const { return cut.tile.centre().y; }
};

/// Those that free anything, alone or else with the others at their height.
std::vector<Drop> dropsOf(const ShipPlan &plan)
{
    std::vector<Drop> all;
    for (int index = 0; index < std::ssize(plan.design.parts); ++index) {
        const PartDesign &part = plan.design.parts[index];
        if (const Capabilities::Decoupler &decoupler = part.type->capabilities.decoupler)
            all.push_back({index, {part, part.tuning[decoupler.span.index]}});
    }
    for (Drop &drop : all) {
        std::vector<Cut> cuts{drop.cut};
        findFreed(cuts, plan.hull);
        if (cuts.front().freed.empty()) {
            for (const Drop &other : all) {
                if (&other != &drop && std::abs(other.height() - drop.height()) < sameHeight)
                    cuts.push_back(other.cut);
            }
            findFreed(cuts, plan.hull);
        }
        drop.cut.freed = std::move(cuts.front().freed);
    }
    std::erase_if(all, [](const Drop &drop) { return drop.cut.freed.empty(); });
    return all;
}

void numberDrops(std::vector<Drop> &drops, const ShipDesign &design)
{
    const auto isReady = [&](const Drop &drop) {
        return drop.number == 0 && std::ranges::none_of(drops, [&](const Drop &other) {
                   return other.number == 0 && drop.cut.freed.contains(other.cut.tile) &&
                          other.cut.freed.size() < drop.cut.freed.size();
               });
    };
    for (int number = 2; std::ranges::count(drops, 0, &Drop::number) > 0; ++number) {
        std::vector<Drop *> ready;
        double lowest = never;
        for (Drop &drop : drops) {
            if (isReady(drop)) {
                ready.push_back(&drop);
                lowest = std::min(lowest, drop.height());
            }
        }
        for (Drop *drop : ready)
            drop->number = drop->height() < lowest + sameHeight ? number : 0;
    }
    for (Drop &drop : drops) {
        if (const int stated = design.parts[drop.part].stage; stated > 0)
            drop.number = stated;
    }
    std::ranges::sort(drops, {},
                      [](const Drop &drop) { return std::pair(drop.number, drop.part); });
}

Tile placeOf(const ShipPlan &plan, const Engine &engine)
{
    return plan.design.parts[engine.nozzles.front()].placement.at;
}

bool waitsFor(const Tiles &dropped, const Engine &engine, const ShipPlan &plan)
{
    const Tile nozzle = placeOf(plan, engine);
    if (dropped.contains(nozzle))
        return false;
    const auto isDropped = [&](Tile tile) { return dropped.contains(tile); };
    const auto isLower = [&](Tile tile) { return tile.centre().y < nozzle.centre().y; };
    return std::ranges::any_of(exhaustPath(plan, engine.nozzles.front()), isDropped) ||
           (std::ranges::all_of(dropped, isLower) &&
            std::ranges::any_of(plan.engines(), [&](const Engine &other) {
                return isDropped(placeOf(plan, other));
            }));
}

bool namesADecoupler(const ShipPlan &plan, const SequenceStep &step)
{
    const auto isOne = [&](const QString &path) {
        const int part = plan.map.partIndex(ValuePath(path).part);
        return part >= 0 && plan.design.parts[part].type->capabilities.decoupler;
    };
    return isOne(step.target) || (step.condition && isOne(step.condition->reading));
}

/// Notes what each later drop does to an engine that is lit in one stage.
void followEngine(std::vector<RocketStage> &list, size_t lit, int index, const ShipPlan &plan)
{
    const Engine &engine = plan.engines()[index];
    list[lit].engines.push_back(index);
    for (size_t later = 1; later < list.size(); ++later) {
        RocketStage &stage = list[later];
        for (const Engine::Store &store : engine.stores) {
            if (later > lit && stage.dropped.contains(plan.design.parts[store.part].placement.at) &&
                std::ranges::count(stage.droppedTanks, store.part) == 0)
                stage.droppedTanks.push_back(store.part);
        }
        if (stage.dropped.contains(placeOf(plan, engine))) {
            if (later > lit)
                stage.droppedEngines.push_back(index);
            return;
        }
        stage.leavesEngines = true;
    }
}

} // namespace

Stages Stages::of(const ShipPlan &plan)
{
    std::vector<Drop> drops = dropsOf(plan);
    if (drops.empty())
        return {};
    numberDrops(drops, plan.design);
    Stages stages{.list = {RocketStage()}};
    std::vector<int> numbers{0};
    for (const Drop &drop : drops) {
        if (drop.number != numbers.back()) {
            numbers.push_back(drop.number);
            stages.list.emplace_back();
        }
        stages.list.back().decouplers.push_back(drop.part);
        stages.list.back().dropped.insert(drop.cut.freed.begin(), drop.cut.freed.end());
    }
    stages.isSequenced =
        std::ranges::any_of(plan.design.startSequence,
                            [&](const SequenceStep &step) { return namesADecoupler(plan, step); });
    stages.waiting.resize(plan.design.parts.size());
    for (int index = 0; index < std::ssize(plan.engines()); ++index) {
        const Engine &engine = plan.engines()[index];
        const PartDesign &nozzle = plan.design.parts[engine.nozzles.front()];
        if (nozzle.type->role != Role::Engine)
            continue;
        size_t lit = 0;
        for (size_t later = 1; later < numbers.size(); ++later) {
            const Tiles &dropped = stages.list[later].dropped;
            if (dropped.contains(nozzle.placement.at))
                break;
            if (nozzle.stage > 0 ? numbers[later] <= nozzle.stage : waitsFor(dropped, engine, plan))
                lit = later;
        }
        followEngine(stages.list, lit, index, plan);
        for (const int part : engine.parts)
            stages.waiting[part] = lit > 0 && !stages.isSequenced;
    }
    return stages;
}

std::vector<Tile> exhaustPath(const ShipPlan &plan, int nozzle)
{
    constexpr int longestPlume = 40; // tiles
    std::vector<Tile> path;
    for (int step = 1; step <= longestPlume; ++step) {
        const Tile tile = plan.design.parts[nozzle].placement.map(Tile{0, -step});
        if (plan.hull.contains(tile))
            path.push_back(tile);
    }
    return path;
}

ShipDesign restaged(const ShipPlan &plan, const std::vector<int> &parts, int stage)
{
    ShipDesign design = plan.design;
    // Numbers go in twos, so that a drop can come between two others.
    const std::vector<RocketStage> &list = plan.stages().list;
    for (int index = 0; index < std::ssize(list); ++index) {
        for (const int decoupler : list[index].decouplers)
            design.parts[decoupler].stage = 2 * index + 1;
        for (const int engine : list[index].engines)
            design.parts[plan.engines()[engine].nozzles.front()].stage = 2 * index + 1;
    }
    const bool drops = std::ranges::any_of(parts, [&](int part) {
        return static_cast<bool>(design.parts[part].type->capabilities.decoupler);
    });
    for (const int part : parts)
        design.parts[part].stage = drops ? 2 * std::max(1, stage) : 2 * std::max(0, stage) + 1;
    std::set<int> used{1};
    for (const PartDesign &part : design.parts) {
        if (part.stage > 1 && part.type->capabilities.decoupler)
            used.insert(part.stage);
    }
    for (PartDesign &part : design.parts) {
        if (part.stage > 0)
            part.stage =
                static_cast<int>(std::distance(used.begin(), used.upper_bound(part.stage)));
    }
    return design;
}

} // namespace hardstart
