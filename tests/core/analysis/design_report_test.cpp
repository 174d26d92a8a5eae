#include "core/analysis/design_report.h"
#include "core/analysis/flow_studies.h"
#include "core/circuit/pipe_friction.h"
#include "core/piloting/adaptive_stepper.h"
#include "core/storage/ship_file.h"
#include "tests/support/engine_layouts.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

#include <QFileInfo>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

using Sabotage = std::function<void(ShipDesign &)>;

GameState spoiled(const QString &example, const Sabotage &sabotage)
{
    const GameState sound = Firing::ofExample(example).game.state();
    ShipDesign design = sound.player().design();
    sabotage(design);
    return GameState::withShip(sound.catalogue, design, Surroundings::Space);
}

Sabotage setting(const QString &path, const QString &value)
{
    return [=](ShipDesign &design) {
        const int part = design.partIndex(path.section('.', 0, 0));
        const PartType &type = *design.parts[part].type;
        const int tunable = type.tunableIndex(path.section('.', 1));
        design.retune(part, tunable, type.tunables[tunable].parse(value));
    };
}

Sabotage without(const QString &id)
{
    return [=](ShipDesign &design) {
        design.parts.erase(design.parts.begin() + design.partIndex(id));
    };
}

/// Half a turn swaps the ports of a flow part.
Sabotage reversing(const QString &id)
{
    return [=](ShipDesign &design) {
        int &turn = design.parts[design.partIndex(id)].placement.turn;
        turn = wrapSixths(turn + 3);
    };
}

QString listed(const Problems &problems)
{
    QStringList lines;
    for (const Problem &problem : problems)
        lines << problem.part + ": " + problem.message;
    return lines.join('\n');
}

} // namespace

Q_DECLARE_METATYPE(Sabotage)

class DesignReportTest : public QObject
{
    Q_OBJECT

private slots:
    void examplesRaiseNoAlarm()
    {
        for (const Example &example : examples()) {
            const DesignReport report =
                reportOn(Firing::ofExample(QFileInfo(example.path).baseName()).game.state());
            QVERIFY2(report.problems.empty(), qPrintable(example.path + listed(report.problems)));
            QCOMPARE(report.ending, DesignReport::Ending::Spent);
        }
    }

