#include "core/base/names.h"
#include "core/explorer/generation/faults.h"
#include "core/explorer/generation/layout_builder.h"
#include "core/explorer/generation/ship_designs.h"
#include "core/explorer/grades.h"
#include "core/explorer/order.h"
#include "core/explorer/rules/escape.h"
#include "core/explorer/rules/mishaps.h"
#include "core/explorer/rules/mooring.h"
#include "core/explorer/rules/repairs.h"
#include "core/explorer/rules/rescue.h"
#include "core/explorer/rules/trade.h"
#include "core/explorer/rules/trimming.h"
#include "core/piloting/rating.h"
#include "core/piloting/trial.h"
#include "core/ship/joined_ports.h"
#include "core/ship/rigging.h"
#include "core/ship/router.h"
#include "core/storage/explorer_runs.h"
#include "core/storage/ship_file.h"
#include "tests/support/exploring.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

using namespace hardstart;
using namespace hardstart::explorer;
using namespace hardstart::testing;

namespace {

/// A run at a store, whose ship is a generated one that has yet to be given its faults.
struct Refitted {
    Refitted(const QString &drive, quint32 seed, int count, const QString &kind = {},
             bool isBare = true)
    {
        static const GameState store = Visit(Contact::Kind::Store, {}, 1'000'000).state();
        game = store;
        Campaign &campaign = campaignOf(game);
        Dice dice{seed};
        const Outfit outfit =
            designShip({game.catalogue, campaign.examples, dice, rules().tiers.back(), seed, "-x"},
                       rules().recipe(drive), count,
                       [&](const FaultKind &each) { return kind.isEmpty() || each.name == kind; });
        editShip(game, {0, difference(game.player().design(),
                                      isBare ? driveOf(outfit.design) : outfit.design)});
        campaign.grades.clear();
        for (int part = 0; part < std::ssize(game.player().parts); ++part)
            campaign.grades.push_back(gradeOf(game, game.player(), part));
        campaign.dossiers = {outfit.dossier};
        applyCampaign(game);
        faults = outfit.faults;
    }

    GameState with(const std::vector<Fault> &some) const
    {
        GameState harmed = game;
        for (const Fault &fault : some)
            inflict(harmed, 0, fault);
        applyCampaign(harmed);
        return harmed;
    }

    GameState game;
    std::vector<Fault> faults;
};

/// After some seconds on the stand.
struct Readings {
    double thrust = 0;           // N; 0 if anything has broken
    double tankPressure = never; // Pa, the lowest
};

Readings firedOnTheStand(const GameState &game)
{
    WorldState stand = trialOf(game, game.player());
    stand.surroundings = Surroundings::TestStand;
    Firing firing((GameState(stand)));
    const Rigging::Control *main = firing.ship().plan->rigging().mainControl();
    if (!main)
        return {};
    firing.game.apply(SetGroup{0, main->group.name, 1});
    runUntil(firing, 25, [] { return false; }, true);
    const Ship &ship = firing.ship();
    Readings readings{isUndamaged({}, ship) ? ship.thrust() : 0};
    for (int part = 0; part < std::ssize(ship.parts); ++part)
        readings.tankPressure =
            std::min(readings.tankPressure,
                     ship.parts[part].valueOr(ship.capabilities(part).tank.heldPressure, never));
    return readings;
}

/// With a player's commands: the store's services, and pipes and shafts put back.
GameState cured(const GameState &harmed, const ShipDesign &sound)
{
    Game game(harmed);
    for (const Fault &fault : campaignOf(harmed).faults) {
        if (spoilsPart(rules().faultKind(fault.kind)))
            game.apply(Mend{fault.part});
    }
    game.apply(EditShip{0, difference(game.state().player().design(), sound)});
    for (int part = 0; part < std::ssize(sound.parts); ++part) {
        if (refuellingPrice(game.state(), *dealer(game.state()), part) > 0)
            game.apply(Refuel{sound.parts[part].id});
    }
    return game.state();
}

/// Alone in space, so that nothing is in the way of a burn.
GameState adrift(GameState game)
{
    for (const Contact &contact : std::exchange(campaignOf(game).contacts, {}))
        game.removeShip(contact.ship);
    campaignOf(game).alongside = -1;
    campaignOf(game).bands = 100;
    return game;
}

} // namespace

