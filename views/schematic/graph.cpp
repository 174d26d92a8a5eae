#include "views/schematic/graph.h"

#include "core/circuit/disjoint_sets.h"
#include "views/schematic/lettering.h"

#include <map>

namespace hardstart::schematic {
namespace {

using Role = Symbol::Role;

constexpr int badgePlaces = 2;

int guestCount(const Graph &graph, int host, Role role)
{
    return static_cast<int>(std::ranges::count_if(graph.nodes, [&](const Graph::Node &node) {
        return node.host == host && node.symbol->role == role;
    }));
}

void seatExhausts(Graph &graph, const ShipPlan &plan)
{
    std::map<int, int> burnerAt; // by the junction of its last port
    const auto &junctions = plan.layout.portJunctions;
    for (int part = 0; part < std::ssize(graph.nodes); ++part) {
        if (graph.nodes[part].symbol->role == Role::Burner && !junctions[part].empty())
            burnerAt.emplace(junctions[part].back(), part);
    }
    for (int part = 0; part < std::ssize(graph.nodes); ++part) {
        Graph::Node &node = graph.nodes[part];
        if (node.symbol->role != Role::Exhaust || node.portCount != 1)
            continue;
        if (const auto burner = burnerAt.extract(junctions[part].front()))
            node.host = burner.mapped();
    }
}

int hostOfWrap(const Graph &graph, const ShipPlan &plan, int part)
{
    for (const int touched : plan.touching[part]) {
        for (int exhaust = 0; exhaust < std::ssize(graph.nodes); ++exhaust) {
            const Graph::Node &node = graph.nodes[exhaust];
            if (node.symbol->role == Role::Exhaust && node.portCount == 1 &&
                (exhaust == touched || node.host == touched) &&
                guestCount(graph, exhaust, Role::Wrap) == 0)
                return exhaust;
        }
    }
    return -1;
}

int hostOfBadge(const Graph &graph, const ShipPlan &plan, int part)
{
    const PartDesign &design = plan.design.parts[part];
    std::vector<int> candidates;
    for (const LinkSpec &link : design.type->links) {
        const std::optional<ValueRef> value = plan.findValue(design.links.value(link.name));
        if (link.writes && value)
            candidates.push_back(value->part);
    }
    for (const int touched : plan.touching[part]) {
        if (plan.design.parts[touched].type->readingIndex(graph.nodes[part].symbol->actsOn) >= 0)
            candidates.push_back(touched);
    }
    for (const int candidate : candidates) {
        const Graph::Node &node = graph.nodes[candidate];
        if (node.host < 0 && node.symbol->role != Role::Badge &&
            guestCount(graph, candidate, Role::Badge) < badgePlaces)
            return candidate;
    }
    return -1;
}

void seatGuests(Graph &graph, const ShipPlan &plan)
{
    seatExhausts(graph, plan);
    for (int part = 0; part < std::ssize(graph.nodes); ++part) {
        if (graph.nodes[part].symbol->role == Role::Wrap && graph.nodes[part].portCount == 2)
            graph.nodes[part].host = hostOfWrap(graph, plan, part);
    }
    for (int part = 0; part < std::ssize(graph.nodes); ++part) {
        if (graph.nodes[part].symbol->role == Role::Badge && graph.nodes[part].portCount == 0)
            graph.nodes[part].host = hostOfBadge(graph, plan, part);
    }
}

bool gives(const Graph::Node &node, const PartType &type, int port)
{
    if (node.symbol->role == Role::Store)
        return node.symbol->posesFor(node.portCount).front().sides[port] == Side::South;
    return type.ports[port].name.endsWith("outlet");
}

/// Puts first a port that is alone in giving, or else one that is alone in taking.
void putHubFirst(Graph::Net &net)
{
    const auto givers = std::ranges::count(net.gives, true);
    const bool hubGives = givers == 1 || givers + 1 != std::ssize(net.ports);
    for (size_t index = 0; index < net.ports.size(); ++index) {
        if (net.gives[index] == hubGives) {
            std::swap(net.ports[0], net.ports[index]);
            net.gives[index] = net.gives[0];
            net.gives[0] = hubGives;
            return;
        }
    }
}

void findNets(Graph &graph, const ShipPlan &plan)
{
    const std::vector<int> groups = junctionGroups(plan.layout);
    std::map<int, size_t> netOfGroup;
    for (int part = 0; part < std::ssize(graph.nodes); ++part) {
        const Graph::Node &node = graph.nodes[part];
        if (node.symbol->role == Role::Exhaust && node.host >= 0)
            continue;
        for (int port = 0; port < node.portCount; ++port) {
            const int group = groups[plan.layout.portJunctions[part][port]];
            const auto [place, isNew] = netOfGroup.emplace(group, graph.nets.size());
            Graph::Net &net = isNew ? graph.nets.emplace_back() : graph.nets[place->second];
            net.ports.push_back({part, port});
            net.gives.push_back(gives(node, *plan.design.parts[part].type, port));
        }
    }
    std::erase_if(graph.nets, [](const Graph::Net &net) { return net.ports.size() < 2; });
    std::ranges::for_each(graph.nets, putHubFirst);
}

} // namespace

Graph::Graph(const ShipPlan &plan)
{
    for (const PartDesign &part : plan.design.parts) {
        nodes.push_back(
            {&symbolFor(part), static_cast<int>(part.type->ports.size()), partLabelSize(part)});
    }
    seatGuests(*this, plan);
    findNets(*this, plan);
    for (std::vector<int> shaft : plan.shafts) {
        std::erase_if(shaft, [this](int part) { return nodes[part].host >= 0; });
        if (shaft.size() > 1)
            shafts.push_back(std::move(shaft));
    }
}

std::vector<int> junctionGroups(const PipeLayout &layout)
{
    const int count = static_cast<int>(layout.junctions.size());
    circuit::DisjointSets sets(count);
    for (const PipeLayout::Run &run : layout.runs)
        sets.join(run.from, run.to);
    std::vector<int> groups(count);
    for (int junction = 0; junction < count; ++junction)
        groups[junction] = sets.find(junction);
    return groups;
}

} // namespace hardstart::schematic
