#include "tests/support/flying.h"
#include "tests/support/registry.h"

using namespace hardstart;
using namespace hardstart::testing;

namespace {

Rig powered()
{
    Rig rig;
    rig.part("panel", "solar-panel", {{"rated_power_w", 1e5}}, placedAt(0, 12));
    return rig;
}

void warp(Firing &firing, double seconds)
{
    runUntil(firing, seconds, [] { return false; }, true);
}

} // namespace

class MiningTest : public QObject
{
    Q_OBJECT

private slots:
    void aMelterMakesWaterOnlyFromADrillThatItTouches()
    {
        for (const int gap : {1, 2}) {
            Firing plant(powered()
                             .part("drill", "drill", {{"rated_power_w", 600}}, placedAt(0, -gap))
                             .part("melter", "melter", {}, placedAt(0, 0))
                             .tank("tank", 0.5, gasAt("nitrogen", 1e5), {}, placedAt(5, 0))
                             .pipe({"melter.outlet", "tank.liquid"}, 0.004));
            warp(plant, 3600);
            warp(plant.set("drill.throttle", 0), 900);
            // 60 kJ digs a kilogram, and half of the stand's block is ice.
            VERIFY_WITHIN(plant["tank.liquid_kg"], gap == 1 ? 600 * 3600 / 6e4 / 2 : 0, 0.1);
            QVERIFY(plant.massError() < 1e-9 && plant.energyError() < 1e-9);
        }
    }

    void waterBecomesHydrogenAndLiquidOxygen()
    {
        Firing plant(powered()
                         .supply("water", "water", 3e5)
                         .part("cell", "electrolyser", {{"rated_power_w", 5e4}})
                         .part("sorter", "separator")
                         .part("chiller", "chiller", {{"rated_power_w", 2e4}})
                         .tank("hydrogen", 1, gasAt("hydrogen", 1e4))
                         .tank("oxygen", 0.2, {{"liquid", "oxygen"}, {"fill", 0.1}})
                         .pipe({"water.port", "cell.inlet"}, 0.004)
                         .pipe({"cell.outlet", "sorter.inlet"}, 0.01)
                         .pipe({"sorter.chosen", "hydrogen.gas"}, 0.01)
                         .pipe({"sorter.rest", "chiller.inlet"}, 0.01)
                         .pipe({"chiller.outlet", "oxygen.liquid"}, 0.004));
        warp(plant, 300);
        const double hydrogen = plant["hydrogen.gas_kg"];
        const double oxygen = plant.part("oxygen").fluidMass();
        const double liquid = plant["oxygen.liquid_kg"];
        const qint64 steps = plant.game.state().ticks;
        warp(plant, 1200);
        // 286 kJ splits a mole of 18.015 g, at 80% efficiency.
        const double split = 0.8 * 5e4 * 1200 / 285.83e3 * 0.018015;
        VERIFY_CLOSE(plant["hydrogen.gas_kg"] - hydrogen, split * 2.016 / 18.015, 0.03);
        VERIFY_CLOSE(plant.part("oxygen").fluidMass() - oxygen, split * 15.999 / 18.015, 0.03);
        QVERIFY(plant["oxygen.liquid_kg"] - liquid > 0.8 * split);
        QCOMPARE(std::ssize(plant.part("hydrogen").stores[0].components()), 1);
        QVERIFY(plant.massError() < 1e-9 && plant.energyError() < 1e-9);
        QCOMPARE_LT(plant.game.state().ticks - steps, 1200 / tickLength / 10);
    }

    void aChillerNeedsPowerAndCannotBeatCarnot()
    {
        Rig rig = powered();
        rig.supply("gas", "nitrogen", 1.5e6)
            .part("chiller", "chiller", {{"thermostat_k", 150}})
            .part("probe", "thermometer")
            .part("vent", "vent", {{"bore_m", 0.002}})
            .pipe({"gas.port", "chiller.inlet"})
            .pipe({"chiller.outlet", "probe.port", "vent.inlet"}, 0.005);
        Firing plant(rig);
        plant.run(20);
        // It cools a little more as it expands.
        QVERIFY(plant["probe.temperature_k"] > 140 && plant["probe.temperature_k"] < 150.1);
        const double leastWork =
            plant["chiller.mass_flow_kg_s"] * 1040 * (293 * std::log(293 / 150.0) - (293 - 150));
        QVERIFY(leastWork > 0 && plant["chiller.power_w"] > leastWork);
        plant.set("panel.rated_power_w", 10).run(20);
        QCOMPARE(plant.part("chiller").status, PartStatus::NoPower);
        QVERIFY(plant["chiller.mass_flow_kg_s"] * 1040 * (293 - 150) < 10);
    }
};

HARDSTART_TEST(MiningTest)
#include "mining_test.moc"
