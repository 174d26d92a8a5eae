#include "core/game/scenario_player.h"
#include "core/missions/mission.h"
#include "core/missions/scenario.h"
#include "core/scripting/catalogue_loader.h"
#include "core/storage/scenario_reader.h"
#include "core/storage/ship_file.h"
#include "tests/support/flying.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

/// Of a craft with no engine, in the order of its parts.
struct Piece {
    QString type;
    QJsonObject tuning;
    Tile at;
    int turn = 0;
};

double between(QRandomGenerator &random, double least, double most)
{
    return least * std::pow(most / least, random.generateDouble());
}

/// On tiles to the right of the centre line.
std::vector<Piece> randomPieces(QRandomGenerator &random)
{
    std::vector<Piece> pieces;
    for (int index = random.bounded(1, 6); index > 0; --index) {
        const std::vector<Piece> kinds{
            {"wing", {{"area_m2", between(random, 0.5, 30)}, {"flaps", random.bounded(2)}}},
            {"control-surface", {{"area_m2", between(random, 0.5, 5)}}},
            {"heat-shield", {{"diameter_m", between(random, 1, 5)}}},
            {"parachute", {{"diameter_m", between(random, 2, 20)}, {"open", true}}},
            {"battery", {{"capacity_j", between(random, 1e5, 1e9)}}}};
        Piece &piece = pieces.emplace_back(kinds[random.bounded(5)]);
        piece.at = {random.bounded(1, 4), 2 * index - 6};
        piece.turn = random.bounded(6);
    }
    return pieces;
}

/// `side` is 1 as they are, and -1 for their mirror image.
void fit(Rig &rig, const std::vector<Piece> &pieces, int side)
{
    int number = 0;
    for (const auto &[type, tuning, at, turn] : pieces) {
        QJsonObject place =
            side > 0 ? placedAt(at.q, at.r, turn) : placedAt(-at.q, at.r + at.q, (6 - turn) % 6);
        place.insert("mirrored", side < 0);
        rig.part(QString("%1%2").arg(side > 0 ? "right" : "left").arg(++number), type, tuning,
                 place);
    }
}

Firing thrown(const Rig &rig, const QString &planet, const Launch &launch, double spin = 0)
{
    Firing flight(rig, Surroundings::Space);
    flight.game.apply(SetUnbreakable{true});
    flight.game.apply(Relocate{planet, launch});
    return altered(flight, [spin](GameState &game) {
        RigidBody &body = game.player().body;
        body.spin = spin;
        body.angularMomentum = spin * body.mass.inertia();
    });
}

/// J/kg.
double energyOf(const Firing &flight)
{
    const RigidBody &body = flight.ship().body;
    const Gravity gravity = flight.game.state().here().gravity();
    return dot(body.velocity, body.velocity) / 2 +
           body.spin * body.spin * body.mass.inertia() / (2 * body.mass.mass) +
           gravity.uniform * body.position.y - gravity.mu / body.position.length();
}

} // namespace

class StillAirTest : public QObject
{
    Q_OBJECT

private slots:
    void energyNeverRises()
    {
        for (int seed = 0; seed < 300; ++seed) {
            QRandomGenerator random(seed);
            Rig rig;
            fit(rig, randomPieces(random), 1);
            const double speed = between(random, 1, 8000);
            const bool isRound = seed % 2 == 0;
            Firing flight = thrown(rig, isRound ? "earth" : "meadow",
                                   {.altitude = between(random, 9000, isRound ? 80'000 : 12'000),
                                    .velocity = Vec2{speed, 0}.rotated(random.bounded(6.28)),
                                    .heading = random.bounded(6.28)},
                                   random.bounded(10.0) - 5);
            double energy = energyOf(flight.run(tickLength));
            for (int tick = 0; tick < 60; ++tick) {
                const double before = std::exchange(energy, energyOf(flight.run(tickLength)));
                QVERIFY2(
                    energy <= before + 1e-11 * std::abs(before),
                    qPrintable(QString("seed %1 gains %2 J/kg").arg(seed).arg(energy - before)));
            }
        }
    }

