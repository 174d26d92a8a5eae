#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

using namespace hardstart;
using namespace hardstart::testing;

class ThrustChamberTest : public QObject
{
    Q_OBJECT

    static QString warningsOf(const Firing &firing)
    {
        return firing.logged(Event::Kind::Warning).join(' ');
    }

private slots:
    void everyOxidiserBurnsWithEveryFuel()
    {
        const FluidTable &fluids = builtInCatalogue()->fluids;
        int pairs = 0;
        for (FluidId oxidiser = 0; oxidiser < fluids.count(); ++oxidiser) {
            for (FluidId fuel = 0; fuel < fluids.count(); ++fuel) {
                if (!fluids.isOxidiser(oxidiser) || !fluids.isFuel(fuel))
                    continue;
                const Reaction *reaction = fluids.reaction(oxidiser, fuel);
                QVERIFY(reaction &&
                        reaction->gas(reaction->hottestRatio(), 7e6).temperature > 2300);
                ++pairs;
            }
        }
        QCOMPARE(pairs, 40);
    }

    void aShortChamberWastesItsPropellantAndSaysSo()
    {
        Firing usual = Firing::ofExample("electric-pump");
        Firing stub = Firing::ofExample("electric-pump");
        stub.redesign("chamber.length_m", 0.005);
        QVERIFY(stub.run(12).ship().specificImpulse() <
                0.85 * usual.run(12).ship().specificImpulse());
        VERIFY_MENTIONS(warningsOf(stub), "chamber: Its propellants leave before they have burnt");
        // Sutton gives 0.001 to 0.04 s.
        QVERIFY(usual["chamber.stay_time_s"] > 0.0005 && usual["chamber.stay_time_s"] < 0.04);
    }

    void aSoftInjectorChugs()
    {
        Firing firing = Firing::ofExample("aj10");
        QCOMPARE(firing.run(8)["chamber.roughness"], 0.0);
        firing.redesign("chamber.oxidiser_bore_m", 3 * firing["chamber.oxidiser_bore_m"]);
        QVERIFY(firing.run(10)["chamber.roughness"] > 0.1);
        VERIFY_MENTIONS(warningsOf(firing), "chamber: Chugging");
    }

    void aFilmCoolsTheThroatAndCostsImpulse()
    {
        Firing bare = Firing::ofExample("electric-pump");
        Firing filmed = Firing::ofExample("electric-pump");
        filmed.redesign("chamber.film_share", 0.2);
        QVERIFY(filmed.run(20)["main.wall_temperature_k"] <
                bare.run(20)["main.wall_temperature_k"] - 100);
        VERIFY_WITHIN(filmed.ship().specificImpulse() / bare.ship().specificImpulse(), 0.97, 0.015);
        QVERIFY(bare["main.wall_temperature_k"] > bare["chamber.wall_temperature_k"]);
    }

    void theRl10sJacketTakesItsPublishedHeat() // NASA TM-107318
    {
        VERIFY_CLOSE(Firing::ofExample("rl10").run(25)["jacket.heat_w"], 8.139e6, 0.1);
    }

    void finerChannelsCoolBetterAndCostPressure()
    {
        const auto withChannels = [](double size) {
            Firing firing = Firing::ofExample("electric-pump");
            firing.redesign("jacket.channel_m", size).run(15);
            const double drop =
                firing["jacket.inlet_pressure_pa"] - firing["jacket.outlet_pressure_pa"];
            return std::pair(firing["main.wall_temperature_k"],
                             drop / std::pow(firing["jacket.mass_flow_kg_s"], 2));
        };
        const auto [wideWall, wideResistance] = withChannels(0.0024);
        const auto [fineWall, fineResistance] = withChannels(0.0012);
        QVERIFY(fineWall < wideWall - 80);
        QVERIFY(fineResistance > 2.5 * wideResistance);
    }

    void aHotWallCokesKerosene()
    {
        Firing firing = Firing::ofExample("electric-pump");
        firing.redesign("jacket.channel_m", 0.006).run(45);
        VERIFY_MENTIONS(warningsOf(firing), "jacket: Coking");
    }

    void aCoolantThatBoilsLocksItsJacket()
    {
        Firing firing = Firing::ofExample("aj10");
        const double flow = firing.run(10)["jacket.mass_flow_kg_s"];
        firing.redesign("chamber.film_share", 0.001).set("fuel.temperature_k", 400).run(30);
        VERIFY_MENTIONS(warningsOf(firing), "jacket: Vapour lock");
        QVERIFY(firing["jacket.mass_flow_kg_s"] < 0.9 * flow);
    }

    void theRs25FlowsFullAtSeaLevelAndAWiderBellDoesNot()
    {
        Firing firing = Firing::ofExample("rs-25", Surroundings::SeaLevel);
        VERIFY_CLOSE(firing.run(20).ship().specificImpulse(), 369, 0.02);
        QCOMPARE(firing["main.separated"], 0.0);
        QCOMPARE(warningsOf(firing), QString());
        const double full = firing.ship().thrust();
        QVERIFY(firing.redesign("main.area_ratio", 500).run(8).ship().thrust() < 0.99 * full);
        VERIFY_MENTIONS(warningsOf(firing), "main: The air has pushed the jet off");
    }

    void aShortBellIsLighterAndLessEfficient()
    {
        Firing usual = Firing::ofExample("aj10");
        Firing stub = Firing::ofExample("aj10");
        stub.redesign("main.bell_length", 0.6);
        QVERIFY(stub.part("main").dryMass < 0.85 * usual.part("main").dryMass);
        // Rao's bells of 60% and 80% have divergence efficiencies of about 0.97 and 0.99.
        VERIFY_WITHIN(stub.run(10).ship().specificImpulse() /
                          usual.run(10).ship().specificImpulse(),
                      0.985, 0.01);
    }
};

HARDSTART_TEST(ThrustChamberTest)
#include "thrust_chamber_test.moc"
