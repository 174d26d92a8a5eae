#include "core/base/data_file.h"
#include "core/storage/ship_file.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

#include <QJsonArray>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

/// Each example engine, and settings that throttle it down.
void addEngines()
{
    using Settings = QVariantMap;
    QTest::addColumn<Settings>("throttled");
    QTest::newRow("monopropellant") << Settings{{"throttle.opening", 0.3}};
    QTest::newRow("pressure-fed") << Settings{{"fuel-valve.opening", 0.28},
                                              {"ox-valve.opening", 0.28}};
    QTest::newRow("self-pressurised")
        << Settings{{"fuel-valve.opening", 0.5}, {"ox-valve.opening", 0.06}};
    QTest::newRow("electric-pump")
        << Settings{{"fuel-pump.throttle", 0.75}, {"ox-pump.throttle", 0.75}};
    QTest::newRow("gas-generator")
        << Settings{{"generator-fuel.opening", 0.3}, {"generator-ox.opening", 0.25}};
    QTest::newRow("tap-off") << Settings{{"throttle.opening", 0.5}, {"mixer-fuel.opening", 0.5}};
    QTest::newRow("expander") << Settings{{"bypass.opening", 1}};
    QTest::newRow("staged-fuel-rich") << Settings{{"throttle.opening", 0.4}};
    QTest::newRow("staged-ox-rich") << Settings{{"throttle.opening", 0.4}};
    QTest::newRow("full-flow") << Settings{{"fuel-throttle.opening", 0.13},
                                           {"ox-throttle.opening", 0.72}};
    QTest::newRow("nuclear") << Settings{{"bypass.opening", 0.6}};
    QTest::newRow("ion") << Settings{{"main.throttle", 0.6}};
}

Firing rowsEngine()
{
    return Firing::ofExample(QTest::currentDataTag());
}

void runSequence(Firing &firing, SequenceKind kind)
{
    firing.game.apply(RunSequence{firing.ship().id, kind});
}

} // namespace

class EnginesTest : public QObject
{
    Q_OBJECT

private slots:
    /// Its tanks go on condensing a few drops, which must not be forecast as a flow of liquid.
    void aSpentEngineNeedsNoRepeatedSolves()
    {
        Firing firing = Firing::ofExample("expander");
        const WorldProfile before = firing.run(70).game.world().profile();
        QVERIFY(firing["oxygen.liquid_kg"] > 0 && firing["oxygen.liquid_kg"] < 0.01);
        const WorldProfile after = firing.run(5).game.world().profile();
        QVERIFY(after.solves - before.solves < 1.2 * (after.steps - before.steps));
    }

    /// The nuclear example's last step shuts the reactor down once the hydrogen is low.
    void anEngineStartedAloneStillWatchesItsTank()
    {
        Firing firing = Firing::ofExample("nuclear");
        firing.game.apply(RunSequence{0, SequenceKind::Start, "main"});
        firing.run(15);
        QVERIFY(firing["reactor.wall_temperature_k"] > 1900);
        QVERIFY(firing["hydrogen.liquid_kg"] > 50);
        QVERIFY(firing["reactor.drums"] > 0);
    }

    void theRl10TrimsOverItsMixtureRange()
    {
        const auto ratioAt = [](double bore) {
            Firing firing = Firing::ofExample("rl10");
            const double ratio = firing.set("ox-valve.bore_m", bore).run(20)["main.mixture_ratio"];
            return firing.game.state().eventCount == 0 ? ratio : std::nan("");
        };
        QCOMPARE_LT(ratioAt(0.018), 4.5);
        QCOMPARE_GT(ratioAt(0.045), 5.8);
    }

    void matchesTheRealEngine_data()
    {
        QTest::addColumn<QJsonObject>("engine");
        for (const auto &entry : readDataFile(":/engines.json"))
            QTest::newRow(qPrintable(entry.toObject()["example"].toString())) << entry.toObject();
    }
    void matchesTheRealEngine()
    {
        QFETCH(QJsonObject, engine);
        Firing firing = rowsEngine();
        const QJsonObject goals = engine["goals"].toObject();
        for (const double seconds : {20, 11}) {
            const Ship &ship = firing.run(seconds).ship();
            for (const auto &item : engine["figures"].toArray()) {
                const QString path = item.toObject()["of"].toString();
                const double published = item.toObject()["published"].toDouble();
                if (path == "isp_s")
                    VERIFY_CLOSE(ship.specificImpulse(), published, 0.02);
                else if (path == "thrust_n")
                    VERIFY_CLOSE(ship.thrust(), published, 0.01);
                else
                    VERIFY_CLOSE(firing[path], published, path.startsWith("main") ? 0.01 : 0.1);
            }
            VERIFY_CLOSE(firing["main.mixture_ratio"], goals["mixture_ratio"].toDouble(), 0.01);
            QCOMPARE(firing["main.area_ratio"], goals["area_ratio"].toDouble());
        }
        QCOMPARE(firing.game.state().eventCount, 0);
        runSequence(firing, SequenceKind::Stop);
        QVERIFY(firing.run(90).ship().thrust() < 0.01 * goals["thrust_n"].toDouble());
        QCOMPARE(firing.logged(Event::Kind::Failure), QStringList());
        QVERIFY(firing.energyError() < 1e-9);
    }

