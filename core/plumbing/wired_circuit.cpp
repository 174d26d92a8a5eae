#include "core/plumbing/wired_circuit.h"

#include "core/circuit/disjoint_sets.h"

#include <algorithm>

namespace hardstart {

using circuit::ElementId;
using circuit::NodeId;

const FluidState WiredCircuit::vacuum;

void HeatLeak::cool(Parcel &parcel, double pressure, double dt, const FluidTable &fluids)
{
    if (conductance == 0 || parcel.isEmpty())
        return;
    const double gap = fluids.state(parcel, pressure).temperature - outside;
    const double spare = parcel.energy - fluids.enthalpy(parcel, outside, pressure);
    if (gap * spare <= 0)
        return;
    const double heat = -spare * std::expm1(-conductance * dt * gap / spare);
    parcel.energy -= heat;
    lost += heat;
}

WiredCircuit::WiredCircuit() : nodes(1), summaries(1)
{
    fluidAt.push_back(&vacuum);
}

NodeId WiredCircuit::add(const Node &node)
{
    nodes.push_back(node);
    fluidAt.push_back(node.junction.line ? &node.junction.line->fluid : &vacuum);
    summaries.emplace_back();
    const NodeId id = circuit.addNode(*node.pressure);
    if (node.junction.line)
        summarise(id);
    return id;
}

ElementId WiredCircuit::add(NodeId from, NodeId to, const circuit::Law &law, const Element &element)
{
    elements.push_back(element);
    moved.push_back(0);
    return circuit.add(from, to, law, *element.flow);
}

std::vector<Part *> WiredCircuit::expectFluids(const std::vector<NodeId> &junctions)
{
    const circuit::Incidence &incidence = circuit.incidence();
    const auto isEmpty = [&](NodeId node) {
        return nodes[node].junction.line && fluidAt[node]->isVacuum();
    };
    const auto leadsTo = [&](ElementId id, NodeId node) {
        const circuit::Element &element = circuit.elements()[id];
        const auto *restriction = std::get_if<circuit::Restriction>(&element.law);
        return elements[id].carriesFluid && !circuit.isShut(id) &&
               (!restriction || !restriction->oneWay || node != element.from);
    };

    struct Front {
        NodeId node;
        ElementId through;
        const FluidState *fluid;
    };
    std::vector<Front> fronts;
    for (const NodeId node : junctions) {
        if (!isEmpty(node))
            continue;
        for (const ElementId id : incidence.at(node)) {
            const FluidState &fluid = entering(id, circuit.elements()[id].otherEnd(node));
            if (leadsTo(id, node) && !fluid.isVacuum())
                fronts.push_back({node, id, &fluid});
        }
    }
    std::ranges::sort(fronts, {}, [](const Front &front) {
        return std::tuple(-front.fluid->pressure, front.node, front.through);
    });

    std::vector<Part *> parts;
    for (const auto &[start, through, fluid] : fronts) {
        for (std::vector<NodeId> open{start}; !open.empty();) {
            const NodeId node = open.back();
            open.pop_back();
            if (!isEmpty(node))
                continue;
            fluidAt[node] = fluid;
            for (const ElementId id : incidence.at(node)) {
                if (elements[id].part)
                    parts.push_back(elements[id].part);
                if (const NodeId next = circuit.elements()[id].otherEnd(node); leadsTo(id, next))
                    open.push_back(next);
            }
        }
    }
    return parts;
}

void WiredCircuit::findFedNodes()
{
    circuit::DisjointSets groups(circuit.nodeCount());
    std::vector<NodeId> sources;
    for (ElementId id = 0; id < std::ssize(elements); ++id) {
        const circuit::Element &element = circuit.elements()[id];
        if (!elements[id].carriesFluid || circuit.isShut(id) || element.to == circuit::ground)
            continue;
        if (nodes[element.from].passesOn)
            groups.join(element.from, element.to);
        else
            sources.push_back(element.to);
    }
    isFed.assign(circuit.nodeCount(), false);
    for (const NodeId source : sources)
        isFed[groups.find(source)] = true;
    for (NodeId node = 1; node < circuit.nodeCount(); ++node)
        isFed[node] = isFed[groups.find(node)];
}

} // namespace hardstart
