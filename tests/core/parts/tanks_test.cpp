#include "tests/support/registry.h"
#include "tests/support/rig.h"

using namespace hardstart;
using namespace hardstart::testing;

namespace {

QJsonObject halfFullOf(const QString &liquid)
{
    return {{"liquid", liquid}, {"fill", 0.5}};
}

/// rad: the widest swing of a tank's liquid in a second, `after` seconds from a sideways kick.
double sloshAfter(double after, bool baffles)
{
    GameState state = Rig().tank("tank", 1, halfFullOf("water"), {{"baffles", baffles}}).build();
    Ship &ship = state.ships[0];
    ship.parts[0].readings[ship.design().parts[0].type->readingIndex(u"slosh_rad")] = 0.3;
    Firing firing(state);
    firing.run(after);
    double widest = 0;
    for (int tick = 0; tick < 60; ++tick)
        widest = std::max(widest, std::abs(firing.run(tickLength)["tank.slosh_rad"]));
    return widest;
}

} // namespace

class TanksTest : public QObject
{
    Q_OBJECT

private slots:
    void ventingNitrousOxideChillsIt()
    {
        Firing firing(Rig()
                          .tank("tank", 0.1, halfFullOf("nitrous-oxide"))
                          .part("vent", "vent", {{"bore_m", 0.003}})
                          .pipe({"tank.gas", "vent.inlet"}));
        VERIFY_CLOSE(firing["tank.pressure_pa"], 5052510, 0.005);
        const double temperature = firing.run(60)["tank.temperature_k"];
        QVERIFY(temperature < 283);
        const FluidTable &fluids = firing.game.state().catalogue->fluids;
        VERIFY_CLOSE(firing["tank.pressure_pa"],
                     fluids[fluids.find("nitrous-oxide")].vapourPressure(temperature), 1e-6);
    }

    void heaterBoilsOffAtTheLatentHeat()
    {
        Firing firing(Rig()
                          .tank("tank", 0.05, halfFullOf("oxygen"),
                                {{"heater_w", 2000}, {"insulation_m", 0.2}})
                          .part("relief", "relief-valve", {{"cracking_pressure_pa", atmosphere}})
                          .part("vent", "vent", {{"bore_m", 0.1}})
                          .part("battery", "battery")
                          .pipe({"tank.gas", "relief.inlet"}, 0.05)
                          .pipe({"relief.outlet", "vent.inlet"}, 0.1));
        VERIFY_CLOSE(firing.run(120)["vent.mass_flow_kg_s"], 2000 / 213056.0, 0.02);
        VERIFY_CLOSE(firing["battery.power_w"], 2000, 1e-6);
    }

    void insulationSlowsSelfPressurisation()
    {
        const auto rise = [](double insulation) {
            Firing firing(
                Rig().tank("tank", 0.1, halfFullOf("hydrogen"), {{"insulation_m", insulation}}));
            return firing.run(60, 0.25)["tank.pressure_pa"] - atmosphere;
        };
        QVERIFY(rise(0.05) > 0);
        QVERIFY(rise(0) > 20 * rise(0.05));
    }

    void sealedCryogenWarnsThenBurstsUnlessUnbreakable()
    {
        const Rig rig = Rig().tank("tank", 0.01, halfFullOf("hydrogen"), {{"insulation_m", 0}});
        Firing firing(rig);
        firing.run(600, 0.25);
        QVERIFY(firing.part("tank").broken);
        QCOMPARE(firing.game.state().events.size(), 2);
        QCOMPARE(firing.game.state().events[0].kind, Event::Kind::Warning);
        QVERIFY(firing.logged(Event::Kind::Failure).front().contains("relief valve"));
        QCOMPARE(firing.game.state().storedMass(), 0.0);
        firing.game.apply(Repair{});
        VERIFY_CLOSE(firing["tank.level"], 0.5, 1e-6);
        QVERIFY(firing.massError() < 1e-12 && firing.energyError() < 1e-9);

        Firing sturdy(rig);
        sturdy.game.apply(SetUnbreakable{true});
        QCOMPARE(sturdy.run(600, 0.25).part("tank").status, PartStatus::NearLimit);
    }

    void wallMassIsWhatItsStrengthNeeds()
    {
        // A sphere: 1.5·p·V·ρ/σ at twice the rating.
        Firing firing(Rig().tank(
            "tank", 1, {}, {{"rating_pa", 1e7}, {"material", "aluminium"}, {"insulation_m", 0}}));
        VERIFY_CLOSE(firing.part("tank").dryMass - 1, 1.5 * 2e7 * 2840 / 4.76e8, 1e-9);
    }

    void liquidFloatsOffThePortUnlessThereIsABladder()
    {
        for (const bool bladder : {false, true}) {
            Firing firing(Rig()
                              .tank("tank", 0.5, waterUnder(1e6, 0.5), {{"bladder", bladder}})
                              .part("vent", "vent", {{"opening", 0}})
                              .pipe({"tank.liquid", "vent.inlet"}),
                          Surroundings::Space);
            firing.run(40).set("vent.opening", 1).run(2);
            QCOMPARE(firing["tank.settled"], bladder ? 1.0 : 0.0);
            QCOMPARE(firing.ship().segmentReading(0, 0).fluid.isGas(), !bladder);
        }
    }

    void sloshRingsAndBafflesDampIt()
    {
        QVERIFY(sloshAfter(5, false) > 0.15);
        QVERIFY(sloshAfter(5, true) < 0.001);
    }

    void sloshMovesTheHullButNotTheCentreOfMass()
    {
        GameState state = Rig().tank("tank", 1, halfFullOf("water")).build(Surroundings::Space);
        Ship &ship = state.ships[0];
        ship.parts[0].readings[ship.design().parts[0].type->readingIndex(u"slosh_rad_s")] = 0.2;
        Firing firing(state);
        firing.run(2);
        QVERIFY(firing.ship().body.toSpace({}).x < -0.03);
        VERIFY_WITHIN(firing.ship().body.position.length(), 0, 1e-12);
    }
};

HARDSTART_TEST(TanksTest)
#include "tanks_test.moc"