    void startsAndBurnsSteadilyWithClosedLedgers_data() { addEngines(); }
    void startsAndBurnsSteadilyWithClosedLedgers()
    {
        Firing firing = rowsEngine();
        for (const PartDesign &part : firing.ship().design().parts)
            QVERIFY(part.type->name != "supply");
        const double steady = firing.run(20)["main.thrust_n"];
        QVERIFY(steady > 0);
        for (int tick = 0; tick < 15 * 60; ++tick)
            VERIFY_CLOSE(firing.run(tickLength)["main.thrust_n"], steady, 0.01);
        QCOMPARE(firing.game.state().eventCount, 0);
        QVERIFY(firing.massError() < 1e-12);
        QVERIFY(firing.energyError() < 1e-9);
    }

    void steadyPointHoldsWhenTheTickIsQuartered_data() { addEngines(); }
    void steadyPointHoldsWhenTheTickIsQuartered()
    {
        Firing coarse = rowsEngine();
        Firing fine = rowsEngine();
        VERIFY_CLOSE(fine.run(20, tickLength / 4)["main.thrust_n"], coarse.run(20)["main.thrust_n"],
                     0.01);
        VERIFY_CLOSE(fine.ship().specificImpulse(), coarse.ship().specificImpulse(), 0.01);
    }

    void throttlesStopsAndRestarts_data() { addEngines(); }
    void throttlesStopsAndRestarts()
    {
        QFETCH(QVariantMap, throttled);
        Firing firing = rowsEngine();
        const double full = firing.run(15)["main.thrust_n"];
        QVariantMap open;
        for (const auto &[path, value] : throttled.asKeyValueRange()) {
            open[path] = firing[path];
            firing.set(path, value.toDouble());
        }
        VERIFY_WITHIN(firing.run(8)["main.thrust_n"] / full, 0.6, 0.25);
        for (const auto &[path, value] : open.asKeyValueRange())
            firing.set(path, value.toDouble());

        runSequence(firing.run(2), SequenceKind::Stop);
        VERIFY_WITHIN(firing.run(90)["main.thrust_n"], 0, 0.005 * full);
        runSequence(firing, SequenceKind::Start);
        VERIFY_CLOSE(firing.run(20)["main.thrust_n"], full, 0.06);
        QCOMPARE(firing.logged(Event::Kind::Failure), QStringList());
    }

    void stoichiometricPreburnerMeltsItsTurbine()
    {
        Firing firing = Firing::ofExample("gas-generator");
        firing.run(10).set("generator-fuel.opening", 0.03).run(5);
        VERIFY_MENTIONS(firing.logged(Event::Kind::Failure).value(0), "turbine: Melted");
        VERIFY_MENTIONS(firing.logged(Event::Kind::Warning).value(0), "turbine");
    }

    void chamberWithNoCoolingMelts()
    {
        Firing firing = Firing::ofExample("electric-pump");
        firing.set("jacket.effectiveness", 0.01).set("chamber.film_share", 0.001).run(15);
        VERIFY_MENTIONS(firing.logged(Event::Kind::Failure).join('\n'), "chamber: Melted");
    }

    void lowTankPressureCavitatesThePump()
    {
        Firing firing = Firing::ofExample("electric-pump");
        const double full = firing.run(10)["ox-pump.mass_flow_kg_s"];
        firing.redesign("oxygen.pressure_pa", 1.05e5).run(3);
        QCOMPARE(firing.part("ox-pump").status, PartStatus::Cavitating);
        QVERIFY(firing["ox-pump.mass_flow_kg_s"] < 0.7 * full);
        VERIFY_MENTIONS(firing.logged(Event::Kind::Warning).value(0), "ox-pump: The liquid boils");
    }

