#include "core/analysis/design_report.h"
#include "tests/support/modding.h"
#include "tests/support/random_ship.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

using namespace hardstart;
using namespace hardstart::testing;

namespace {

constexpr double waterDensity = 998.2;     // kg/m³
constexpr double waterHeatCapacity = 4184; // J/kg/K

/// From a supply at 5 bar, through the part, to one at 1 bar.
Rig between(const std::shared_ptr<const Catalogue> &mods, const QString &type = "test:part",
            const QJsonObject &tuning = {{"bore_m", 0.004}}, const QString &fluid = "water")
{
    return Rig()
        .with(mods)
        .supply("high", fluid, 5e5)
        .part("it", type, tuning)
        .supply("low", fluid, 1e5)
        .pipe({"high.port", "it.inlet"}, 0.02)
        .pipe({"it.outlet", "low.port"}, 0.02);
}

Firing resumed(const Firing &firing)
{
    const GameState &state = firing.game.state();
    return Firing(parseShip(writeShip(state), state.catalogue, state.surroundings));
}

/// 2 m of the mod's pipe, fed with water at 350 K.
Rig hotLine(const TestMod &mod, const QString &kind = "test:pipe")
{
    return Rig()
        .with(mod.load())
        .part("high", "supply",
              {{"fluid", "water"}, {"pressure_pa", 3.01e5}, {"temperature_k", 350}}, placedAt(0, 0))
        .part("low", "supply", {{"fluid", "water"}, {"pressure_pa", 3e5}}, placedAt(4, 0))
        .wetPipe({"high.port", "low.port"}, 0.01, {{"kind", kind}, {"roughness_m", 0}});
}

void givePipe(TestMod &mod, const QByteArray &script, const QByteArray &key = "script")
{
    mod.file("pipe.lua", script)
        .file("pipes.json",
              R"([{"kind": "pipe", "name": "Odd pipe", "bore_m": 0.01, "roughness_m": 0,
              "material": "steel", "colour": "#808080", ")" +
                  key + R"(": "pipe.lua"}])");
}

} // namespace

class ScriptedPartsTest : public QObject
{
    Q_OBJECT

private slots:
    void aLuaValveGivesTheBuiltInOnesFlows()
    {
        const auto mods = TestMod().part(luaValveScript, luaValveKeys).load();
        for (const char *fluid : {"water", "nitrogen"}) {
            Firing lua(between(mods, "test:part", {{"bore_m", 0.004}}, fluid));
            Firing builtIn(between(mods, "valve", {{"bore_m", 0.004}}, fluid));
            double most = 0;
            for (const double opening : {1.0, 0.3, 0.0, 0.01, 1.0}) {
                for (int tick = 0; tick < 30; ++tick) {
                    for (Firing *firing : {&lua, &builtIn})
                        firing->set("it.opening", opening)
                            .set("low.pressure_pa", tick < 20 ? 1e5 : 7e5)
                            .run(tickLength);
                    VERIFY_CLOSE(lua["it.mass_flow_kg_s"], builtIn["it.mass_flow_kg_s"], 1e-9);
                    QCOMPARE(lua.part("it").status, builtIn.part("it").status);
                    most = std::max(most, lua["it.mass_flow_kg_s"]);
                }
            }
            QVERIFY(most > 0.01);
        }
    }

    void eachLawGivesItsFlow()
    {
        const auto flowWith = [](const QByteArray &script) {
            return std::move(Firing(between(TestMod().part(script).load())).run(4));
        };
        const Firing linear = flowWith("elements.main.conduct(1e-6)");
        VERIFY_CLOSE(linear["it.mass_flow_kg_s"],
                     1e-6 * (linear["it.inlet_pressure_pa"] - linear["it.outlet_pressure_pa"]),
                     1e-3);
        VERIFY_CLOSE(flowWith("elements.main:hold_flow{flow_kg_s = 0.7}")["it.mass_flow_kg_s"], 0.7,
                     1e-3);
        const Firing held = flowWith("elements.main.hold_pressure{rise_pa = -3e5}");
        VERIFY_CLOSE(held["it.inlet_pressure_pa"] - held["it.outlet_pressure_pa"], 3e5, 1e-6);
    }

    void aDependentSourceFollowsAnotherElement()
    {
        TestMod mod;
        mod.part("elements.bleed.hold_flow{by_flow = elements.main, gain = 0.25}\npart.bled = "
                 "elements.bleed.flow_kg_s",
                 R"("include": ["flow"], "readings": [{"reading": "bled"}],
                    "elements": [{"element": "bleed", "from": "inlet", "to": "outside"}])");
        Firing firing(between(mod.load()));
        VERIFY_CLOSE(firing.run(5)["it.bled"], 0.25 * firing["it.mass_flow_kg_s"], 1e-3);
        QCOMPARE(faultIn(firing), QString());
    }

