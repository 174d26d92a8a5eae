#include "core/circuit/pipe_friction.h"
#include "core/state/editing.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"

using namespace hardstart;
using namespace hardstart::testing;

/// What edits book. Each amount is worked out here from the thing that came or went.
class LedgerTest : public QObject
{
    Q_OBJECT

private slots:
    void aRemovedTankTakesItsFluidAndItsWallsHeat()
    {
        Firing firing(Rig().tank("tank", 0.1, gasAt("helium", 2e6)).part("valve", "valve"));
        const Ledger &ledger = firing.game.state().ledger;
        firing.game.apply(EditShip{0, {.removeParts = {"tank"}}});
        VERIFY_CLOSE(ledger.mass.expelled, 3.252747 * 0.1002, 1e-4); // kg/m³ by CoolProp
        QCOMPARE(ledger.energy.expelled, ledger.energy.initial);
        QCOMPARE(ledger.mass.supplied, 0.0);
        QCOMPARE(ledger.energy.supplied, 0.0);
    }

    void aRefillBooksBothTheOldFluidAndTheNew()
    {
        Firing firing(Rig().tank("tank", 0.1, gasAt("helium", 2e6)));
        const Ledger &ledger = firing.set("tank.pressure_pa", 1e6).game.state().ledger;
        VERIFY_CLOSE(ledger.mass.expelled, ledger.mass.initial, 1e-12);
        VERIFY_CLOSE(ledger.mass.supplied, 1.634225 * 0.1002, 1e-4); // kg/m³ by CoolProp
        VERIFY_CLOSE(ledger.mass.supplied, firing.game.state().storedMass(), 1e-9);
        QVERIFY(firing.energyError() < 1e-12);
    }

    void aRemovedPipeSpillsWhatItHeld()
    {
        Firing firing(
            Rig().part("a", "valve").part("b", "valve").wetPipe({"a.outlet", "b.inlet"}, 0.05));
        const double water = 998.2 * firing.pipeLength(0) * circuit::areaOfBore(0.05);
        firing.game.apply(EditShip{0, {.removePipes = {0}}});
        VERIFY_CLOSE(firing.game.state().ledger.mass.expelled, water, 1e-3);
    }

    /// A radiator has 3 kg of metal for each square metre.
    void aLargerWallBringsTheHeatOfItsMetal()
    {
        Firing firing(Rig().part("panel", "radiator", {{"area_m2", 1}}));
        const GameState &state = firing.redesign("panel.area_m2", 3).game.state();
        const Material &metal =
            state.catalogue->materials[static_cast<size_t>(firing["panel.material"])];
        VERIFY_CLOSE(state.ledger.energy.supplied, 6 * metal.heatCapacity * roomTemperature, 1e-9);
    }

    void aRefitThatLostHeatWouldOpenTheLedger()
    {
        GameState state = Rig().part("panel", "radiator").build();
        Refit result = refit(state.player(), state.player().plan, *state.catalogue);
        result.ship.parts[0][result.ship.capabilities(0).wallTemperature] = roomTemperature / 2;
        adopt(state, std::move(result));
        VERIFY_CLOSE(Firing(state).energyError(), 0.5, 1e-9);
    }
};

HARDSTART_TEST(LedgerTest)
#include "ledger_test.moc"