    void unloadedTurbineShedsItsRotor()
    {
        Firing firing(Rig()
                          .supply("line", "nitrogen", 2e6)
                          .part("turbine", "turbine")
                          .part("vent", "vent", {{"bore_m", 0.05}})
                          .pipe({"line.port", "turbine.inlet"})
                          .pipe({"turbine.outlet", "vent.inlet"}, 0.05));
        VERIFY_MENTIONS(firing.run(5).logged(Event::Kind::Failure).value(0), "Shed its rotor");
        QCOMPARE(firing.logged(Event::Kind::Warning).size(), 1);
        QVERIFY(firing.ship().expelledFlow > 0.1); // through the wreck
        QCOMPARE(firing["turbine.speed_rad_s"], 0.0);
    }

    void expanderWithNoJacketHeatDoesNotStart()
    {
        Firing firing = Firing::ofExample("expander");
        firing.game.apply(SetUnbreakable{true});
        PartDesign jacket =
            firing.ship().design().parts[firing.ship().plan->map.partIndex("jacket")];
        const PartType &orifice = firing.game.state().catalogue->partType("orifice");
        const double bore = firing["jacket.bore_m"];
        jacket.type = &orifice;
        jacket.tuning = orifice.initialTuning();
        jacket.tuning[orifice.tunableIndex(u"bore_m")] = bore;
        firing.game.apply(EditShip{0, {.putParts = {jacket}}});
        QVERIFY(firing.run(20)["main.chamber_pressure_pa"] < 4e5); // no more than the tanks give
    }

    void unsettledPropellantFlamesOutAndASettlingBurnCuresIt()
    {
        const Rig rig = Rig()
                            .tank("fuel", 0.5,
                                  {{"liquid", "hydrazine"},
                                   {"fill", 0.5},
                                   {"gas", "helium"},
                                   {"pressure_pa", 2e6}},
                                  {}, placedAt(0, 6))
                            .part("valve", "valve", {{"opening", 0}}, placedAt(0, 3))
                            .part("bed", "catalyst-bed", {}, placedAt(0, 1))
                            .part("main", "nozzle", {{"throat_m", 0.015}}, placedAt(0, 0))
                            .tank("bottle", 0.2, gasAt("nitrogen", 2e6), {}, placedAt(0, -3))
                            .part("tap", "valve", {{"opening", 0}}, placedAt(0, -5))
                            .part("ullage", "nozzle", {}, placedAt(0, -7))
                            .pipe({"fuel.liquid", "valve.inlet"}, 0.005)
                            .pipe({"valve.outlet", "bed.inlet"}, 0.005)
                            .pipe({"bottle.gas", "tap.inlet"})
                            .pipe({"tap.outlet", "ullage.inlet"});
        Firing adrift(rig, Surroundings::Space);
        adrift.run(40).set("valve.opening", 1).run(1.5);
        QCOMPARE(adrift.part("fuel").status, PartStatus::Unsettled);
        QCOMPARE(adrift["bed.flame"], 0.0);

        Firing settled(rig, Surroundings::Space);
        QCOMPARE(settled.run(40).set("tap.opening", 1).run(8)["fuel.settled"], 1.0);
        QCOMPARE(settled.set("valve.opening", 1).run(1.5)["bed.flame"], 1.0);
        QVERIFY(settled["main.isp_s"] > 200);
    }

    void lateIgnitionGivesAHardStart()
    {
        Firing firing = Firing::ofExample("electric-pump");
        firing.run(0.05).set("igniter.on", 0).run(2);
        QCOMPARE(firing.part("chamber").status, PartStatus::Unlit);
        firing.set("igniter.on", 1).run(0.1);
        VERIFY_MENTIONS(firing.logged(Event::Kind::Failure).value(0), "chamber: Hard start");
    }

    void engineWhoseTanksRunDryStopsQuietly()
    {
        Firing firing = Firing::ofExample("electric-pump");
        const double full = firing.run(20)["main.thrust_n"];
        while (firing.game.state().time < 120) {
            // It may cough on the first bubbles, but never surges.
            const double before = firing.ship().deltaV;
            QVERIFY((firing.run(0.1).ship().deltaV - before) / 0.1 * firing.ship().mass() <
                    1.1 * full);
        }
        QCOMPARE(firing["chamber.flame"], 0.0);
        QCOMPARE(firing.logged(Event::Kind::Failure), QStringList());
    }

    void reactorStaysHotOnDecayHeat()
    {
        Firing firing = Firing::ofExample("nuclear");
        const double power = firing.run(40)["reactor.power_w"];
        runSequence(firing, SequenceKind::Stop);
        VERIFY_WITHIN(firing.run(10)["reactor.power_w"] / power, 0.025, 0.01);
    }
};

HARDSTART_TEST(EnginesTest)
#include "engines_test.moc"
