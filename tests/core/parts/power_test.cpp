#include "tests/support/registry.h"
#include "tests/support/rig.h"

using namespace hardstart;
using namespace hardstart::testing;

namespace {

Rig twoBatteries(double firstCharge, double secondCharge)
{
    Rig rig;
    return rig.part("a", "battery", {{"capacity_j", 1e5}, {"starting_charge", firstCharge}})
        .part("b", "battery", {{"capacity_j", 1e5}, {"starting_charge", secondCharge}});
}

} // namespace

class PowerTest : public QObject
{
    Q_OBJECT

private slots:
    void batteriesAreDrawnInProportionToTheirCharge()
    {
        Firing firing(twoBatteries(0.9, 0.3).part("load", "igniter"));
        VERIFY_CLOSE(firing.run(1)["a.power_w"], 75, 1e-6);
        VERIFY_CLOSE(firing["b.power_w"], 25, 1e-6);
        VERIFY_CLOSE(firing.set("a.connected", 0).run(1)["b.power_w"], 100, 1e-6);
        QCOMPARE(firing["a.power_w"], 0.0);
    }

    void batteriesAreChargedInEqualSharesUntilFull()
    {
        Firing firing(twoBatteries(0.98, 0.3)
                          .part("sun", "solar-panel", {{"rated_power_w", 1800}})
                          .part("atom", "radioisotope-generator", {{"rated_power_w", 200}}));
        VERIFY_CLOSE(firing.run(1)["a.power_w"], -1000, 1e-6);
        VERIFY_CLOSE(firing.run(2)["b.power_w"], -2000, 1e-6);
        VERIFY_CLOSE(firing.run(40)["b.charge"], 1, 1e-12);
        VERIFY_WITHIN(firing["sun.power_w"], 0, 1e-6);
        QVERIFY(firing.energyError() < 1e-12);
    }

    void shortfallSlowsTheLoads()
    {
        Firing firing = Firing::ofExample("ion");
        const double full = firing.run(3)["main.thrust_n"];
        VERIFY_CLOSE(firing["main.isp_s"], 35000 / standardGravity, 1e-3);
        QVERIFY(full * 35000 / 2 < firing["main.power_w"]);
        firing.set("battery.connected", 0).set("main-battery.connected", 0);
        for (const QString panel : {"panel-1", "panel-2", "panel-3", "panel-4"})
            firing.set(panel + ".rated_power_w", 875);
        VERIFY_CLOSE(firing.run(1)["main.thrust_n"], full / 2, 1e-3);
        QCOMPARE(firing.part("main").status, PartStatus::NoPower);
    }

    void fuelCellMakesWaterAsItIsLoaded()
    {
        Firing firing(Rig()
                          .supply("h", "hydrogen", 5e5, 290)
                          .supply("o", "oxygen", 5e5, 290)
                          .part("cell", "fuel-cell")
                          .tank("water", 0.01, {}, {{"heater_w", 0}})
                          .part("load", "igniter")
                          .pipe({"h.port", "cell.hydrogen"})
                          .pipe({"o.port", "cell.oxygen"})
                          .pipe({"cell.water", "water.gas"}, 0.001));
        VERIFY_CLOSE(firing.run(20)["cell.power_w"], 100, 1e-9);
        VERIFY_CLOSE(firing["o.mass_flow_kg_s"] / firing["h.mass_flow_kg_s"], 15.999 / 2.016, 0.01);
        VERIFY_CLOSE(firing["cell.mass_flow_kg_s"], 100 / (0.6 * 13.42e6), 1e-6);
        QVERIFY(firing.run(400).part("water").fluidMass() > 0);
        QVERIFY(firing.massError() < 1e-12 && firing.energyError() < 1e-9);
    }

