#include "core/sizing/review.h"
#include "core/storage/ship_file.h"
#include "tests/support/engine_layouts.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

#include <numbers>

using namespace hardstart;
using namespace hardstart::testing;

class SizerTest : public QObject
{
    Q_OBJECT

    static SizingResult sized(const ShipDesign &design, const EngineGoals &goals)
    {
        return sizeEngine(ShipPlan(design, *builtInCatalogue()), builtInCatalogue(), goals);
    }

    static Firing firingOf(const ShipDesign &design)
    {
        return Firing(GameState::withShip(builtInCatalogue(), design, Surroundings::TestStand));
    }

    static void verifyMet(const SizingResult &result)
    {
        QVERIFY2(result.isMet(), qPrintable(result.refusal));
        const SizedBurn burn = burnOf(result.design, result.goals);
        QCOMPARE(burn.failures, QStringList());
        VERIFY_WITHIN(burn.stray, 0, 0.02);
        VERIFY_CLOSE(burn.seconds, result.goals.burnTime.value_or(0), 0.05);
    }

    static SizingResult scaledWhole(const ShipDesign &design, double factor)
    {
        std::set<int> parts;
        std::set<int> pipes;
        for (int part = 0; part < std::ssize(design.parts); ++part)
            parts.insert(part);
        for (const PipeDesign &pipe : design.pipes)
            pipes.insert(pipe.id);
        return scaleEngine(ShipPlan(design, *builtInCatalogue()), builtInCatalogue(), factor, parts,
                           pipes);
    }

private slots:
    void everyExampleIsSizedForRandomGoals_data()
    {
        QTest::addColumn<QString>("layout");
        for (const QString &layout : SizingJob::layouts())
            QTest::newRow(qPrintable(layout)) << layout;
    }

    void everyExampleIsSizedForRandomGoals()
    {
        QFETCH(QString, layout);
        const SizingJob job = SizingJob::drawn(layout, 0);
        verifyMet(sized(job.design, job.goals));
    }

    void layoutsThatAreNoExampleAreSized_data()
    {
        QTest::addColumn<QString>("layout");
        QTest::addColumn<int>("engines");
        QTest::newRow("two shafts") << "two-shafts" << 1;
        QTest::newRow("a boost pump") << "boost-pump" << 1;
        QTest::newRow("a cluster on shared tanks") << "cluster" << 3;
        QTest::newRow("two chambers on one turbopump") << "twin-chambers" << 1;
    }

    void layoutsThatAreNoExampleAreSized()
    {
        QFETCH(QString, layout);
        QFETCH(int, engines);
        const ShipDesign design = otherLayout(layout);
        QCOMPARE(ShipPlan(design, *builtInCatalogue()).engines().size(), engines);
        verifyMet(sized(
            design, {.thrust = 6e4, .chamberPressure = 4e6, .mixtureRatio = 3, .burnTime = 30}));
    }

    /// Sutton and Biblarz give an ideal c* of about 1,800 m/s for oxygen and kerosene, of which
    /// engines reach 92 to 99.5%, and a thrust coefficient of about 1.87 for an area ratio of 40 in
    /// a vacuum.
    void theThroatIsWhatATextbookGives()
    {
        const SizingResult result = sized(strippedExample("electric-pump"), {.thrust = 5e4,
                                                                             .chamberPressure = 5e6,
                                                                             .mixtureRatio = 2.5,
                                                                             .areaRatio = 40,
                                                                             .burnTime = 30});
        Firing firing = firingOf(result.design);
        const double area = std::numbers::pi / 4 * std::pow(firing["main.throat_m"], 2);
        VERIFY_CLOSE(area, 5e4 / (1.87 * 5e6), 0.03);
        const double efficiency = 5e6 * area / firing.run(10)["main.mass_flow_kg_s"] / 1800;
        QVERIFY(efficiency > 0.92 && efficiency < 0.995);
    }

    void everyChangeShowsItsWorkingAndTheBudgetFalls()
    {
        const SizingResult result =
            sized(strippedExample("gas-generator"), {.thrust = 2e4, .burnTime = 30});
        QVERIFY(result.changes.size() > 30);
        for (const SizingResult::Change &change : result.changes)
            QVERIFY2(!change.working.isEmpty(), qPrintable(result.nameOf(change)));
        for (const SizingResult::Pressure &line : result.budget)
            QVERIFY2(line.part.endsWith("-pump") ? line.outlet > line.inlet
                                                 : line.outlet <= line.inlet,
                     qPrintable(line.part));
    }

    void whatIsKeptStays()
    {
        Firing example = Firing::ofExample("gas-generator");
        const int pipe = example.ship().design().pipes.front().id;
        const SizingResult result =
            sized(example.ship().design(), {.thrust = 3e4,
                                            .burnTime = 30,
                                            .kept = {"Fuel-Valve.bore_m", "jacket"},
                                            .keptPipes = {pipe}});
        verifyMet(result);
        const Firing after = firingOf(result.design);
        for (const char *path : {"fuel-valve.bore_m", "jacket.bore_m", "jacket.effectiveness"})
            QCOMPARE(after[path], example[path]);
        QCOMPARE(result.design.pipes.front().bore, example.ship().design().pipes.front().bore);
        VERIFY_REFUSED(sized(result.design, {.kept = {"jackett"}}), "jacket");
    }