    void aStableSwingDecays()
    {
        for (int seed = 0; seed < 40; ++seed) {
            QRandomGenerator random(seed);
            const bool isDart = seed % 2 == 0;
            Rig rig;
            rig.part("load", "battery", {{"capacity_j", between(random, 3e7, 5e8)}},
                     placedAt(0, isDart ? 4 : 1));
            if (isDart)
                rig.part("tail", "wing", {{"area_m2", between(random, 2, 6)}, {"incidence_rad", 0}},
                         placedAt(0, 0));
            else
                rig.part("shield", "heat-shield", {{"diameter_m", between(random, 2, 4)}},
                         placedAt(0, 0));
            const double speed = between(random, 1, 8000);
            Firing flight = thrown(rig, "earth",
                                   {.altitude = 9000 + 8 * speed,
                                    .velocity = {0, -speed},
                                    .heading = (isDart ? std::numbers::pi : 0) + 0.1});
            const auto widestSwing = [&](double seconds) {
                double widest = 0;
                for (int tick = 0; tick < seconds / tickLength; ++tick) {
                    const RigidBody &body = flight.run(tickLength).ship().body;
                    widest = std::max(widest,
                                      std::abs(std::sin(body.heading - body.velocity.heading())));
                }
                return widest;
            };
            const double first = widestSwing(6);
            widestSwing(10);
            QVERIFY2(widestSwing(6) < 0.7 * first, qPrintable(QString::number(seed)));
        }
    }

    void aMirroredShipFliesTheMirroredPath()
    {
        for (int seed = 0; seed < 60; ++seed) {
            QRandomGenerator random(seed);
            const std::vector<Piece> pieces = randomPieces(random);
            const Vec2 velocity = Vec2{between(random, 1, 8000), 0}.rotated(random.bounded(6.28));
            const double heading = random.bounded(6.28);
            std::vector<RigidBody> bodies;
            for (const int side : {1, -1}) {
                Rig rig;
                fit(rig, pieces, side);
                const Launch launch{.altitude = 9000 + 8 * velocity.length(),
                                    .velocity = {side * velocity.x, velocity.y},
                                    .heading = side * heading};
                bodies.push_back(thrown(rig, "earth", launch).run(0.5).ship().body);
            }
            VERIFY_WITHIN(bodies[1].velocity.x, -bodies[0].velocity.x, 1e-5 * velocity.length());
            VERIFY_WITHIN(bodies[1].velocity.y, bodies[0].velocity.y, 1e-5 * velocity.length());
            VERIFY_WITHIN(bodies[1].spin, -bodies[0].spin, 1e-4);
        }
    }

    void aSymmetricShipStaysSo()
    {
        for (int seed = 0; seed < 60; ++seed) {
            QRandomGenerator random(seed);
            const std::vector<Piece> pieces = randomPieces(random);
            Rig rig;
            fit(rig, pieces, 1);
            fit(rig, pieces, -1);
            const double speed = between(random, 1, 8000);
            // Any that is unstable soon makes much of a rounding error.
            Firing flight =
                thrown(rig, "earth", {.altitude = 9000 + 8 * speed, .velocity = {0, speed}});
            VERIFY_WITHIN(flight.run(0.1).ship().body.spin, 0, 1e-8);
            VERIFY_WITHIN(flight.ship().body.velocity.x, 0, 1e-8);
        }
    }

    void theCapsuleComesDownByItselfOnceItIsAligned()
    {
        Scenario scenario = loadScenario(findScenario("reentry"), loadCatalogue());
        scenario.solution.insert(scenario.solution.begin() + 1,
                                 {.wait = 60, .command = [](const GameState &game) {
                                      return Command(
                                          Engage{game.player().id, Autopilot::Mode::Off});
                                  }});
        const GameState end = play(scenario);
        QVERIFY2(missionOf(end).isWon(), qPrintable(story(Firing(end))));
    }
};

HARDSTART_TEST(StillAirTest)
#include "still_air_test.moc"
