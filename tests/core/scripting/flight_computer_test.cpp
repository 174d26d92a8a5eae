#include "core/piloting/adaptive_stepper.h"
#include "core/scripting/script.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"
#include "tests/support/sample_files.h"

using namespace hardstart;
using namespace hardstart::testing;

namespace {

Rig computerWith(const QString &script)
{
    return Rig()
        .tank("bottle", 0.1, gasAt("nitrogen", 2e6))
        .part("tap", "valve", {{"opening", 0.5}}, {{"tags", QJsonArray{"main"}}})
        .part("jet", "nozzle")
        .part("spare", "valve", {{"opening", 0}})
        .part("box", "flight-computer", {}, {{"script", script}})
        .pipe({"bottle.gas", "tap.inlet"})
        .pipe({"tap.outlet", "jet.inlet"});
}

/// What one tick of the script prints, or else why it stops.
QString outcomeOf(const QString &script)
{
    Firing firing(computerWith(script));
    firing.run(tickLength);
    return (firing.logged(Event::Kind::Notice) + firing.logged(Event::Kind::Failure)).join('\n');
}

} // namespace

class FlightComputerTest : public QObject
{
    Q_OBJECT

private slots:
    void commandsPartsByTypeAndTagInTheSameTick()
    {
        Firing firing(
            computerWith("for _, v in ipairs(ship.parts{type = 'Valve', tag = 'main'}) do\n"
                         "  v.opening = 7\nend\npart.output = #ship.parts{type = 'valve'}"));
        firing.run(tickLength);
        QCOMPARE(firing["tap.opening"], 1.0);
        QCOMPARE(firing["spare.opening"], 0.0);
        QCOMPARE(firing["box.output"], 2.0);
        QCOMPARE(
            firing["tap.mass_flow_kg_s"],
            Firing(computerWith("")).set("tap.opening", 1).run(tickLength)["tap.mass_flow_kg_s"]);
    }

    void readsSensorsAndCutsOffAtATarget()
    {
        Firing firing(computerWith(
            "if ship.part('bottle').pressure_pa < 1.5e6 then ship.part('tap').opening = 0 end"));
        firing.run(20);
        QCOMPARE(firing["tap.opening"], 0.0);
        VERIFY_CLOSE(firing["bottle.pressure_pa"], 1.5e6, 0.05);
    }

    void steersAndRunsSequences()
    {
        Firing firing(computerWith("ship.steer{turn = -3, forward = 0.5}\nship.stop()"));
        firing.run(tickLength);
        QCOMPARE(firing.ship().flight.helm, (Helm{{0, 0.5}, -1}));
        QCOMPARE(firing.ship().sequence.kind, SequenceKind::Stop);
    }

    void keepsOnlyItsMemoryBetweenTicks()
    {
        Firing firing(computerWith("memory.n = (memory.n or 0) + 1\npart.output = memory.n"));
        QCOMPARE(firing.run(1)["box.output"], 60.0);
        Firing global(
            computerWith("if memory.ran then part.output = kept end\nkept = 1\nmemory.ran = true"));
        VERIFY_MENTIONS(global.run(1).logged(Event::Kind::Failure).join(' '), "memory.kept");
    }

    void continuesExactlyFromASaveWithItsRandomNumbers()
    {
        const QString script =
            "memory.sum = (memory.sum or 0) + math.random()\n"
            "memory[1], memory.Word, memory.word = true, 'é' .. memory.sum, -0.0\n"
            "ship.part('tap').opening = math.random(0, 10) / 10\npart.output = memory.sum";
        Firing straight(computerWith(script));
        Firing resumed(parsed(writeShip(Firing(computerWith(script)).run(2).game.state())));
        QCOMPARE(writeShip(resumed.run(8).game.state()), writeShip(straight.run(10).game.state()));
        VERIFY_WITHIN(straight["box.output"], 300, 4 * std::sqrt(600.0 / 12));
    }