    void withoutABurnTimeTanksKeepTheirSizes()
    {
        const Firing example = Firing::ofExample("gas-generator");
        const SizingResult result = sized(example.ship().design(), {.thrust = 2e4});
        QVERIFY2(result.isMet(), qPrintable(result.refusal));
        for (const char *path : {"fuel.volume_m3", "oxygen.volume_m3", "fuel.fill"})
            QCOMPARE(firingOf(result.design)[path], example[path]);
    }

    void aPressureOutOfReachIsRefusedWithOneThatIsNot()
    {
        const ShipDesign design = strippedExample("expander");
        const SizingResult refused =
            sized(design, {.thrust = 7e4, .chamberPressure = 3e7, .burnTime = 25});
        VERIFY_MENTIONS(refused.refusal, "its pumps need");
        const QString reach = refused.refusal.section("about ", -1).chopped(1);
        verifyMet(sized(design, {.thrust = 7e4,
                                 .chamberPressure = parseValue(reach, Quantity::Pressure),
                                 .burnTime = 25}));
    }

    void plumbingThatIsNoEngineIsRefusedWithTheReason()
    {
        VERIFY_MENTIONS(sized({}, {}).refusal, "no engine");
        ShipDesign design = strippedExample("gas-generator");
        design.shafts.clear();
        VERIFY_MENTIONS(sized(design, {}).refusal, "Join it on a shaft");
        VERIFY_MENTIONS(
            sized(strippedExample("gas-generator", {{"kerosene", "water"}}), {}).refusal,
            "do not burn together");
        VERIFY_MENTIONS(sized(strippedExample("monopropellant"), {.mixtureRatio = 2}).refusal,
                        "one propellant");
    }

    void aTankThatIsTooSmallBecomesALargerKind()
    {
        const SizingResult result =
            sized(strippedExample("gas-generator"), {.thrust = 3e5, .burnTime = 30});
        verifyMet(result);
        QCOMPARE(result.design.parts[result.design.partIndex("oxygen")].type->name, "large-tank");
    }

    void aSizedShipIsSavedWholeAndItsEngineHasNoFault()
    {
        const SizingResult result = sized(Firing::ofExample("staged-ox-rich").ship().design(),
                                          {.thrust = 4e4, .burnTime = 30});
        const GameState game = parseShip(writeShip(firingOf(result.design).game.state()),
                                         builtInCatalogue(), Surroundings::Space);
        QVERIFY(game.player().design().startSequence == result.design.startSequence);
        for (const Problem &problem : reviewOf(game, game.playerId).problems)
            VERIFY_MENTIONS(problem.message, "thrust line"); // sizing does not balance a ship
    }

    void aBurstDiscOnATanksGasPortIsSetAboveTheTank()
    {
        const GameState start = Rig()
                                    .tank("tank", 0.1, {{"liquid", "hydrazine"}, {"gas", "helium"}})
                                    .part("valve", "valve")
                                    .part("bed", "catalyst-bed")
                                    .part("main", "nozzle")
                                    .part("disc", "burst-disc")
                                    .part("vent", "vent")
                                    .pipe({"tank.liquid", "valve.inlet"})
                                    .pipe({"valve.outlet", "bed.inlet"})
                                    .pipe({"bed.outlet", "main.inlet"})
                                    .pipe({"tank.gas", "disc.inlet"})
                                    .pipe({"disc.outlet", "vent.inlet"})
                                    .build();
        const SizingResult result =
            sized(start.player().design(), {.thrust = 200, .chamberPressure = 4e6, .burnTime = 25});
        verifyMet(result);
        Firing firing = firingOf(result.design);
        QCOMPARE_GT(firing["disc.burst_pressure_pa"], firing["tank.pressure_pa"]);
        QCOMPARE(firing.run(5).logged(Event::Kind::Warning), QStringList());
    }

    void scalingMultipliesTheThrustAndKeepsThePressure_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<double>("factor");
        QTest::newRow("pressure-fed") << "pressure-fed" << 0.25;
        QTest::newRow("gas-generator") << "gas-generator" << 4.0;
        QTest::newRow("nuclear") << "nuclear" << 3.0;
    }

    void scalingMultipliesTheThrustAndKeepsThePressure()
    {
        QFETCH(QString, example);
        QFETCH(double, factor);
        Firing before = Firing::ofExample(example);
        const SizingResult result = scaledWhole(before.ship().design(), factor);
        QVERIFY2(result.isMet(), qPrintable(result.refusal));
        Firing after = firingOf(result.design);
        VERIFY_CLOSE(after.run(20).ship().thrust(), factor * before.run(20).ship().thrust(), 0.02);
        VERIFY_CLOSE(after["main.chamber_pressure_pa"], before["main.chamber_pressure_pa"], 0.02);
    }

    void aScaleThatNoPartCanHaveIsRefused()
    {
        VERIFY_MENTIONS(
            scaledWhole(Firing::ofExample("gas-generator").ship().design(), 1000).refusal,
            "would need");
    }
};

HARDSTART_TEST(SizerTest)
#include "sizer_test.moc"
