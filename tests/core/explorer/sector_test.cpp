#include "core/explorer/generation/layout_builder.h"
#include "core/explorer/generation/sector.h"
#include "core/explorer/order.h"
#include "core/explorer/regions.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/scanner.h"
#include "core/explorer/rules/voyage.h"
#include "core/storage/explorer_runs.h"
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

    void derelictsDifferAndLoadAndSolve()
    {
        constexpr int count = 100;
        const GameState start = Visit(Contact::Kind::Asteroid).state();
        std::set<std::set<Tile>> layouts;
        std::set<double> throats;
        for (int index = 0; index < count; ++index) {
            Firing wreck(wreckOnTheStand(start, index));
            layouts.insert(wreck.ship().plan->hull);
            const ShipDesign &design = wreck.ship().design();
            throats.insert(
                tuned(*std::ranges::find(design.parts, "nozzle",
                                         [](const PartDesign &part) { return part.type->name; }),
                      "throat_m"));
            QVERIFY2(wreck.run(0.1).game.state().unconvergedTicks == 0,
                     qPrintable(QString::number(index)));
        }
        QVERIFY(layouts.size() > 0.95 * count && throats.size() > 0.95 * count);
    }

    void aRegionsHazardReachesTheShip()
    {
        // The Rim has a fifth of the sunlight, and is at 240 K.
        Firing home(freshRun());
        Firing rim = altered(home, [](GameState &game) {
            game.player().body.position.y = rules().depthOf(11);
            campaignOf(game).bands = 20;
        });
        for (Firing *run : {&home, &rim}) {
            *run = altered(*run, [](GameState &game) {
                Ship &ship = game.player();
                const int battery = ship.design().partIndex("battery");
                ship.parts[battery][ship.capabilities(battery).battery.charge] = 0;
            });
            run->game.apply(Jettison{{"leak"}});
            run->run(1);
        }
        VERIFY_CLOSE(rim["panel.power_w"], 0.2 * home["panel.power_w"], 1e-9);
        for (Firing *run : {&home, &rim})
            runUntil(*run, 7200, [] { return false; }, true);
        QCOMPARE_LT(rim["bottle.temperature_k"], home["bottle.temperature_k"] - 0.5);
        QVERIFY(&regionOf(1, 2, true) != &regionOf(1, 2, false));
    }

    void everyStartingShipCanMakeItsFirstCrossing()
    {
        for (const Start &start : rules().starts) {
            const GameState game = startRun(freshRun().catalogue, 1, "normal", start.name);
            const int target = campaignOf(game).contacts.front().ship;
            QVERIFY2(planVoyage(game, target, durationAt(game, target, pacingSpeed(game, target)))
                         .affordable,
                     qPrintable(start.name));
            QCOMPARE_LT(deltaVLeft(game.player()), rules().escape.speed / 2);
        }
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
