#include "core/circuit/circuit.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

using namespace hardstart::circuit;

class PipeBatchTest : public QObject
{
    Q_OBJECT

    QRandomGenerator m_random{9};
    FrictionCurves m_curves;

    Medium anyLiquid()
    {
        return {.liquid = 500 + m_random.bounded(2000.0),
                .viscosity = 1e-4 + m_random.bounded(1e-2)};
    }

    Pipe anyPipe()
    {
        auto friction = std::make_shared<PipeFriction>();
        for (int left = m_random.bounded(1, 4); left > 0; --left)
            friction->addSection(0.01 * m_random.bounded(1, 5), 1e-5, 0.5, m_curves);
        return {friction, anyLiquid(), anyLiquid()};
    }

private slots:
    void aSweepGivesWhatEachPipeWouldAlone()
    {
        constexpr int count = 200;
        PipeBatch batch;
        for (int i = 0; i < count; ++i)
            batch.add(i, i, i, i + 1);
        for (int round = 0; round < 3; ++round) { // with other pipes each time
            std::vector<Element> elements;
            std::vector<double> pressures{1e5};
            std::vector<double> flows;
            for (int i = 0; i < count; ++i) {
                Pipe pipe = anyPipe();
                pipe.backward.gas = i % 10 == round ? 1e-5 : 0;
                elements.push_back({.law = pipe});
                pressures.push_back(m_random.bounded(1e6));
                flows.push_back((i % 3 - 1) * std::pow(10, m_random.bounded(8.0) - 5));
            }
            batch.load(elements);
            int others = 0;
            const auto check = [&](int i, Linearised line) {
                const Linearised alone =
                    linearise(elements[i].law, {pressures[i], pressures[i + 1], flows[i]}, 1);
                VERIFY_CLOSE(line.flow, alone.flow, 1e-9);
                VERIFY_CLOSE(line.fromSlope, alone.fromSlope, 1e-12);
                VERIFY_CLOSE(line.toSlope, alone.toSlope, 1e-12);
            };
            batch.linearise(pressures, flows, check, [&](int) { ++others; });
            QCOMPARE(others, count / 10);
        }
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
};

HARDSTART_TEST(PipeBatchTest)
#include "pipe_batch_test.moc"
