#include "core/plumbing/scripted_pipes.h"

#include "core/scripting/pipe_script.h"

#include <QCoreApplication>

namespace hardstart {

void ScriptedPipes::wire(circuit::NodeId firstNode, circuit::ElementId firstRun)
{
    m_firstNode = firstNode;
    m_firstRun = firstRun;
    QHash<int, int> known;
    const auto stretchOf = [&](int run) {
        if (!known.contains(run)) {
            known.insert(run, static_cast<int>(m_stretches.size()));
            m_stretches.push_back({run});
        }
        return known[run];
    };
    const std::vector<PipeDesign> &pipes = m_ship.design().pipes;
    for (size_t index = 0; index < pipes.size(); ++index) {
        if (!pipes[index].kind->isScripted())
            continue;
        auto kind = std::ranges::find(m_kinds, pipes[index].kind, &Kind::kind);
        if (kind == m_kinds.end())
            kind = m_kinds.insert(kind, {pipes[index].kind});
        for (const PipeLayout::Segment &segment : m_ship.plan->layout.segments[index])
            kind->stretches.push_back(stretchOf(segment.run));
    }
    if (m_kinds.empty())
        return;
    findForks(stretchOf);
    for (Stretch &stretch : m_stretches)
        m_wired.elements[m_firstRun + stretch.run].heatLeak = &stretch.leak;
}

/// Where scripted kinds meet, the junction belongs to the one that the design lists first.
void ScriptedPipes::findForks(const std::function<int(int run)> &stretchOf)
{
    const PipeLayout &layout = m_ship.plan->layout;
    std::vector<std::vector<int>> runsAt(layout.junctions.size());
    for (int run = 0; run < std::ssize(layout.runs); ++run) {
        runsAt[layout.runs[run].from].push_back(run);
        runsAt[layout.runs[run].to].push_back(run);
    }
    for (Kind &kind : m_kinds) {
        for (size_t own = 0; kind.kind->junctionScript && own < kind.stretches.size(); ++own) {
            const PipeLayout::Run &run = layout.runs[m_stretches[kind.stretches[own]].run];
            for (const int junction : {run.from, run.to}) {
                if (runsAt[junction].size() < 3)
                    continue;
                Fork &fork = kind.forks.emplace_back(Fork{junction});
                std::ranges::transform(std::exchange(runsAt[junction], {}),
                                       std::back_inserter(fork.stretches), stretchOf);
            }
        }
    }
}

bool ScriptedPipes::isStopped(const Kind &kind) const
{
    return std::ranges::any_of(kind.stretches, [this](int stretch) {
        return m_ship.runs[m_stretches[stretch].run].status == PartStatus::Stopped;
    });
}

void ScriptedPipes::runScripts()
{
    for (Stretch &stretch : m_stretches)
        stretch = {.run = stretch.run, .applied = stretch.applied};
    for (const Kind &kind : m_kinds) {
        if (isStopped(kind))
            continue;
        try {
            runScriptsOf(kind);
        } catch (const ScriptFault &fault) {
            for (const int stretch : kind.stretches)
                m_ship.runs[m_stretches[stretch].run].status = PartStatus::Stopped;
            m_world.log(m_ship.id, {}, Event::Kind::Failure,
                        QCoreApplication::translate(
                            "ScriptedPipes", "%1 acts as plain pipe. Its script stopped at %2")
                            .arg(kind.kind->label, fault.text()));
        }
    }
    for (Stretch &stretch : m_stretches)
        applyFriction(stretch);
}

void ScriptedPipes::runScriptsOf(const Kind &kind)
{
    const PipeLayout &layout = m_ship.plan->layout;
    const FluidTable &fluids = m_world.catalogue->fluids;
    const auto take = [](Stretch &stretch, const scripting::PipeOrders &orders, double heatShare) {
        stretch.resistance *= orders.resistance;
        stretch.extraLength += orders.extraLength;
        HeatLeak &leak = stretch.leak;
        if (const double more = heatShare * orders.heatLoss; more > 0) {
            leak.conductance += more;
            leak.outside = std::lerp(leak.outside, orders.outside, more / leak.conductance);
        }
    };
    for (size_t own = 0; kind.kind->script && own < kind.stretches.size(); ++own) {
        Stretch &stretch = m_stretches[kind.stretches[own]];
        const PipeLayout::Run &run = layout.runs[stretch.run];
        const double flow = m_ship.runs[stretch.run].solved;
        const LineContents &line = m_ship.lines[flow < 0 ? run.to : run.from];
        const scripting::PipeSight sight{line.fluid, line.pressure, std::abs(flow),
                                         run.sections.front().bore, run.sections.front().length};
        take(stretch, runPipeScript(kind.kind->script, sight, fluids), 1);
    }
    for (const Fork &fork : kind.forks) {
        const LineContents &line = m_ship.lines[fork.junction];
        scripting::PipeSight sight{.fluid = line.fluid,
                                   .pressure = line.pressure,
                                   .flow = line.passing,
                                   .branches = static_cast<int>(fork.stretches.size())};
        for (const int stretch : fork.stretches)
            sight.bore =
                std::max(sight.bore, layout.runs[m_stretches[stretch].run].sections.back().bore);
        scripting::PipeOrders orders = runPipeScript(kind.kind->junctionScript, sight, fluids);
        orders.extraLength /= 2; // fluid comes by one branch and leaves by another
        for (const int stretch : fork.stretches)
            take(m_stretches[stretch], orders, 1.0 / sight.branches);
    }
}

void ScriptedPipes::applyFriction(Stretch &stretch)
{
    const std::pair wanted(stretch.resistance, stretch.extraLength);
    if (stretch.applied == wanted)
        return;
    stretch.applied = wanted;
    auto friction = std::make_shared<circuit::PipeFriction>();
    const std::vector<PipeLayout::Section> &sections =
        m_ship.plan->layout.runs[stretch.run].sections;
    for (const PipeLayout::Section &section : sections) {
        const double extra = &section == &sections.back() ? stretch.extraLength : 0;
        friction->addSection(section.bore, section.roughness,
                             section.length * stretch.resistance + extra);
    }
    m_wired.circuit.set(m_firstRun + stretch.run, circuit::Pipe{std::move(friction)});
}

void ScriptedPipes::finishStep(double dt)
{
    const FluidTable &fluids = m_world.catalogue->fluids;
    for (Stretch &stretch : m_stretches) {
        const PipeLayout::Run &run = m_ship.plan->layout.runs[stretch.run];
        const double flow = std::abs(m_wired.moved[m_firstRun + stretch.run]);
        for (const int junction : {run.from, run.to}) {
            // Moving fluid is cooled as it passes. When the flow is only a trickle, the fluid that
            // stands in the line must be cooled here instead.
            LineContents &line = m_ship.lines[junction];
            if (line.mass() == 0 || 10 * flow * line.fluid.heatCapacity >= stretch.leak.conductance)
                continue;
            // The temperature of a superheated liquid is looked up at its vapour pressure, where it
            // is still liquid.
            const double pressure =
                std::max({line.pressure, line.boilPressure, line.fluid.vapourPressure});
            for (Parcel *slug : {&line.ahead, &line.behind})
                stretch.leak.cool(*slug, pressure, dt / 2 * slug->mass() / line.mass(), fluids);
            line.updateFluid(fluids);
            m_wired.summarise(m_firstNode + junction);
        }
        m_world.ledger.energy.expelled += std::exchange(stretch.leak.lost, 0);
    }
}

} // namespace hardstart