class FaultsTest : public QObject
{
    Q_OBJECT

private slots:
    /// HARDSTART_WRECKS asks for more of them.
    void eachFaultShowsAndHasACure()
    {
        const int count = std::max(48, qEnvironmentVariableIntValue("HARDSTART_WRECKS"));
        const QStringList drives{"cold-gas",      "monopropellant", "storable", "electric-pump",
                                 "gas-generator", "expander",       "staged",   "nuclear"};
        QStringList failures;
        QSet<QString> kinds;
        for (int index = 0; index < count; ++index) {
            const Refitted wreck(drives[index % drives.size()], index, 1 + index % 3);
            const Dossier &dossier = campaignOf(wreck.game).dossiers.front();
            const auto expect = [&](bool holds, const QString &what, double thrust) {
                if (!holds)
                    failures << QString("%1 %2 %3: %4 of its thrust")
                                    .arg(index)
                                    .arg(dossier.drive, what)
                                    .arg(thrust / dossier.thrust);
            };
            const auto [sound, soundPressure] = firedOnTheStand(wreck.game);
            expect(std::abs(sound / dossier.thrust - 1) < 0.2 && !wreck.faults.empty(), "sound",
                   sound);
            for (const Fault &fault : wreck.faults) {
                const GameState harmed = wreck.with({fault});
                const auto [thrust, pressure] = firedOnTheStand(harmed);
                expect((thrust < 0.93 * sound || pressure < 0.75 * soundPressure) &&
                           isPresent(harmed, harmed.player(), campaignOf(harmed).faults.back()),
                       fault.kind + ' ' + fault.part, thrust);
                kinds.insert(fault.kind);
            }
            const GameState mended = cured(wreck.with(wreck.faults), wreck.game.player().design());
            const double thrust = firedOnTheStand(mended).thrust;
            expect(thrust > 0.93 * sound && faultsAtHand(mended).empty(), "cured", thrust);
        }
        QVERIFY2(failures.isEmpty(), qPrintable(failures.join('\n')));
        QCOMPARE_GE(kinds.size(), 12);
    }

    void hintsGrowMoreDirectAndDearer()
    {
        const Refitted wreck("storable", 1, 1, "stuck-valve");
        Game game(wreck.with(wreck.faults));
        const QString part = inQuotes(game.state().nameOf(wreck.faults.front().part));
        const double before = lead(game.state());
        const auto ask = [&] {
            game.apply(AskHint{});
            return hintsOn(game.state(), campaignOf(game.state()).faults.back());
        };
        QVERIFY(!ask().contains(part));
        QVERIFY(ask().contains(part));
        VERIFY_MENTIONS(ask(), "spare");
        VERIFY_WITHIN(before - lead(game.state()), 6 * rules().hintLabour, 1e-6);
    }

    void anOverhaulSpendsAKitOnlyOnWhatHasSeized()
    {
        const Refitted wreck("monopropellant", 1, 1, "choked-catalyst");
        Game game(wreck.with(wreck.faults));
        const int kits = campaignOf(game.state()).kits;
        game.apply(Overhaul{"main-x"});
        QCOMPARE(campaignOf(game.state()).kits, kits);
        game.apply(Overhaul{wreck.faults.front().part});
        QCOMPARE(campaignOf(game.state()).kits, kits - 1);
        QVERIFY(game.state().player().design() == wreck.game.player().design());
    }

