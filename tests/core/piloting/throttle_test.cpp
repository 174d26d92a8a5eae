#include "core/piloting/throttle_rating.h"
#include "core/storage/ship_file.h"
#include "tests/support/engine_layouts.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

using namespace hardstart;
using namespace hardstart::testing;

class ThrottleTest : public QObject
{
    Q_OBJECT

    /// Three electric engines on shared tanks, of 20 kN each.
    static Firing cluster()
    {
        static const ShipDesign design =
            sizeEngine(ShipPlan(otherLayout("cluster"), *builtInCatalogue()), builtInCatalogue(),
                       {.thrust = 6e4, .burnTime = 40})
                .design;
        return Firing(GameState::withShip(builtInCatalogue(), design, Surroundings::TestStand));
    }

    static double lowestOf(const Firing &firing)
    {
        return ThrottleRater(builtInCatalogue(), firing.ship())
            .scheduleOf(firing.ship().plan->engines().at(0))
            .lowest();
    }

private slots:
    void enginesAreFoundFromThePlumbing()
    {
        const Firing firing = Firing::ofExample("gas-generator");
        const ShipPlan &plan = *firing.ship().plan;
        QCOMPARE(plan.engines().size(), 1);
        const Engine &engine = plan.engines().front();
        QCOMPARE(engine.name, "main");
        QCOMPARE(engine.exhausts.size(), 2);
        QCOMPARE(engine.stores.size(), 2);
        for (const char *id : {"turbine", "generator-igniter", "jacket", "ox-valve"})
            QVERIFY2(engine.owns(plan.map.partIndex(id)), id);
        QVERIFY(!engine.owns(plan.map.partIndex("battery")));
        QCOMPARE(Firing::ofExample("three-engines").ship().plan->engines().size(), 3);
    }

    void seventyPercentIsSeventyPercent_data()
    {
        QTest::addColumn<QString>("example");
        for (const QString &layout : SizingJob::layouts() + QStringList{"ion"})
            QTest::newRow(qPrintable(layout)) << layout;
    }

    void seventyPercentIsSeventyPercent()
    {
        QFETCH(QString, example);
        Firing full = Firing::ofExample(example);
        Firing throttled = Firing::ofExample(example);
        throttled.game.apply(SetGroup{0, "Engines", 0.7});
        VERIFY_WITHIN(throttled.run(20).ship().thrust() / full.run(20).ship().thrust(), 0.7, 0.03);
        VERIFY_CLOSE(throttled.ship().mixtureRatio(), full.ship().mixtureRatio(), 0.05);
        QCOMPARE(throttled.logged(Event::Kind::Warning) + throttled.logged(Event::Kind::Failure),
                 QStringList());
    }

    /// These openings warm the chamber's wall just to the boiling point of its coolant.
    void aWallAtItsCoolantsBoilingPointDoesNotShakeTheThrust()
    {
        Firing firing = Firing::ofExample("pressure-fed");
        firing.run(2).redesign("fuel-valve.opening", 0.449).redesign("ox-valve.opening", 0.604);
        const double thrust = firing.run(3).ship().thrust();
        for (int tick = 0; tick < 600; ++tick)
            VERIFY_CLOSE(firing.run(tickLength).ship().thrust(), thrust, 0.01);
    }

    void anyLeverGivesItsShareOrTheLowestAndComesBack()
    {
        Firing firing = Firing::ofExample("gas-generator");
        firing.redesign("fuel.fill", 0.8).redesign("oxygen.fill", 0.8);
        const double lowest = lowestOf(firing);
        QVERIFY(lowest > 0.15 && lowest < 0.55);
        const double full = firing.run(8).ship().thrust();
        for (const double lever : {0.55, 0.05, 0.86, 1.0}) {
            firing.game.apply(SetGroup{0, "Engines", lever});
            VERIFY_WITHIN(firing.run(7).ship().thrust() / full, std::max(lever, lowest), 0.03);
        }
        QCOMPARE(firing["generator-ox.opening"], 1.0);
    }

