#include "core/circuit/pipe_friction.h"
#include "tests/support/plausibility.h"
#include "tests/support/registry.h"

using namespace hardstart;
using namespace hardstart::testing;

namespace {

constexpr double head = 2e4; // Pa, more than any of these tanks has

QJsonObject liquidUnder(const QString &liquid, const QString &gas, double pressure, double fill)
{
    return {{"liquid", liquid}, {"fill", fill}, {"gas", gas}, {"pressure_pa", pressure}};
}

/// What goes wrong in so many seconds with a ship that nothing pumps or heats.
QString faultOver(Firing &firing, double seconds, double source)
{
    FlipWatch watch;
    for (long tick = std::lround(seconds / tickLength); tick > 0; --tick) {
        const Ship &ship = firing.run(tickLength).ship();
        if (const double highest = highestPressure(ship); highest > source + head)
            return QString("%1 Pa at %2 s").arg(highest).arg(firing.game.state().time);
        if (QString flip = watch.look(ship); !flip.isEmpty())
            return flip;
    }
    return firing.logged(Event::Kind::Failure).join("; ");
}

} // namespace

/// One fluid follows another: priming, purging, running dry and condensing.
class MixedFluidsTest : public QObject
{
    Q_OBJECT

private slots:
    void aTankDrainsDryThroughAnyValve_data()
    {
        QTest::addColumn<QString>("liquid");
        QTest::addColumn<double>("valve");
        QTest::addColumn<double>("pipe");
        for (const char *liquid : {"water", "kerosene", "oxygen", "hydrogen"}) {
            for (const double valve : {0.005, 0.02}) {
                for (const double pipe : {0.005, 0.02, 0.05})
                    QTest::addRow("%s %g %g", liquid, valve, pipe) << liquid << valve << pipe;
            }
        }
    }
    void aTankDrainsDryThroughAnyValve()
    {
        QFETCH(QString, liquid);
        QFETCH(double, valve);
        QFETCH(double, pipe);
        Firing firing(Rig()
                          .tank("tank", 0.01, liquidUnder(liquid, "helium", 2e6, 0.3))
                          .part("valve", "valve", {{"bore_m", valve}})
                          .part("vent", "vent")
                          .pipe({"tank.liquid", "valve.inlet"}, pipe)
                          .pipe({"valve.outlet", "vent.inlet"}, pipe));
        const double held = firing["tank.liquid_kg"];
        QCOMPARE(faultOver(firing, 30, 2e6), QString());
        QVERIFY(firing.game.state().ledger.mass.expelled > 0.95 * held);
    }

    /// The water keeps both gases at its own temperature.
    void waterMovesBetweenTanksUntilBoylesLawIsMet()
    {
        Firing firing(Rig()
                          .tank("from", 0.1, waterUnder(2e6, 0.6))
                          .part("valve", "valve")
                          .tank("to", 0.03, waterUnder(5e5, 0.3))
                          .pipe({"from.liquid", "valve.inlet"}, 0.01)
                          .pipe({"valve.outlet", "to.liquid"}, 0.01));
        QCOMPARE(faultOver(firing, 30, 2e6), QString());
        firing.run(300); // for the gases to come back to the water's temperature
        const double pipes =
            (firing.pipeLength(0) + firing.pipeLength(1)) * circuit::areaOfBore(0.01);
        const double settled = (2e6 * 0.04 + 5e5 * 0.021) / (0.061 + pipes);
        VERIFY_CLOSE(firing["from.pressure_pa"], settled, 0.01);
        VERIFY_CLOSE(firing["to.pressure_pa"], settled, 0.01);
    }

    void aRegulatorFillsALitreToItsSetting_data()
    {
        QTest::addColumn<QJsonObject>("contents");
        QTest::newRow("empty") << QJsonObject();
        QTest::newRow("gas") << gasAt("nitrogen", 1e5);
        QTest::newRow("water") << waterUnder(1e5, 0.9);
    }
    void aRegulatorFillsALitreToItsSetting()
    {
        QFETCH(QJsonObject, contents);
        Firing firing(Rig()
                          .supply("gas", "helium", 2e7)
                          .part("regulator", "regulator", {{"set_pressure_pa", 1e6}})
                          .tank("tank", 0.001, contents)
                          .pipe({"gas.port", "regulator.inlet"})
                          .pipe({"regulator.outlet", "tank.gas"}));
        for (int tick = 0; tick < 120; ++tick)
            QVERIFY(firing.run(tickLength)["tank.pressure_pa"] < 1.05e6);
        VERIFY_CLOSE(firing["tank.pressure_pa"], 1e6, 0.01);
    }

