#include "core/circuit/circuit.h"
#include "core/circuit/pipe_friction.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

using namespace hardstart::circuit;

namespace {

constexpr double dt = 1.0 / 60;
constexpr Medium water{.liquid = 2000, .viscosity = 1e-3};
constexpr Medium nitrogen{.gas = 1 / (296.8 * 293.15), .chokedFlux = 0.4689, .viscosity = 1.8e-5};

Restriction orifice(double area, const Medium &medium = water)
{
    return {.area = area, .forward = medium, .backward = medium};
}

/// A node held at a pressure.
NodeId heldAt(Circuit &circuit, double pressure)
{
    const NodeId node = circuit.addNode();
    circuit.add(ground, node, PressureSource{pressure});
    return node;
}

} // namespace

class CircuitTest : public QObject
{
    Q_OBJECT

private slots:
    void orificesInSeriesAddTheirDrops()
    {
        Circuit circuit;
        const NodeId top = heldAt(circuit, 1e6);
        const NodeId middle = circuit.addNode();
        const ElementId first = circuit.add(top, middle, orifice(1e-4));
        circuit.add(middle, ground, orifice(2e-4));
        QVERIFY(circuit.solve(dt).converged);
        VERIFY_CLOSE(circuit.pressure(middle), 2e5, 1e-5);
        VERIFY_CLOSE(circuit.flow(first), 1e-4 * std::sqrt(2000 * 8e5), 1e-5);
    }

    void aRoleThatChangesBackIsNotPrunedAgain()
    {
        Circuit circuit;
        const ElementId id = circuit.add(circuit.addNode(), ground, Conductance{1});
        QVERIFY(circuit.prepare());
        circuit.set(id, Conductance{0});
        circuit.set(id, Conductance{2});
        QVERIFY(!circuit.prepare());
        circuit.set(id, Conductance{0});
        QVERIFY(circuit.prepare());
    }

    void orificesInParallelAddTheirAreas()
    {
        Circuit circuit;
        const NodeId top = heldAt(circuit, 1e6);
        const NodeId middle = circuit.addNode();
        const ElementId small = circuit.add(top, middle, orifice(1e-4));
        const ElementId large = circuit.add(middle, top, orifice(3e-4));
        circuit.add(middle, ground, orifice(4e-4));
        QVERIFY(circuit.solve(dt).converged);
        VERIFY_CLOSE(circuit.pressure(middle), 5e5, 1e-5);
        VERIFY_CLOSE(circuit.flow(large), -3 * circuit.flow(small), 1e-5);
    }

    void unbalancedBridgeMatchesKirchhoff()
    {
        // With conductances 1, 2 above, 3, 1 below and 2 across, 6a − 2b = p and 5b − 2a = 2p.
        Circuit circuit;
        const NodeId top = heldAt(circuit, 26e4);
        const NodeId a = circuit.addNode();
        const NodeId b = circuit.addNode();
        circuit.add(top, a, Conductance{1e-5});
        circuit.add(top, b, Conductance{2e-5});
        circuit.add(a, ground, Conductance{3e-5});
        circuit.add(b, ground, Conductance{1e-5});
        const ElementId across = circuit.add(a, b, Conductance{2e-5});
        QVERIFY(circuit.solve(dt).converged);
        VERIFY_CLOSE(circuit.pressure(a), 9e4, 1e-6);
        VERIFY_CLOSE(circuit.pressure(b), 14e4, 1e-6);
        VERIFY_CLOSE(circuit.flow(across), -1, 1e-6);
    }

    void balancedSquareLawBridgeCarriesNothingAcross()
    {
        Circuit circuit;
        const NodeId top = heldAt(circuit, 1e6);
        const NodeId a = circuit.addNode();
        const NodeId b = circuit.addNode();
        circuit.add(top, a, orifice(1e-3));
        circuit.add(top, b, orifice(3e-3));
        circuit.add(a, ground, orifice(2e-3));
        circuit.add(b, ground, orifice(6e-3));
        const ElementId across = circuit.add(a, b, orifice(1e-3));
        QVERIFY(circuit.solve(dt).converged);
        VERIFY_WITHIN(circuit.flow(across), 0, 1e-4);
        VERIFY_CLOSE(circuit.pressure(a), 2e5, 1e-5);
    }

