#include "core/analysis/design_report.h"
#include "core/base/names.h"
#include "core/game/scenario_player.h"
#include "core/piloting/instruments.h"
#include "core/piloting/rating.h"
#include "core/scripting/catalogue_loader.h"
#include "core/storage/scenario_reader.h"
#include "core/storage/ship_file.h"
#include "tests/support/flying.h"
#include "tests/support/modding.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

/// Of every reading and tunable of the game's own parts.
QStringList builtInNames(const Catalogue &catalogue)
{
    QStringList names;
    for (const PartType &type : catalogue.partTypes)
        names << namesOf(type.readings) << namesOf(type.tunables);
    names.removeDuplicates();
    return names;
}

/// A mod's part with each name that its base lacks, as a reading or a tunable by chance.
QJsonObject borrower(const QString &id, const PartType *base, const QStringList &names,
                     QRandomGenerator &random)
{
    QJsonArray readings;
    QJsonArray tunables;
    for (const QString &name : names) {
        if (base && (base->readingIndex(name) >= 0 || base->tunableIndex(name) >= 0))
            continue;
        if (random.bounded(2) == 0)
            readings.append(QJsonObject{{"reading", name}, {"initial", 1}});
        else
            tunables.append(QJsonObject{{"tunable", name}, {"initial", 1}});
    }
    QJsonObject part{{"type", id}, {"name", id}, {"readings", readings}, {"tunables", tunables}};
    if (base)
        part.insert("like", base->name);
    return part;
}

/// With one more part, on hull of its own that is joined to the rest.
GameState withPart(const GameState &start, const PartType &type)
{
    ShipDesign design = start.player().design();
    const Tile edge = *start.player().plan->hull.rbegin();
    for (int step = 1; step <= 4; ++step)
        design.hull.insert({edge.q + step, edge.r});
    design.parts.push_back({.id = "extra",
                            .order = design.parts.back().order + 1,
                            .type = &type,
                            .placement = {{edge.q + 4, edge.r}},
                            .tuning = type.initialTuning()});
    Game game(start);
    game.apply(EditShip{start.playerId, difference(start.player().design(), design)});
    return game.state();
}

/// All that asks what parts can do, as numbers.
std::vector<double> figuresOf(const GameState &start)
{
    Game game(start);
    game.apply(RateEngines{start.playerId});
    game.apply(
        SetGroup{start.playerId, game.subject().plan->rigging().mainControl()->group.name, 1});
    for (int tick = 0; tick < 20; ++tick)
        game.step();
    const GameState loaded =
        parseShip(writeShip(game.state()), start.catalogue, start.surroundings);
    const Ship &ship = loaded.player();
    const Instruments shown = Instruments::of(loaded, ship);
    return {ship.thrust(),    ship.mass(),  loaded.storedEnergy(), deltaVLeft(ship),
            shown.propellant, shown.charge, shown.capacity,        shown.settled.value_or(-1)};
}

} // namespace

/// A mod may call its values anything, and the game takes none of them for its own.
class BorrowedNamesTest : public QObject
{
    Q_OBJECT

private slots:
    void aPartBehavesAsItsBaseWhateverItsValuesAreCalled()
    {
        const auto plain = loadCatalogue();
        const QStringList names = builtInNames(*plain);
        QVERIFY(names.size() > 100);
        QRandomGenerator random(15);
        QJsonArray parts;
        for (const PartType &base : plain->partTypes) {
            if (!base.programmable)
                parts.append(borrower(base.name, &base, names, random));
        }
        TestMod mod;
        const auto catalogue = mod.file("parts.json", QJsonDocument(parts).toJson()).load();
        const GameState start = loadScenario(findScenario("moon-landing"), catalogue).game;
        for (const PartType &type : catalogue->partTypes) {
            if (type.like.isEmpty())
                continue;
            QVERIFY2(figuresOf(withPart(start, type)) ==
                         figuresOf(withPart(start, catalogue->partType(type.like))),
                     qPrintable(type.name));
        }
    }

    void aPartOfItsOwnIsInertWhateverItsValuesAreCalled()
    {
        const QStringList names = builtInNames(*loadCatalogue());
        QRandomGenerator random(16);
        QJsonArray parts{QJsonObject{{"type", "blank"}, {"name", "Blank"}}};
        for (int index = 0; index < 8; ++index)
            parts.append(borrower(QString("part-%1").arg(index), nullptr, names, random));
        TestMod mod;
        const auto catalogue = mod.file("parts.json", QJsonDocument(parts).toJson()).load();
        const GameState start = loadScenario(findScenario("moon-landing"), catalogue).game;
        const std::vector<double> expected =
            figuresOf(withPart(start, catalogue->partType("test:blank")));
        for (int index = 0; index < 8; ++index) {
            const PartType &type = catalogue->partType(QString("test:part-%1").arg(index));
            QCOMPARE(figuresOf(withPart(start, type)), expected);
        }
    }

    void aReadingCalledCalmDoesNotSpoilTheMoonLanding()
    {
        TestMod mod;
        mod.file("parts.json",
                 R"([{"type": "part", "name": "Part", "mass_kg": 0.01, "like": "pressure-gauge",
                      "readings": [{"reading": "calm"}]}])");
        const auto catalogue = mod.load();
        Scenario scenario = loadScenario(findScenario("moon-landing"), catalogue);
        scenario.game = withPart(scenario.game, catalogue->partType("test:part"));
        QVERIFY(missionOf(play(scenario)).isWon());
    }
};

HARDSTART_TEST(BorrowedNamesTest)
#include "borrowed_names_test.moc"