    void aChokedValvePassesAsMuchGasIntoALineOfLiquid_data()
    {
        QTest::addColumn<double>("bore");
        for (const double bore : {0.008, 0.02, 0.05})
            QTest::addRow("%g", bore) << bore;
    }
    void aChokedValvePassesAsMuchGasIntoALineOfLiquid()
    {
        QFETCH(double, bore);
        Firing firing(Rig()
                          .supply("gas", "helium", 1.4e7, roomTemperature)
                          .part("hole", "valve", {{"bore_m", 0.001}})
                          .tank("tank", 1, waterUnder(1e6, 0.5))
                          .pipe({"gas.port", "hole.inlet"}, 0.005)
                          .wetPipe({"hole.outlet", "tank.liquid"}, bore));
        // Γ for a monatomic gas is 0.7262.
        const double choked =
            0.7262 * 1.4e7 * circuit::areaOfBore(0.001) / std::sqrt(2077.3 * roomTemperature);
        QCOMPARE(faultOver(firing, 10, 1.4e7), QString());
        VERIFY_CLOSE(firing.game.state().ledger.mass.supplied, 10 * choked, 0.02);
    }

    void aLightGasDoesNotCrushAHeavyOne()
    {
        Firing firing(Rig()
                          .tank("light", 0.1, gasAt("hydrogen", 2e6))
                          .part("valve", "valve", {{"opening", 0}})
                          .tank("heavy", 0.01, gasAt("xenon", 1e6))
                          .pipe({"light.gas", "valve.inlet"}, 0.005)
                          .pipe({"valve.outlet", "heavy.gas"}, 0.05)
                          .step(0.5, "valve.opening", 1));
        QCOMPARE(faultOver(firing, 5, 2e6), QString());
        VERIFY_CLOSE(firing["heavy.pressure_pa"], firing["light.pressure_pa"], 1e-3);
    }

    void steamCondensesQuietlyInColdWater()
    {
        Firing firing(Rig()
                          .supply("steam", "water", 5e5, 450)
                          .part("hole", "orifice")
                          .tank("tank", 0.1, waterUnder(1e5, 0.5))
                          .pipe({"steam.port", "hole.inlet"})
                          .wetPipe({"hole.outlet", "tank.liquid"}));
        const double before = firing["tank.temperature_k"];
        QCOMPARE(faultOver(firing, 20, 5e5), QString());
        // Steam at 450 K has 2.72 MJ/kg more than water at 20 °C, by the steam tables.
        const double heat = 2.72e6 * firing.game.state().ledger.mass.supplied;
        VERIFY_CLOSE(firing["tank.temperature_k"] - before,
                     heat / (4184 * firing["tank.liquid_kg"]), 0.05);
    }

    void twoLiquidsCrossFeedOneVent()
    {
        Firing firing(Rig()
                          .tank("water", 0.01, waterUnder(2e6, 0.5))
                          .tank("fuel", 0.01, liquidUnder("kerosene", "helium", 1.5e6, 0.5))
                          .part("vent", "vent", {{"bore_m", 0.005}})
                          .pipe({"water.liquid", "fuel.liquid"}, 0.01)
                          .pipe({"fuel.liquid", "vent.inlet"}, 0.01));
        QCOMPARE(faultOver(firing, 40, 2e6), QString());
        QVERIFY(firing["water.liquid_kg"] + firing["fuel.liquid_kg"] < 0.01);
    }

    void gasPortOfAFullTankOverflowsSteadily()
    {
        Firing firing(Rig()
                          .supply("main", "water", 1e6)
                          .tank("tank", 0.001, gasAt("nitrogen", 1e5))
                          .part("vent", "vent", {{"bore_m", 0.004}})
                          .pipe({"main.port", "tank.liquid"})
                          .pipe({"tank.gas", "vent.inlet"}));
        QCOMPARE(faultOver(firing, 10, 1e6), QString());
        VERIFY_CLOSE(firing["vent.mass_flow_kg_s"],
                     circuit::areaOfBore(0.004) * std::sqrt(2 * 998 * 1e6), 0.02);
    }

    void theFlipWatchSeesAValveThatChatters()
    {
        Firing firing(Rig()
                          .supply("line", "water", 1e6)
                          .part("vent", "vent")
                          .wetPipe({"line.port", "vent.inlet"}));
        FlipWatch watch;
        QString found;
        for (int tick = 0; tick < 2 * FlipWatch::sustained; ++tick)
            found = watch.look(
                firing.set("vent.opening", tick % 2 == 0 ? 1 : 0.5).run(tickLength).ship());
        QVERIFY(found.contains("flips"));
    }
};

HARDSTART_TEST(MixedFluidsTest)
#include "mixed_fluids_test.moc"
