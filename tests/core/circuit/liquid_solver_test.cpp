#include "core/circuit/liquid_solver.h"
#include "core/circuit/network.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

#include <numeric>

using namespace hardstart::circuit;

namespace {

constexpr double dt = 1.0 / 60;
constexpr Medium water{.liquid = 2000, .viscosity = 1e-3};
constexpr int nodeCount = 80;

/// A random web of pipes between two supplies, with one of each other kind of branch across it.
struct Web {
    explicit Web(quint32 seed)
    {
        QRandomGenerator random(seed);
        const auto join = [&](NodeId from, NodeId to) {
            auto friction = std::make_shared<PipeFriction>();
            friction->addSection(0.01 * random.bounded(1, 5), 1e-5, 0.5);
            if (from != to)
                elements.push_back({from, to, Pipe{friction, water, water}});
        };
        for (NodeId node = 2; node <= nodeCount; ++node) {
            join(node, random.bounded(1, node));
            join(random.bounded(1, node), node);
        }
        const Restriction orifice{.area = 1e-4, .forward = water, .backward = water};
        Restriction regulator = orifice;
        regulator.limit = 4.9e5;
        controller = static_cast<ElementId>(elements.size());
        elements.push_back({10, 20, orifice});
        elements.push_back({1, 30, regulator});
        elements.push_back({40, ground, Conductance{1e-6}});
        elements.push_back({50, ground, Capacitance{1e-7, 4e5}});
        elements.push_back({60, 70, FlowSource{0.01, {.element = controller, .gain = 0.05}}});
        elements.push_back({ground, nodeCount, PressureSource{3e5}});
        elements.push_back({ground, 1, PressureSource{5e5}});
        flows.resize(elements.size());
        trends.resize(elements.size());
        balance = {std::vector<Bulk>(nodeCount + 1),
                   std::vector<std::array<Displacement, 2>>(elements.size())};
        members.resize(elements.size());
        std::iota(members.begin(), members.end(), 0);
        std::iota(nodes.begin(), nodes.end(), 1);
        pressures[ground] = 0;
    }

    Problem problem() { return {elements, media, balance, trends, pressures, flows, dt}; }

    ElementId controller = 0; ///< of the dependent source
    std::vector<Element> elements;
    std::vector<Medium> media = std::vector(nodeCount + 1, water);
    VolumeBalance balance;
    std::vector<double> trends;
    std::vector<double> pressures = std::vector(nodeCount + 1, 4e5);
    std::vector<double> flows;
    std::vector<ElementId> members;
    std::vector<NodeId> nodes = std::vector<NodeId>(nodeCount);
};

} // namespace

class LiquidSolverTest : public QObject
{
    Q_OBJECT

private slots:
    /// Judged by the branch laws and by Kirchhoff's, with none of the solver's own arithmetic.
    void itsAnswerObeysEveryLawAndBalancesEveryNode()
    {
        for (quint32 seed = 1; seed <= 20; ++seed) {
            Web web(seed);
            std::vector<int> rowOf(nodeCount + 1, -1);
            QVERIFY(Network(web.elements, web.members, rowOf).solve(web.problem()).converged);
            web.elements.back().law = PressureSource{5.2e5};
            std::vector<double> errors;
            LiquidSolver solver(web.problem(), web.members, web.nodes);
            QVERIFY(solver.solve(web.problem(), errors).value_or(Outcome()).iterations > 0);

            QCOMPARE(web.pressures[1], 5.2e5);
            std::vector<double> inflows(nodeCount + 1);
            for (const ElementId id : web.members) {
                const auto &[from, to, law] = web.elements[id];
                const double flow = web.flows[id];
                inflows[from] -= flow;
                inflows[to] += flow;
                if (std::holds_alternative<FlowSource>(law))
                    VERIFY_CLOSE(flow, 0.01 + 0.05 * web.flows[web.controller], 1e-6);
                else if (!std::holds_alternative<PressureSource>(law))
                    VERIFY_WITHIN(
                        flow,
                        linearise(law, {web.pressures[from], web.pressures[to], flow}, dt).flow,
                        1e-6 * std::abs(flow) + 1e-7);
            }
            for (const NodeId node : web.nodes)
                VERIFY_WITHIN(inflows[node], 0, 1e-7);
        }
    }

    void itNoLongerFitsOnceGasArrives()
    {
        Web web(1);
        const LiquidSolver solver(web.problem(), web.members, web.nodes);
        QVERIFY(solver.fits(web.problem()));
        web.media[7].gas = 1e-5;
        QVERIFY(!solver.fits(web.problem()));
    }
};

HARDSTART_TEST(LiquidSolverTest)
#include "liquid_solver_test.moc"