    void floatingPressureSourceLiftsOneNodeAboveAnother()
    {
        Circuit circuit;
        const NodeId top = heldAt(circuit, 4e5);
        const NodeId low = circuit.addNode();
        const NodeId high = circuit.addNode();
        circuit.add(top, low, Conductance{1e-5});
        const ElementId source = circuit.add(low, high, PressureSource{2e5});
        circuit.add(high, ground, Conductance{1e-5});
        const SolveReport report = circuit.solve(dt);
        QVERIFY(report.converged);
        QCOMPARE(report.unknowns, 5); // three nodes and two sources
        VERIFY_CLOSE(circuit.pressure(low), 1e5, 1e-6);
        VERIFY_CLOSE(circuit.pressure(high), 3e5, 1e-6);
        VERIFY_CLOSE(circuit.flow(source), 3, 1e-6);
    }

    void dependentSources_data()
    {
        QTest::addColumn<bool>("makesPressure");
        QTest::addColumn<bool>("byFlow");
        QTest::addColumn<double>("gain");
        QTest::addColumn<double>("pressure");
        // The controller drops 1e5 Pa and passes √2 kg/s. The load is 1e-5 kg/s/Pa.
        QTest::newRow("pressure by pressure") << true << false << 3.0 << 3e5;
        QTest::newRow("pressure by flow") << true << true << 5e4 << 5e4 * std::numbers::sqrt2;
        QTest::newRow("flow by pressure") << false << false << 4e-5 << 4e5;
        QTest::newRow("flow by flow") << false << true << 2.0 << 2e5 * std::numbers::sqrt2;
    }
    void dependentSources()
    {
        QFETCH(bool, makesPressure);
        QFETCH(bool, byFlow);
        QFETCH(double, gain);
        QFETCH(double, pressure);
        Circuit circuit;
        const Control control{circuit.add(heldAt(circuit, 1e5), ground, orifice(1e-4)),
                              byFlow ? Control::Kind::Flow : Control::Kind::PressureDrop, gain};
        const NodeId out = circuit.addNode();
        circuit.add(ground, out,
                    makesPressure ? Law(PressureSource{0, control}) : Law(FlowSource{0, control}));
        circuit.add(out, ground, Conductance{1e-5});
        QVERIFY(circuit.solve(dt).converged);
        VERIFY_CLOSE(circuit.pressure(out), pressure, 1e-5);
    }

    void pruningCascadesThroughADependentSource()
    {
        Circuit circuit;
        const NodeId top = heldAt(circuit, 1e5);
        const NodeId middle = circuit.addNode();
        const ElementId controller = circuit.add(top, middle, orifice(1e-4));
        const ElementId valve = circuit.add(middle, ground, orifice(1e-4));
        const NodeId out = circuit.addNode();
        const ElementId source =
            circuit.add(ground, out, FlowSource{0, {controller, Control::Kind::Flow, 1}});
        const ElementId load = circuit.add(out, ground, Conductance{1e-5});
        QVERIFY(circuit.solve(dt).converged);
        VERIFY_CLOSE(circuit.flow(load), 1, 1e-5);

        circuit.set(valve, orifice(0));
        QCOMPARE(circuit.solve(dt).unknowns, 0);
        QCOMPARE(circuit.fate(valve), Fate::Shut);
        QCOMPARE(circuit.fate(controller), Fate::DeadEnd);
        QCOMPARE(circuit.fate(source), Fate::ControllerGone);
        QCOMPARE(circuit.fate(load), Fate::DeadEnd);
        QCOMPARE(circuit.flow(load), 0.0);
        QCOMPARE(circuit.pressure(middle), 1e5); // a dead end shows its root's
    }

    void gasChokes()
    {
        const auto flowInto = [](double backPressure) {
            Circuit circuit;
            const NodeId up = heldAt(circuit, 1e6);
            const ElementId id =
                circuit.add(up, heldAt(circuit, backPressure), orifice(1e-5, nitrogen));
            circuit.solve(dt);
            return circuit.flow(id);
        };
        const double choked = 0.6847 * 1e6 * 1e-5 / std::sqrt(296.8 * 293.15);
        VERIFY_CLOSE(flowInto(0), choked, 1e-3);
        VERIFY_CLOSE(flowInto(5e5), choked, 1e-3);
        // St Venant and Wantzel's formula for γ = 1.4.
        const double unchoked = std::sqrt(7 * (std::pow(0.8, 2 / 1.4) - std::pow(0.8, 2.4 / 1.4)));
        VERIFY_CLOSE(flowInto(8e5), choked * unchoked / 0.6847, 0.005);
    }

