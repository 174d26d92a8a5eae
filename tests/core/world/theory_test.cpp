#include "core/circuit/pipe_friction.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

using namespace hardstart;
using namespace hardstart::testing;
using circuit::areaOfBore;

namespace {

constexpr double waterDensity = 998.16;                     // kg/m³
constexpr double waterViscosity = 1.00163e-3;               // Pa·s
constexpr double nitrogenThermal = 296.8 * roomTemperature; // R·T

/// kg/s through a pipe: Hagen-Poiseuille, or Colebrook's equation solved for the flow.
double darcyFlow(double drop, double length, double bore, double roughness)
{
    const double laminar =
        waterDensity * areaOfBore(bore) * drop * bore * bore / (32 * waterViscosity * length);
    if (laminar * bore / (areaOfBore(bore) * waterViscosity) < 2000)
        return laminar;
    const double scale = std::sqrt(2 * drop * bore / (waterDensity * length));
    return -2 * waterDensity * areaOfBore(bore) * scale *
           std::log10(roughness / (3.7 * bore) +
                      2.51 * waterViscosity / (waterDensity * bore * scale));
}

Rig thruster(const QString &gas, double areaRatio)
{
    Rig rig;
    rig.supply("line", gas, 1e6)
        .part("jet", "nozzle", {{"throat_m", 0.004}, {"area_ratio", areaRatio}});
    return rig.pipe({"line.port", "jet.inlet"}, 0.03);
}

} // namespace

class TheoryTest : public QObject
{
    Q_OBJECT

private slots:
    void nitrogenChokesAndGivesItsImpulse()
    {
        Firing firing(thruster("nitrogen", 40));
        firing.run(1);
        VERIFY_CLOSE(firing["jet.mass_flow_kg_s"],
                     0.6847 * 1e6 * areaOfBore(0.004) / std::sqrt(nitrogenThermal), 0.005);
        VERIFY_WITHIN(firing.ship().specificImpulse(), 73, 5);
    }

    void heliumChokes()
    {
        VERIFY_CLOSE(Firing(thruster("helium", 40)).run(1)["jet.mass_flow_kg_s"],
                     0.7262 * 1e6 * areaOfBore(0.004) / std::sqrt(2077.3 * roomTemperature), 0.005);
    }

    void airPushesOnTheExit()
    {
        const double vacuum = Firing(thruster("nitrogen", 2)).run(1)["jet.thrust_n"];
        const double inAir =
            Firing(thruster("nitrogen", 2), Surroundings::SeaLevel).run(1)["jet.thrust_n"];
        VERIFY_CLOSE(vacuum - inAir, atmosphere * 2 * areaOfBore(0.004), 1e-3);
    }

    void pipeObeysDarcyWeisbach_data()
    {
        QTest::addColumn<double>("drop");
        QTest::addColumn<double>("bore");
        QTest::addColumn<double>("roughness");
        QTest::newRow("laminar") << 2e3 << 0.002 << 0.0;
        QTest::newRow("creeping") << 1e5 << 0.0005 << 0.0;
        QTest::newRow("smooth") << 1e4 << 0.01 << 0.0;
        QTest::newRow("steel") << 3e5 << 0.05 << 4.5e-5;
        QTest::newRow("fully rough") << 5e6 << 0.3 << 3e-3;
    }
    void pipeObeysDarcyWeisbach()
    {
        QFETCH(double, drop);
        QFETCH(double, bore);
        QFETCH(double, roughness);
        Firing firing(Rig()
                          .supply("high", "water", 2e5 + drop)
                          .supply("low", "water", 2e5)
                          .wetPipe({"high.port", "low.port"}, bore, {{"roughness_m", roughness}}));
        firing.run(0.5);
        VERIFY_CLOSE(firing.pipeFlow(0), darcyFlow(drop, firing.pipeLength(0), bore, roughness),
                     0.005);
    }

    void laminarPipesInSeriesAndParallel()
    {
        const QJsonArray fork{2, 2, 0};
        Firing firing(Rig()
                          .supply("high", "water", 2.1e5)
                          .supply("low", "water", 2e5)
                          .wetPipe({"high.port", fork}, 0.002)
                          .wetPipe({fork, "low.port"}, 0.001)
                          .wetPipe({fork, "low.port"}, 0.0015));
        firing.run(0.5);
        const auto conductance = [&](int pipe, double bore) {
            return darcyFlow(1, firing.pipeLength(pipe), bore, 0);
        };
        const double parallel = conductance(1, 0.001) + conductance(2, 0.0015);
        const double total = 1e4 / (1 / conductance(0, 0.002) + 1 / parallel);
        VERIFY_CLOSE(firing.pipeFlow(0), total, 0.002);
        VERIFY_CLOSE(firing.pipeFlow(1), total * conductance(1, 0.001) / parallel, 0.002);
    }