    void oneMotorDrivesTwoPumpsOnAShaft()
    {
        Firing firing(Rig()
                          .supply("line", "water", 2e5)
                          .part("a", "pump", {{"shutoff_pressure_pa", 1e6}})
                          .part("b", "pump", {{"shutoff_pressure_pa", 2e6}})
                          .part("motor", "motor", {{"throttle", 0.5}})
                          .part("battery", "battery")
                          .shaft({"a", "b", "motor"})
                          .pipe({"line.port", "a.inlet"})
                          .pipe({"a.outlet", "b.inlet"}));
        VERIFY_CLOSE(firing.run(3)["b.outlet_pressure_pa"], 2e5 + 3e6 / 4, 1e-6);
    }

    void resistojetImpulseGrowsWithTheRootOfTemperature()
    {
        Firing firing(Rig()
                          .supply("line", "helium", 3e5)
                          .part("jet", "resistojet", {{"throttle", 0}})
                          .part("battery", "battery")
                          .pipe({"line.port", "jet.inlet"}));
        const double cold = firing.run(1)["jet.isp_s"];
        const double hot = firing.set("jet.throttle", 1).run(30)["jet.temperature_k"];
        QVERIFY(hot > 1500);
        VERIFY_CLOSE(firing["jet.isp_s"], cold * std::sqrt(hot / roomTemperature), 0.03);
    }

    void heatExchangerGivesOneStreamWhatTheOtherLoses()
    {
        Firing firing(Rig()
                          .supply("hot", "helium", 1e6, 600)
                          .supply("cold", "helium", 1e6, 300)
                          .part("swap", "heat-exchanger")
                          .part("a", "vent", {{"bore_m", 0.01}})
                          .part("b", "vent", {{"bore_m", 0.007}})
                          .pipe({"hot.port", "swap.hot_inlet"}, 0.05)
                          .pipe({"cold.port", "swap.cold_inlet"}, 0.05)
                          .pipe({"swap.hot_outlet", "a.inlet"})
                          .pipe({"swap.cold_outlet", "b.inlet"}));
        QVERIFY(firing.run(60)["swap.cold_outlet_temperature_k"] > 400);
        VERIFY_CLOSE(
            firing["swap.hot_flow_kg_s"] * (600 - firing["swap.hot_outlet_temperature_k"]),
            firing["swap.cold_flow_kg_s"] * (firing["swap.cold_outlet_temperature_k"] - 300), 1e-3);
    }

    void radiatorObeysStefansLaw()
    {
        Firing firing(Rig()
                          .supply("hot", "water", 1e6, 400)
                          .part("fin", "radiator")
                          .part("vent", "vent", {{"bore_m", 0.003}})
                          .pipe({"hot.port", "fin.inlet"})
                          .pipe({"fin.outlet", "vent.inlet"}));
        const double wall = firing.run(120)["fin.wall_temperature_k"];
        VERIFY_CLOSE(firing["fin.heat_w"],
                     0.85 * 5.67e-8 * 4 * (std::pow(wall, 4) - std::pow(150, 4)), 0.005);
        VERIFY_CLOSE(firing["fin.mass_flow_kg_s"] * 4256 *
                         (400 - firing["fin.outlet_temperature_k"]),
                     firing["fin.heat_w"], 0.05);
    }

    void controllerHoldsAReadingWhileTheBottleFalls()
    {
        const QJsonObject links{{"input", "jet.thrust_n"}, {"output", "valve.opening"}};
        Firing firing(
            Rig()
                .tank("bottle", 1, gasAt("nitrogen", 5e6))
                .part("valve", "valve", {{"opening", 0}, {"bore_m", 0.005}})
                .part("jet", "nozzle")
                .part("hold", "controller", {{"target", 30}, {"rate", 4}}, {{"links", links}})
                .pipe({"bottle.gas", "valve.inlet"})
                .pipe({"valve.outlet", "jet.inlet"}));
        VERIFY_CLOSE(firing.run(10)["jet.thrust_n"], 30, 0.002);
        const double opening = firing["valve.opening"];
        VERIFY_CLOSE(firing.run(100)["jet.thrust_n"], 30, 0.002);
        QVERIFY(firing["valve.opening"] > 1.05 * opening);
    }
};

HARDSTART_TEST(PowerTest)
#include "power_test.moc"
