#include "editor/assembly.h"
#include "editor/operations.h"
#include "tests/editor/workbench.h"
#include "tests/support/engine_layouts.h"
#include "tests/support/registry.h"

using namespace hardstart;
using namespace hardstart::testing;

class EngineEditingTest : public QObject
{
    Q_OBJECT

    static Firing firingOf(const Workbench &bench)
    {
        return Firing(GameState::withShip(bench.document.catalogue(), bench.document.design(),
                                          Surroundings::TestStand));
    }

private slots:
    void aMirroredCopyOfAnEngineHasItsOwnSequencesAndThrottle()
    {
        const SizingResult sized =
            sizeEngine(ShipPlan(strippedExample("staged-ox-rich"), *builtInCatalogue()),
                       builtInCatalogue(), {.thrust = 3e4, .burnTime = 40});
        const ShipPlan plan(sized.design, *builtInCatalogue());
        const ShipDesign both =
            edited(plan.design, inserting(plan, moved(plan.design, {{30, -15}, 0, true})));
        Firing firing(GameState::withShip(builtInCatalogue(), both, Surroundings::TestStand));
        QCOMPARE(stepsOf(both.startSequence, "main-2").size(), sized.design.startSequence.size());
        firing.game.apply(SetThrottle{0, 0.7, "main-2"});
        VERIFY_CLOSE(firing.run(15)["main.thrust_n"], 3e4, 0.02);
        VERIFY_WITHIN(firing["main-2.thrust_n"] / 3e4, 0.7, 0.03);
        firing.game.apply(RunSequence{0, SequenceKind::Stop, "main"});
        QVERIFY(firing.run(10)["main.thrust_n"] < 300 && firing["main-2.thrust_n"] > 2e4);
    }

    void aPartDroppedOnAnotherKeepsItsPipesAndSharedSettings()
    {
        Workbench bench;
        bench.buildColdGas();
        PartDesign valve = bench.part("valve");
        valve.tuning[valve.type->capabilities.bore.index] = 0.007;
        QVERIFY(bench.document.history().apply({.putParts = {valve}}, "Tune"));
        const ShipDesign before = bench.document.design();

        QCOMPARE(bench.place("regulator", valve.placement.at), "regulator");
        QCOMPARE(bench.document.design().parts.size(), 3);
        Firing firing = firingOf(bench);
        QCOMPARE(firing["regulator.bore_m"], 0.007);
        QVERIFY(firing.run(0.1).ship().thrust() > 1);
        bench.document.history().stack().undo();
        QVERIFY(bench.document.design() == before);
    }

    void aLargerTankDroppedOnATankStaysPiped()
    {
        Workbench bench;
        bench.buildColdGas();
        QCOMPARE(bench.place("large-tank", {0, 4}), "large-tank");
        QVERIFY(firingOf(bench).set("valve.opening", 1).run(0.1).ship().thrust() > 1);
    }

    void scalingASelectionLeavesTheRest()
    {
        Workbench bench;
        bench.buildColdGas();
        const Firing before = firingOf(bench);
        bench.document.selection().set({PartRef{"valve"}, PartRef{"nozzle"}});
        QVERIFY(bench.document.history().apply(scalingSelection(bench.document, 4)({}), "Scale"));
        const Firing after = firingOf(bench);
        QCOMPARE(after["nozzle.throat_m"], 2 * before["nozzle.throat_m"]);
        QCOMPARE(after["tank.volume_m3"], before["tank.volume_m3"]);
        const std::vector<PipeDesign> &pipes = bench.document.design().pipes;
        QVERIFY(pipes[0].bore == before.ship().design().pipes[0].bore &&
                pipes[1].bore > pipes[0].bore);
    }

    void aClickAnywhereAlongAPipeTakesThePipe()
    {
        Workbench bench;
        bench.layPipe(bench.port(bench.place("tank", {0, 8}), "gas"),
                      bench.port(bench.place("nozzle", {3, 0}), "inlet"));
        const PipeDesign pipe = bench.document.design().pipes.front();
        for (size_t corner = 1; corner + 1 < pipe.path.size(); ++corner)
            QVERIFY(pick(bench.document.plan(), Workbench::pointer(pipe.path[corner].position())) ==
                    Subject(PipeRef{pipe.id}));
    }
};

HARDSTART_TEST(EngineEditingTest)
#include "engine_editing_test.moc"
