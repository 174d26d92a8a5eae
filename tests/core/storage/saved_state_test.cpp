#include "core/base/files.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/rig.h"
#include "tests/support/sample_files.h"

#include <QJsonDocument>
#include <QRegularExpression>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

/// The save after more ticks, of a running world and of a copy that was saved and loaded.
std::pair<QByteArray, QByteArray> bothFutures(Game &game, int ticks)
{
    const GameState reloaded = parsed(writeShip(game.state()));
    for (int tick = 0; tick < ticks; ++tick)
        game.step();
    return {writeShip(game.state()), writeShip(afterTicks(reloaded, ticks))};
}

/// A saved burn, with the first match of a pattern in its state replaced.
QByteArray damaged(const QString &pattern, const QString &replacement)
{
    QString text = writeShip(afterTicks(parsed(puffText()), 10));
    const QRegularExpressionMatch match =
        QRegularExpression(pattern).match(text, text.indexOf("\"state\""));
    return text.replace(match.capturedStart(), match.capturedLength(), replacement).toUtf8();
}

} // namespace

class SavedStateTest : public QObject
{
    Q_OBJECT

private slots:
    void everyExampleContinuesExactly()
    {
        for (const Example &example : examples()) {
            for (const Surroundings surroundings : {Surroundings::TestStand, Surroundings::Space}) {
                Game game(loadShip(example.path, parsed(puffText()).catalogue, surroundings));
                // From the design, from the middle of the start, and from 2 s to 4 s.
                for (const int ticks : {7, 31, 82, 120}) {
                    const auto [straight, resumed] = bothFutures(game, ticks);
                    QVERIFY2(straight == resumed, qPrintable(example.path));
                }
            }
        }
    }

    void aWaitWhosePartHasGoneContinues()
    {
        ShipDesign design = Firing::ofExample("nuclear").ship().design();
        std::ranges::find_if(design.startSequence, [](const SequenceStep &step) {
            return step.condition && step.condition->reading == "reactor.wall_temperature_k";
        })->target = "deleted.opening";
        Game game(GameState::withShip(builtInCatalogue(), design, Surroundings::TestStand));
        game.step();
        game.apply(SetThrottle{0, 0.6});
        const auto [straight, resumed] = bothFutures(game, 5);
        QCOMPARE(resumed, straight);
    }

    void aWreckedFairingStaysOff()
    {
        Firing firing(Rig().part("shroud", "fairing", {{"open", true}}));
        GameState wrecked = firing.run(0.1).game.state();
        const double bare = wrecked.player().mass();
        wrecked.player().parts[0].broken = true;
        Game game(afterTicks(wrecked, 1));
        const auto [straight, resumed] = bothFutures(game, 5);
        QCOMPARE(resumed, straight);
        QCOMPARE(game.state().player().mass(), bare);
    }

    void aRampAndAWaitContinue()
    {
        Game game(
            afterTicks(parsed(puffWith(R"("start_sequence": [ )"
                                       R"({"set": "tap.opening", "to": 0.1, "ramp_s": 1}, )"
                                       R"({"wait_s": 1.5, "set": "tap.opening", "to": 0.7}])")),
                       20));
        const auto [straight, resumed] = bothFutures(game, 100);
        QCOMPARE(resumed, straight);
        QCOMPARE(game.state().ships[0].value(1, u"opening"), 0.7);
    }

    void whatNamesADeletedPartIsLeftOutAndTheRestContinues()
    {
        for (const int ticks : {5, 20, 40, 70}) {
            Game game(afterTicks(
                parsed(
                    puffWith(R"("start_sequence": [ )"
                             R"({"wait_s": 0.2, "set": "jet.area_ratio", "to": 10, "ramp_s": 3}, )"
                             R"({"set": "jet.throat_m", "to": 0.003}, )"
                             R"({"wait_s": 0.31, "when": {"reading": "jet.thrust_n", "above": 1}, )"
                             R"("set": "tap.opening", "to": 0.5}, )"
                             R"({"wait_s": 0.5, "set": "jet.area_ratio", "to": 20}, )"
                             R"({"wait_s": 0.5, "set": "tap.opening", "to": 0, "ramp_s": 5}])")),
                ticks));
            game.apply(EditShip{.edit = {.removeParts = {"jet"}}});
            QVERIFY(!writeShip(game.state()).contains("jet."));
            const auto [straight, resumed] = bothFutures(game, 120);
            QCOMPARE(resumed, straight);
        }
    }

    void twoShipsAndTheirHoseContinue()
    {
        GameState state = parsed(puffText());
        const int other = state.addShip(parsed(puffText("2e6", "5e5")).ships[0].design());
        Game game(state);
        game.apply(ConnectHose{
            {.from = {0, "bottle", "gas"}, .to = {other, "bottle", "gas"}, .bore = 0.002}});
        for (const int ticks : {10, 10}) {
            const auto [straight, resumed] = bothFutures(game, ticks);
            QCOMPARE(resumed, straight);
        }
        QVERIFY(game.state().hoses[0].flow > 0);
    }

    void theHashFollowsTheStateAndNotTheWordingOrNumbering()
    {
        GameState state = afterTicks(parsed(puffText()), 5);
        state.log(0, "tap", Event::Kind::Warning, "too hot");
        GameState other = state;
        other.events.back().message = "zu heiß";
        ShipDesign renumbered = state.ships[0].design();
        renumbered.parts.back().order = renumbered.pipes.back().id = 99;
        other.ships[0].plan = std::make_shared<ShipPlan>(renumbered, *state.catalogue);
        QCOMPARE(stateHash(other), stateHash(state));
        QCOMPARE(parsed(writeShip(other)).events.back().message, "zu heiß");

        other.ships[0].deltaV = std::nextafter(other.ships[0].deltaV, 0);
        QVERIFY(stateHash(other) != stateHash(state));
    }

