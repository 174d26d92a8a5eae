#include "core/analysis/design_report.h"
#include "core/base/files.h"
#include "core/piloting/rating.h"
#include "tests/support/flying.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

using namespace hardstart;
using namespace hardstart::testing;

namespace {

/// A bottle over a valve over a nozzle, with the nozzle on tile [0, r].
Rig &addStage(Rig &rig, const QString &name, int r, double opening)
{
    return rig.tank(name + "-tank", 0.2, gasAt("nitrogen", 5e6), {}, placedAt(0, r + 2))
        .part(name + "-valve", "valve", {{"opening", opening}}, placedAt(0, r + 1))
        .part(name + "-jet", "nozzle", {{"throat_m", 0.008}}, placedAt(0, r))
        .pipe({name + "-tank.liquid", name + "-valve.inlet"})
        .pipe({name + "-valve.outlet", name + "-jet.inlet"});
}

/// The lower stage burns from the start, and is dropped after `seconds`.
Rig twoStages(double seconds)
{
    Rig rig;
    addStage(rig, "lower", 0, 1);
    rig.part("ballast", "battery", {{"capacity_j", 1e8}}, placedAt(0, 3))
        .part("cut", "decoupler", {}, placedAt(0, 4));
    return addStage(rig, "upper", 5, 0)
        .step(seconds, "cut.fired", 1)
        .step(1, "upper-valve.opening", 1);
}

const QJsonObject fired{{"span_m", 1}, {"fired", true}};

} // namespace

class StagingTest : public QObject
{
    Q_OBJECT

private slots:
    void mirroredBoostersLeaveTheCoreUnturned()
    {
        Firing flight(Rig()
                          .part("core", "battery", {}, placedAt(0, 0))
                          .part("right-cut", "decoupler", fired, placedAt(1, -1, 1))
                          .part("right", "battery", {{"capacity_j", 1e8}}, placedAt(2, -2))
                          .part("left-cut", "decoupler", fired, placedAt(-1, 0, 5))
                          .part("left", "battery", {{"capacity_j", 1e8}}, placedAt(-2, 0)),
                      Surroundings::Space);
        const std::vector<Ship> &ships = flight.run(tickLength).game.state().ships;
        QCOMPARE(ships.size(), 3U);
        VERIFY_WITHIN(ships[0].body.spin, 0, 1e-12);
        VERIFY_WITHIN(ships[0].body.velocity.x, 0, 1e-12);
        VERIFY_CLOSE(ships[1].body.velocity.x, -ships[2].body.velocity.x, 1e-12);
        const Momentum momentum(flight.game.state());
        VERIFY_WITHIN(momentum.linear.length() + std::abs(momentum.angular), 0, 1e-9);
    }

    void stagesInSeriesAllPartInOneTick()
    {
        Firing flight(parsed(readFile(samplePath("staging.json"))));
        const std::vector<Ship> &ships = flight.run(tickLength).game.state().ships;
        QCOMPARE(ships.size(), 3U);
        VERIFY_CLOSE(ships[0].body.velocity.y - ships[1].body.velocity.y, 1.5, 1e-9);
        VERIFY_CLOSE(ships[1].body.velocity.y - ships[2].body.velocity.y, 1.5, 1e-9);
    }

    void twoDecouplersFreeWhatNeitherCanAlone()
    {
        const auto shipsAfter = [](bool both) {
            QJsonObject second = fired;
            second["fired"] = both;
            Rig rig;
            rig.part("left", "decoupler", fired, placedAt(0, 1))
                .part("right", "decoupler", second, placedAt(2, 0));
            int number = 0;
            for (const Tile at :
                 {Tile{0, 2}, Tile{1, 2}, Tile{2, 1}, Tile{0, 0}, Tile{1, -1}, Tile{2, -1}})
                rig.part(QString("b%1").arg(++number), "battery", {}, placedAt(at.q, at.r));
            return Firing(rig, Surroundings::Space).run(tickLength).game.state().ships.size();
        };
        QCOMPARE(shipsAfter(false), 1U);
        QCOMPARE(shipsAfter(true), 2U);
    }

    void aDroppedStageShutsDownThoughNoGroupWorksIt()
    {
        Rig rig = twoStages(1);
        const QJsonObject links{{"input", "lower-jet.thrust_n"}, {"output", "lower-valve.opening"}};
        QJsonObject rest = placedAt(0, -1);
        rest.insert("links", links);
        Firing flight(rig.part("trim", "controller", {{"target", 1000}}, rest),
                      Surroundings::Space);
        QVERIFY(flight.run(0.9)["lower-jet.thrust_n"] > 100);
        const Ship &dropped = flight.run(3).game.state().ships.at(1);
        QVERIFY(dropped.thrust() < 0.01);
        QVERIFY(flight["upper-jet.thrust_n"] > 100);
    }

    void theReportDropsStagesAsTheFlightDoes()
    {
        Firing flight(twoStages(40), Surroundings::Space);
        const DesignReport report = reportOn(flight.game.state());
        flight.run(200);
        VERIFY_CLOSE(report.deltaV, flight.ship().deltaV, 0.01);
        VERIFY_CLOSE(report.finalMass, flight.ship().mass(), 0.01);
        QVERIFY2(report.problems.empty(),
                 qPrintable(report.problems.empty() ? "" : report.problems.front().message));
    }

    void aSweptAwayTargetIsCleared()
    {
        Firing flight(twoStages(0.1), Surroundings::Space);
        flight.game.apply(Relocate{"earth", {.altitude = 30'000}});
        flight.game.apply(RunSequence{.kind = SequenceKind::Start});
        const int stage = flight.run(0.5).game.state().ships.at(1).id;
        flight.game.apply(SetCourse{0, {.ship = stage}});
        Firing later =
            altered(flight, [](GameState &game) { game.ships[1].body.position.x += 5000; });
        QCOMPARE(later.run(tickLength).ship().flight.course.ship, -1);
        VERIFY_MENTIONS(story(later), "target has been lost");
    }

    /// An ideal gas leaves at a speed that goes with the root of γRT/(γ − 1), less what a real bell
    /// loses.
    void thrustersAreRatedForTheirGas_data()
    {
        QTest::addColumn<QString>("gas");
        QTest::addColumn<double>("limit");
        QTest::newRow("nitrogen") << "nitrogen" << std::sqrt(2 * 1040 * roomTemperature);
        QTest::newRow("helium") << "helium" << std::sqrt(2 * 5193 * roomTemperature);
        QTest::newRow("xenon") << "xenon" << std::sqrt(2 * 158 * roomTemperature);
    }
    void thrustersAreRatedForTheirGas()
    {
        QFETCH(QString, gas);
        QFETCH(double, limit);
        const Firing flight(Rig()
                                .tank("bottle", 1, gasAt(gas, 1e6))
                                .part("puff", "thruster")
                                .pipe({"bottle.gas", "puff.inlet"}),
                            Surroundings::Space);
        Ship ship = flight.ship();
        ship.flight.rating = rateEngines(flight.game.state(), ship);
        const double ideal =
            limit * std::log(ship.mass() / (ship.mass() - flight["bottle.gas_kg"]));
        QVERIFY(thrusterDeltaVLeft(ship) < ideal);
        QVERIFY(thrusterDeltaVLeft(ship) > 0.85 * ideal);
    }
};

HARDSTART_TEST(StagingTest)
#include "staging_test.moc"