    void theChecklistFollowsTheFeeds()
    {
        const Refitted wreck("storable", 2, 0);
        const ShipDesign whole = wreck.game.player().design();
        const ShipDesign lifted = withFeedsCut(whole);
        Game game(wreck.game);
        QVERIFY(checklistOf(game.state()).empty());
        game.apply(EditShip{0, difference(whole, lifted)});
        // Each propellant's two ports, and the bottle's one.
        QCOMPARE(std::ranges::count(checklistOf(game.state()), false, &Task::isDone), 5);
        for (const PipeDesign &pipe : whole.pipes) {
            if (lifted.pipeIndex(pipe.id) < 0)
                game.apply(EditShip{0, {.putPipes = {pipe}}});
        }
        QVERIFY(checklistOf(game.state()).empty());
        QCOMPARE(campaignOf(game.state()).work.pipesLaid, 5);
    }

    void trimmingKeepsToThePartsAndNamesTheOneThatLimits_data()
    {
        QTest::addColumn<QString>("drive");
        for (const char *drive : {"monopropellant", "storable", "electric-pump", "gas-generator"})
            QTest::newRow(drive) << drive;
    }
    void trimmingKeepsToThePartsAndNamesTheOneThatLimits()
    {
        QFETCH(QString, drive);
        const Refitted wreck(drive, 3, 1,
                             drive == "monopropellant" ? "choked-catalyst" : "clogged-injector");
        for (const GameState &start : {wreck.game, wreck.with(wreck.faults)}) {
            const Trim trim = trimEngine(start);
            VERIFY_MENTIONS(trim.limit, " x\"");
            Game game(start);
            game.apply(EditShip{0, trim.edit}); // which refuses a size past its limit
            VERIFY_CLOSE(firedOnTheStand(game.state()).thrust, trim.thrust, 0.2);
        }
    }

    void aHoledLineLeaksUntilItIsLaidAgainAndAnUndoBringsItBack()
    {
        GameState start = adrift(Refitted("storable", 4, 0, {}, false).game);
        Dice dice{1};
        QVERIFY(strike(start, {}, "holed-line", dice));
        const std::vector<BurstLine> holes = burstLinesOf(start.player());
        Firing run(parseShip(writeShip(start), start.catalogue, Surroundings::Space));
        QVERIFY(run.run(2).ship().expelledFlow > 1e-4 && run.massError() < 1e-12);
        const PipeDesign pipe =
            run.ship().design().pipes[run.ship().plan->map.pipesAt(holes.at(0).corner).front()];
        run.game.apply(EditShip{0, {.removePipes = {pipe.id}}});
        run.game.apply(EditShip{.edit = {.putPipes = {pipe}}, .burstLines = holes});
        QCOMPARE(checklistOf(run.game.state()).size(), 1U);
        run.game.apply(EditShip{0, {.removePipes = {pipe.id}}});
        run.game.apply(EditShip{0, {.putPipes = {pipe}}});
        QCOMPARE(run.run(2).ship().expelledFlow, 0);
        QCOMPARE(campaignOf(run.game.state()).work.faultsCured, 1);
    }

    void wearAndStrainRaiseTheOddsOfAnEmergency()
    {
        GameState game = freshRun();
        const double usual = mishapOdds(game);
        QVERIFY(usual > 0.15 && usual < 0.4);
        for (Grade &grade : campaignOf(game).grades)
            grade.wear = 0;
        const double overhauled = mishapOdds(game);
        QCOMPARE_LT(overhauled, 0.6 * usual);
        game.player().parts.front().warned = true;
        QCOMPARE_GT(mishapOdds(game), overhauled);
    }

    void theAdversaryShootsWhenItIsNear()
    {
        Firing run(freshRun());
        run.game.apply(Jettison{{"leak"}});
        const auto isHit = [&] { return campaignOf(run.game.state()).work.emergencies > 0; };
        QVERIFY(runUntil(run, 1e5, isHit, true));
        QVERIFY(lead(run.game.state()) > 0 && lead(run.game.state()) < shootingLead);
    }

