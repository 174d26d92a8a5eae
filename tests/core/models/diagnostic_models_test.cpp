#include "core/models/circuit_models.h"
#include "core/models/tick_models.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

#include <QAbstractItemModelTester>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

Firing waterTap()
{
    return Firing(Rig()
                      .supply("high", "water", 5e5)
                      .part("tap", "valve", {{"opening", 1}})
                      .supply("low", "water", 1e5)
                      .wetPipe({"high.port", "tap.inlet"})
                      .wetPipe({"tap.outlet", "low.port"}));
}

std::shared_ptr<const Diagnostics> examine(const Firing &firing)
{
    Diagnostician diagnostician;
    diagnostician.setActive(true);
    return diagnostician.examine(firing.game, true);
}

QString textAt(const DiagnosticModel &model, int row, int column)
{
    return model.index(row, column).data().toString();
}

double numberAt(const DiagnosticModel &model, int row, int column)
{
    return model.index(row, column).data(DiagnosticModel::SortRole).toDouble();
}

QList<int> rowsOf(const DiagnosticModel &model, const Subject &subject)
{
    QList<int> rows;
    const std::vector<bool> concerned = model.rowsConcerning({subject});
    for (int row = 0; row < model.rowCount(); ++row) {
        if (concerned[row])
            rows << row;
    }
    return rows;
}

} // namespace

class DiagnosticModelsTest : public QObject
{
    Q_OBJECT

private slots:
    void everyModelStaysSoundAsCircuitsGrowAndShrink()
    {
        Firing engine = Firing::ofExample("gas-generator");
        Firing tap = waterTap();
        Diagnostician logging;
        logging.setActive(true);
        logging.applyAndLog(tap.game, Restart{});
        const std::vector<std::shared_ptr<const Diagnostics>> moments{
            examine(engine),
            examine(engine.run(3)),
            logging.examine(tap.run(1).game, true),
            examine(tap.set("tap.opening", 0).run(1)),
            examine(Firing(Rig())),
            examine(engine),
            nullptr};

        QObject owner;
        for (DiagnosticModel *model : QList<DiagnosticModel *>{
                 new NodeModel(&owner), new ElementModel(&owner), new PrunedModel(&owner),
                 new MatrixModel(&owner), new StageModel(&owner), new LedgerModel(&owner),
                 new CommandModel(&owner)}) {
            const QAbstractItemModelTester tester(model);
            int mostRows = 0;
            for (const auto &moment : moments) {
                model->show(moment);
                mostRows = std::max(mostRows, model->rowCount());
                QCOMPARE(std::ssize(model->rowsConcerning({PartRef{"tap"}})), model->rowCount());
                for (int row = 0; row < model->rowCount(); ++row)
                    QVERIFY(!textAt(*model, row, 0).isEmpty());
            }
            QVERIFY2(mostRows > 0, model->metaObject()->className());
            QCOMPARE(model->rowCount(), 0);
        }
    }

    void aValveLeadsToItsElementItsTwoNodesAndTheirFourEntries()
    {
        Firing firing = waterTap();
        const auto diagnostics = examine(firing.run(3));
        ElementModel elements;
        NodeModel nodes;
        MatrixModel matrix;
        elements.show(diagnostics);
        nodes.show(diagnostics);
        matrix.show(diagnostics);
        const Subject tap = PartRef{"tap"};

        QCOMPARE(rowsOf(elements, tap).size(), 1);
        const int valve = rowsOf(elements, tap).first();
        QVERIFY(elements.subjectsAt(valve) == Subjects{tap});
        const double flow = numberAt(elements, valve, ElementModel::Flow);
        const double drop = numberAt(elements, valve, ElementModel::Drop);
        VERIFY_CLOSE(flow, firing.pipeFlow(0), 1e-3);
        // Flow goes as the root of the drop, so its slope is half their ratio.
        const double slope = flow / drop / 2;
        VERIFY_CLOSE(numberAt(elements, valve, ElementModel::FromSlope), slope, 0.01);

        QMap<QString, double> pressures;
        for (const int row : rowsOf(nodes, tap))
            pressures[textAt(nodes, row, NodeModel::Place)] =
                numberAt(nodes, row, NodeModel::Pressure);
        QCOMPARE(pressures.keys(), (QStringList{"tap.inlet", "tap.outlet"}));
        VERIFY_CLOSE(pressures["tap.inlet"] - pressures["tap.outlet"], drop, 1e-9);

        QCOMPARE(rowsOf(matrix, tap).size(), 4);
        for (const int row : rowsOf(matrix, tap)) {
            if (const MatrixModel::Entry &entry = matrix.entryAt(row); entry.row != entry.column)
                VERIFY_CLOSE(entry.value, -slope, 0.01);
        }
    }

    void aShutValveAndItsPipesArePrunedForDifferentReasons()
    {
        PrunedModel pruned;
        Firing firing = waterTap();
        pruned.show(examine(firing.run(1)));
        QVERIFY(rowsOf(pruned, PartRef{"tap"}).isEmpty());
        pruned.show(examine(firing.set("tap.opening", 0).run(1)));
        const auto reasonFor = [&](const Subject &subject) {
            return textAt(pruned, rowsOf(pruned, subject).value(0, -1), PrunedModel::Reason);
        };
        QCOMPARE(reasonFor(PartRef{"tap"}), "Shut");
        QVERIFY(reasonFor(PipeRef{firing.ship().design().pipes[0].id}).startsWith("Dead end"));
    }

    void theLedgerShowsWhatIsMissing()
    {
        Diagnostics leaky = *examine(Firing::ofExample("cold-gas").run(2));
        leaky.storedMass -= 0.25;
        LedgerModel ledger;
        ledger.show(std::make_shared<Diagnostics>(leaky));
        QVERIFY(numberAt(ledger, LedgerModel::Expelled, LedgerModel::Mass) > 0);
        VERIFY_WITHIN(numberAt(ledger, LedgerModel::Missing, LedgerModel::Mass), 0.25, 1e-9);
        VERIFY_WITHIN(numberAt(ledger, LedgerModel::Missing, LedgerModel::Energy), 0,
                      1e-6 * std::abs(leaky.storedEnergy));
    }
};

HARDSTART_TEST(DiagnosticModelsTest)
#include "diagnostic_models_test.moc"
