#include "core/analysis/datasheet.h"
#include "core/analysis/thrust_curve.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

#include <QXmlStreamReader>

using namespace hardstart;
using namespace hardstart::testing;

class DatasheetTest : public QObject
{
    Q_OBJECT

    static Datasheet sheetOf(const Firing &firing)
    {
        return datasheetsOf(firing.game.state(), firing.ship()).at(0);
    }

    static Figure figureOf(const Datasheet &sheet, const QString &label, const QString &part = {})
    {
        const auto found = std::ranges::find_if(sheet.figures, [&](const Figure &each) {
            return each.label.startsWith(label) && each.part == part;
        });
        return found == sheet.figures.end() ? Figure{.value = qQNaN()} : *found;
    }

    static ThrustCurve curveOf(const Firing &firing)
    {
        return ThrustCurve::of(firing.game.state().catalogue, firing.ship(), atmosphere);
    }

    /// N·s and kg, ticked to the end at sea level.
    static std::pair<double, double> tickedBurn(const QString &example)
    {
        Firing firing = Firing::ofExample(example, Surroundings::SeaLevel);
        const double mass = firing.ship().mass();
        double impulse = 0;
        while (firing.game.state().time < 150)
            impulse += firing.run(tickLength).ship().thrust() * tickLength;
        return {impulse, mass - firing.ship().mass()};
    }

private slots:
    /// For nitrogen at 293 K, c* = √(γRT)/(γ·(2/(γ+1))³) is 431 m/s. At an area ratio of 40 the gas
    /// tables give Mach 5.61, and a pressure of 0.000955 of the chamber's.
    void coldGasMatchesTheGasTables()
    {
        const Datasheet sheet = sheetOf(Firing::ofExample("regulated-gas"));
        VERIFY_CLOSE(figureOf(sheet, "Characteristic velocity", "main").value, 431, 0.06);
        VERIFY_CLOSE(figureOf(sheet, "Exit pressure", "main").value /
                         sheet.nozzles[0].chamberPressure,
                     0.000955, 0.03);
    }

    void theFiguresAgreeWithEachOtherAndWithAFiring()
    {
        Firing firing = Firing::ofExample("electric-pump");
        const Datasheet sheet = sheetOf(firing);
        VERIFY_CLOSE(sheet.thrust, firing.run(8).ship().thrust(), 0.01);
        VERIFY_CLOSE(sheet.seaLevelImpulse,
                     Firing::ofExample("electric-pump", Surroundings::SeaLevel)
                         .run(8)
                         .ship()
                         .specificImpulse(),
                     0.01);
        VERIFY_CLOSE(figureOf(sheet, "Characteristic velocity", "main").value *
                         figureOf(sheet, "Thrust coefficient", "main").value,
                     sheet.specificImpulse * standardGravity, 1e-9);
        QCOMPARE(figureOf(sheet, "Nozzle", "main").value, firing.part("main").dryMass);
    }

    void aShaftsPowerBalances()
    {
        const Datasheet sheet = sheetOf(Firing::ofExample("gas-generator"));
        const double taken = figureOf(sheet, "Power taken", "fuel-pump").value +
                             figureOf(sheet, "Power taken", "ox-pump").value;
        const double given = figureOf(sheet, "Power given", "turbine").value;
        QVERIFY(given > taken && given < 1.1 * taken); // the rest is the rotors' friction
    }

    void aFigureOutOfItsUsualRangeIsMarked()
    {
        Firing firing = Firing::ofExample("pressure-fed");
        QVERIFY(!figureOf(sheetOf(firing), "Injector drop: Oxidiser", "chamber").isUnusual());
        firing.redesign("chamber.oxidiser_bore_m", 0.035);
        QVERIFY(figureOf(sheetOf(firing), "Injector drop: Oxidiser", "chamber").isUnusual());
    }

    /// The rules are those of thrustcurve.org's description, and of OpenRocket's reader.
    void aRaspFileKeepsToItsFormatAndToTheBurn()
    {
        ThrustCurve curve = curveOf(Firing::ofExample("pressure-fed"));
        curve.name = "Rüdiger's <b>engine;\n-2";
        QStringList lines = QString::fromLatin1(curve.exported(ThrustCurve::Format::Rasp))
                                .split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.takeFirst().startsWith(';'));
        const QStringList header = lines.takeFirst().split(' ');
        QCOMPARE(header.size(), 7);
        QCOMPARE(header[0], "Rudiger_s_b_engine_2");
        QVERIFY(header[4].toDouble() < header[5].toDouble());
        QVERIFY(lines.size() <= 32);
        QPointF last;
        double impulse = 0;
        for (const QString &line : lines) {
            const QPointF point(line.section(' ', 0, 0).toDouble(),
                                line.section(' ', 1).toDouble());
            QVERIFY(point.x() > last.x());
            QCOMPARE(point.y() == 0, &line == &lines.back());
            impulse += (point.y() + last.y()) / 2 * (point.x() - last.x());
            last = point;
        }
        const auto [ticked, propellant] = tickedBurn("pressure-fed");
        VERIFY_CLOSE(impulse, ticked, 0.01);
        VERIFY_CLOSE(header[4].toDouble(), propellant, 0.02);
    }

    /// OpenRocket's reader needs these attributes, in millimetres and grams.
    void aRockSimFileHasWhatItsReaderNeeds()
    {
        const Firing firing = Firing::ofExample("pressure-fed");
        QXmlStreamReader xml(curveOf(firing).exported(ThrustCurve::Format::RockSim));
        QXmlStreamAttributes engine;
        QList<QXmlStreamAttributes> points;
        while (!xml.atEnd()) {
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"engine")
                engine = xml.attributes();
            else if (xml.isStartElement() && xml.name() == u"eng-data")
                points << xml.attributes();
        }
        QVERIFY(!xml.hasError());
        QVERIFY(engine.hasAttribute("mfg") && engine.hasAttribute("code") &&
                engine.value("dia").toDouble() > 1000);
        VERIFY_CLOSE(engine.value("initWt").toDouble(), 1000 * firing.ship().mass(), 0.01);
        QCOMPARE(points.front().value("m"), engine.value("propWt"));
        for (const QXmlStreamAttributes &point : {points.front(), points.back()}) {
            QCOMPARE(point.value("f").toDouble(), 0.0);
            QVERIFY(point.value("cg").toDouble() > 0 &&
                    point.value("cg").toDouble() < engine.value("len").toDouble());
        }
    }

    void aCurveWithNoThrustOrNoEndIsRefused()
    {
        Rig rig;
        rig.supply("supply", "nitrogen", 1e6).part("nozzle", "nozzle");
        VERIFY_REFUSED(curveOf(Firing(rig)).exported(ThrustCurve::Format::Csv), "no thrust");
        rig.pipe({"supply.port", "nozzle.inlet"});
        VERIFY_REFUSED(curveOf(Firing(rig)).exported(ThrustCurve::Format::Csv), "did not end");
    }
};

HARDSTART_TEST(DatasheetTest)
#include "datasheet_test.moc"
