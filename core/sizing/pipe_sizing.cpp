#include "core/sizing/pipe_sizing.h"

#include "core/circuit/pipe_friction.h"

namespace hardstart {
namespace {

/// kg/s by run. A zone is mostly a tree, where each run carries all that lies beyond it. Those on a
/// ring are each sized for the whole zone's flow.
std::vector<double> runFlows(const Cycle &cycle)
{
    const PipeLayout &layout = cycle.plan().layout;
    const FeedGraph &graph = cycle.graph();
    std::vector<double> surplus(layout.junctions.size());
    for (int index = 0; index < std::ssize(graph.stages); ++index) {
        const FeedGraph::Stage &stage = graph.stages[index];
        const Cycle::Point &point = cycle.at(index);
        const std::vector<int> &ports = layout.portJunctions[stage.part];
        if (stage.outletPort >= 0)
            surplus[ports[stage.outletPort]] += point.flow;
        for (size_t inlet = 0; inlet < stage.inletPorts.size(); ++inlet)
            surplus[ports[stage.inletPorts[inlet]]] -=
                point.sizing ? point.sizing->inlets[inlet].flow() : point.flow;
    }

    std::vector<std::set<int>> runsAt(layout.junctions.size());
    std::vector<double> flows;
    for (const PipeLayout::Run &run : layout.runs) {
        runsAt[run.from].insert(static_cast<int>(flows.size()));
        runsAt[run.to].insert(static_cast<int>(flows.size()));
        flows.push_back(cycle.streamIn(graph.zoneOf[run.from]).flow());
    }
    for (int start = 0; start < std::ssize(runsAt); ++start) {
        for (int leaf = start; runsAt[leaf].size() == 1;) {
            const int run = *runsAt[leaf].begin();
            const int next = layout.runs[run].from + layout.runs[run].to - leaf;
            flows[run] = std::abs(surplus[leaf]);
            surplus[next] += surplus[leaf];
            runsAt[leaf].clear();
            runsAt[next].erase(run);
            leaf = next;
        }
    }
    return flows;
}

} // namespace

std::map<int, Working> sizePipes(const Cycle &cycle)
{
    constexpr double frictionFactor = 0.025;
    constexpr double lossShare = 0.004; // of its pressure, that one pipe may lose
    constexpr double suctionLossShare =
        0.07; // before a pump, where a wide pipe would hold much propellant
    constexpr double liquidSpeed = 15; // m/s
    constexpr double gasMach = 0.15;
    const ShipPlan &plan = cycle.plan();
    const std::vector<double> flows = runFlows(cycle);
    std::map<int, Working> bores;
    for (size_t index = 0; index < plan.design.pipes.size(); ++index) {
        const PipeDesign &pipe = plan.design.pipes[index];
        const std::vector<PipeLayout::Segment> &segments = plan.layout.segments[index];
        const Stream &stream =
            cycle.streamIn(cycle.graph().zoneOf[plan.layout.runs[segments[0].run].from]);
        double flow = 0;
        double length = 0;
        for (size_t segment = 0; segment < segments.size(); ++segment) {
            flow = std::max(flow, flows[segments[segment].run]);
            length += (pipe.path[segment + 1].position() - pipe.path[segment].position()).length();
        }
        if (flow <= 1e-9 * stream.flow() || stream.second.isEmpty())
            continue;
        const FluidState fluid =
            cycle.catalogue().fluids.state(stream.second, 1.01 * stream.pressure);
        const double speed =
            std::max(liquidSpeed,
                     fluid.gasShare * gasMach * std::sqrt(fluid.gamma * fluid.pressureVolume()));
        const double forSpeed = boreOfArea(flow / (fluid.density * speed));
        const double loss =
            std::clamp(lossShare * cycle.goals().chamberPressure.value_or(0),
                       lossShare * stream.pressure, suctionLossShare * stream.pressure);
        const double forLoss =
            std::pow(frictionFactor * length * std::pow(flow / circuit::areaOfBore(1), 2) /
                         (2 * fluid.density * loss),
                     0.2);
        const Working::Term flowTerm{"ṁ", flow, Quantity::MassFlow};
        const Working::Term densityTerm{"ρ", fluid.density, Quantity::Number, "kg/m³"};
        bores[pipe.id] = forSpeed > forLoss
                             ? Working{0,
                                       "π·d²/4 = ṁ/(ρ·v)",
                                       {flowTerm, densityTerm, {"v", speed, Quantity::Speed}},
                                       forSpeed}
                             : Working{0,
                                       "d⁵ = 8·f·L·ṁ²/(π²·ρ·Δp)",
                                       {{"f", frictionFactor},
                                        {"L", length, Quantity::Length},
                                        flowTerm,
                                        densityTerm,
                                        {"Δp", loss, Quantity::Pressure}},
                                       forLoss};
    }
    return bores;
}

} // namespace hardstart