    void heatsWhatPassesWithTheElectricityThatItGets()
    {
        TestMod mod;
        mod.part("electricity.draw(2e4)\nelements.main.heat(2e4 * electricity.share)");
        Firing firing(between(mod.load()).part("cell", "battery", {{"capacity_j", 2e5}}));
        firing.run(8);
        const double throttled = 4e5 / waterDensity; // J/kg that the drop turns into heat
        VERIFY_CLOSE(firing["it.outlet_temperature_k"] - 293.15,
                     (2e4 / firing["it.mass_flow_kg_s"] + throttled) / waterHeatCapacity, 0.02);
        VERIFY_CLOSE(firing["cell.charge_j"], 4e4, 1e-6);
        QCOMPARE(firing.run(20).part("it").status, PartStatus::NoPower);
        VERIFY_WITHIN(firing["it.outlet_temperature_k"], 293.25, 0.1);
        QCOMPARE(faultIn(firing), QString());
    }

    void convertsAndDecomposesWithNoChangeOfMass()
    {
        TestMod mod;
        mod.part("elements.main.convert('water', 'ethanol')");
        Firing converting(between(mod.load()));
        const FluidState out = converting.run(8).ship().segmentReading(1, 0).fluid;
        QCOMPARE(out.species.fluid, converting.game.state().catalogue->fluids.find("ethanol"));
        VERIFY_WITHIN(out.temperature, 293.15, 0.5);
        QCOMPARE(faultIn(converting), QString());

        Firing catalysing(between(mod.part("elements.main.decompose()").load(), "test:part",
                                  {{"bore_m", 0.001}}, "hydrazine"));
        VERIFY_CLOSE(catalysing.run(8)["it.outlet_temperature_k"], 1263, 0.02);
        QCOMPARE(faultIn(catalysing), QString());
    }

    void itsWallMeltsAndItsRotorBurstsLikeABuiltInOnes()
    {
        const auto failureOf = [](const QByteArray &script) {
            Firing firing(
                Rig()
                    .with(TestMod().part(script, R"("include": ["wall", "shafted"])").load())
                    .part("it", "test:part"));
            firing.run(5);
            return faultIn(firing) + firing.logged(Event::Kind::Failure).join(' ');
        };
        QVERIFY(failureOf("wall.heat(1e6)").startsWith("it: Melted"));
        QVERIFY(failureOf("shaft.drive(1e6)").startsWith("it: Shed its rotor"));
        QCOMPARE(failureOf("fail('Worn out')"), "it: Worn out");
        QCOMPARE(failureOf("wall.heat(100) wall.radiate(1) shaft.drive(100)"), "");
    }

    void hearsOneClickOnceAndWorksItsLinks()
    {
        TestMod mod;
        mod.part("if clicked then links.out = links.seen / 1e6 part.clicks = part.clicks + 1 end",
                 R"("clickable": true, "readings": [{"reading": "clicks"}],
                    "links": [{"link": "seen", "name": "Sees"}, {"link": "out", "name": "Sets", "writes": true}])");
        const QJsonObject links{{"seen", "high.pressure_pa"}, {"out", "it.opening"}};
        Firing firing(
            between(mod.load(), "valve").part("button", "test:part", {}, {{"links", links}}));
        firing.game.apply(Operate{0, "button"});
        QCOMPARE(firing.run(1)["button.clicks"], 1.0);
        VERIFY_CLOSE(firing["it.opening"], 0.5, 1e-9);
    }