    void aNewScriptStartsAfresh()
    {
        Firing firing(computerWith("memory.n = 1\nerror('no')"));
        QVERIFY(firing.run(0.1).part("box").isStopped());
        PartDesign box = firing.ship().design().parts.back();
        box.script = "part.output = memory.n or 5";
        firing.game.apply(EditShip{0, {.putParts = {box}}});
        QCOMPARE(firing.run(0.1)["box.output"], 5.0);
    }

    void aClickStartsAStoppedScriptAgain()
    {
        Firing firing(computerWith("assert(ship.time_s > 1, 'too soon')\npart.output = 1"));
        QCOMPARE(firing.run(2)["box.output"], 0.0);
        firing.game.apply(Operate{0, "box"});
        QCOMPARE(firing.run(0.1)["box.output"], 1.0);
    }

    void printsALineOnce()
    {
        QCOMPARE(Firing(computerWith("print('a', 1)")).run(1).logged(Event::Kind::Notice),
                 {"box: a 1"});
    }

    void linesGivenAtEveryTickAreLoggedOnce()
    {
        Firing firing(computerWith("print('a') warn('b') print(ship.time_s < 0.5 and 'c' or 'd')"));
        QCOMPARE(firing.run(1).logged(Event::Kind::Notice),
                 (QStringList{"box: a", "box: c", "box: d"}));
        QCOMPARE(firing.logged(Event::Kind::Warning), {"box: b"});
    }

    void onlyARunningScriptKeepsStepsShort()
    {
        QVERIFY(runsScript(Firing(computerWith("part.output = 1")).run(0.1).ship()));
        QVERIFY(!runsScript(Firing(computerWith(" \n")).run(0.1).ship()));
        QVERIFY(!runsScript(
            Firing(computerWith("part.output = 1")).run(0.1).set("box.on", 0).run(0.1).ship()));
    }

