#include "core/analysis/circuit_picture.h"

#include "core/base/overloaded.h"
#include "core/circuit/network.h"
#include "core/piloting/trial.h"
#include "core/plumbing/plumbing.h"

#include <map>

namespace hardstart {
namespace {

using Kind = CircuitPicture::Element::Kind;

Kind kindOf(const circuit::Law &law)
{
    return std::visit(
        Overloaded{
            [&](const circuit::Restriction &restriction) -> Kind {
                if (restriction.boost > 0)
                    return Kind::Boosted;
                return restriction.oneWay ? Kind::OneWay : Kind::Restriction;
            },
            [&](const circuit::Pipe &) -> Kind {
                return Kind::Hose; // until a ship claims it
            },
            [&](const circuit::Conductance &) -> Kind { return Kind::Conductance; },
            [&](const circuit::Capacitance &) -> Kind { return Kind::Storage; },
            [&](const circuit::Cushion &) -> Kind { return Kind::Storage; },
            [&](const circuit::PressureSource &) -> Kind { return Kind::PressureSource; },
            [&](const circuit::FlowSource &) -> Kind { return Kind::FlowSource; },
        },
        law);
}

CircuitPicture::Element pictureElement(const WiredCircuit &wired, circuit::ElementId id,
                                       const circuit::Linearised &line)
{
    const circuit::Circuit &circuit = wired.circuit;
    const auto &[from, to, law] = circuit.elements()[id];
    CircuitPicture::Element element{.kind = wired.elements[id].spill ? Kind::Leak : kindOf(law),
                                    .from = from,
                                    .to = to,
                                    .flow = circuit.flow(id),
                                    .fate = circuit.fate(id),
                                    .weights = circuit.weights(id)};
    if (const auto *pressureSource = std::get_if<circuit::PressureSource>(&law)) {
        element.value = pressureSource->value;
        element.control = pressureSource->control;
    } else if (const auto *flowSource = std::get_if<circuit::FlowSource>(&law)) {
        element.value = flowSource->value;
        element.control = flowSource->control;
    } else {
        element.line = line;
    }
    return element;
}

CircuitPicture::Network pictureNetwork(const circuit::Network &network,
                                       const circuit::Circuit &circuit,
                                       const std::vector<circuit::Linearised> &lines)
{
    std::map<std::pair<int, int>, double> sums;
    for (const auto &[row, column, value] : network.stamps(circuit, lines))
        sums[{row, column}] += value;
    CircuitPicture::Network result{
        network.nodes(), network.sourcesWithRows(), {}, network.errors()};
    for (const auto &[place, value] : sums)
        result.entries.push_back({place.first, place.second, value});
    return result;
}

void traceOrigins(CircuitPicture &picture, const RunningShip &running)
{
    const Ship &ship = running.ship();
    const PipeLayout &layout = ship.plan->layout;
    for (size_t index = 0; index < layout.junctions.size(); ++index) {
        picture.nodes[running.firstNode() + index].origin = {
            .ship = ship.id, .corner = layout.junctions[index].corner};
    }
    for (size_t pipe = 0; pipe < layout.segments.size(); ++pipe) {
        for (const PipeLayout::Segment &segment : layout.segments[pipe]) {
            CircuitPicture::Element &element = picture.elements[running.firstRun() + segment.run];
            element.kind = Kind::Pipe;
            element.run = segment.run;
            element.origin.ship = ship.id;
            if (const int id = ship.design().pipes[pipe].id; !element.origin.pipes.contains(id))
                element.origin.pipes << id;
        }
    }
    for (size_t index = 0; index < running.parts().size(); ++index) {
        const Part &part = running.parts()[index];
        const Wiring &wiring = part.behaviour().wiring;
        const CircuitPicture::Origin origin{ship.id, ship.design().parts[index].id};
        for (size_t node = 0; node < wiring.nodes.size(); ++node)
            picture.nodes[part.hookup.firstNode + node].origin = origin;
        for (size_t element = 0; element < wiring.elements.size(); ++element)
            picture.elements[part.hookup.firstElement + element].origin = origin;
    }
}

CircuitPicture picturePlumbing(const Plumbing &plumbing, const Simulation &simulation)
{
    const circuit::Circuit &circuit = plumbing.wired().circuit;
    const Ship &subject = simulation.subject();
    CircuitPicture picture{subject.id, subject.plan, simulation.world().state().time};
    for (circuit::NodeId node = 0; node < circuit.nodeCount(); ++node)
        picture.nodes.push_back({plumbing.nodeName(node), {}, circuit.pressure(node)});
    const std::vector<circuit::Linearised> lines = circuit.lines();
    for (circuit::ElementId id = 0; id < std::ssize(circuit.elements()); ++id)
        picture.elements.push_back(pictureElement(plumbing.wired(), id, lines[id]));

    for (const circuit::Network &network : circuit.networks()) {
        for (int row = 0; row < std::ssize(network.nodes()); ++row) {
            CircuitPicture::Node &node = picture.nodes[network.nodes()[row]];
            node.network = static_cast<int>(picture.networks.size());
            node.anchoredPressure = circuit.earlierPressure(network.nodes()[row]);
        }
        picture.networks.push_back(pictureNetwork(network, circuit, lines));
    }

    for (const RunningShip &ship : plumbing.ships()) {
        if (!ship.ship().flight.dormant)
            traceOrigins(picture, ship);
    }
    for (CircuitPicture::Element &element : picture.elements) {
        // What is left belongs to a junction: its storage, or its leak.
        if (element.origin.part.isEmpty() && element.to == circuit::ground)
            element.origin = picture.nodes[element.from].origin;
    }
    return picture;
}

} // namespace

CircuitPicture CircuitPicture::of(const Simulation &simulation)
{
    if (const Plumbing *plumbing = simulation.world().solvedPlumbing())
        return picturePlumbing(*plumbing, simulation);
    Trial ahead(simulation.world().state(), simulation.subject().id);
    do {
        ahead.step(tickLength); // one that parts or joins ships leaves no circuit
    } while (!ahead.world().solvedPlumbing());
    return picturePlumbing(*ahead.world().solvedPlumbing(), ahead);
}

} // namespace hardstart
