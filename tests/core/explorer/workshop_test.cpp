#include "core/explorer/attachment.h"
#include "core/explorer/generation/layout_builder.h"
#include "core/explorer/generation/ship_designs.h"
#include "core/explorer/grades.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/salvage_hose.h"
#include "core/explorer/rules/workshop.h"
#include "core/explorer/tanks.h"
#include "core/state/editing.h"
#include "core/storage/ship_file.h"
#include "tests/support/exploring.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

using namespace hardstart;
using namespace hardstart::explorer;
using namespace hardstart::testing;

namespace {

Visit atAWreck()
{
    return Visit(Contact::Kind::Derelict, holdsHydrazine);
}

PartDesign aside(PartDesign part)
{
    part.placement = {{12, 0}};
    return part;
}

/// Adds a part well clear of the plumbing, on a strut.
Edit fitting(const Visit &visit, const PartDesign &part)
{
    return difference(visit.ship().design(),
                      braced(edited(visit.ship().design(), {.putParts = {aside(part)}})));
}

} // namespace

class WorkshopTest : public QObject
{
    Q_OBJECT

private slots:
    void aPartGoesFromTheirHullToOursWithWhatItHolds()
    {
        Visit visit = atAWreck();
        const QString id = visit.theirs("steering-gas");
        const int index = visit.other().design().partIndex(id);
        const double gas = visit.other().parts[index].fluidMass();
        const double leadBefore = lead(visit.state());
        const PartDesign part = visit.other().design().parts[index];
        VERIFY_REFUSED(visit.game.apply(EditShip{0, {.putParts = {aside(part)}}}), "float free");
        visit.game.apply(EditShip{0, fitting(visit, part)});
        QCOMPARE(visit.campaign().grades.back().donor, visit.other().design().name);
        QCOMPARE(visit.part(id).fluidMass(), gas);
        QCOMPARE(visit.other().design().partIndex(id), -1);
        VERIFY_WITHIN(leadBefore - lead(visit.state()), 2 * rules().partLabour, 1);
        QVERIFY(visit.massError() < 1e-12);
    }

    void nothingComesFromNowhere()
    {
        Visit visit = atAWreck();
        const QByteArray before = writeShip(visit.state());
        PartDesign copy = aside(visit.own("bottle"));
        copy.id = "copy";
        VERIFY_REFUSED(
            visit.game.apply(EditShip{0, fitting(visit, copy), {{"copy", visit.part("bottle")}}}),
            "no spare");
        PipeDesign wet = visit.ship().design().pipes.front();
        wet.liquid = 0;
        VERIFY_REFUSED(visit.game.apply(EditShip{0, {.putPipes = {wet}}}), "starts empty");
        VERIFY_REFUSED(visit.set("bottle.pressure_pa", tuned(visit.own("bottle"), "pressure_pa")),
                       "fixed");
        VERIFY_REFUSED(visit.redesign("battery.capacity_j", 4e6), "fixed");
        for (const Command &power :
             std::vector<Command>{Restart{}, Repair{}, Service{}, SetUnbreakable{true}, Relocate{},
                                  SetSurroundings{}})
            VERIFY_REFUSED(visit.game.apply(power), "sandbox");
        VERIFY_REFUSED(visit.game.apply(RunSequence{visit.other().id}), "not yours");
        QCOMPARE(writeShip(visit.state()), before);
    }

    void undoingAfterABurnGivesNoFuel()
    {
        Visit visit = atAWreck();
        const PartDesign bottle = visit.own("bottle");
        const PartState full = visit.part("bottle");
        visit.set("tap.opening", 1).run(5).set("tap.opening", 0);
        const double left = visit.part("bottle").fluidMass();
        QVERIFY(left < full.fluidMass() - 0.1);
        visit.game.apply(EditShip{0, {.removeParts = {"bottle"}}});
        QVERIFY(campaignOf(visit.state()).pendingLabour > 0);
        visit.game.apply(EditShip{0, {.putParts = {bottle}}, {{"bottle", full}}});
        QCOMPARE(visit.part("bottle").fluidMass(), left);
        QCOMPARE(campaignOf(visit.state()).pendingLabour, 0);
    }

    void aPartIsTunedOnlyWithinItsRating()
    {
        Visit visit = atAWreck();
        const double found = tuned(visit.own("main"), "throat_m");
        visit.redesign("main.throat_m", found / 2).redesign("main.throat_m", 1.05 * found);
        VERIFY_REFUSED(visit.redesign("main.throat_m", 1.5 * found), "rated from");
        VERIFY_REFUSED(visit.set("main.throat_m", 1.5 * found), "rated from");
        VERIFY_REFUSED(visit.set(leakId + ".opening", 0), "seized");

        // Nor by the back door.
        visit.game.apply(Operate{0, "tap"});
        VERIFY_REFUSED(visit.game.apply(Operate{0, leakId}), "seized");
        visit.game.apply(
            EditShip{0, {.startSequence = Sequence{{.target = "main.throat_m", .value = 0.2}}}});
        visit.game.apply(RunSequence{});
        visit.run(0.1);
        QVERIFY(visit["main.throat_m"] > 1.05 * found && visit["main.throat_m"] <= 1.4 * found);
    }

