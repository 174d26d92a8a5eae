#include "core/base/files.h"
#include "core/piloting/rating.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

using namespace hardstart;
using namespace hardstart::testing;

class RatingTest : public QObject
{
    Q_OBJECT

private slots:
    void gasThatPassesBetweenBottlesStillCounts()
    {
        const GameState game = parsed(readFile(samplePath("two-bottles.json")));
        Ship ship = game.player();
        ship.flight.rating = rateEngines(game, ship);
        const EngineRating &rating = ship.flight.rating;
        const double gas = ship.parts[0].fluidMass() + ship.parts[1].fluidMass();
        const double byTheRocketEquation =
            rating.thrust.length() / rating.flow * std::log(ship.mass() / (ship.mass() - gas));
        QCOMPARE(rating.draws.size(), 2U);
        QVERIFY2(std::abs(deltaVLeft(ship) / byTheRocketEquation - 1) < 0.02,
                 qPrintable(QString::number(deltaVLeft(ship) / byTheRocketEquation)));
    }
};

HARDSTART_TEST(RatingTest)
#include "rating_test.moc"
