#include "app/cli/command_line.h"
#include "core/base/files.h"
#include "tests/support/registry.h"
#include "tests/support/spice_solver.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QTemporaryDir>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

QByteArray outputOf(const QStringList &arguments)
{
    QString text;
    QTextStream stream(&text);
    if (runHeadlessCommand(QStringList{"hardstart"} + arguments, stream, stream) != 0)
        throw std::runtime_error(text.toStdString());
    return text.toUtf8();
}

/// Makes the resistors between nodes ten times larger, and leaves those to ground alone.
QString withNarrowerBranches(const QString &netlist)
{
    QStringList lines = netlist.split('\n');
    for (QString &line : lines) {
        QStringList fields = line.split(' ');
        if (line.startsWith("Re") && fields[1] != "0" && fields[2] != "0") {
            fields[3] = QString::number(10 * fields[3].toDouble(), 'g', 17);
            line = fields.join(' ');
        }
    }
    return lines.join('\n');
}

} // namespace

class NgspiceTest : public QObject
{
    Q_OBJECT

private slots:
    void solvesAnExportToThePressuresThatRunReports_data()
    {
        QTest::addColumn<QString>("ship");
        for (const char *ship : {"regulated-gas", "gas-generator", "staged-fuel-rich"})
            QTest::newRow(ship) << ship;
    }

    void solvesAnExportToThePressuresThatRunReports()
    {
        QFETCH(QString, ship);
        const QTemporaryDir folder;
        const QString path = folder.filePath("ship.cir");
        outputOf({"export", ship, "--to", "spice", "--seconds", "25", "-o", path});
        const QString netlist = QString::fromUtf8(readFile(path));
        const QJsonDocument report =
            QJsonDocument::fromJson(outputOf({"run", ship, "--seconds", "25", "--json"}));
        QMap<QString, double> ours;
        const QJsonObject nodes = report["nodes"].toObject();
        for (const QString &name : nodes.keys())
            ours.insert(name, nodes[name].toDouble());
        QVERIFY(ours.size() > 3);

        const double share = disagreement(ours, solveWithNgspice(netlist));
        qInfo("%d nodes agree to %.1e of the highest pressure", static_cast<int>(ours.size()),
              share);
        VERIFY_WITHIN(share, 0, 1e-5);

        // The branches decide the answer: no source pins it.
        QVERIFY(!netlist.contains(QRegularExpression("\n[VEB]")));
        QVERIFY(disagreement(ours, solveWithNgspice(withNarrowerBranches(netlist))) > 1e-4);
    }
};

HARDSTART_TEST(NgspiceTest)
#include "ngspice_test.moc"
