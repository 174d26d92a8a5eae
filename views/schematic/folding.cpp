#include "views/schematic/folding.h"

#include "core/circuit/disjoint_sets.h"
#include "views/schematic/graph.h"

#include <map>

namespace hardstart::schematic {
namespace {

/// By engine: its parts and, if its plumbing joins no other engine's, its tanks and all the rest.
std::vector<std::vector<int>> ownPartsOf(const ShipPlan &plan)
{
    const auto count = static_cast<int>(plan.design.parts.size());
    const std::vector<int> groups = junctionGroups(plan.layout);
    circuit::DisjointSets joined(count);
    std::map<int, int> firstAt; // by group of junctions
    for (int part = 0; part < count; ++part) {
        for (const int junction : plan.layout.portJunctions[part])
            joined.join(part, firstAt.emplace(groups[junction], part).first->second);
    }
    std::map<int, int> engineCounts;
    std::map<int, std::vector<int>> members;
    for (const Engine &engine : plan.engines()) {
        for (const int part : engine.parts)
            joined.join(part, engine.nozzles.front());
    }
    for (const Engine &engine : plan.engines())
        ++engineCounts[joined.find(engine.nozzles.front())];
    for (int part = 0; part < count; ++part)
        members[joined.find(part)].push_back(part);
    std::vector<std::vector<int>> own;
    for (const Engine &engine : plan.engines()) {
        const int root = joined.find(engine.nozzles.front());
        own.push_back(engineCounts[root] == 1 ? members[root] : engine.parts);
    }
    return own;
}

/// By engine: the first that has the same parts and settings, and shares the same tanks.
std::vector<int> kindsOf(const ShipPlan &plan, const std::vector<std::vector<int>> &ownParts)
{
    using Likeness =
        std::pair<std::multiset<std::pair<const PartType *, std::vector<double>>>, std::set<int>>;
    std::map<Likeness, int> firsts;
    std::vector<int> kinds;
    for (const Engine &engine : plan.engines()) {
        const std::vector<int> &own = ownParts[kinds.size()];
        Likeness likeness;
        for (const int part : own)
            likeness.first.emplace(plan.design.parts[part].type, plan.design.parts[part].tuning);
        for (const Engine::Store &store : engine.stores) {
            if (!std::ranges::binary_search(own, store.part))
                likeness.second.insert(store.part);
        }
        kinds.push_back(firsts.emplace(likeness, static_cast<int>(kinds.size())).first->second);
    }
    return kinds;
}

} // namespace

Folding::Folding(const Ship &ship) : m_whole(ship.plan), m_folded(ship.plan) {}

Folding::Folding(const Ship &ship, const Catalogue &catalogue) : Folding(ship)
{
    m_ownParts = ownPartsOf(*ship.plan);
    m_kinds = kindsOf(*ship.plan, m_ownParts);
    m_standIns = standInsOf(ship);
    const std::vector<Engine> &engines = ship.plan->engines();
    QSet<QString> hidden;
    for (int index = 0; index < std::ssize(engines); ++index) {
        if (m_standIns[index] == index)
            continue;
        const QString &drawn = engines[m_standIns[index]].name;
        m_counts[drawn] = m_counts.value(drawn, 1) + 1;
        for (const int part : m_ownParts[index])
            hidden.insert(ship.design().parts[part].id);
    }
    if (hidden.isEmpty())
        return;
    // Their pipes stay. A line that joins fewer than two ports is not drawn.
    ShipDesign design = ship.design();
    std::erase_if(design.parts, [&](const PartDesign &part) { return hidden.contains(part.id); });
    m_folded = std::make_shared<const ShipPlan>(std::move(design), catalogue);
}

/// An engine fires if it gives half the thrust of the strongest of its kind.
std::vector<int> Folding::standInsOf(const Ship &ship) const
{
    constexpr double faintest = 1e-3; // N
    const std::vector<Engine> &engines = ship.plan->engines();
    std::vector<double> strongest(m_kinds.size(), faintest);
    for (size_t index = 0; index < m_kinds.size(); ++index)
        strongest[m_kinds[index]] =
            std::max(strongest[m_kinds[index]], ship.thrustOf(engines[index]));
    std::map<std::pair<int, bool>, int> firsts;
    std::vector<int> standIns;
    for (int index = 0; index < std::ssize(m_kinds); ++index) {
        const bool fires = 2 * ship.thrustOf(engines[index]) > strongest[m_kinds[index]];
        const bool isBroken = std::ranges::any_of(
            m_ownParts[index], [&](int part) { return ship.parts[part].broken; });
        standIns.push_back(
            isBroken ? index
                     : firsts.emplace(std::pair(m_kinds[index], fires), index).first->second);
    }
    return standIns;
}

bool Folding::suits(const Ship &ship) const
{
    return ship.plan == m_whole && standInsOf(ship) == m_standIns;
}

Ship Folding::fold(const Ship &ship) const
{
    if (m_folded == m_whole)
        return ship;
    Ship folded{.id = ship.id, .plan = m_folded};
    for (const PartDesign &part : m_folded->design.parts)
        folded.parts.push_back(ship.parts[m_whole->map.partIndex(part.id)]);
    // Taking ports away makes no new junction.
    const PipeLayout &whole = m_whole->layout;
    const PipeLayout &layout = m_folded->layout;
    for (const PipeLayout::Junction &junction : layout.junctions)
        folded.lines.push_back(ship.lines[whole.corners[junction.corner].junction]);
    folded.runs.resize(layout.runs.size());
    for (size_t pipe = 0; pipe < layout.segments.size(); ++pipe) {
        for (size_t index = 0; index < layout.segments[pipe].size(); ++index) {
            const PipeLayout::Segment &own = layout.segments[pipe][index];
            const PipeLayout::Segment &real = whole.segments[pipe][index];
            folded.runs[own.run] = own.reversed == real.reversed ? ship.runs[real.run]
                                                                 : ship.runs[real.run].reversed();
        }
    }
    return folded;
}

} // namespace hardstart::schematic
