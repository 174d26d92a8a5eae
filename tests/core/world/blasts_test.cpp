#include "core/motion/blasts.h"
#include "core/state/damage.h"
#include "core/state/editing.h"
#include "core/storage/ship_file.h"
#include "tests/support/flying.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

/// A bottle that bursts in the first tick, in a row of batteries that runs `span` tiles each way.
Rig burstingBottle(double volume, double pressure, int span)
{
    Rig rig;
    rig.tank("bottle", volume, gasAt("helium", pressure), {{"rating_pa", pressure / 10}},
             placedAt(0, 0));
    for (int r = -span; r <= span; ++r) {
        if (r != 0)
            rig.part(QString("cell%1").arg(r + span), "battery", {}, placedAt(0, r));
    }
    return rig;
}

QJsonObject filledWith(const QString &liquid, double fill)
{
    return {{"liquid", liquid}, {"fill", fill}, {"gas", "helium"}, {"pressure_pa", 3e5}};
}

double blastEnergy(const Firing &firing)
{
    double sum = 0;
    for (const Blast &blast : firing.game.state().blasts)
        sum += blast.energy;
    return sum;
}

qsizetype brokenIn(const GameState &game)
{
    qsizetype count = 0;
    for (const Ship &ship : game.ships)
        count += std::ranges::count(ship.parts, true, &PartState::broken);
    return count;
}

} // namespace

class BlastsTest : public QObject
{
    Q_OBJECT

private slots:
    /// Brode's energy is pV/(γ-1), and γ is 5/3 for helium.
    void aBottleBurstsWithTheEnergyOfItsGas()
    {
        Firing stand(burstingBottle(0.05, 2e7, 0));
        VERIFY_CLOSE(blastEnergy(stand.run(tickLength)), 1.5 * 2e7 * 0.05, 0.01);
    }

    /// 1 kg of TNT reaches 2 m, which takes in tiles 0.43 m and 1.30 m from the wall, and not 2.17
    /// m.
    void aBlastBreaksWhatIsWithinItsScaledDistance()
    {
        Firing stand(burstingBottle(0.1, tntEnergy / 1.5 / 0.1, 4));
        stand.run(tickLength);
        for (int r = 1; r <= 4; ++r) {
            QCOMPARE(stand.part(QString("cell%1").arg(4 + r)).broken, r <= 2);
            QCOMPARE(stand.part(QString("cell%1").arg(4 - r)).broken, r <= 2);
        }
        QCOMPARE(stand.logged(Event::Kind::Failure).size(), 1);
        QCOMPARE(stand.game.state().ships.size(), 1U); // a stand holds it together
    }

    void aSmallBurstHarmsNothingElse()
    {
        Firing flight(burstingBottle(0.01, 1e6, 2), Surroundings::Space);
        QCOMPARE(brokenIn(flight.run(1).game.state()), 1);
    }

    /// Range safety rates spilled propellants at 5% to 20% of their mass in TNT.
    void oneTankSetsOffTheNext_data()
    {
        QTest::addColumn<QString>("oxidiser");
        QTest::addColumn<QString>("fuel");
        QTest::newRow("kerosene") << "lox" << "kerosene";
        QTest::newRow("storable") << "nto" << "udmh";
    }
    void oneTankSetsOffTheNext()
    {
        QFETCH(QString, oxidiser);
        QFETCH(QString, fuel);
        Firing stand(burstingBottle(0.02, 1e7, 0)
                         .tank("oxidiser", 0.5, filledWith(oxidiser, 0.9), {}, placedAt(0, 1))
                         .tank("fuel", 0.28, filledWith(fuel, 0.9), {}, placedAt(0, -1))
                         .tank("water", 0.1, filledWith("water", 0.9), {}, placedAt(0, 6)));
        const double propellant =
            stand.part("oxidiser").fluidMass() + stand.part("fuel").fluidMass();
        const double share = blastEnergy(stand.run(tickLength)) / tntEnergy / propellant;
        QVERIFY2(share > 0.05 && share < 0.2, qPrintable(QString::number(share)));
        const Blast &last = stand.game.state().blasts.back();
        QCOMPARE(last.part, "water");
        QCOMPARE(last.generation, 2);
        QVERIFY(stand.massError() < 1e-12 && stand.energyError() < 1e-9);
    }

    void fuelNeedsAnOxidiserOrAirAndAFlame()
    {
        for (const Surroundings where : {Surroundings::TestStand, Surroundings::SeaLevel}) {
            Firing stand(burstingBottle(0.02, 1e7, 0)
                             .tank("fuel", 0.3, filledWith("kerosene", 0.9), {}, placedAt(0, 1)),
                         where);
            QVERIFY(stand.run(tickLength).part("fuel").broken);
            for (const Blast &blast : stand.game.state().blasts)
                QCOMPARE(blast.fire.mass, 0);
        }
    }