    void capacitanceDrainsByBackwardEuler()
    {
        Circuit circuit;
        const NodeId node = circuit.addNode();
        circuit.add(node, ground, Capacitance{1e-6, 1e6});
        circuit.add(node, ground, Conductance{1e-6 / dt});
        QVERIFY(circuit.solve(dt).converged);
        VERIFY_CLOSE(circuit.pressure(node), 5e5, 1e-6);
    }

    void networkAtRestSleepsUntilSomethingChanges()
    {
        Circuit circuit;
        const NodeId a = circuit.addNode(1e5);
        const NodeId b = circuit.addNode(1e5);
        const ElementId store = circuit.add(a, ground, Capacitance{1e-6, 1e5});
        circuit.add(b, ground, Capacitance{1e-6, 1e5});
        const ElementId link = circuit.add(a, b, orifice(1e-5, nitrogen));
        circuit.solve(dt);
        circuit.solve(dt);
        QCOMPARE(circuit.solve(dt).sleepingNetworks, 1);
        circuit.set(store, Capacitance{1e-6, 2e5});
        QCOMPARE(circuit.solve(dt).sleepingNetworks, 0);
        QVERIFY(circuit.flow(link) > 0);
    }

    /// The solver stops working out the law of a pipe that has settled, while others still move.
    void everyPipeOfALargeGasNetworkObeysItsLaw()
    {
        QRandomGenerator random(3);
        Circuit circuit;
        heldAt(circuit, 6e5);
        std::vector<ElementId> pipes;
        for (NodeId node = 2; node < 500; ++node) {
            const double pressure = 1e5 + random.bounded(4e5);
            circuit.add(circuit.addNode(pressure), ground, Capacitance{1e-8, pressure});
            auto friction = std::make_shared<PipeFriction>();
            friction->addSection(0.002 + random.bounded(0.01), 1e-6, 1);
            pipes.push_back(circuit.add(1 + random.bounded(node - 1), node, Pipe{friction}));
        }
        for (NodeId node = 1; node < circuit.nodeCount(); ++node)
            circuit.setMediumAt(node, nitrogen);
        QVERIFY(circuit.solve(dt).converged);
        const std::vector<Linearised> lines = circuit.lines();
        for (const ElementId id : pipes)
            VERIFY_WITHIN(lines[id].flow, circuit.flow(id),
                          3e-6 * std::abs(lines[id].flow) + 1e-10);
    }

    void randomNetworksConvergeFromColdAndKeepMass()
    {
        QRandomGenerator random(7);
        const auto between = [&](double low, double high) {
            return low * std::pow(high / low, random.generateDouble());
        };
        for (int trial = 0; trial < 300; ++trial) {
            Circuit circuit;
            const int nodes = 3 + random.bounded(25);
            for (int node = 0; node < nodes; ++node)
                circuit.addNode();
            for (int tank = 0; tank < 3; ++tank) {
                circuit.add(1 + random.bounded(nodes), ground,
                            Capacitance{between(1e-8, 1e-4), between(1e4, 3e7)});
            }
            for (int branch = 0; branch < 2 * nodes; ++branch) {
                Restriction law = orifice(between(1e-6, 1e-2), trial % 2 ? water : nitrogen);
                law.oneWay = random.bounded(4) == 0;
                if (law.oneWay && random.bounded(2))
                    law.limit = between(1e5, 1e7);
                circuit.add(1 + random.bounded(nodes), random.bounded(nodes + 1), law);
            }
            QVERIFY2(circuit.solve(dt).converged, qPrintable(QString::number(trial)));
            std::vector<double> net(nodes + 1);
            double largest = 0;
            for (ElementId id = 0; id < std::ssize(circuit.elements()); ++id) {
                net[circuit.elements()[id].from] -= circuit.flow(id);
                net[circuit.elements()[id].to] += circuit.flow(id);
                largest = std::max(largest, std::abs(circuit.flow(id)));
            }
            for (NodeId node = 1; node <= nodes; ++node) // up to its anchor's share
                VERIFY_WITHIN(net[node], 0,
                              1e-12 * circuit.pressure(node) + 1e-7 * largest + 1e-10);
        }
    }
};

HARDSTART_TEST(CircuitTest)
#include "circuit_test.moc"
