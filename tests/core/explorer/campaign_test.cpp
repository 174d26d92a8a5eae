#include "core/explorer/reference_pilot.h"
#include "core/explorer/rules.h"
#include "core/explorer/salvage_hose.h"
#include "core/explorer/tanks.h"
#include "core/explorer/voyage.h"
#include "core/storage/ship_file.h"
#include "tests/support/exploring.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

using namespace hardstart;
using namespace hardstart::explorer;
using namespace hardstart::testing;

namespace {

WorldState reloaded(const WorldState &world)
{
    return parseShip(writeShip(world), world.catalogue, Surroundings::Space);
}

Outcome outcomeOf(const WorldState &world)
{
    return campaignOf(world).outcome;
}

bool continuesIdentically(Firing &run)
{
    Firing copy(reloaded(run.world.state()));
    return writeShip(run.run(1).world.state()) == writeShip(copy.run(1).world.state());
}

} // namespace

class CampaignTest : public QObject
{
    Q_OBJECT

private slots:
    void theFrontIsWhereTheLeadRunsOut()
    {
        const WorldState world = freshRun(1, "hard");
        for (const double depth : {-1e5, 0.0, 5e5, 3e6, 1e8})
            VERIFY_WITHIN(frontDepth(world, leadAt(world, depth)), depth, 1e-3);
        QCOMPARE(lead(world), rules().difficulty("hard").headStart);
    }

    void theIdlePilotIsCaughtWhenItsHeadStartRunsOut()
    {
        const WorldState world = playRun(freshRun(), PilotKind::Idle);
        QCOMPARE(outcomeOf(world), Outcome::Caught);
        VERIFY_WITHIN(world.time, rules().difficulty("normal").headStart, 15);
        QCOMPARE(outcomeOf(playRun(freshRun(1, "easy"), PilotKind::Idle)), Outcome::Open);
    }

    void aCrossingCostsWhatItsPlanSaidAndSavesAtEveryStage()
    {
        Firing run(freshRun(3));
        const WorldState &world = run.world.state();
        run.world.apply(Jettison{{"leak"}});
        run.world.apply(RateEngines{});
        const int target = campaignOf(world).contacts.front().ship;
        const Voyage plan = planVoyage(world, target, durationAt(world, target, 20));
        const double mass = run.ship().mass();
        run.world.apply(SetCourse{0, {.ship = target}});
        run.world.apply(Engage{0, Autopilot::Mode::Approach, plan.duration});
        using enum Autopilot::Stage;
        for (const Autopilot::Stage stage : {Settling, Firing, Waiting, Firing, Closing}) {
            QVERIFY(runUntil(
                run, 1e5, [&] { return run.ship().flight.autopilot.stage == stage; }, true));
            QVERIFY(continuesIdentically(run));
        }
        QVERIFY2(runUntil(
                     run, 5000, [&] { return campaignOf(world).alongside == target; }, true),
                 qPrintable(story(run)));
        // The gas cools as it is used, and the thrusters take some too.
        VERIFY_CLOSE(mass - run.ship().mass(), plan.cost.propellant, 0.2);
        VERIFY_WITHIN(lead(world), plan.leadOnArrival, 1200);
    }

    void aSaveMadeDuringBusinessContinuesIdentically()
    {
        Visit wreck(Contact::Kind::Derelict, isUndamaged);
        wreck.world.apply(Take{{wreck.theirs("hydrazine"), wreck.theirs("thruster")}, true});
        wreck.world.apply(EditShip{0, {.removeParts = {"battery"}}});
        wreck.world.apply(Pump{0, "bottle", wreck.other().id, wreck.theirs("steering-gas")});
        QVERIFY(continuesIdentically(wreck));
        Visit store(Contact::Kind::Store);
        QVERIFY(continuesIdentically(store));
    }

    void aDamagedSaveIsRefusedWithItsPlace()
    {
        const WorldState world = freshRun();
        const QByteArray text = writeShip(world).replace("\"normal\"", "\"nightmare\"");
        VERIFY_REFUSED(parseShip(text, world.catalogue, Surroundings::Space), "state.campaign");
    }

    void aFastCollisionEndsTheRun()
    {
        Visit visit(Contact::Kind::Asteroid);
        visit.alter([](WorldState &world) { world.ships[0].body.velocity = {200, 0}; });
        QCOMPARE(outcomeOf(visit.run(1).world.state()), Outcome::Destroyed);
        VERIFY_REFUSED(visit.world.apply(CallSalvor{}), "over");
    }

    void theReferencePilotClimbsFromColdGasAndEscapes()
    {
        int wins = 0;
        for (quint32 seed = 1; seed <= 3; ++seed) {
            const Firing run(playRun(freshRun(seed), PilotKind::Reference));
            const Campaign &campaign = campaignOf(run.world.state());
            QVERIFY(campaign.outcome != Outcome::Open);
            QVERIFY(run.massError() < 1e-9);
            if (campaign.outcome != Outcome::Escaped)
                continue;
            ++wins;
            QVERIFY(campaign.route.front().impulse < 80 && campaign.route.back().impulse > 300);
            QVERIFY(run.ship().body.velocity.y >= rules().escapeSpeed);
        }
        QVERIFY(wins > 0);
    }

    void aPilotThatNeverRefitsIsCaught()
    {
        QCOMPARE(outcomeOf(playRun(freshRun(1), PilotKind::NoRefit)), Outcome::Caught);
    }
};

HARDSTART_TEST(CampaignTest)
#include "campaign_test.moc"