    void theTubLeaksUntilItsVentIsTakenOff()
    {
        Visit visit = atAWreck();
        const auto lossInAnHour = [&] {
            const double before = visit.ship().mass();
            runUntil(visit, 3600, [] { return false; }, true);
            return before - visit.ship().mass();
        };
        QVERIFY(lossInAnHour() > 0.5);
        visit.game.apply(EditShip{0, {.removeParts = {leakId}}});
        QVERIFY(lossInAnHour() < 1e-3);
    }

    void sparesHaveMassAndTakeRoom()
    {
        Visit visit = atAWreck();
        const QString id = visit.theirs("steering-gas");
        const PartState state = visit.other().parts[visit.other().design().partIndex(id)];
        const double before = visit.ship().mass();
        visit.game.apply(Take{{id}});
        VERIFY_CLOSE(visit.ship().mass() - before, state.dryMass + state.fluidMass(), 1e-9);
        VERIFY_REFUSED(visit.game.apply(Take{{id}}), "no part");

        EditShip stripping;
        for (const PartDesign &part : visit.ship().design().parts)
            stripping.edit.removeParts << part.id;
        visit.game.apply(stripping);
        Take all;
        for (const PartDesign &part : visit.other().design().parts)
            all.parts << part.id;
        VERIFY_REFUSED(visit.game.apply(all), "room");
    }

    void theHoseMovesFluidWhateverThePressuresAndLosesNone()
    {
        Visit visit = atAWreck();
        visit.game.apply(Jettison{{leakId}});
        const QString bottle = visit.theirs("steering-gas");
        const int other = visit.other().id;
        const auto theirs = [&] {
            return visit.other().parts[visit.other().design().partIndex(bottle)].fluidMass();
        };
        VERIFY_REFUSED(visit.game.apply(Pump{other, visit.theirs("hydrazine"), 0, "bottle"}),
                       "built for");
        visit.alter([](GameState &game) {
            for (int part = 0; part < std::ssize(game.ships[0].parts); ++part) {
                if (game.ships[0].design().parts[part].id.startsWith("bottle"))
                    drainTo(game, game.ships[0], part, 0.1);
            }
        });
        const double offered = theirs();
        const double before = visit.ship().mass();
        const double total = visit.ship().mass() + visit.other().mass();
        for (int hose = 0; hose < 3 && theirs() > 0.05; ++hose) {
            for (const Pump &order : possiblePumps(visit.state(), other, 0)) {
                if (visit.campaign().transfers.empty() && order.toTank.startsWith("bottle"))
                    visit.game.apply(order);
            }
            QVERIFY(pumpToTheEnd(visit));
        }
        VERIFY_CLOSE(
            visit.other().parts[visit.other().design().partIndex(bottle)].pressures.front(),
            TankView::heelPressure, 0.01);
        VERIFY_CLOSE(visit.ship().mass() - before, offered - theirs(), 0.01);
        VERIFY_CLOSE(visit.ship().mass() + visit.other().mass(), total, 1e-6);
        QVERIFY(visit.massError() < 1e-12 && visit.energyError() < 1e-9);
    }

    void liquidIsPumpedDryWithoutBurstingTheTankThatTakesIt()
    {
        Visit visit = atAWreck();
        const QString tank = visit.theirs("hydrazine");
        PartDesign twin =
            aside(visit.other().design().parts[visit.other().design().partIndex(tank)]);
        twin.id = "twin";
        visit.alter([&](GameState &game) {
            editShip(game, {0, {.putParts = {twin}}});
            Ship &ship = game.player();
            const int part = ship.design().partIndex("twin");
            // Empty of liquid, but at full pressure.
            PartState empty = ship.parts[part];
            const FluidTable &fluids = game.catalogue->fluids;
            empty.stores[0] = Vessel::contentsOf(
                fluids,
                {noFluid, 0, fluids.find("helium"), tuned(twin, "pressure_pa"), roomTemperature},
                tuned(twin, "volume_m3"));
            replaceState(game, ship, part, empty);
            refreshReadingsAndMass(game, ship);
        });
        const auto theirs = [&] {
            return visit.other()
                .value(visit.other().design().partIndex(tank), u"liquid_kg")
                .value_or(-1);
        };
        const double offered = theirs();
        const Pump order{visit.other().id, tank, 0, "twin"};
        const double forecast = hoseTime(visit.state(), order);
        const double before = lead(visit.state());
        visit.game.apply(order);
        QVERIFY(pumpToTheEnd(visit));
        VERIFY_CLOSE(before - lead(visit.state()), forecast, 0.1);
        QVERIFY(visit.other().flight.dormant && visit.state().hoses.empty());
        QVERIFY(visit.massError() < 1e-12 && visit.energyError() < 1e-9);
        VERIFY_WITHIN(theirs(), 0, 0.03);
        double inLines = 0; // kg, at the tanks' ports
        const FluidId hydrazine = visit.state().catalogue->fluids.find("hydrazine");
        for (const Ship *ship : {&visit.ship(), &visit.other()}) {
            for (const LineContents &line : ship->lines)
                inLines += line.ahead.massOf({hydrazine}) + line.behind.massOf({hydrazine});
        }
        VERIFY_CLOSE(visit["twin.liquid_kg"] + inLines, offered, 1e-3);
        QVERIFY(visit["twin.pressure_pa"] < 1.1 * tuned(twin, "pressure_pa"));
    }