    void aThrottledEngineStopsAndStartsAgain()
    {
        Firing firing = Firing::ofExample("gas-generator");
        firing.game.apply(SetGroup{0, "Engines", 0.6});
        const double thrust = firing.run(10).ship().thrust();
        firing.game.apply(SetGroup{0, "Engines", 0});
        QVERIFY(firing.run(15).ship().thrust() < thrust / 100);
        QCOMPARE(firing["ox-valve.opening"], 0.0);
        firing.game.apply(SetGroup{0, "Engines", 0.6});
        VERIFY_CLOSE(firing.run(12).ship().thrust(), thrust, 0.03);
    }

    void aThrottledGameGoesOnTheSameOnceSaved()
    {
        Firing firing = cluster();
        firing.run(3).game.apply(SetThrottle{0, 0.6, "engine2"});
        firing.run(0.05);
        Firing loaded(
            parseShip(writeShip(firing.game.state()), builtInCatalogue(), Surroundings::TestStand));
        QCOMPARE(stateHash(loaded.run(2).game.state()), stateHash(firing.run(2).game.state()));
    }

    void eachEngineOfAClusterHasItsOwnOrders()
    {
        Firing firing = cluster();
        firing.run(5).game.apply(RunSequence{0, SequenceKind::Stop, "engine1"});
        firing.game.apply(SetThrottle{0, 0.7, "engine2"});
        firing.run(8);
        VERIFY_WITHIN(firing["engine1.thrust_n"], 0, 200);
        VERIFY_WITHIN(firing["engine2.thrust_n"], 1.4e4, 600);
        VERIFY_WITHIN(firing["engine3.thrust_n"], 2e4, 600);
        firing.game.apply(RunSequence{0, SequenceKind::Start, "engine1"});
        firing.run(6);
        QCOMPARE(firing.logged(Event::Kind::Failure).join(' '), QString());
        VERIFY_WITHIN(firing["engine1.thrust_n"], 2e4, 600);
        VERIFY_REFUSED(firing.game.apply(SetThrottle{0, 0.5, "engine4"}), "engine1");
    }

    void anEngineWithNoSequenceOfItsOwnBorrowsTheShips()
    {
        Firing firing = Firing::ofExample("pressure-fed");
        const double thrust = firing.run(3).ship().thrust();
        firing.game.apply(RunSequence{0, SequenceKind::Stop, "main"});
        QVERIFY(firing.run(8).ship().thrust() < thrust / 100);
        firing.game.apply(RunSequence{0, SequenceKind::Start, "main"});
        VERIFY_CLOSE(firing.run(4).ship().thrust(), thrust, 0.02);
    }

    void aSizedEngineShutsDownBeforeATankRunsDry()
    {
        Firing firing = cluster();
        firing.game.apply(SetThrottle{0, 0.7});
        firing.run(80);
        VERIFY_MENTIONS(firing.logged(Event::Kind::Notice).value(0), "nearly empty");
        QCOMPARE(firing.logged(Event::Kind::Warning) + firing.logged(Event::Kind::Failure),
                 QStringList());
        QVERIFY(firing["oxygen.liquid_kg"] > 0 && firing["fuel.liquid_kg"] > 0);
    }

    void aScriptThrottlesThroughTheLever()
    {
        const Firing example = Firing::ofExample("pressure-fed");
        ShipDesign design = example.ship().design();
        design.parts.push_back(
            design.newPart(builtInCatalogue()->partType("flight-computer"), {{9, 0}}));
        design.parts.back().script = "ship.group('Engines', 0.8)";
        Firing firing(GameState::withShip(builtInCatalogue(), design, Surroundings::TestStand));
        VERIFY_WITHIN(firing.run(5).ship().thrust() /
                          Firing::ofExample("pressure-fed").run(5).ship().thrust(),
                      0.8, 0.03);
    }

    /// Its one valve goes as far open as the lever, as it did in the first release.
    void aGroupThatNamesItsValvesStillMovesThem()
    {
        Firing firing = Firing::ofExample("lander");
        firing.game.apply(SetGroup{0, "Engines", 0.5});
        QCOMPARE(firing.run(1)["main-valve.opening"], 0.5);
    }
};

HARDSTART_TEST(ThrottleTest)
#include "throttle_test.moc"