    void aTumblingWreckTakesAMatchedSpinOrAnHour()
    {
        Visit visit(Contact::Kind::Derelict);
        visit.alter([](GameState &game) {
            campaignOf(game).alongside = -1;
            campaignOf(game).contacts.front().berth = Contact::Berth::Tumbling;
            RigidBody &wreck = game.ships[1].body;
            wreck.spin = 0.12;
            wreck.angularMomentum = wreck.spin * wreck.mass.inertia();
        });
        QVERIFY(tumblingNear(visit.run(1).game.state()));
        Firing grappled(visit.state());
        grappled.game.apply(Grapple{});
        VERIFY_WITHIN(lead(visit.state()) - lead(grappled.game.state()), rules().grappleLabour,
                      1e-6);
        visit.game.apply(Steer{0, {.turn = 0.5}});
        QVERIFY(runUntil(visit, 20, [&] { return visit.campaign().alongside >= 0; }));
    }

    void aDeadEngineIsMendedAboardForItsReward()
    {
        Visit visit(Contact::Kind::WorkingShip, [](const Contact &contact, const Ship &ship) {
            return contact.crew.mood == Crew::Mood::Pleading && contact.crew.wants.isEmpty() &&
                   std::ranges::any_of(ship.design().parts, [&](const PartDesign &part) {
                       return part.type->name == "catalyst-bed" &&
                              ship.plan->map.pipesAt(part.portCorner(0)).isEmpty();
                   });
        });
        const GameState there = aboard(visit.state());
        QCOMPARE(std::ranges::count(checklistOf(there), false, &Task::isDone), 1);
        VERIFY_REFUSED(visit.game.apply(Rescue{}), "they need");
        const ShipDesign &design = visit.other().design();
        const auto cornerOf = [&](const QString &part, int port) {
            return design.parts[design.partIndex(visit.theirs(part))].portCorner(port);
        };
        const PipeDesign pipe = design.newPipe(
            there.catalogue->pipeKinds.front(),
            route(visit.other().plan->map, cornerOf("throttle", 1), cornerOf("catalyst", 0)));
        const int expected = visit.campaign().credits + visit.contact().crew.reward;
        const size_t spares = visit.campaign().hold.size();
        const Rescue thieving{{.removeParts = {visit.theirs("thruster")}, .putPipes = {pipe}}};
        VERIFY_REFUSED(visit.game.apply(thieving), "Put it back");
        visit.game.apply(Rescue{{.putPipes = {pipe}}});
        QCOMPARE(visit.campaign().credits, expected);
        QCOMPARE(visit.campaign().hold.size(), spares);
        QVERIFY(visit.run(1).massError() < 1e-12);
        VERIFY_REFUSED(visit.game.apply(Rescue{}), "dead engine");
    }

    void aSeizedPartAboardIsFreedWithOneOfThePlayersKits()
    {
        const auto stuckIn = [](const GameState &game) {
            const std::vector<const Fault *> faults = faultsAtHand(game);
            return faults.empty() || !spoilsPart(rules().faultKind(faults.front()->kind))
                       ? QString()
                       : faults.front()->part;
        };
        Visit visit(Contact::Kind::WorkingShip, [](const Contact &contact, const Ship &ship) {
            return contact.crew.mood == Crew::Mood::Pleading && contact.crew.wants.isEmpty() &&
                   std::ranges::none_of(ship.design().parts, [&](const PartDesign &part) {
                       return part.type->capabilities.inlet >= 0 &&
                              portsJoinedTo(*ship.plan, {ship.plan->map.partIndex(part.id),
                                                         part.type->capabilities.inlet})
                                  .empty();
                   });
        });
        const QString part = stuckIn(aboard(visit.state()));
        QVERIFY(!part.isEmpty());
        const int kits = visit.campaign().kits;
        const int expected = visit.campaign().credits + visit.contact().crew.reward;
        visit.game.apply(Rescue{.overhauled = {part}});
        QCOMPARE(visit.campaign().kits, kits - 1);
        QCOMPARE(visit.campaign().credits, expected);
    }