    void aHoseTakesTheTimeThatItsFluidNeeds()
    {
        Visit visit = atAWreck();
        const Pump order{visit.other().id, visit.theirs("steering-gas"), 0, "bottle", 1};
        visit.alter([](GameState &game) {
            drainTo(game, game.ships[0], game.ships[0].design().partIndex("bottle"), 0.01);
        });
        // A kilogram of nitrogen, squeezed by the least ratio: R·T·ln(1.2) J at 3 kW.
        const double alone = hoseTime(visit.state(), order) - rules().hoseLabour;
        VERIFY_CLOSE(alone, 296.8 * 293 * std::log(1.2) / 3000, 0.15);
        const auto pumpingTime = [&] {
            Firing copy(visit.state());
            copy.game.apply(order);
            return pumpToTheEnd(copy) ? copy.game.state().time - visit.state().time : never;
        };
        VERIFY_CLOSE(pumpingTime(), alone, 0.1);
        visit.alter([](GameState &game) {
            const PartDesign pump = madePart(*game.catalogue, "electric-pump", "pump",
                                             {{"bore_m", 0.02}, {"shutoff_pressure_pa", 5e6}});
            campaignOf(game).hold.push_back(
                {pump, Part::blankState(*pump.type, pump.tuning), {"pump", "pump"}});
        });
        VERIFY_CLOSE(hoseTime(visit.state(), order) - rules().hoseLabour, alone * 3 / 15, 1e-4);
        VERIFY_CLOSE(pumpingTime(), alone * 3 / 15, 0.1);
    }

    void aTrialOnTheStandCostsNothing()
    {
        const Visit visit = atAWreck();
        Firing trial(onTheStand(visit.state()));
        trial.set("tap.opening", 1).run(2);
        QVERIFY(trial.ship().thrust() > 200);
        QCOMPARE(trial.ship().body.position.y, trial.run(1).ship().body.position.y);
        VERIFY_REFUSED(trial.game.apply(Take{.valuables = true}), "stand");
    }

    void aDrillWinsOreOnlyBesideAnAsteroid()
    {
        Visit visit(Contact::Kind::Asteroid);
        visit.alter([](GameState &game) {
            editShip(game, {0,
                            {.putParts = {aside(madePart(*game.catalogue, "drill", "drill",
                                                         {{"rated_power_w", 500}}))}}});
        });
        const Deposit before = visit.contact().deposit;
        runUntil(visit, 3600, [] { return false; }, true);
        const double dug = 500 * 3600 / 6e4;
        VERIFY_CLOSE(before.left - visit.contact().deposit.left, dug, 1e-3);
        VERIFY_CLOSE(visit.campaign().goods.at(0).mass, dug * before.oreShare, 1e-3);
        VERIFY_CLOSE(visit.ship().cargo, dug * before.oreShare, 1e-3);

        visit.alter([](GameState &game) { game.ships[1].body.position.x += 500; });
        QCOMPARE(visit.run(1)["drill.power_w"], 0);
    }

    /// With the weakest drill that is sold, on the first ship's own power.
    void anHourOfMiningIsWorthAWrecksValuables()
    {
        const Range power = rules().gearCalled("drill").sizes.value("rated_power_w");
        Visit visit(Contact::Kind::Asteroid);
        visit.alter([&](GameState &game) {
            editShip(game, {0,
                            {.putParts = {aside(madePart(*game.catalogue, "drill", "drill",
                                                         {{"rated_power_w", power.least}}))}}});
        });
        runUntil(visit, 3600, [] { return false; }, true);
        const Goods ore = visit.campaign().goods.at(0);
        QCOMPARE_GT(ore.mass * rules().goodsKind(ore.kind).price,
                    rules().tiers.front().valuables.least);
    }

    void jettisonTakesThePipesBetweenWhatGoes()
    {
        Firing run(freshRun());
        Jettison everything;
        for (const PartDesign &part : run.ship().design().parts)
            everything.parts << part.id;
        QVERIFY(!run.ship().design().pipes.empty());
        run.game.apply(everything);
        QVERIFY(run.ship().design().pipes.empty());
    }
};

HARDSTART_TEST(WorkshopTest)
#include "workshop_test.moc"
