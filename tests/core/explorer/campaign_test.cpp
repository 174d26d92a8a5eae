#include "core/explorer/regions.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/escape.h"
#include "core/explorer/rules/salvage_hose.h"
#include "core/explorer/rules/voyage.h"
#include "core/explorer/tanks.h"
#include "core/game/scripted_run.h"
#include "core/storage/ship_file.h"
#include "tests/support/exploring.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

using namespace hardstart;
using namespace hardstart::explorer;
using namespace hardstart::testing;

namespace {

GameState reloaded(const GameState &game)
{
    return parseShip(writeShip(game), game.catalogue, Surroundings::Space);
}

Outcome outcomeOf(const GameState &game)
{
    return campaignOf(game).outcome;
}

bool continuesIdentically(Firing &run)
{
    Firing copy(reloaded(run.game.state()));
    return writeShip(run.run(1).game.state()) == writeShip(copy.run(1).game.state());
}

} // namespace

class CampaignTest : public QObject
{
    Q_OBJECT

private slots:
    void theFrontIsWhereTheLeadRunsOut()
    {
        const GameState game = freshRun(1, "hard");
        for (const double depth : {-1e5, 0.0, 5e5, 3e6, 1e8})
            VERIFY_WITHIN(frontDepth(game, leadAt(game, depth)), depth, 1e-3);
        QCOMPARE(lead(game), rules().difficulty("hard").headStart);
    }

    void theIdlePilotIsCaughtWhenItsHeadStartRunsOut()
    {
        const GameState game = playRun(freshRun(), PilotKind::Idle);
        QCOMPARE(outcomeOf(game), Outcome::Caught);
        VERIFY_WITHIN(game.time, rules().difficulty("normal").headStart, 15);
        QCOMPARE(outcomeOf(playRun(freshRun(1, "easy"), PilotKind::Idle)), Outcome::Open);
    }

    void aCrossingCostsWhatItsPlanSaidAndSavesAtEveryStage()
    {
        Firing run(freshRun(3));
        const GameState &game = run.game.state();
        run.game.apply(Jettison{{"leak"}});
        run.game.apply(RateEngines{});
        const int target = campaignOf(game).contacts.front().ship;
        const Voyage plan = planVoyage(game, target, durationAt(game, target, 20));
        const double mass = run.ship().mass();
        run.game.apply(SetCourse{0, {.ship = target}});
        run.game.apply(Engage{0, Autopilot::Mode::Approach, plan.duration});
        using enum Autopilot::Stage;
        for (const Autopilot::Stage stage : {Settling, Firing, Waiting, Firing, Closing}) {
            QVERIFY(runUntil(
                run, 1e5, [&] { return run.ship().flight.autopilot.stage == stage; }, true));
            QVERIFY(continuesIdentically(run));
        }
        QVERIFY2(runUntil(
                     run, 5000, [&] { return campaignOf(game).alongside == target; }, true),
                 qPrintable(story(run)));
        // The gas cools as it is used, and the thrusters take some too.
        VERIFY_CLOSE(mass - run.ship().mass(), plan.cost.propellant, 0.2);
        VERIFY_WITHIN(lead(game), plan.leadOnArrival, 1200);
    }

    void aSaveMadeDuringBusinessContinuesIdentically()
    {
        Visit wreck(Contact::Kind::Derelict, holdsHydrazine);
        wreck.game.apply(Take{{wreck.theirs("hydrazine"), wreck.theirs("thruster")}, true});
        wreck.game.apply(EditShip{0, {.removeParts = {"battery"}}});
        wreck.game.apply(Pump{0, "bottle", wreck.other().id, wreck.theirs("steering-gas")});
        QVERIFY(continuesIdentically(wreck));
        Visit store(Contact::Kind::Store);
        QVERIFY(continuesIdentically(store));
    }

    void aDamagedSaveIsRefusedWithItsPlace()
    {
        const GameState game = freshRun();
        const QByteArray text = writeShip(game).replace("\"normal\"", "\"nightmare\"");
        VERIFY_REFUSED(parseShip(text, game.catalogue, Surroundings::Space), "state.campaign");
    }

    void speedAloneWinsNothing()
    {
        Firing run = altered(Firing(freshRun()),
                             [](GameState &game) { game.player().body.velocity.y = 5000; });
        QCOMPARE(outcomeOf(run.run(1).game.state()), Outcome::Open);
        VERIFY_MENTIONS(whyNoEscape(run.game.state()), "Rim");
    }

    void aFastCollisionEndsTheRun()
    {
        Visit visit(Contact::Kind::Asteroid);
        visit.alter([](GameState &game) { game.ships[0].body.velocity = {200, 0}; });
        QCOMPARE(outcomeOf(visit.run(1).game.state()), Outcome::Destroyed);
        VERIFY_REFUSED(visit.game.apply(CallSalvor{}), "over");
    }

    void theReferencePilotClimbsFromColdGasAndEscapes()
    {
        int wins = 0;
        for (quint32 seed = 1; seed <= 3; ++seed) {
            const Firing run(playRun(freshRun(seed), PilotKind::Reference));
            const Campaign &campaign = campaignOf(run.game.state());
            QVERIFY(campaign.outcome != Outcome::Open);
            QVERIFY(run.massError() < 1e-9);
            if (campaign.outcome != Outcome::Escaped)
                continue;
            ++wins;
            QVERIFY(campaign.route.front().impulse < 80 && campaign.route.back().impulse > 300);
            QVERIFY(run.ship().body.velocity.y >= rules().escape.speed - 2);
            QCOMPARE(furthestRegion(run.game.state()), 5);
            QVERIFY(campaign.work.pipesLaid >= 5 && campaign.work.faultsCured >= 2);
        }
        QVERIFY(wins > 0);
    }

    void aReleasedRunIsPlayedOnToAnEnding()
    {
        const GameState saved = loadShip(samplePath("frozen/late-run-1.json"), freshRun().catalogue,
                                         Surroundings::Space);
        const Firing run(playRun(saved, PilotKind::Reference));
        QVERIFY(outcomeOf(run.game.state()) != Outcome::Open);
        QVERIFY(campaignOf(run.game.state()).route.size() > campaignOf(saved).route.size() + 1);
        QVERIFY(run.massError() < 1e-9);
    }

    void aPilotThatNeverLaysAPipeIsCaught()
    {
        const GameState game = playRun(freshRun(1), PilotKind::WholeDrives);
        QCOMPARE(outcomeOf(game), Outcome::Caught);
        QCOMPARE(campaignOf(game).work.pipesLaid, 0);
    }
};

HARDSTART_TEST(CampaignTest)
#include "campaign_test.moc"