    void aRunThatIsSavedWhileDriftingOpens()
    {
        GameState start = adrift(freshRun());
        start.player().body.velocity = {0, 30};
        Firing run(start);
        const Mishaps before = campaignOf(run.run(0.1).game.state()).mishaps;
        QCOMPARE(before.driftingIn, 1);
        const GameState opened =
            parseShip(writeShip(run.game.state()), start.catalogue, Surroundings::Space);
        QCOMPARE(campaignOf(opened).mishaps.driftingIn, 1);
    }

    void aPipeRoundAReversedCheckValveCuresIt()
    {
        const Refitted wreck("storable", 1, 1, "reversed-check-valve");
        Game game(wreck.with(wreck.faults));
        const ShipDesign design = game.state().player().design();
        const PartDesign &valve = design.parts[design.partIndex(wreck.faults.front().part)];
        QCOMPARE(faultsAtHand(game.state()).size(), 1U);
        game.apply(EditShip{
            0,
            {.putPipes = {design.newPipe(game.state().catalogue->pipeKinds.front(),
                                         route(game.state().player().plan->map, valve.portCorner(0),
                                               valve.portCorner(1)))}}});
        QVERIFY(faultsAtHand(game.state()).empty());
    }

    void eachRegionThatIsMissedCostsAStopInTheRim()
    {
        const auto stopsUntilTheBearing = [](const std::vector<int> &bands) {
            GameState game = startRun(builtInCatalogue(), 1, "easy");
            int stops = 0;
            for (; !campaignOf(game).escape.hasBearing; ++stops) {
                const int band = stops < std::ssize(bands) ? bands[stops] : 12;
                campaignOf(game).route.push_back({.position = {0, rules().depthOf(band)}});
                takeFix(game);
            }
            return stops - static_cast<int>(bands.size());
        };
        QCOMPARE(stopsUntilTheBearing({3, 6, 9}), 1);
        QCOMPARE(stopsUntilTheBearing({0, 3, 3, 4}), 3);
        QCOMPARE(stopsUntilTheBearing({}), 4);
    }

    void theRimTriesThrustEnduranceARelightAndThrusters()
    {
        GameState start = adrift(Refitted("electric-pump", 5, 0, {}, false).game);
        start.player().body.position.y = rules().depthOf(11);
        Firing run(start);
        run.game.apply(RateEngines{});
        VERIFY_MENTIONS(whyNoEscape(run.game.state()), "bearing");
        campaignOf(start).escape.hasBearing = true;
        run = Firing(start);
        run.game.apply(RateEngines{});
        QCOMPARE(whyNoEscape(run.game.state()), "");
        run.game.apply(SetCourse{0, {.burns = escapeBurns(run.game.state())}});
        run.game.apply(Engage{0, Autopilot::Mode::Burn});
        using enum Escape::Stage;
        for (const Escape::Stage stage : {Endurance, Relight, Gate})
            QVERIFY2(runUntil(
                         run, 2000,
                         [&] { return campaignOf(run.game.state()).escape.stage == stage; }, true),
                     qPrintable(story(run)));
        QCOMPARE(campaignOf(run.game.state()).outcome, Outcome::Open);
        run = Firing(parseShip(writeShip(run.game.state()), start.catalogue, Surroundings::Space));
        run.game.apply(SetCourse{0, {.ship = gateOf(run.game.state())->ship}});
        run.game.apply(Engage{0, Autopilot::Mode::Approach});
        QVERIFY2(runUntil(
                     run, 2000,
                     [&] { return campaignOf(run.game.state()).outcome == Outcome::Escaped; },
                     true),
                 qPrintable(story(run)));
    }
};

HARDSTART_TEST(FaultsTest)
#include "faults_test.moc"
