#include "core/analysis/design_report.h"
#include "core/base/files.h"
#include "core/game/scenario_player.h"
#include "core/missions/mission.h"
#include "core/missions/scenario.h"
#include "core/storage/scenario_reader.h"
#include "core/storage/ship_file.h"
#include "tests/support/flying.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

#include <QFileInfo>
#include <QTemporaryDir>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

Scenario scenarioAt(const QString &pathOrName)
{
    return loadScenario(findScenario(pathOrName), craft("capsule").game.state().catalogue);
}

void addEveryScenario()
{
    QTest::addColumn<QString>("path");
    for (const Example &example : scenarios())
        QTest::newRow(qPrintable(example.name)) << example.path;
}

} // namespace

class ScenarioTest : public QObject
{
    Q_OBJECT

private slots:
    void theSolutionWinsCanBeSavedAnywhereAndIdlingLoses_data() { addEveryScenario(); }
    void theSolutionWinsCanBeSavedAnywhereAndIdlingLoses()
    {
        QFETCH(QString, path);
        Scenario scenario = scenarioAt(path);
        std::vector<GameState> moments;
        Firing played(play(scenario, true, [&](const GameState &state) {
            if (moments.empty() || state.ticks > 100 + 3 * moments.back().ticks)
                moments.push_back(state);
        }));
        QVERIFY2(missionOf(played.game.state()).isWon(), qPrintable(story(played)));
        QCOMPARE(played.logged(Event::Kind::Failure), QStringList());
        QVERIFY(played.massError() < 1e-10);
        QVERIFY(played.energyError() < 1e-8);

        QVERIFY(moments.size() > 3);
        for (const GameState &state : moments) {
            Firing kept(state);
            Firing loaded(parseShip(writeShip(state), state.catalogue, Surroundings::TestStand));
            QCOMPARE(writeShip(loaded.run(2).game.state()), writeShip(kept.run(2).game.state()));
        }

        played.game.apply(Restart{});
        QCOMPARE(writeShip(played.game.state()), writeShip(scenario.game));
        scenario.solution.clear();
        QVERIFY(!missionOf(play(scenario)).isWon());
    }

    void aChallengeScoresTheShipOfThePlayersOwnAndAllowsNoRefill()
    {
        Scenario scenario = scenarioAt("booster-landing");
        Game own(scenario.game);
        own.apply(Substitute{craft("booster").redesign("payload.payload_kg", 250).ship().design()});
        scenario.game = own.state();
        scenario.timeLimit = 200;
        Game flown(play(scenario));
        QCOMPARE(missionOf(flown.state()).score, 250.0);
        VERIFY_REFUSED(flown.apply(SetTunable{0, "fuel", "fill", 0.9}), "challenge");
    }

    void withoutItsShieldTheCapsuleBurns()
    {
        Scenario scenario = scenarioAt("reentry");
        Game bare(scenario.game);
        bare.apply(EditShip{0, {.removeParts = {"shield"}}});
        scenario.game = bare.state();
        const Firing played(play(scenario));
        VERIFY_MENTIONS(played.logged(Event::Kind::Warning).join(' '), "glowing");
        VERIFY_MENTIONS(played.logged(Event::Kind::Failure).join(' '), "Burnt up");
        QCOMPARE(missionOf(played.game.state()).met, 0);
    }

    void theExampleCraftRaiseNoAlarm()
    {
        for (const Example &example : exampleCraft()) {
            for (const Problem &problem :
                 reportOn(craft(QFileInfo(example.path).baseName()).game.state()).problems)
                QFAIL(qPrintable(example.name + ", " + problem.part + ": " + problem.message));
        }
    }

    void aBadScenarioIsRefusedWithThePlace_data()
    {
        QTest::addColumn<QByteArray>("good");
        QTest::addColumn<QByteArray>("bad");
        QTest::addColumn<QString>("words");
        const auto row = [](const char *good, const char *bad, const char *words) {
            QTest::newRow(bad) << QByteArray(good) << QByteArray(bad) << QString(words);
        };
        row("hardstart-scenario", "hardstart-ship", "not a Hardstart scenario");
        row(R"("version": 1)", R"("version": 2)", "newer");
        row(R"("meadow")", R"("medow")", "meadow");
        row(R"("simple-plane")", R"("../plane")", "ships[0].example");
        row(R"("altitude_m")", R"("altitude")", "goals[0].when[0].reading");
        row("wing.flaps_out", "wing.flops", "flaps");
        row(R"("to": "far-runway")", R"("to": "far")", "site or ship");
        row(R"("group": "Brakes")", R"("group": "Brake")", R"(did you mean "Brakes")");
        row(R"("service": true)", R"("service": true, "plan": "circle")", "exactly one");
    }

    void aBadScenarioIsRefusedWithThePlace()
    {
        QFETCH(QByteArray, good);
        QFETCH(QByteArray, bad);
        QFETCH(QString, words);
        const QTemporaryDir folder;
        writeFile(folder.filePath("bad.json"), readFile(findScenario("plane")).replace(good, bad));
        VERIFY_REFUSED(scenarioAt(folder.filePath("bad.json")), words);
    }

    void aVastNumberLeavesTheGameFitToSave()
    {
        const QTemporaryDir folder;
        const QByteArray vast =
            readFile(findScenario("plane")).replace(R"("above": 150)", R"("above": -1e300)");
        QVERIFY(vast.contains("1e300"));
        writeFile(folder.filePath("vast.json"), vast);
        Game game(scenarioAt(folder.filePath("vast.json")).game);
        VERIFY_REFUSED(game.apply(Engage{.value = 1e300}), "too large");
        QCOMPARE(refusalOf([&] { provenShip(game.state()); }), QString());
    }

    void anApproachIsGivenATime()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("slow.json"),
                  readFile(findScenario("rendezvous"))
                      .replace(R"("autopilot": "dock")", R"("autopilot": "dock", "to": "2 min")"));
        const Scenario scenario = scenarioAt(folder.filePath("slow.json"));
        QVERIFY(std::ranges::any_of(scenario.solution, [&](const Scenario::Move &move) {
            Command command;
            refusalOf([&] { command = move.command(scenario.game); });
            const auto *engage = std::get_if<Engage>(&command);
            return engage && engage->value == 120.0;
        }));
    }
};

HARDSTART_TEST(ScenarioTest)
#include "scenario_test.moc"