    void aReadingThatTheFileLacksStartsAfresh()
    {
        QCOMPARE(parsed(damaged(R"("thrust_n":[^,}]+)", R"("thrust_n":null)"))
                     .ships[0]
                     .value(2, u"thrust_n"),
                 0.0);
    }

    void stateFindsItsPlaceInAReorderedDesign()
    {
        Firing firing = Firing::ofExample("gas-generator");
        QJsonObject file = QJsonDocument::fromJson(writeShip(firing.run(8).game.state())).object();
        const auto reversed = [](const QJsonValue &list) {
            QJsonArray items;
            for (const auto &item : list.toArray())
                items.prepend(item);
            return items;
        };
        QJsonArray pipes;
        for (const auto &each : reversed(file["pipes"])) {
            QJsonObject pipe = each.toObject();
            pipe["path"] = reversed(pipe["path"]);
            pipes.append(pipe);
        }
        file["pipes"] = pipes;
        file["parts"] = reversed(file["parts"]);
        QJsonObject state = file["state"].toObject();
        QJsonObject ship = state.value("ships")[0].toObject();
        ship.remove("design"); // so that the state is taken to be of this design
        state["ships"] = QJsonArray{ship};
        file["state"] = state;
        Firing copy(parsed(QJsonDocument(file).toJson()));
        QVERIFY(copy.massError() < 1e-12);
        const int last = static_cast<int>(pipes.size()) - 1;
        for (int pipe = 0; pipe <= last; ++pipe)
            QCOMPARE(copy.pipeFlow(last - pipe), -firing.pipeFlow(pipe));
        for (size_t line = 0; line < firing.ship().lines.size(); ++line) {
            const Corner corner = firing.ship().plan->layout.junctions[line].corner;
            const int moved = copy.ship().plan->layout.corners.value(corner).junction;
            QVERIFY(copy.ship().lines[moved].behind == firing.ship().lines[line].behind);
        }
        VERIFY_CLOSE(copy.run(0.1).ship().thrust(), firing.run(0.1).ship().thrust(), 1e-3);
    }

    void aDamagedStateIsRefused()
    {
        VERIFY_REFUSED(parsed(damaged(R"("nitrogen":[^,}]+)", R"("nitrogen":-1)")),
                       ".nitrogen: -1");
        VERIFY_REFUSED(parsed(damaged(R"("nitrogen":)", R"("custard":)")), "\"custard\"");
        VERIFY_REFUSED(parsed(damaged(R"("runs": \[\s*\{[^}]*\},)", R"("runs": [)")),
                       "runs: has 1 items");
        VERIFY_REFUSED(parsed(damaged(R"("ticks": \d+)", R"("ticks": null)")),
                       "state.ticks: is missing");
        VERIFY_REFUSED(parsed(damaged(R"("opening":1)", R"("opening":1e9)")), "tuning.opening");
        VERIFY_REFUSED(parsed(damaged(R"("spin_rad_s":[^,}]+)", R"("spin_rad_s":1e300)")),
                       "spin_rad_s");
        VERIFY_REFUSED(parsed(damaged(R"("debris": ?false)", R"("debris":true)")), "be debris");
        VERIFY_REFUSED(parsed(damaged(R"("id":"tap")", R"("id":"other")")), "\"other\"");
        VERIFY_REFUSED(parsed(damaged(R"("id":"tap")", R"("id":"jet")")), "parts[1]");
        VERIFY_REFUSED(parsed(damaged(R"("toward":\[[^\]]*\])", R"("toward":[50,50,0])")),
                       "runs[0]: is not in the design");
        VERIFY_REFUSED(
            parsed(
                damaged(R"("hoses": \[\])",
                        R"("hoses": [{"bore_m": 0.1, "length_m": 1, )"
                        R"("flow_kg_s": 0, "from": {"ship": 0, "part": "tap", "port": "inlet"}, )"
                        R"("to": {"ship": 0, "part": "tap", "port": "side"}}])")),
            "tap.side");
    }

    void anyOneNumberChangedIsRefusedOrRuns()
    {
        const QString saved = writeShip(afterTicks(parsed(puffText()), 10));
        const QRegularExpression number(R"((?<=[:,\[ ])-?\d[\d.e+-]*)");
        const QStringList strange{"0", "-1", "1e-300", "3", "1e12", "\"x\"", "[]"};
        int refused = 0;
        int ran = 0;
        for (const QRegularExpressionMatch &match : number.globalMatch(saved)) {
            for (const QString &value : strange) {
                const QByteArray json =
                    QString(saved)
                        .replace(match.capturedStart(), match.capturedLength(), value)
                        .toUtf8();
                if (!refusalOf([&] { parsed(json); }).isEmpty()) {
                    ++refused;
                    continue;
                }
                const double mass = afterTicks(parsed(json), 3).storedMass();
                QVERIFY2(mass >= 0, qPrintable(saved.mid(match.capturedStart() - 40, 40) + value));
                ++ran;
            }
        }
        QVERIFY(refused > 100 && ran > 100);
    }
};

HARDSTART_TEST(SavedStateTest)
#include "saved_state_test.moc"
