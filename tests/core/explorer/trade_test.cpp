#include "core/explorer/grades.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/salvage_hose.h"
#include "core/explorer/rules/trade.h"
#include "core/explorer/rules/voyage.h"
#include "core/explorer/tanks.h"
#include "core/state/damage.h"
#include "tests/support/exploring.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include <QRandomGenerator>

#include <ranges>

using namespace hardstart;
using namespace hardstart::explorer;
using namespace hardstart::testing;

namespace {

using Kind = Contact::Kind;
using Mood = Crew::Mood;

QStringList firstInStock(const Visit &visit, int count)
{
    QStringList ids;
    for (const Item &item : visit.contact().stock | std::views::take(count))
        ids << item.design.id;
    return ids;
}

void drainAll(GameState &game)
{
    for (int part = 0; part < std::ssize(game.ships[0].parts); ++part)
        drainTo(game, game.ships[0], part, 0);
}

Visit robbing(bool fierce)
{
    Visit visit(Kind::WorkingShip, [fierce](const Contact &contact, const Ship &) {
        return contact.crew.mood == Mood::Calm && contact.crew.fierce == fierce;
    });
    visit.alter(drainAll);
    visit.game.apply(Pump{visit.other().id, visit.theirs("steering-gas"), 0, "bottle"});
    return visit;
}

} // namespace

class TradeTest : public QObject
{
    Q_OBJECT

private slots:
    void fivePartsCostTheSameAtOnceOrSinglyAndNeverSellAtAProfit()
    {
        Visit together(Kind::Store);
        Visit singly(Kind::Store);
        const int start = together.campaign().credits;
        const QStringList five = firstInStock(together, 5);
        QCOMPARE(five.size(), 5);
        together.game.apply(Trade{.buy = five});
        for (const QString &id : five)
            singly.game.apply(Trade{.buy = {id}});
        QCOMPARE(together.campaign().credits, singly.campaign().credits);
        together.game.apply(Trade{.sell = five});
        for (const QString &id : five)
            singly.game.apply(Trade{.sell = {id}});
        QCOMPARE(together.campaign().credits, singly.campaign().credits);
        QCOMPARE_LT(together.campaign().credits, start);
    }

    void noStorePaysWhatAnotherAsks()
    {
        const Visit visit(Kind::Store);
        GameState game = visit.state();
        const Contact cheap{.markup = rules().markup.least};
        const Contact dear{.markup = rules().markup.most};
        for (const int reputation : {-20, 0, 20}) {
            campaignOf(game).reputation = reputation;
            for (const Item &item : visit.contact().stock)
                QCOMPARE_LT(sellingPrice(game, dear, item), buyingPrice(game, cheap, item));
        }
    }

    void noDealingInACircleMakesMoney()
    {
        Visit visit(Kind::Store);
        const int start = visit.campaign().credits;
        const QStringList stock = firstInStock(visit, 100);
        QRandomGenerator random(5);
        int accepted = 0;
        for (int move = 0; move < 300; ++move) {
            const QString &id = stock[random.bounded(stock.size())];
            const std::array<Order, 3> orders{Trade{.buy = {id}}, Trade{.sell = {id}}, Mend{id}};
            accepted +=
                refusalOf([&] { visit.game.apply(orders[random.bounded(3)]); }).isEmpty() ? 1 : 0;
            QVERIFY(visit.campaign().credits >= 0 && visit.campaign().credits <= start);
        }
        QVERIFY(accepted > 50);
    }

    void aSwapNeedsOnlyTheDifference()
    {
        Visit visit(Kind::Store, {}, 0);
        visit.game.apply(EditShip{0, {.removeParts = {"bottle", "wheel"}}});
        const Item wanted = std::ranges::min(visit.contact().stock, {}, [&](const Item &item) {
            return buyingPrice(visit.state(), visit.contact(), item);
        });
        VERIFY_REFUSED(visit.game.apply(Trade{.buy = {wanted.design.id}}), "costs");
        visit.game.apply(Trade{{wanted.design.id}, {"bottle", "wheel"}});
        QCOMPARE(visit.campaign().hold.size(), 1U);
    }

    void refuellingGoesAsFarAsTheCredits()
    {
        Visit visit(Kind::Store, {}, 5);
        const double full = Firing(freshRun())["bottle.gas_kg"];
        visit.alter(drainAll);
        visit.game.apply(Refuel{"bottle"});
        QCOMPARE(visit.campaign().credits, 0);
        VERIFY_CLOSE(visit["bottle.gas_kg"], 5 / (fluidPrice("nitrogen") * visit.contact().markup),
                     0.05);
        VERIFY_REFUSED(visit.game.apply(Refuel{"bottle"}), "costs");
        visit.alter([](GameState &game) { campaignOf(game).credits = 1000; });
        visit.game.apply(Refuel{"bottle"});
        VERIFY_CLOSE(visit["bottle.gas_kg"], full, 1e-3);
        QVERIFY(visit.massError() < 1e-12);
    }

