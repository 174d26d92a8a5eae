// How a RunningShip joins the circuit. Its step is in running_ship.cpp.
#include "core/plumbing/running_ship.h"
#include "core/state/ship_mass.h"

namespace hardstart {

using circuit::NodeId;

RunningShip::RunningShip(Ship &ship, WorldState &world, WiredCircuit &wired)
    : m_ship(ship), m_world(world), m_wired(wired), m_avionics(*this, ship, world),
      m_services{.catalogue = world.catalogue.get(), .avionics = &m_avionics},
      m_scriptedPipes(ship, world, wired), m_shafts(ship.plan->shafts.size()),
      m_widestBore(ship.lines.size()), m_firstNode(wired.circuit.nodeCount())
{
    if (ship.flight.dormant)
        return;
    m_frame = frameMass(ship, *world.catalogue);
    wireLines();
    m_scriptedPipes.wire(m_firstNode, m_firstRun);
    m_parts.reserve(ship.parts.size());
    for (int index = 0; index < std::ssize(ship.parts); ++index)
        wirePart(index);
    for (int index = 0; index < std::ssize(ship.parts); ++index)
        linkPart(index);
    for (size_t shaft = 0; shaft < m_shafts.size(); ++shaft) {
        for (const int index : ship.plan->shafts[shaft]) {
            m_shafts[shaft].join(m_parts[index]);
            m_parts[index].hookup.shaft = &m_shafts[shaft];
        }
    }
    wireLeaks();
}

void RunningShip::wireLines()
{
    const PipeLayout &layout = m_ship.plan->layout;
    for (size_t index = 0; index < layout.junctions.size(); ++index) {
        LineContents &line = m_ship.lines[index];
        const double volume = layout.junctions[index].volume;
        m_places.push_back({layout.junctions[index].corner.position()});
        const NodeId node = m_wired.add(
            {.junction = {&line, volume}, .passesOn = true, .pressure = &line.pressure});
        if (volume > 0) {
            m_wired.nodes[node].storage =
                m_wired.add(node, circuit::ground, circuit::Cushion{},
                            {.carriesFluid = false, .flow = &line.storing});
        }
    }
    m_firstRun = static_cast<circuit::ElementId>(m_wired.elements.size());
    for (size_t index = 0; index < layout.runs.size(); ++index) {
        const PipeLayout::Run &run = layout.runs[index];
        m_runStarts.push_back(m_firstNode + run.from);
        auto friction = std::make_shared<circuit::PipeFriction>();
        for (const PipeLayout::Section &section : run.sections) {
            friction->addSection(section.bore, section.roughness, section.length);
            for (const int end : {run.from, run.to})
                m_widestBore[end] = std::max(m_widestBore[end], section.bore);
        }
        m_wired.add(m_firstNode + run.from, m_firstNode + run.to,
                    circuit::Pipe{std::move(friction)},
                    {.flow = &m_ship.runs[index].solved, .isRun = true});
        m_wired.circuit.setTrend(m_firstRun + static_cast<int>(index), m_ship.runs[index].trend);
    }
}

void RunningShip::wirePart(int index)
{
    PartState &state = m_ship.parts[index];
    Part &part = m_parts.emplace_back(*m_ship.design().parts[index].type, state, m_services);
    const Placement &placement = m_ship.design().parts[index].placement;
    part.nose = {placement.mapDirection({1, 0}).y, placement.mapDirection({0, 1}).y};
    Part::Hookup &hookup = part.hookup;
    hookup.flows = &m_wired;
    hookup.firstNode = m_wired.circuit.nodeCount();
    hookup.firstElement = static_cast<circuit::ElementId>(m_wired.elements.size());
    for (const int junction : m_ship.plan->layout.portJunctions[index])
        hookup.ports.push_back(m_firstNode + junction);

    const Wiring &wiring = part.behaviour().wiring;
    for (size_t node = 0; node < wiring.nodes.size(); ++node) {
        m_wired.add({.part = &part,
                     .passesOn = wiring.nodes[node] == Wiring::Node::Volume,
                     .pressure = &state.pressures[node]});
    }
    const auto nodeOf = [&](Wiring::End end) {
        if (end.kind == Wiring::End::Kind::Ground)
            return circuit::ground;
        return end.kind == Wiring::End::Kind::Port ? hookup.ports[end.index]
                                                   : hookup.firstNode + end.index;
    };
    for (int i = 0; i < std::ssize(wiring.elements); ++i) {
        const Wiring::Element &element = wiring.elements[i];
        const NodeId from = nodeOf(element.from);
        const circuit::ElementId id =
            m_wired.add(from, nodeOf(element.to), circuit::Restriction{},
                        {&part, i, element.carriesFluid, &state.flows[i]});
        if (!element.carriesFluid && !m_wired.nodes[from].passesOn)
            m_wired.nodes[from].storage = id;
    }
}

void RunningShip::linkPart(int index)
{
    const ShipPlan &plan = *m_ship.plan;
    Part::Hookup &hookup = m_parts[index].hookup;
    for (const int other : plan.touching[index])
        hookup.touching.push_back(&m_parts[other]);
    for (const LinkSpec &link : m_parts[index].type().links) {
        const QString path = plan.design.parts[index].links.value(link.name);
        auto &[value, spec] = hookup.links.emplace_back();
        if (const auto found = link.writes ? plan.findTunable(path) : plan.findValue(path)) {
            const PartState &state = m_ship.parts[found->part];
            value = &(found->isTunable ? state.tuning : state.readings)[found->index];
            if (found->isTunable)
                spec = &m_parts[found->part].type().tunables[found->index];
        }
    }
}

/// A burst pipe, and every port of a broken part, is open to the outside.
void RunningShip::wireLeaks()
{
    constexpr double barePort = 0.02; // m
    const PipeLayout &layout = m_ship.plan->layout;
    std::vector<bool> torn(m_ship.lines.size());
    for (size_t index = 0; index < m_parts.size(); ++index) {
        for (const int junction : layout.portJunctions[index])
            torn[junction] = torn[junction] || m_ship.parts[index].broken;
    }
    for (size_t junction = 0; junction < torn.size(); ++junction) {
        LineContents &line = m_ship.lines[junction];
        if (!torn[junction] && !line.burst) {
            line.leaking = 0;
            continue;
        }
        const double whole = m_widestBore[junction] > 0 ? m_widestBore[junction] : barePort;
        const double bore = line.hole > 0 && !torn[junction] ? std::min(line.hole, whole) : whole;
        Leak &leak = m_leaks.emplace_back(layout.junctions[junction].corner.position());
        m_wired.add(m_firstNode + static_cast<NodeId>(junction), circuit::ground,
                    circuit::Restriction{circuit::areaOfBore(bore)},
                    {.flow = &line.leaking, .spill = &leak.lost});
    }
}

std::optional<NodeId> RunningShip::portNode(const QString &part, const QString &port) const
{
    const int index = m_ship.flight.dormant ? -1 : m_ship.plan->map.partIndex(part);
    const int portIndex = index < 0 ? -1 : m_parts[index].type().portIndex(port);
    if (portIndex < 0)
        return {};
    return m_parts[index].hookup.ports[portIndex];
}

QString RunningShip::nodeName(NodeId node) const
{
    QString name;
    if (const Part *part = m_wired.nodes[node].part) {
        name = QString("p%1_%2").arg(part - m_parts.data()).arg(node - part->hookup.firstNode);
    } else {
        const Corner corner = m_ship.plan->layout.junctions[node - m_firstNode].corner;
        name = QString("c%1_%2_%3").arg(corner.tile().q).arg(corner.tile().r).arg(corner.index());
    }
    name.replace('-', 'm');
    return m_ship.id == 0 ? name : QString("s%1_%2").arg(m_ship.id).arg(name);
}

} // namespace hardstart