    void piecesKeepTheMassAndMomentumOfWhatWasNotSpilled()
    {
        QRandomGenerator random(4);
        for (int trial = 0; trial < 8; ++trial) {
            Rig rig = burstingBottle(0.1 + random.bounded(0.8), 3e7, 1);
            for (int q = 1; q <= 3; ++q) {
                for (int r = -2; r <= random.bounded(3); ++r)
                    rig.part(QString("more%1-%2").arg(q).arg(r + 2), "battery",
                             {{"capacity_j", 1e6 + random.bounded(5e7)}}, placedAt(q, r));
            }
            GameState start = rig.build(Surroundings::Space);
            RigidBody &body = start.player().body;
            body.velocity = {random.bounded(50.0), -20};
            body.spin = random.bounded(1.0);
            body.angularMomentum = body.spin * body.mass.inertia();

            // The same ship, after it has only lost the gas.
            GameState drained = start;
            wreck(drained, drained.player(), drained.player().plan->map.partIndex("bottle"));
            refreshReadingsAndMass(drained, drained.player());
            const Momentum expected(drained);
            QVERIFY(shatter(drained, {.tiles = drained.player().plan->hull, .energy = 1e7}));
            VERIFY_WITHIN((Momentum(drained).linear - expected.linear).length(), 0,
                          1e-9 * expected.linear.length());
            VERIFY_CLOSE(Momentum(drained).angular, expected.angular, 1e-9);

            Firing flight(start);
            const GameState &game = flight.run(0.5).game.state();
            const Momentum after(game);
            QCOMPARE_GT(game.ships.size(), 1U);
            VERIFY_CLOSE(after.mass, expected.mass, 1e-9);
            VERIFY_WITHIN((after.linear - expected.linear).length(), 0,
                          1e-4 * expected.linear.length());

            double scattered = 0; // J
            for (const Ship &piece : game.ships)
                scattered +=
                    piece.mass() *
                    std::pow((piece.body.velocity - after.linear / after.mass).length(), 2) / 2;
            QCOMPARE_LT(scattered, blastEnergy(flight));
            QCOMPARE_GT(scattered / after.mass, 0.5); // so they part at 1 m/s or more
            QVERIFY(flight.massError() < 1e-12);
        }
    }

    void noEditToAWreckLosesWhatCameOff()
    {
        const GameState start =
            loadShip(builtInShip("lifter"), builtInCatalogue(), Surroundings::Space);
        Firing flight = craftAt("lifter", "haven", {.altitude = 60, .velocity = {0, -150}});
        const ShipDesign piece = flight.run(1).ship().design();
        const ShipDesign &whole = start.player().design();
        QCOMPARE_LT(piece.parts.size(), whole.parts.size() / 2);
        PartDesign lost = *std::ranges::find_if(
            whole.parts, [&](const PartDesign &part) { return piece.partIndex(part.id) < 0; });
        PartDesign renamed = lost;
        renamed.id = "new";
        lost.placement.at = {40, 0};
        for (const PartDesign &part : {lost, renamed})
            VERIFY_REFUSED(flight.game.apply(EditShip{0, {.putParts = {part}}}), "come off");
        for (const PipeDesign &pipe : piece.pipes) {
            if (std::ranges::count(whole.pipes, pipe) == 0)
                flight.game.apply(EditShip{0, {.removePipes = {pipe.id}}});
        }
        const GameState reopened = parseShip(writeShip(flight.game.state()), start.catalogue,
                                             Surroundings::Space, SavedState::Ignore);
        QCOMPARE(reopened.player().parts.size(), whole.parts.size());
        flight.game.apply(Restart{});
        QVERIFY(flight.ship().design() == whole);
    }

    void evenASmallShipBreaksUpInACrash()
    {
        Rig rig;
        for (int r = 0; r < 5; ++r)
            rig.part(QString("cell%1").arg(r), "battery", {}, placedAt(0, r));
        Firing flight(rig.build(Surroundings::Space));
        flight.game.apply(Relocate{"haven", {.altitude = 20, .velocity = {0, -100}}});
        QCOMPARE_GT(flight.run(0.5).game.state().ships.size(), 2U);
    }

    void aCrashThrowsPiecesThatComeToRestAndCanBeSaved()
    {
        Firing flight = craftAt("lifter", "haven", {.altitude = 60, .velocity = {20, -150}});
        const size_t parts = flight.ship().parts.size();
        QVERIFY(runUntil(flight, 2,
                         [&] { return flight.ship().flight.situation == Situation::Crashed; }));
        const GameState &game = flight.game.state();
        QCOMPARE_GT(game.ships.size(), 4U);
        QCOMPARE(brokenIn(game), parts);
        QCOMPARE(flight.logged(Event::Kind::Failure).size(), 1);
        const size_t pieces = game.ships.size();

        Firing loaded(parseShip(provenShip(game), game.catalogue, Surroundings::Space));
        QCOMPARE(stateHash(loaded.run(2).game.state()), stateHash(flight.run(2).game.state()));
        QCOMPARE(flight.run(28).game.state().ships.size(), pieces);
        for (const Ship &piece : game.ships)
            QVERIFY(piece.body.velocity.length() < 0.5 &&
                    game.here().height(piece.body.position) > 0);
        QVERIFY(flight.massError() < 1e-12);
        flight.game.apply(Restart{});
        QCOMPARE(flight.ship().parts.size(), parts);
    }
};

HARDSTART_TEST(BlastsTest)
#include "blasts_test.moc"