    void aRepairedTankIsWholeButEmpty()
    {
        Visit visit(Kind::Store);
        visit.alter([](GameState &game) {
            wreck(game, game.ships[0], game.ships[0].design().partIndex("bottle"));
        });
        visit.game.apply(Mend{"bottle"});
        QVERIFY(!visit.part("bottle").broken);
        QCOMPARE(visit.part("bottle").fluidMass(), 0);
        VERIFY_REFUSED(visit.game.apply(Mend{"bottle"}), "needs no repair");
        VERIFY_REFUSED(Visit(Kind::Derelict).game.apply(Mend{"bottle"}), "store");
    }

    void helpingAShipIsRewarded()
    {
        Visit visit(Kind::WorkingShip, [](const Contact &contact, const Ship &) {
            return contact.crew.mood == Mood::Pleading && !contact.crew.wants.isEmpty();
        });
        const Crew crew = visit.contact().crew;
        const int credits = visit.campaign().credits;
        visit.game.apply(Pump{0, "bottle", visit.other().id, crew.wants, crew.wanted});
        QVERIFY(pumpToTheEnd(visit));
        QCOMPARE(visit.campaign().credits, credits + crew.reward);
        QCOMPARE(visit.campaign().reputation, 1);
    }

    void aTimidCrewFleesOnItsOwnPropellantAndWordGetsRound()
    {
        Visit visit = robbing(false);
        const Item item = visit.contact().stock.at(0);
        GameState innocent = visit.state();
        campaignOf(innocent).reputation = 0;
        QCOMPARE_GT(buyingPrice(visit.state(), visit.contact(), item),
                    buyingPrice(innocent, visit.contact(), item));

        QVERIFY(pumpToTheEnd(visit));
        QCOMPARE(visit.contact().crew.mood, Mood::Leaving);
        const double mass = visit.other().mass();
        runUntil(visit, 600, [] { return false; }, true);
        VERIFY_CLOSE(visit.other().body.velocity.length(), 25, 0.05);
        QVERIFY(visit.other().mass() < 0.995 * mass);
        QVERIFY(visit.other().flight.dormant);
    }

    void aFierceCrewShootsUntilTheThiefIsFarAway()
    {
        Visit stays = robbing(true);
        runUntil(stays, 160, [] { return false; }, true);
        QCOMPARE(stays.logged(Event::Kind::Failure).size(), 3);
        QVERIFY(!isUndamaged({}, stays.ship()));

        Visit runs = robbing(true);
        runs.alter([](GameState &game) { game.ships[0].body.velocity = {-40, 0}; });
        runUntil(runs, 160, [] { return false; }, true);
        QVERIFY(isUndamaged({}, runs.ship()));
    }

    void aShipThatCannotTurnIsStranded()
    {
        Firing run(freshRun());
        QVERIFY(!isStranded(run.run(2).game.state()));
        run.game.apply(Jettison{{"wheel", "steering-gas"}});
        runUntil(run, 3600, [] { return false; }, true); // the leak empties the lines
        VERIFY_MENTIONS(objectiveOf(run.game.state()).text, "cannot turn");
    }

    void aStrandedPlayerIsToldAndTheSalvorIsCostly()
    {
        Firing run(freshRun());
        QCOMPARE(objectiveOf(run.game.state()).kind, Objective::Kind::Choose);
        run = altered(run, [](GameState &game) {
            drainAll(game);
            game.ships[0].body.velocity = {30, 0};
        });
        QCOMPARE(objectiveOf(run.game.state()).kind, Objective::Kind::Stranded);
        const double leadBefore = lead(run.game.state());
        run.game.apply(CallSalvor{});
        run.game.apply(RateEngines{});
        QCOMPARE(objectiveOf(run.game.state()).kind, Objective::Kind::Choose);
        QCOMPARE(campaignOf(run.game.state()).credits, 0);
        VERIFY_WITHIN(leadBefore - lead(run.game.state()), rules().salvorLabour, 1);
    }

    void theSalvorLeavesAShipWithAWoundWheelStill()
    {
        Firing run(freshRun());
        run.game.apply(Jettison{{"leak"}});
        run.game.apply(Steer{0, {.turn = 1}});
        QVERIFY(std::abs(run.run(2)["wheel.wound"]) > 0.01);
        run.game.apply(Steer{});
        run.run(1).game.apply(CallSalvor{});
        VERIFY_WITHIN(run.run(1).ship().body.spin, 0, 1e-4);
    }
};

HARDSTART_TEST(TradeTest)
#include "trade_test.moc"