    void aFaultStopsOnlyItsOwnPart_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        const auto row = [](const char *line, const char *cause) {
            QTest::newRow(line) << line << cause;
        };
        row("while true do end", "instructions");
        row("::again:: goto again", "instructions");
        row("local function f() return f() end f()", "instructions");
        row("local function f() return 1 + f() end f()", "budget");
        row("local t = {} while true do t[#t + 1] = ('x'):rep(1, '') .. #t end", "budget");
        row("local s, t = ('x'):rep(900), {} for i = 1, 1e9 do t[i] = s .. i end", "memory");
        row("local s = 'x' while true do s = s .. s end", "string is longer");
        row("string.rep('x', 1e12)", "instructions");
        row("string.rep('', math.maxinteger)", "instructions");
        row("(''):rep(math.maxinteger)", "instructions");
        row("table.unpack({}, math.mininteger, math.maxinteger)", "too many");
        row("table.concat({}, '', 1, 1e15)", "concatenate");
        row("table.sort({3, 2, 1}, function() while true do end end)", "instructions");
        row("local s = ('a'):rep(999) for i = 1, 10 do s:find(s) end", "instructions");
        row("for i = 1, 2000 do ship.parts{} end", "instructions");
        row("for i = 1, 300 do memory[i] = i end", "memory is full");
        row("ship.part('spare').opening = 0 / 0", "NaN");
        row("memory.x = 1 / 0", "out of range");
        row("memory.x = {}", "no tables");
        row("ship.parts{type = 'vlave'}", "\"valve\"?");
        row("prnt('a')", "\"print\"?");
        row("(function(...) end)(('a'):rep(251):byte(1, 251))", "more than 250 arguments");
        row("local function f(...) return f(1, ...) end f()", "more than 250 arguments");
        row("(function(...) for i = 1, 300 do math.max(...) end end)(('a'):rep(200):byte(1, 200))",
            "instructions");
        row("local t = {[('a'):rep(999)] = 1} for i = 1, 60 do pairs(t) end", "instructions");
        row("ship.part('bottle').pressure_pa = 1e7", "cannot be changed while running");
        row("ship.part('jet').thrust_n = 1e7", "only the game sets");
        row("ship.part('tpa').opening = 1", "\"tap\"?");
        row("local x = ship.mas_kg", "\"mass_kg\"?");
        row("math.pi = 3", "cannot be changed");
        row("string.format('%p', 'x')", "not available");
        row("for key in pairs{[{}] = 1} do end", "numbers or strings");
        row("error({})", "no message");
        row("local x = = 1", "unexpected symbol");
        for (const char *name :
             {"io",           "os",           "package",   "require",        "dofile",   "loadfile",
              "load",         "debug",        "coroutine", "collectgarbage", "pcall",    "xpcall",
              "setmetatable", "getmetatable", "rawset",    "rawget",         "rawequal", "rawlen",
              "next",         "utf8",         "_G"})
            QTest::newRow(name) << QString("local x = ") + name
                                << QString(name) + " is not available";
        for (const char *name :
             {"string.dump", "string.gsub", "string.gmatch", "string.match", "string.pack",
              "(''):dump", "(''):gsub", "math.randomseed", "table.move"})
            QTest::newRow(name) << QString(name) + "()" << "nil value";
    }

    void aFaultStopsOnlyItsOwnPart()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        Firing firing(
            computerWith("ship.part('tap').opening = 0;\n" + line)
                .part("other", "flight-computer", {}, {{"script", "part.output = math.pi"}}));
        const QStringList failures = firing.run(0.2).logged(Event::Kind::Failure);
        QCOMPARE(failures.size(), 1);
        VERIFY_MENTIONS(failures[0], "box.lua:2: ");
        VERIFY_MENTIONS(failures[0], cause);
        QCOMPARE(firing.part("box").status, PartStatus::Stopped);
        QCOMPARE(firing["tap.opening"], 0.5);
        QCOMPARE(firing["other.output"], std::numbers::pi);
        QVERIFY(firing["jet.thrust_n"] > 0);
        QVERIFY(Firing(parsed(writeShip(firing.game.state()))).part("box").isStopped());
    }

    void aLiteralThatIsTooLongIsCalledSo()
    {
        VERIFY_MENTIONS(outcomeOf("local s = '" + QString(1001, 'x') + "'"), "string is longer");
    }

    void takesNoBytecode()
    {
        VERIFY_MENTIONS(checkSyntax({"a.lua", "\x1bLuaT"}).value_or(ScriptFault()).cause,
                        "binary chunk");
    }

    void itsLibraryGivesWhatLuasDoes_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("printed");
        const auto row = [](const char *script, const char *printed) {
            QTest::newRow(script) << script << printed;
        };
        row("local t = {5, 3, 9, 1, 3} table.sort(t) print(table.concat(t, ','))", "1,3,3,5,9");
        row("local t = {'a', 'c', 'b'} table.sort(t, function(a, b) return a > b end) "
            "print(table.unpack(t))",
            "c b a");
        row("local t = {1, 3} table.insert(t, 2, 2) table.insert(t, 4) print(table.remove(t, 1), "
            "table.remove(t), #t, t[1])",
            "1 4 2 2");
        row("local s = '' for k, v in pairs{b = 1, a = 2, 7, [0.5] = 3} do s = s .. k .. v end "
            "print(s)",
            "0.5317a2b1");
        row("print(('%5.2f%%p %s'):format(2.5, {}), tostring(print))", " 2.50%p table function");
        row("print(('a.c'):find('.'), ('abc'):sub(2):upper(), ('a'):byte(), tonumber('1.5') + 1)",
            "2 BC 97 2.5");
    }

    void itsLibraryGivesWhatLuasDoes()
    {
        QFETCH(QString, script);
        QFETCH(QString, printed);
        QCOMPARE(outcomeOf(script), "box: " + printed);
    }

    void aScriptMayBeListedByLineAndHasALimit()
    {
        const auto with = [](const QJsonValue &script, const char *type = "flight-computer") {
            return Rig()
                .part("box", type, {}, {{"script", script}})
                .build()
                .ships[0]
                .design()
                .parts[0]
                .script;
        };
        QCOMPARE(with(QJsonArray{"a = 1", "b = 2"}), with("a = 1\r\nb = 2"));
        VERIFY_REFUSED(with(QString(100'001, ' ')), "limit of 100000");
        VERIFY_REFUSED(with("a = 1", "valve"), "only a flight computer");
    }
};

HARDSTART_TEST(FlightComputerTest)
#include "flight_computer_test.moc"
