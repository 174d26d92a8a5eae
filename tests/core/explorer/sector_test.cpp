#include "core/explorer/generation/sector.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/scanner.h"
#include "core/explorer/rules/voyage.h"
#include "core/ship/rigging.h"
#include "core/storage/ship_file.h"
#include "tests/support/exploring.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

using namespace hardstart;
using namespace hardstart::explorer;
using namespace hardstart::testing;

namespace {

/// A derelict alone on the test stand, by way of a saved file.
GameState wreckOnTheStand(GameState game, int index)
{
    campaignOf(game).seed = index;
    addContact(game, Contact::Kind::Derelict, index % 13, index % 3, 0);
    GameState alone(WorldState{.catalogue = game.catalogue,
                               .ships = {game.ships.back()},
                               .surroundings = Surroundings::TestStand,
                               .ticks = 1});
    alone.player().flight.dormant = false;
    return parseShip(writeShip(alone), game.catalogue, Surroundings::TestStand);
}

} // namespace

class SectorTest : public QObject
{
    Q_OBJECT

private slots:
    void aSeedGivesOneSector()
    {
        QCOMPARE(writeShip(freshRun(7)), writeShip(freshRun(7)));
        QVERIFY(freshRun(7).ships[1].design() != freshRun(8).ships[1].design());
        QCOMPARE(seedFrom(" 42\r\n"), 42U);
        QCOMPARE(seedFrom("Heron "), seedFrom("hERON"));
        QVERIFY(seedFrom("heron") != seedFrom("otter"));
        VERIFY_REFUSED(freshRun(1, "norml"), "normal");
    }

    void everyContactOfTheFirstBandIsWithinReach()
    {
        for (quint32 seed = 0; seed < 40; ++seed) {
            const GameState game = freshRun(seed, "hard");
            int wrecks = 0;
            for (const Contact &contact : campaignOf(game).contacts) {
                if (contact.band > 0)
                    continue;
                const Voyage voyage =
                    planVoyage(game, contact.ship,
                               durationAt(game, contact.ship, pacingSpeed(game, contact.ship)));
                QVERIFY(voyage.affordable && voyage.cost.deltaV < deltaVLeft(game.player()) / 2);
                VERIFY_WITHIN(voyage.leadChange, 0, 600);
                wrecks += contact.kind == Contact::Kind::Derelict ? 1 : 0;
            }
            QVERIFY(wrecks > 0);
        }
    }

    void aThousandDerelictsLoadAndSolveAndTheUndamagedOnesFire()
    {
        const GameState start = Visit(Contact::Kind::Asteroid).state();
        std::set<std::set<Tile>> layouts;
        int fired = 0;
        for (int index = 0; index < 1000; ++index) {
            Firing wreck(wreckOnTheStand(start, index));
            const bool isSound = isUndamaged({}, wreck.ship());
            layouts.insert(wreck.ship().plan->hull);
            wreck.game.apply(SetGroup{wreck.ship().id,
                                      wreck.ship().plan->rigging().mainControl()->group.name, 1});
            // Nothing but a lit engine throws its exhaust so fast; cold gas has nothing to light.
            const bool burns = std::ranges::any_of(wreck.ship().parts, [](const PartState &part) {
                return part.liquid.fluid != noFluid;
            });
            const auto fires = [&] {
                return wreck.ship().thrust() > (burns ? 500 : 100) &&
                       wreck.ship().specificImpulse() > (burns ? 200 : 60);
            };
            const bool hasFired = runUntil(wreck, isSound ? 20 : 0.1, fires);
            QVERIFY2(hasFired || !isSound,
                     qPrintable(QString("%1: %2").arg(index).arg(story(wreck))));
            QVERIFY2(!isSound || wreck.logged(Event::Kind::Failure).isEmpty(),
                     qPrintable(story(wreck)));
            QVERIFY2(wreck.game.state().unconvergedTicks == 0, qPrintable(QString::number(index)));
            fired += isSound ? 1 : 0;
        }
        QVERIFY(fired > 400 && fired < 700); // 45% are damaged
        QVERIFY(layouts.size() > 950);
    }

    void hasteBringsLaterDrives()
    {
        const GameState start = Visit(Contact::Kind::Asteroid).state();
        std::array<int, 2> tiers{};
        for (int seed = 0; seed < 60; ++seed) {
            GameState game = start;
            campaignOf(game).seed = seed;
            addContact(game, Contact::Kind::Derelict, 2, 0, seed % 2);
            tiers[seed % 2] += rules().tierOfDrive(campaignOf(game).contacts.back().drive);
        }
        QCOMPARE_GT(tiers[1], tiers[0]);
    }

    void theScannerShowsMoreAsAContactNears()
    {
        GameState game = Visit(Contact::Kind::Derelict, isUndamaged).state();
        Contact &contact = campaignOf(game).contacts.front();
        contact.visited = false;
        const auto seenFrom = [&](double spacings) {
            game.ships[1].body.position = {0, spacings * rules().tiers.front().spacing};
            return scan(game, contact);
        };
        const QString name = game.ships[1].design().name;
        QVERIFY(seenFrom(3).name != name && seenFrom(3).lines.isEmpty());
        QVERIFY(seenFrom(2).name == name && seenFrom(2).drive.isEmpty());
        QCOMPARE(seenFrom(1).drive, contact.drive);
        QCOMPARE(seenFrom(1).fluids.at(0).mass, 0);
        QVERIFY(seenFrom(0.1).fluids.at(0).mass > 0);
    }
};

HARDSTART_TEST(SectorTest)
#include "sector_test.moc"
