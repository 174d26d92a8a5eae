#include "core/base/files.h"
#include "core/explorer/generation/sector.h"
#include "core/explorer/order.h"
#include "core/explorer/rule_book.h"
#include "core/piloting/rating.h"
#include "core/storage/ship_file.h"
#include "tests/support/exploring.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"
#include "tests/support/sample_files.h"

#include <QDir>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

/// One of each kind, for the player's ship.
template <size_t... index>
std::vector<Command> everyCommand(std::index_sequence<index...>)
{
    const auto made = []<size_t each>() -> Command {
        using Kind = std::variant_alternative_t<each, Command>;
        if constexpr (std::is_same_v<Kind, ModeOrder>)
            return explorer::Jettison{};
        else
            return Kind{};
    };
    return {made.template operator()<index>()...};
}

std::vector<Command> everyCommand()
{
    return everyCommand(std::make_index_sequence<std::variant_size_v<Command>>());
}

/// The Tub, with a start sequence that asks for a twentieth of its throat. A found part goes down
/// to a quarter.
Firing overreachingTub()
{
    Firing run(freshRun());
    ShipDesign design = run.ship().design();
    const PartDesign &nozzle = design.parts.at(design.partIndex("main"));
    const double throat = nozzle.tuning.at(nozzle.type->tunableIndex(u"throat_m"));
    design.startSequence = {{.target = "main.throat_m", .value = throat / 20},
                            {.target = "tap.opening", .value = 1}};
    design.controls = {{.name = "Engine", .sequenced = true, .main = true}};
    design.stopSequence = {{.target = "tap.opening", .value = 0}};
    run.game.apply(EditShip{run.ship().id, difference(run.ship().design(), design)});
    return run;
}

} // namespace

class GameTest : public QObject
{
    Q_OBJECT

private slots:
    void explorerRefusesWhatItDoesNotList()
    {
        const GameState start = freshRun();
        int refused = 0;
        for (const Command &command : everyCommand()) {
            const bool isPower =
                refusalOf([&] { Game(start).apply(command); }).contains("sandbox power");
            const bool makesSomethingFromNothing =
                isOneOf<Repair, SetUnbreakable, SetSurroundings, Service, Relocate, Restart,
                        Substitute, LaunchAnother, SwitchShip>(command);
            QCOMPARE(isPower, makesSomethingFromNothing);
            refused += isPower ? 1 : 0;
        }
        QCOMPARE(refused, 9);
    }

    void theSandboxTakesNoModesOrders()
    {
        Game game(parsed(puffText()));
        VERIFY_REFUSED(game.apply(explorer::Jettison{{"bottle"}}), "this kind of game");
    }

    void aForecastKeepsThePartsLimits()
    {
        Firing run = overreachingTub();
        const double forecast = rateEngines(run.game.state(), run.ship()).thrust.length();
        GameState unlimited = run.game.state();
        unlimited.player().limits.clear();
        QVERIFY(rateEngines(unlimited, unlimited.player()).thrust.length() < 0.1 * forecast);

        run.game.apply(RunSequence{run.ship().id, SequenceKind::Start});
        VERIFY_CLOSE(forecast, run.run(1.25).ship().thrust(), 0.02);
    }

    void limitsOutlastASave()
    {
        const GameState run = overreachingTub().game.state();
        Firing loaded(parseShip(writeShip(run), run.catalogue, Surroundings::Space));
        const double found = loaded["main.throat_m"];
        loaded.game.apply(RunSequence{loaded.ship().id, SequenceKind::Start});
        VERIFY_CLOSE(loaded.run(0.1)["main.throat_m"], found / 4, 1e-12);
    }

    void filesInTheWorkingFolderDoNotReachExplorer()
    {
        const QByteArray expected = writeShip(freshRun(3));
        const QTemporaryDir folder;
        const auto goBack = qScopeGuard([was = QDir::currentPath()] { QDir::setCurrent(was); });
        QVERIFY(QDir::setCurrent(folder.path()));
        for (const explorer::Recipe &recipe : explorer::rules().recipes)
            writeFile(recipe.example, "a shopping list");
        QCOMPARE(writeShip(freshRun(3)), expected);
    }

    void aBandThatCannotBeBuiltLeavesNoTrace()
    {
        // Every drive is refused, after any store or rock before it in the band has been added.
        for (quint32 seed = 1; seed <= 6; ++seed) {
            GameState start = freshRun(seed);
            explorer::Campaign &campaign = explorer::campaignOf(start);
            for (ShipDesign &example : campaign.examples)
                example.parts.push_back(example.parts.at(example.partIndex("main")));
            start.player().body.position.y = explorer::rules().depthOf(0);
            Game game(start);
            for (int tries = 0; tries < 2; ++tries) {
                QVERIFY(!refusalOf([&] { game.step(); }).isEmpty());
                QVERIFY(!game.world().solvedPlumbing());
                QCOMPARE(game.state().ships.size(), start.ships.size());
                QCOMPARE(explorer::campaignOf(game.state()).bands, campaign.bands);
                QCOMPARE(explorer::campaignOf(game.state()).contacts.size(),
                         campaign.contacts.size());
            }
            QVERIFY(!provenShip(game.state()).isEmpty());
        }
    }

    void aShipsIdIsNeverGivenAgain()
    {
        GameState game = afterTicks(parsed(puffText()), 1);
        const ShipDesign design = game.player().design();
        std::set<int> given{game.playerId};
        for (int round = 0; round < 3; ++round) {
            const int id = game.addShip(design);
            QVERIFY(given.insert(id).second);
            game.removeShip(id);
            game = parseShip(writeShip(game), game.catalogue, game.surroundings);
        }
    }

    void thePlayerNeedNotBeTheFirstShip()
    {
        GameState game = craft("lander").game.state();
        game.playerId = game.addShip(parsed(puffText()).player().design());
        const QString name = game.player().design().name;
        QCOMPARE(
            parseShip(writeShip(game), game.catalogue, game.surroundings).player().design().name,
            name);
        Game played(game);
        played.apply(Relocate{});
        QCOMPARE(played.state().ships.size(), 1U);
        QCOMPARE(played.subject().design().name, name);
    }

    void motionTooWildToSaveAgainIsRefused()
    {
        GameState game = afterTicks(parsed(puffText()), 1);
        game.player().body.angularMomentum = 1e30;
        VERIFY_REFUSED(parseShip(writeShip(game), game.catalogue, game.surroundings),
                       "state.ships[0].body: spins");
    }
};

HARDSTART_TEST(GameTest)
#include "game_test.moc"
