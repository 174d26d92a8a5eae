#include "core/analysis/circuit_picture.h"
#include "core/analysis/netlist.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

#include <QRegularExpression>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

using Matrix = std::vector<std::vector<long double>>;

/// Gauss-Jordan elimination with partial pivoting. The last column is the right side.
void eliminate(Matrix &rows)
{
    for (size_t pivot = 0; pivot < rows.size(); ++pivot) {
        std::swap(rows[pivot], *std::ranges::max_element(
                                   std::span(rows).subspan(pivot), {},
                                   [pivot](const auto &row) { return std::abs(row[pivot]); }));
        for (size_t row = 0; row < rows.size(); ++row) {
            const long double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
            for (size_t column = pivot; column <= rows.size(); ++column)
                rows[row][column] -= factor * rows[pivot][column];
        }
    }
}

/// Volts by node, from the text alone: resistors and G, I and V sources.
QMap<QString, double> solve(const QString &netlist)
{
    QList<QStringList> cards;
    QStringList unknowns{"0"};
    for (const QString &line : netlist.split('\n', Qt::SkipEmptyParts).mid(1)) {
        if (line.startsWith('*') || line.startsWith('.'))
            continue;
        cards << line.split(' ');
        unknowns << cards.last().mid(line.startsWith('V') ? 0 : 1, line.startsWith('V') ? 3 : 2);
    }
    unknowns.removeDuplicates();

    const qsizetype right = unknowns.size();
    Matrix rows(right, std::vector<long double>(right + 1));
    for (const QStringList &card : std::as_const(cards)) {
        const auto at = [&](int field) { return unknowns.indexOf(card[field]); };
        const auto leaves = [&](qsizetype column, double amount) {
            rows[at(1)][column] += amount;
            rows[at(2)][column] -= amount;
        };
        const double value = card.last().toDouble();
        if (card[0].startsWith('R')) {
            leaves(at(1), 1 / value);
            leaves(at(2), -1 / value);
        } else if (card[0].startsWith('G')) {
            leaves(at(3), value);
            leaves(at(4), -value);
        } else if (card[0].startsWith('I')) {
            leaves(right, -value);
        } else if (card[0].startsWith('V')) {
            leaves(at(0), 1);
            rows[at(0)][at(1)] = 1;
            rows[at(0)][at(2)] = -1;
            rows[at(0)][right] = value;
        } else {
            return {};
        }
    }
    std::ranges::fill(rows[0], 0);
    rows[0][0] = 1;
    eliminate(rows);

    QMap<QString, double> volts;
    for (qsizetype row = 1; row < right; ++row) {
        if (!unknowns[row].startsWith('V'))
            volts.insert(unknowns[row], static_cast<double>(rows[row][right] / rows[row][row]));
    }
    return volts;
}

Firing waterTap(const QString &valve, double pressure)
{
    return Firing(Rig()
                      .supply("high", "water", pressure)
                      .part(valve, "valve", {{"opening", 1}})
                      .supply("low", "water", 1e5)
                      .wetPipe({"high.port", valve + ".inlet"})
                      .wetPipe({valve + ".outlet", "low.port"}));
}

} // namespace

class NetlistTest : public QObject
{
    Q_OBJECT

private slots:
    void solvesToOurPressures_data()
    {
        QTest::addColumn<double>("seconds");
        QTest::newRow("regulated-gas") << 25.0;
        QTest::newRow("gas-generator") << 25.0;
        QTest::newRow("staged-fuel-rich") << 25.0;
        QTest::newRow("full-flow") << 1.0;
    }

    void solvesToOurPressures()
    {
        QFETCH(double, seconds);
        Firing firing = Firing::ofExample(QTest::currentDataTag());
        const QMap<QString, double> ours = firing.run(seconds).game.world().solvedNodes();
        const QString netlist = spiceNetlist(firing.game);
        QVERIFY(netlist.endsWith("\n.op\n.end\n"));
        QVERIFY(!netlist.contains("\nV")); // these ships have no supply

        const QMap<QString, double> theirs = solve(netlist);
        QVERIFY(ours.size() > 3);
        QCOMPARE(theirs.keys(), ours.keys());
        for (const auto &[name, pressure] : ours.asKeyValueRange())
            VERIFY_WITHIN(theirs[name], pressure, 1e-5 * std::ranges::max(ours.values()));
    }

    void predictsASmallChangeOfSupply()
    {
        QString netlist = spiceNetlist(waterTap("tap", 5e5).run(1).game);
        QCOMPARE(netlist.count(" DC 5e+05\n"), 1);
        const QMap<QString, double> predicted = solve(netlist.replace(" DC 5e+05\n", " 505000\n"));
        const QMap<QString, double> real =
            waterTap("tap", 505'000).run(1).game.world().solvedNodes();
        QCOMPARE(predicted.keys(), real.keys());
        for (const auto &[name, pressure] : real.asKeyValueRange())
            VERIFY_WITHIN(predicted[name], pressure, 10);
    }

    void keepsAPlayersNamesHarmless()
    {
        Firing firing = Firing::ofExample("cold-gas");
        firing.game.apply(EditShip{0, {.name = "x\n.control\nshell echo $HOME;`a`\r\n.endc"}});
        const QStringList lines = spiceNetlist(firing.run(1).game).split('\n');
        QVERIFY(QRegularExpression(R"(^Hardstart [\w ]+$)").match(lines[0]).hasMatch());
        QCOMPARE(lines.filter("shell"), lines.first(1));
        QCOMPARE(lines.filter(QRegularExpression(R"(^\.)")).size(), 3);
    }

    void anUnsolvedWorldGivesItsComingStep()
    {
        Firing firing = waterTap("tap", 5e5);
        const QString before = spiceNetlist(firing.game);
        QCOMPARE(firing.game.state().ticks, 0);
        firing.game.step();
        QCOMPARE(before, spiceNetlist(firing.game));
    }

    void thePictureSaysWhatWasPrunedAndWhy()
    {
        Firing firing = waterTap("tap", 5e5);
        const CircuitPicture picture = CircuitPicture::of(firing.set("tap.opening", 0).run(1).game);
        for (const CircuitPicture::Element &element : picture.elements) {
            if (element.origin.part == "tap")
                QCOMPARE(element.fate, circuit::Fate::Shut);
            else if (element.kind == CircuitPicture::Element::Kind::Pipe)
                QCOMPARE(element.fate, circuit::Fate::DeadEnd);
        }
        QVERIFY(picture.elements.size() >= 5);
        QVERIFY(picture.networks.empty());
    }
};

HARDSTART_TEST(NetlistTest)
#include "netlist_test.moc"