    void quickBlowdownIsAdiabatic()
    {
        Firing firing(Rig()
                          .tank("bottle", 1, gasAt("helium", 1e7))
                          .part("jet", "nozzle", {{"throat_m", 0.06}})
                          .pipe({"bottle.gas", "jet.inlet"}, 0.08));
        const double before = firing["bottle.gas_kg"];
        const double left = firing.run(0.2)["bottle.gas_kg"] / before;
        QVERIFY(left < 0.8);
        // Its atoms take up this share of the bottle at first, by CoolProp's 15.668 kg/m³.
        constexpr double filled = 1 - 15.668 * 2077.3 * roomTemperature / 1e7;
        VERIFY_CLOSE(firing["bottle.pressure_pa"],
                     1e7 * std::pow((1 - filled) / (1 / left - filled), 5.0 / 3), 0.005);
    }

    void waterLeavesAtBernoullisSpeedAndTheGasAboveExpands()
    {
        Firing firing(Rig()
                          .tank("tank", 1, waterUnder(1e6, 0.5))
                          .part("jet", "nozzle", {{"throat_m", 0.01}, {"area_ratio", 1}})
                          .wetPipe({"tank.liquid", "jet.inlet"}, 0.1));
        firing.run(30);
        const double level = firing["tank.level"];
        const double swelling = (1 - level) / 0.5;
        const double cooling = firing["tank.gas_temperature_k"] / roomTemperature;
        QVERIFY(cooling < 1 && cooling > std::pow(swelling, -2.0 / 3));
        VERIFY_CLOSE(firing["tank.pressure_pa"], 1e6 * cooling / swelling, 0.005);
        const double pressure = firing["tank.pressure_pa"] + waterDensity * standardGravity * level;
        VERIFY_CLOSE(firing["jet.mass_flow_kg_s"],
                     areaOfBore(0.01) * std::sqrt(2 * waterDensity * pressure), 0.002);
    }

    void regulatorHoldsItsPressureAsTheBottleFalls()
    {
        Firing firing = Firing::ofExample("regulated-gas");
        const double early = firing.run(2)["gauge.pressure_pa"];
        VERIFY_CLOSE(early, 1e6, 0.05);
        QVERIFY(firing.run(60)["bottle.pressure_pa"] < 1.4e7);
        VERIFY_CLOSE(firing["gauge.pressure_pa"], early, 0.005);
    }

    void reliefValveOpensAtItsCrackingPressure()
    {
        Firing firing(Rig()
                          .tank("bottle", 0.01, gasAt("nitrogen", 3e6))
                          .part("relief", "relief-valve", {{"cracking_pressure_pa", 2e6}})
                          .part("vent", "vent")
                          .pipe({"bottle.gas", "relief.inlet"})
                          .pipe({"relief.outlet", "vent.inlet"}));
        VERIFY_CLOSE(firing.run(20)["bottle.pressure_pa"], 2e6, 0.005);
        QCOMPARE(firing.ship().thrust(), 0.0);
    }

    void coldGasShipGainsThrustOverMassAndFliesStraight()
    {
        Firing firing = Firing::ofExample("cold-gas", Surroundings::Space);
        const double gas = firing["bottle.gas_kg"];
        double speed = 0;
        for (int tick = 0; tick < 120 * 60; ++tick) {
            const double before = firing.ship().mass();
            firing.run(tickLength);
            speed += firing["main.thrust_n"] / ((before + firing.ship().mass()) / 2) * tickLength;
        }
        QVERIFY(speed > 50);
        VERIFY_CLOSE(firing.ship().body.velocity.y, speed, 1e-4);
        VERIFY_CLOSE(firing.ship().deltaV, speed, 1e-9);
        VERIFY_WITHIN(firing.ship().body.spin, 0, 1e-3);
        QVERIFY(firing["bottle.gas_kg"] < 0.005 * gas);
    }

    void thrustOffCentreSpinsTheShip()
    {
        Firing firing(thruster("nitrogen", 40), Surroundings::Space);
        firing.run(0.5);
        const RigidBody before = firing.ship().body;
        const double lever = Tile{4, -2}.centre().x - before.mass.centre().x;
        firing.run(0.5);
        VERIFY_CLOSE(firing.ship().body.spin - before.spin,
                     0.5 * firing["jet.thrust_n"] * lever / before.mass.inertia(), 0.005);
    }
};

HARDSTART_TEST(TheoryTest)
#include "theory_test.moc"
