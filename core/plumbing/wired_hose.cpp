#include "core/plumbing/wired_hose.h"

#include "core/circuit/branch_law.h"
#include "core/fluids/find_root.h"
#include "core/parts/fragments/tank_ports.h"

namespace hardstart {
namespace {

circuit::PipeFriction frictionOf(const Hose &hose)
{
    constexpr double roughness = 1e-5; // m
    circuit::PipeFriction friction;
    friction.addSection(hose.bore, roughness, hose.length);
    return friction;
}

Part &partCalled(RunningShip &ship, const QString &id)
{
    return ship.parts()[ship.ship().plan->map.partIndex(id)];
}

} // namespace

/// A kilogram of liquid takes its volume times the rise, and one of gas is squeezed at one
/// temperature. The rise includes the hose's friction.
double pumpedFlow(const Hose &hose, const FluidState &fluid, double toPressure)
{
    constexpr double leastRatio = 1.2; // that a gas is squeezed by, in the pump's own valves
    constexpr double least = 1e-6;     // kg/s
    constexpr double most = 1e3;       // kg/s
    if (!hose.pump || hose.pump->power <= 0 || fluid.isVacuum() || fluid.pressure <= 0)
        return 0;
    const circuit::PipeFriction friction = frictionOf(hose);
    const circuit::Bulk bulk = bulkOf(fluid);
    const double head = std::max(toPressure, fluid.pressure);
    const double power = hose.pump->power;
    const auto excess = [&](double flow) {
        const double outlet =
            std::max((fluid.isGas() ? leastRatio : 1) * fluid.pressure,
                     head + friction.loss(flow, fluid.viscosity).value * bulk.at(head) / 2);
        return flow * (bulk.rigid * (outlet - fluid.pressure) +
                       bulk.spring * std::log(outlet / fluid.pressure)) -
               power;
    };
    return findRoot(excess, {least, most}, 1, power, 1e-6);
}

WiredHose::WiredHose(Hose &hose, RunningShip &from, RunningShip &to, WiredCircuit &wired)
    : m_hose(hose), m_wired(wired)
{
    constexpr double ventBore = 0.02; // m
    const std::optional<circuit::NodeId> start = from.portNode(hose.from.part, hose.from.port);
    const std::optional<circuit::NodeId> end = to.portNode(hose.to.part, hose.to.port);
    if (!start || !end)
        return;
    if (!hose.pump) {
        wired.add(*start, *end,
                  circuit::Pipe{std::make_shared<circuit::PipeFriction>(frictionOf(hose))},
                  {.flow = &hose.flow});
        return;
    }
    Part &source = partCalled(from, hose.from.part);
    source.hookup.hasDipTube = true;
    m_source = &source;
    m_port = source.type().portIndex(hose.from.port);
    m_element = wired.add(*start, *end, circuit::Restriction{},
                          {.flow = &hose.flow, .heatLeak = &m_chiller});
    const Part &sink = partCalled(to, hose.to.part);
    if (sink.type().portIndex(hose.to.port) == TankPorts::liquidPort) {
        wired.add(sink.hookup.ports[TankPorts::gasPort], circuit::ground,
                  circuit::Restriction{.area = circuit::areaOfBore(ventBore),
                                       .backPressure = hose.pump->ventPressure,
                                       .oneWay = true},
                  {.flow = &hose.pump->venting, .spill = &m_vented});
    }
}

/// The pump displaces a set flow, whatever the pressures do within the step. To the circuit that is
/// a narrow hole behind a great boost, which unlike a source of flow cannot suck on an empty line.
void WiredHose::setElements()
{
    constexpr double stiffness = 20;  // times the pressure that it works against
    constexpr double leastHead = 1e6; // Pa
    constexpr double chilledTo = 233; // K, as at a filling station for hydrogen
    constexpr double chilling = 1e5;  // W/K
    if (!m_source)
        return;
    const circuit::Element &element = m_wired.circuit.elements()[m_element];
    const FluidState &fluid = m_source->outflow(m_port);
    const double toPressure = m_wired.circuit.pressure(element.to);
    const double wanted = m_source->state().broken ? 0 : pumpedFlow(m_hose, fluid, toPressure);
    circuit::Restriction law{.boost = stiffness * std::max({toPressure, fluid.pressure, leastHead}),
                             .suctionSpan = fluid.pressure / 2,
                             .oneWay = true};
    if (wanted > 0) {
        // The flow goes with the area, so that of a first guess gives the right one.
        constexpr int newtonSteps = 5;
        law.forward = mediumOf(fluid);
        law.area = wanted / std::sqrt(fluid.density * law.boost);
        double flow = wanted;
        for (int step = 0; step < newtonSteps; ++step)
            flow = circuit::linearise(law, {fluid.pressure, toPressure, flow}, m_source->dt()).flow;
        law.area *= wanted / flow;
    }
    m_wired.circuit.set(m_element, law);
    m_chiller.conductance =
        m_port == TankPorts::gasPort && fluid.temperature > chilledTo ? chilling : 0;
    m_chiller.outside = chilledTo;
}

void WiredHose::finishStep(Ledger &ledger)
{
    ledger.expel(Stock::of(m_vented.takeAll()));
    ledger.energy.expelled += std::exchange(m_chiller.lost, 0);
}

} // namespace hardstart