    void predictionMatchesTheFlownBurn_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<Sabotage>("change");
        const Sabotage none = [](ShipDesign &) {};
        QTest::newRow("cold gas") << "cold-gas" << none;
        QTest::newRow("regulated") << "regulated-gas" << none;
        QTest::newRow("water") << "water-pump" << none;
        QTest::newRow("water, half shut") << "water-pump" << setting("tap.opening", "0.5");
        QTest::newRow("hydrazine, half shut")
            << "monopropellant" << setting("throttle.opening", "0.5");
        QTest::newRow("hydrazine, for many minutes")
            << "monopropellant" << setting("throttle.opening", "0.1");
        QTest::newRow("gas generator") << "gas-generator" << none;
        QTest::newRow("expander") << "expander" << none;
    }
    void predictionMatchesTheFlownBurn()
    {
        QFETCH(QString, example);
        QFETCH(Sabotage, change);
        const DesignReport report = reportOn(spoiled(example, change));
        Firing flown(spoiled(example, change));
        double burnTime = 0;
        while (flown.game.state().time < 1.5 * report.burnTime + 60)
            burnTime +=
                flown.run(tickLength).ship().thrust() >= 0.05 * report.thrust() ? tickLength : 0;
        VERIFY_CLOSE(report.burnTime, burnTime, 0.01);
        VERIFY_CLOSE(report.deltaV, flown.ship().deltaV, 0.01);
    }

    void anEngineOnSuppliesNeverEnds()
    {
        QCOMPARE(reportOn(Firing::ofExample("rl10").game.state()).ending,
                 DesignReport::Ending::Endless);
    }

    void aHalfShutFeedGivesLessThrustForLonger()
    {
        const DesignReport open = reportOn(spoiled("water-pump", setting("tap.opening", "1")));
        const DesignReport half = reportOn(spoiled("water-pump", setting("tap.opening", "0.5")));
        QVERIFY(half.thrust() < 0.98 * open.thrust());
        QVERIFY(half.burnTime > 1.01 * open.burnTime);
    }

    void ionShipObeysTheRocketEquationInFewSteps()
    {
        Firing firing = Firing::ofExample("ion", Surroundings::Guided);
        const DesignReport report = reportOn(firing.game.state());
        VERIFY_CLOSE(report.deltaV, 35000 * std::log(report.mass / report.finalMass), 0.005);
        VERIFY_CLOSE(report.mass - report.finalMass, firing["xenon.gas_kg"], 0.005);
        // The regulator chills the xenon less as the bottle drains, so the flow is not quite
        // steady.
        VERIFY_CLOSE(report.burnTime, firing["xenon.gas_kg"] * 35000 / report.thrust(), 0.01);
        QCOMPARE(report.firstOut, "xenon");
        QVERIFY(report.burnTimeText().endsWith("days"));

        for (AdaptiveStepper stepper; firing.game.state().time < 5e6;)
            stepper.step(firing.game, 1e6);
        QVERIFY(firing.game.state().ticks < 5000);
        QVERIFY(firing.massError() < 1e-12 && firing.energyError() < 1e-9);
    }

    void longStepsAgreeWithTicksUnderATurbopump()
    {
        Firing ticked = Firing::ofExample("staged-ox-rich");
        Firing strode = Firing::ofExample("staged-ox-rich");
        ticked.run(50);
        for (AdaptiveStepper stepper; strode.game.state().time < 50 - 1e-9;)
            stepper.step(strode.game, 50 - strode.game.state().time);
        QVERIFY(strode.game.state().ticks < ticked.game.state().ticks / 2);
        for (const QString reading : {"main.thrust_n", "oxygen.liquid_kg", "turbine.power_w"})
            VERIFY_CLOSE(strode[reading], ticked[reading], 0.005);
        QVERIFY(strode.energyError() < 1e-9);
    }

    void burnFromASupplyNeverEnds()
    {
        const DesignReport report = reportOn(Rig()
                                                 .supply("line", "helium", 1e6)
                                                 .part("jet", "nozzle")
                                                 .pipe({"line.port", "jet.inlet"})
                                                 .build());
        QCOMPARE(report.ending, DesignReport::Ending::Endless);
        QVERIFY(report.thrust() > 10);
    }

    void aSoundShipThatNeverFiredIsNotSaidToHave()
    {
        const DesignReport report = reportOn(Rig()
                                                 .tank("bottle", 0.1, gasAt("nitrogen", 2e6))
                                                 .part("jet", "thruster")
                                                 .pipe({"bottle.gas", "jet.inlet"})
                                                 .build());
        VERIFY_MENTIONS(report.verdict(), "made no thrust");
    }

    void brokenShipGetsTheRightPartAndCause_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<Sabotage>("sabotage");
        QTest::addColumn<QString>("finding");
        const auto row = [](const char *name, const QString &example, const Sabotage &sabotage,
                            const QString &finding) {
            QTest::newRow(name) << example << sabotage << finding;
        };
        row(
            "gap", "cold-gas", [](ShipDesign &design) { design.pipes.pop_back(); },
            "main: No pipe leads");
        row("shut", "cold-gas", setting("tap.opening", "0"), "tap: It is shut");
        row("empty", "cold-gas", setting("bottle.gas", "none"), "bottle: It is empty");
        row("no nozzle", "cold-gas", without("main"), ": Nothing on this ship makes thrust");
        row("one side shut", "pressure-fed", setting("ox-valve.opening", "0"),
            "ox-valve: It is shut");
        row("regulator", "regulated-gas", reversing("regulator"),
            "regulator: It is fitted backwards");
        row("pressurant check", "pressure-fed", reversing("fuel-check"),
            "fuel-check: It is fitted backwards");
        row("pump", "water-pump", reversing("pump"), "pump: It is fitted backwards");
        row("no igniter", "electric-pump", without("igniter"), "chamber: Nothing lights it");
        row("igniter off", "electric-pump", setting("igniter.on", "off"), "igniter: It is off");
        row(
            "no power", "water-pump",
            [](ShipDesign &design) {
                without("battery")(design);
                without("main-battery")(design);
            },
            "pump: It has no power");
        row("cavitation", "electric-pump", setting("oxygen.pressure_pa", "1.02 bar"),
            "ox-pump: The liquid boils");
        row("near its limit", "cold-gas", setting("bottle.rating_pa", "12 bar"),
            "bottle: The pressure is");
        row(
            "uncooled", "electric-pump",
            [](ShipDesign &design) {
                setting("jacket.effectiveness", "0.01")(design);
                setting("chamber.film_share", "0.001")(design);
            },
            "jacket: Coking");
        row(
            "no shaft", "gas-generator",
            [](ShipDesign &design) { design.shafts = {{"fuel-pump", "turbine"}}; },
            "ox-pump: Nothing drives it");
        row("water for fuel", "pressure-fed", setting("fuel.liquid", "water"),
            "chamber: No fuel reaches it, only Water");
        row("no catalysis", "monopropellant", setting("hydrazine.liquid", "water"),
            "catalyst: Water does not break down");
        row(
            "lopsided", "cold-gas", [](ShipDesign &design) { design.hull = {{2, 2}, {3, 2}}; },
            "main: The thrust line misses");
    }
    void brokenShipGetsTheRightPartAndCause()
    {
        QFETCH(QString, example);
        QFETCH(Sabotage, sabotage);
        QFETCH(QString, finding);
        const QString found = listed(reportOn(spoiled(example, sabotage)).problems);
        QVERIFY2(found.startsWith(finding), qPrintable(found));
    }

    void reversedCheckValveIsNamedWithNoStartSequence()
    {
        const GameState state = Rig()
                                    .tank("bottle", 0.1, gasAt("nitrogen", 2e6))
                                    .part("check", "check-valve")
                                    .part("tap", "valve", {{"opening", 0}})
                                    .part("jet", "nozzle")
                                    .pipe({"bottle.gas", "check.outlet"})
                                    .pipe({"check.inlet", "tap.inlet"})
                                    .pipe({"tap.outlet", "jet.inlet"})
                                    .build();
        const QString found = listed(reportOn(state).problems);
        VERIFY_MENTIONS(found, "check: It is fitted backwards");
        VERIFY_MENTIONS(found, "tap: It is shut");
    }

    void pressurePathRunsUnbrokenFromTankToNozzle()
    {
        Firing firing = Firing::ofExample("expander");
        const std::vector<PathStage> stages = pressurePath(firing.run(10).ship(), "fuel-pump");
        QStringList parts;
        for (size_t i = 0; i < stages.size(); ++i) {
            if (!stages[i].part.isEmpty())
                parts << stages[i].part;
            QCOMPARE(stages[i].outletPressure,
                     i + 1 < stages.size() ? stages[i + 1].inletPressure : 0);
        }
        QCOMPARE(parts.join(' '), "fuel fuel-pump fuel-valve jacket turbine chamber main");
    }

    void pumpWorksOnItsCurve()
    {
        Firing firing = Firing::ofExample("water-pump");
        const Ship &ship = firing.run(5).ship();
        QVERIFY(!pumpCurve(ship, ship.plan->map.partIndex("tap")));
        const PumpCurve curve =
            pumpCurve(ship, ship.plan->map.partIndex("pump")).value_or(PumpCurve{});
        QVERIFY(!curve.points.empty());
        VERIFY_CLOSE(curve.points.front().y, 4e6, 1e-6);
        VERIFY_CLOSE(curve.points.back().x, circuit::areaOfBore(0.02) * std::sqrt(2 * 998.2 * 4e6),
                     1e-3);
        VERIFY_CLOSE(curve.workingPoint.y,
                     4e6 * (1 - std::pow(curve.workingPoint.x / curve.points.back().x, 2)), 1e-4);
    }

    void sweptThroatGivesFlowInProportionToItsArea()
    {
        const GameState state = Rig()
                                    .supply("line", "helium", 1e6)
                                    .part("jet", "nozzle")
                                    .pipe({"line.port", "jet.inlet"}, 0.05)
                                    .build();
        std::vector<Sweep::Point> points;
        const auto outflow = [](const Ship &ship) { return ship.expelledFlow; };
        Sweep{"jet.throat_m", outflow, 0, 0.004, 5}.run(
            state.catalogue, *state.ships[0].plan,
            [&](const Sweep::Point &point) { points.push_back(point); });
        QCOMPARE(points.size(), 5U);
        QVERIFY(!points[0].reading); // out of range
        VERIFY_CLOSE(points[4].reading.value_or(0), 16 * points[1].reading.value_or(0), 1e-3);
    }

    /// Like copies of a ship burn as long as one does, and gain as much speed.
    void aShipOfManyEnginesIsFollowedToBurnout()
    {
        const auto reportOf = [](int copies) {
            const GameState game = spoiled(
                "gas-generator", [&](ShipDesign &design) { design = sideBySide(design, copies); });
            return reportOn(game, game.playerId);
        };
        const DesignReport one = reportOf(1);
        const DesignReport many = reportOf(40);
        QCOMPARE(many.ending, DesignReport::Ending::Spent);
        VERIFY_CLOSE(many.burnTime, one.burnTime, 0.01);
        VERIFY_CLOSE(many.thrust(), 40 * one.thrust(), 0.01);
        VERIFY_CLOSE(many.deltaV, one.deltaV, 0.01);
    }

    void aGroupWithAMisspeltSettingIsNamed()
    {
        const DesignReport report = reportOn(spoiled("cold-gas", [](ShipDesign &design) {
            design.controls = {{.name = "Taps", .types = {"valve"}, .setting = "opning"},
                               {.name = "Sound", .types = {"valve"}, .setting = "Opening"}};
        }));
        QCOMPARE(report.problems.size(), 1U);
        VERIFY_MENTIONS(report.problems[0].message, R"("Taps" works nothing)");
        VERIFY_MENTIONS(report.problems[0].message, R"(did you mean "opening")");
    }
};

HARDSTART_TEST(DesignReportTest)
#include "design_report_test.moc"