    void eachLinkWritesItsOwnValueWhateverTheLetterCase()
    {
        TestMod mod;
        mod.part("links.One, links.two = part.maxFlow, 0.75",
                 R"("tunables": [{"tunable": "maxFlow", "initial": 0.25}], "links": [
                    {"link": "One", "name": "A", "writes": true}, {"link": "two", "name": "B", "writes": true}])");
        const QJsonObject links{{"one", "it.opening"}, {"two", "spare.opening"}};
        Firing firing(between(mod.load(), "valve")
                          .part("spare", "valve")
                          .part("box", "test:part", {}, {{"links", links}}));
        QCOMPARE(firing.run(0.1)["it.opening"], 0.25);
        QCOMPARE(firing["spare.opening"], 0.75);
    }

    void nothingIsDrawnFromOutside()
    {
        TestMod mod;
        mod.part(
            "elements.leak.hold_flow{flow_kg_s = -1}",
            R"("include": ["flow"], "elements": [{"element": "leak", "from": "inlet", "to": "outside"}])");
        VERIFY_MENTIONS(Firing(between(mod.load())).run(0.1).logged(Event::Kind::Failure).join(' '),
                        "from outside");
    }

    void theReportBlamesAScriptBeforeWhatItShuts()
    {
        const Problems problems = reportOn(Rig()
                                               .with(TestMod().part("error('oh')").load())
                                               .tank("bottle", 0.1, gasAt("nitrogen", 2e6))
                                               .part("it", "test:part")
                                               .part("jet", "nozzle")
                                               .pipe({"bottle.gas", "it.inlet"})
                                               .pipe({"it.outlet", "jet.inlet"})
                                               .build())
                                      .problems;
        QCOMPARE(problems.size(), 1);
        VERIFY_MENTIONS(problems[0].message, "test/part.lua:1: oh");
    }

    void aBuildScriptSetsItsMass()
    {
        TestMod mod;
        mod.part(
               "",
               R"("mass_kg": 2, "build_script": "build.lua", "tunables": [{"tunable": "size", "initial": 0.5}])")
            .file("build.lua", "build.mass_kg = 10 * part.size\nassert(part.size < 1)");
        Firing firing(Rig().with(mod.load()).part("it", "test:part"));
        QCOMPARE(firing.part("it").dryMass, 7.0);
        VERIFY_MENTIONS(firing.set("it.size", 1).run(0.1).logged(Event::Kind::Failure).join(' '),
                        "test/build.lua:2: ");
    }

    void aBadValueShutsThePart_data()
    {
        QTest::addColumn<QByteArray>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *line, const char *cause) {
            QTest::newRow(line) << QByteArray(line) << cause;
        };
        row("elements.main.restrict{area_m2 = -1}", "area_m2: -1 is out of range");
        row("elements.main.restrict{area_m2 = 0 / 0}", "NaN");
        row("elements.main.restrict{area_m2 = 1e-4, boost_pa = 1 / 0}", "out of range");
        row("elements.main.restrict{area = 1e-4}", "\"area\"");
        row("elements.main.conduct(-1e-6)", "out of range");
        row("elements.main.heat(math.sqrt(-1))", "NaN");
        row("elements.main.convert('water', 'ethanol', 2)", "out of range");
        row("elements.main.hold_flow{by_flow = elements.main}", "one other element");
        row("elements.main.work(1)", "no rotor");
        row("electricity.draw(-5)", "out of range");
        row("part.mass_flow_kg_s = 5", "only the game sets");
        row("while true do end", "instructions");
    }

    void aBadValueShutsThePart()
    {
        QFETCH(QByteArray, line);
        QFETCH(QString, cause);
        Firing firing(
            between(TestMod().part("if ship.time_s < 1 then return end\n" + line).load()));
        QVERIFY(firing.run(0.9)["it.mass_flow_kg_s"] > 0.1);
        const QString failure = firing.run(0.5).logged(Event::Kind::Failure).join('\n');
        VERIFY_MENTIONS(failure, "test/part.lua:2: ");
        VERIFY_MENTIONS(failure, cause);
        QCOMPARE(firing["it.mass_flow_kg_s"], 0.0);
        QCOMPARE(faultIn(firing), QString());
    }

    void aPipeScriptsItsResistance()
    {
        TestMod mod;
        givePipe(mod, "pipe.resistance = 3");
        Firing scripted(hotLine(mod));
        Firing plain(hotLine(mod, "steel"));
        scripted.set("high.pressure_pa", 3.03e5);
        VERIFY_CLOSE(scripted.run(60).pipeFlow(0), plain.run(60).pipeFlow(0), 0.005);
    }

    void aPipeLosesHeatAsTheoryHasIt()
    {
        TestMod mod;
        givePipe(mod, "pipe.heat_loss_w_k = 20 * pipe.length_m\npipe.outside_k = 280");
        Firing firing(hotLine(mod));
        firing.run(90);
        const int last = static_cast<int>(firing.ship().design().pipes[0].path.size()) - 1;
        const double units = 20 * firing.pipeLength(0) / (firing.pipeFlow(0) * waterHeatCapacity);
        const FlowReading end = firing.ship()
                                    .cornerReading(firing.ship().design().pipes[0].path[last])
                                    .value_or(FlowReading());
        QVERIFY(units > 0.2);
        VERIFY_WITHIN(end.fluid.temperature, 280 + 70 * std::exp(-units), 0.3);

        const double warm = end.fluid.temperature;
        firing.game.apply(EditShip{0, {.removeParts = {"high", "low"}}});
        QVERIFY(firing.run(200).ship().segmentReading(0, last - 1).fluid.temperature < 281);
        QVERIFY(warm > 300);
        QCOMPARE(faultIn(firing), QString());
    }

    void aJunctionCostsItsExtraLength()
    {
        TestMod mod;
        const auto flowWith = [&](const QByteArray &script) {
            givePipe(mod, script, "junction_script");
            const Corner middle = Firing(hotLine(mod)).ship().design().pipes[0].path[2];
            GameState state = hotLine(mod).build();
            Firing firing(state);
            firing.game.apply(EditShip{
                0,
                {.putPipes = {state.ships[0].design().newPipe(
                     state.catalogue->pipeKinds[0],
                     {middle, Corner({middle.tile().q, middle.tile().r}, middle.index() + 3)})}}});
            firing.set("high.pressure_pa", 3.0001e5).set("high.temperature_k", 293.15); // laminar
            return std::pair(firing.run(2).pipeFlow(0), firing.pipeLength(0));
        };
        const auto [plain, length] = flowWith("");
        VERIFY_CLOSE(flowWith("junction.extra_length_m = 2 * junction.branches").first,
                     plain * length / (length + 6), 0.01);
    }

    void aPipeWhoseScriptStopsIsPlainPipe()
    {
        TestMod mod;
        givePipe(mod, "\npipe.resistance = -1");
        Firing firing(hotLine(mod));
        const QStringList failures = resumed(firing.run(1)).run(1).logged(Event::Kind::Failure);
        QCOMPARE(failures.size(), 1);
        VERIFY_MENTIONS(failures[0], "test/pipe.lua:2: resistance");
        VERIFY_CLOSE(firing.run(60).pipeFlow(0), Firing(hotLine(mod, "steel")).run(61).pipeFlow(0),
                     0.005);
    }

    void theExamplesVenturiChokesAndItsComputerHoldsTheThrust()
    {
        Firing firing(loadShip(findShip("example:scripted-throttle", *withExampleMod()),
                               withExampleMod(), Surroundings::TestStand));
        VERIFY_CLOSE(firing.run(7.5)["main.thrust_n"], 1200, 0.01);
        Firing copy = resumed(firing);
        VERIFY_CLOSE(firing.run(5)["main.thrust_n"], 600, 0.01);
        const double hydrazineDensity = 1008; // kg/m³
        VERIFY_CLOSE(firing["venturi.mass_flow_kg_s"],
                     std::numbers::pi / 4 * std::pow(firing["venturi.throat_m"], 2) *
                         firing["venturi.opening"] *
                         std::sqrt(2 * hydrazineDensity * firing["venturi.inlet_pressure_pa"]),
                     0.01);
        QCOMPARE(writeShip(copy.run(5).game.state()), writeShip(firing.game.state()));
        QCOMPARE(firing.logged(Event::Kind::Failure) + firing.logged(Event::Kind::Warning),
                 QStringList());
        QCOMPARE(faultIn(firing), QString());
    }

    void randomShipsOfScriptedPartsStaySoundAndContinueExactly()
    {
        TestMod mod;
        mod.part(
            R"(local function any(most) return most * (2 * math.random() - 1) ^ 5 end
                    local main, side = elements.main, elements.side
                    main.restrict{area_m2 = math.abs(any(1e-3)), boost_pa = any(1e7), one_way = math.random() < 0.3}
                    side.restrict{area_m2 = math.abs(any(1e-5))}
                    main.heat(any(1e7)) main.work(any(1e6)) main.touch_wall(math.random())
                    main.convert('helium', 'water', math.random()) side.decompose() main.burn()
                    wall.heat(any(1e5)) shaft.drive(any(1e4))
                    electricity.draw(math.abs(any(1e4))) electricity.offer(math.abs(any(1e4))))",
            R"("include": ["flow", "wall", "shafted"], "elements": [{"element": "side", "from": "outlet", "to": "outside"}])");
        const auto mods = ModLibrary::load({":/mods/example", mod.path()}).catalogue;
        QCOMPARE(mods->mods.size(), 2);
        for (int seed = 0; seed < 60; ++seed) {
            RandomShip random(seed, mods);
            Firing firing(random.game());
            for (int round = 0; round < 6; ++round) {
                const QString fault = faultIn(firing.run(0.25));
                QVERIFY2(fault.isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg(fault)));
                random.meddleWith(firing.game);
            }
            Firing copy = resumed(firing);
            QVERIFY2(writeShip(copy.run(0.5).game.state()) ==
                         writeShip(firing.run(0.5).game.state()),
                     qPrintable(QString("seed %1").arg(seed)));
        }
    }
};

HARDSTART_TEST(ScriptedPartsTest)
#include "scripted_parts_test.moc"
