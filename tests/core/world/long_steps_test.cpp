#include "core/piloting/adaptive_stepper.h"
#include "tests/support/plausibility.h"
#include "tests/support/registry.h"

using namespace hardstart;
using namespace hardstart::testing;

namespace {

/// Gives the steps that it took.
int warp(Firing &firing, double seconds)
{
    const GameState &state = firing.game.state();
    const double end = state.time + seconds;
    int steps = 0;
    for (AdaptiveStepper stepper; state.time < end - 1e-9; ++steps)
        stepper.step(firing.game, end - state.time);
    return steps;
}

/// A controller that raises a tank's heater, with an error that stays at a tenth.
Rig heated(double watts, double rate)
{
    const QJsonObject links{{"input", "gauge.pressure_pa"}, {"output", "tank.heater_w"}};
    return Rig()
        .tank("tank", 1, waterUnder(1e5, 0.5), {{"heater_w", watts}})
        .supply("gauge", "nitrogen", 9e5)
        .part("battery", "battery", {{"capacity_j", 1e9}})
        .part("trim", "controller", {{"target", 1e6}, {"rate", rate}}, {{"links", links}});
}

} // namespace

class LongStepsTest : public QObject
{
    Q_OBJECT

private slots:
    /// At full power a core warms by 1,000 K a second, and the drums lag by one.
    void aReactorWarmsAtItsTrueRate()
    {
        Firing firing(Rig().part("core", "reactor", {{"drums", 0.001}}));
        QVERIFY(warp(firing, 500) < 3000);
        VERIFY_CLOSE(firing["core.wall_temperature_k"], roomTemperature + 499, 0.015);
        QVERIFY(firing.energyError() < 1e-9);
    }

    /// Windage takes 63% of its energy in 20 s.
    void aRotorCoastsDownAtItsTrueRate()
    {
        Firing firing(Rig().part("motor", "motor").part("battery", "battery"));
        const double speed = firing.run(3)["motor.speed_rad_s"];
        QVERIFY(warp(firing.set("motor.throttle", 0), 40) < 1200);
        VERIFY_CLOSE(firing["motor.speed_rad_s"], speed * std::exp(-1), 0.01);
    }

    void aControllerWorksInSharesOfItsSetting_data()
    {
        QTest::addColumn<double>("watts");
        for (const double watts : {0.1, 10.0, 1e4})
            QTest::addRow("%g", watts) << watts;
    }
    void aControllerWorksInSharesOfItsSetting()
    {
        QFETCH(double, watts);
        VERIFY_CLOSE(Firing(heated(watts, 1)).run(2)["tank.heater_w"], watts * std::exp(0.2),
                     0.001);
    }

    void aControllerLeavesZeroGently()
    {
        Firing firing(heated(0, 1));
        QVERIFY(firing.run(1)["tank.heater_w"] > 0);
        QVERIFY(firing["tank.heater_w"] < 1);
        QVERIFY(firing.run(100)["tank.heater_w"] > 1000);
    }

    void aControllerKeepsItsRateUnderWarp()
    {
        Firing firing(heated(10, 0.02));
        QVERIFY(warp(firing, 1000) < 3000);
        VERIFY_CLOSE(firing["tank.heater_w"], 10 * std::exp(2), 0.01);
    }

    /// Up to burnout. A pump that is losing its prime is chaotic, in ticks too.
    void warpAgreesWithTicks_data()
    {
        QTest::addColumn<GameState>("start");
        QTest::addColumn<double>("seconds");
        for (const char *name :
             {"cold-gas", "regulated-gas", "monopropellant", "self-pressurised", "pressure-fed",
              "electric-pump", "gas-generator", "tap-off", "expander", "staged-fuel-rich",
              "staged-ox-rich", "full-flow", "nuclear"})
            QTest::newRow(name) << Firing::ofExample(name).game.state() << 54.0;
        QTest::newRow("meltdown") << Rig().part("core", "reactor", {{"drums", 0.02}}).build()
                                  << 400.0;
    }
    void warpAgreesWithTicks()
    {
        QFETCH(GameState, start);
        QFETCH(double, seconds);
        const WarpError error = errorOfWarp(start, seconds);
        QVERIFY2(error.reading < 0.02,
                 qPrintable(error.where + QString(": %1").arg(error.reading)));
        QVERIFY2(error.eventTime < 0.02, qPrintable(QString::number(error.eventTime)));
    }

    void aTankRunsDryOnTimeUnderWarp()
    {
        for (const char *name : {"pressure-fed", "gas-generator", "expander", "full-flow"}) {
            const auto isDry = [](const Firing &firing) { return firing["fuel.level"] < 1e-4; };
            Firing ticked = Firing::ofExample(name);
            Firing warped(ticked.game.state());
            while (!isDry(ticked) && ticked.game.state().time < 200)
                ticked.run(tickLength);
            for (AdaptiveStepper stepper; !isDry(warped) && warped.game.state().time < 200;)
                stepper.step(warped.game, 200);
            QVERIFY2(isDry(ticked), name);
            VERIFY_CLOSE(warped.game.state().time, ticked.game.state().time, 0.02);
            QVERIFY(warped.game.state().ticks < ticked.game.state().ticks);
        }
    }
};

HARDSTART_TEST(LongStepsTest)
#include "long_steps_test.moc"
