#include "core/parts/fragments/impeller.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

#include <QRandomGenerator>

using namespace hardstart;
using namespace hardstart::testing;

class TurbomachineryTest : public QObject
{
    Q_OBJECT

    /// At its best flow.
    static Impeller pumping(double flow, double rise, double speed, double density, int stages = 0)
    {
        const double shutoff = rise / (1 - Impeller::bestDroop);
        return {flow / std::sqrt(2 * density * (shutoff - rise)), shutoff, speed, stages, density};
    }

private slots:
    void pumpsAreAsEfficientAsNasas() // SP-8107
    {
        VERIFY_CLOSE(pumping(2.54, 6.619e6, 3168, 70, 2).efficiency, 0.55, 0.06);  // RL10, fuel
        VERIFY_CLOSE(pumping(12.79, 3.699e6, 1267, 1141).efficiency, 0.629, 0.06); // RL10, oxygen
        VERIFY_CLOSE(pumping(41.55, 6.336e6, 1064, 810).efficiency, 0.645, 0.06);  // Atlas
        VERIFY_CLOSE(pumping(777.9, 12.49e6, 574.7, 810).efficiency, 0.726, 0.06); // F-1, fuel
        VERIFY_CLOSE(pumping(1846, 10.58e6, 574.7, 1141).efficiency, 0.746, 0.06); // F-1, oxygen
        VERIFY_CLOSE(pumping(72.8, 46.84e6, 3917, 71).efficiency, 0.741, 0.06);    // SSME, fuel
    }

    void aPumpIsAtItsBestAtItsBestFlowAndNeverGivesMoreThanItTakes()
    {
        QRandomGenerator random(7);
        const auto within = [&](double least, double most) {
            return least * std::pow(most / least, random.generateDouble());
        };
        for (int round = 0; round < 500; ++round) {
            const Impeller pump =
                pumping(within(0.01, 2000), within(1e5, 6e7), within(50, 30000), within(70, 1500));
            const auto efficiencyAt = [&](double share) {
                const double flow = share * pump.bestFlow;
                return flow * pump.shutoff * (1 - Impeller::bestDroop * share * share) /
                       pump.power(1, 1, flow);
            };
            VERIFY_CLOSE(efficiencyAt(1), pump.efficiency, 1e-9);
            QVERIFY(pump.efficiency < 0.9 && efficiencyAt(0.8) < pump.efficiency &&
                    efficiencyAt(1.2) < pump.efficiency);
        }
    }

    void tooFewStagesCannotMakeTheRiseWithHydrogen()
    {
        Firing firing = Firing::ofExample("rs-25");
        QVERIFY(firing.run(15)["fuel-pump.stages_in_use"] >= 3); // as the real one has
        firing.redesign("fuel-pump.stage_count", 2).run(1);
        VERIFY_MENTIONS(firing.logged(Event::Kind::Warning).join(' '),
                        "fuel-pump: Its impellers can make only");
    }

    void aFastPumpCavitatesUnlessABoostPumpFeedsIt()
    {
        for (const bool isBoosted : {false, true}) {
            Firing firing(Rig()
                              .supply("in", "water", 2e5)
                              .part("boost", "electric-pump",
                                    {{"bore_m", 0.04},
                                     {"shutoff_pressure_pa", 1.5e6},
                                     {"throttle", isBoosted ? 1 : 0}})
                              .part("pump", "electric-pump",
                                    {{"bore_m", 0.015},
                                     {"shutoff_pressure_pa", 1e7},
                                     {"rated_speed_rad_s", 12000}})
                              .part("out", "vent", {{"bore_m", 0.006}})
                              .part("cell", "battery", {{"capacity_j", 1e8}})
                              .wetPipe({"in.port", "boost.inlet"}, 0.08)
                              .wetPipe({"boost.outlet", "pump.inlet"}, 0.08)
                              .wetPipe({"pump.outlet", "out.inlet"}, 0.04));
            QCOMPARE(firing.run(3).part("pump").status == PartStatus::Cavitating, !isBoosted);
            QVERIFY(firing.energyError() < 1e-9);
        }
    }

    void aGearboxTurnsEachRotorAtItsOwnSpeed()
    {
        Firing firing = Firing::ofExample("rl10");
        VERIFY_CLOSE(firing.run(20)["turbine.speed_rad_s"] / firing["ox-pump.speed_rad_s"], 2.5,
                     1e-3);
        VERIFY_CLOSE(firing["gearbox.power_w"],
                     firing["fuel-pump.power_w"] + firing["ox-pump.power_w"], 1e-6);
        QVERIFY(firing["turbine.power_w"] > 1.015 * firing["gearbox.power_w"]);
        QVERIFY(firing.energyError() < 1e-9);
        firing.redesign("gearbox.rated_power_w", 2e5).run(2);
        VERIFY_MENTIONS(firing.logged(Event::Kind::Failure).join(' '),
                        "gearbox: Stripped its teeth");
    }

    void aCartridgeBurnsOnceAndToItsEnd()
    {
        Firing firing(
            Rig()
                .part("cartridge", "start-cartridge", {{"charge_kg", 0.3}, {"burn_time_s", 2}})
                .part("turbine", "turbine", {{"bore_m", 0.01}, {"flywheel_kg_m2", 0.05}})
                .part("vent", "vent", {{"bore_m", 0.04}})
                .pipe({"cartridge.outlet", "turbine.inlet"})
                .pipe({"turbine.outlet", "vent.inlet"}, 0.05));
        QCOMPARE(firing.run(1)["cartridge.left_kg"], 0.3);
        firing.set("cartridge.fired", 1).run(0.5).set("cartridge.fired", 0).run(0.5);
        VERIFY_CLOSE(firing["cartridge.left_kg"], 0.15, 0.02);
        QCOMPARE(firing.run(1.5)["cartridge.left_kg"], 0.0);
        QVERIFY(firing["turbine.speed_rad_s"] > 300);
        QVERIFY(firing.massError() < 1e-12 && firing.energyError() < 1e-9);
    }

    void aSlowTurbineSaysThatItIsPoor()
    {
        Firing firing(
            Rig()
                .supply("gas", "helium", 3e6, 900)
                .part("turbine", "turbine", {{"rated_speed_rad_s", 200}})
                .part("load", "generator", {{"rated_speed_rad_s", 200}, {"rated_power_w", 1e5}})
                .part("cell", "battery", {{"capacity_j", 1e8}, {"starting_charge", 0}})
                .part("vent", "vent", {{"bore_m", 0.06}})
                .pipe({"gas.port", "turbine.inlet"}, 0.05)
                .pipe({"turbine.outlet", "vent.inlet"}, 0.1)
                .shaft({"turbine", "load"}));
        QVERIFY(firing.run(10)["turbine.turbine_efficiency"] < 0.1);
        VERIFY_MENTIONS(firing.logged(Event::Kind::Warning).join(' '),
                        "turbine: Its blades are far slower");
    }
};

HARDSTART_TEST(TurbomachineryTest)
#include "turbomachinery_test.moc"
