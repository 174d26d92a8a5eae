#include "core/scripting/catalogue_loader.h"
#include "tests/support/random_ship.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"
#include "tests/support/water_network.h"

using namespace hardstart;
using namespace hardstart::testing;

class LargeNetworksTest : public QObject
{
    Q_OBJECT

private slots:
    void keepTheirLedgersAndContinueExactlyFromASave()
    {
        for (const Shape shape : {Shape::ShipLike, Shape::Mesh}) {
            Firing firing(WaterNetwork(shape, 1000, 10, 7).game(loadCatalogue()));
            firing.set("supply.temperature_k", 350).run(1);
            Firing copy(parsed(writeShip(firing.game.state())));
            for (Firing *each : {&firing, &copy})
                each->run(1).set("supply.fluid", 3).run(1).set("supply.pressure_pa", 9e5).run(1);
            QCOMPARE(writeShip(copy.game.state()), writeShip(firing.game.state()));
            QCOMPARE(faultIn(firing), QString());
            QCOMPARE(firing.game.state().unconvergedTicks, 0);
        }
    }

    /// Most of the forecast is left alone when a few junctions of such a network are revised.
    void fillFromDryWithoutPassingTheirSourcesPressure()
    {
        constexpr double tankPressure = 9e5; // Pa, the highest source's
        const auto catalogue = loadCatalogue();
        for (const char *fluid : {"water", "nitrogen"}) {
            const WaterNetwork network(Shape::ShipLike, 1000, 10, 7);
            Firing firing(GameState::withShip(catalogue, network.dryDesign(*catalogue, fluid),
                                              Surroundings::TestStand));
            for (int tick = 0; tick < 240; ++tick) {
                firing.game.step();
                for (const LineContents &line : firing.ship().lines)
                    QVERIFY2(line.pressure < 1.01 * tankPressure, fluid);
            }
            Firing copy(parsed(writeShip(firing.game.state())));
            QCOMPARE(writeShip(copy.run(0.5).game.state()),
                     writeShip(firing.run(0.5).game.state()));
            QCOMPARE(faultIn(firing), QString());
            QCOMPARE(firing.game.state().unconvergedTicks, 0);
        }
    }
};

HARDSTART_TEST(LargeNetworksTest)
#include "large_networks_test.moc"
