#include "tests/fuzz/readers.h"

#include "core/base/files.h"
#include "core/lessons/lesson.h"
#include "core/missions/scenario.h"
#include "core/mods/carry_over.h"
#include "core/scripting/catalogue_loader.h"
#include "core/storage/scenario_reader.h"
#include "editor/assembly.h"
#include "tests/support/modding.h"
#include "tests/support/refusal.h"
#include "tests/support/rig.h"
#include "tests/support/sample_files.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace hardstart::testing {
namespace {

constexpr Surroundings stand = Surroundings::TestStand;
constexpr qint64 largestSample = 60'000; // bytes

const std::shared_ptr<const Catalogue> &builtIn()
{
    static const std::shared_ptr<const Catalogue> catalogue = loadCatalogue();
    return catalogue;
}

QByteArrayList filesIn(const QString &folder)
{
    QByteArrayList files;
    for (const QFileInfo &file : QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name)) {
        if (file.size() <= largestSample)
            files << readFile(file.filePath());
    }
    return files;
}

QString fileWith(const QByteArray &bytes)
{
    static const QTemporaryDir folder;
    QFile file(folder.filePath("input.json"));
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        throw std::runtime_error("cannot write a temporary file");
    return file.fileName();
}

/// Whatever opens must run, and save as something that opens.
QString use(const GameState &game)
{
    return refusalOf([&] { parseShip(writeShip(afterTicks(game, 3)), game.catalogue, stand); });
}

QByteArrayList ships()
{
    return filesIn(":/ships") + filesIn(":/mods/example/ships") + QByteArrayList{puffText()};
}

QByteArrayList saves()
{
    QByteArrayList all{readFile(samplePath("frozen/run-2.json"))};
    for (const char *name : {"cold-gas", "gas-generator", "example:scripted-throttle"})
        all << writeShip(
            afterTicks(loadShip(findShip(name, *withExampleMod()), withExampleMod(), stand), 200));
    for (const Example &scenario : scenarios())
        all << writeShip(afterTicks(loadScenario(scenario.path, builtIn()).game, 30));
    return all;
}

/// As version 1 stored them, so that each goes through the migrations.
QByteArrayList oldFiles()
{
    QByteArrayList all = filesIn(samplePath("frozen/engines-1"));
    for (const char *name : {"ship", "save", "flight", "ascent", "run", "modded"})
        all << readFile(samplePath(QString("frozen/%1-1.json").arg(name)));
    return all;
}

QString readShip(const QByteArray &bytes)
{
    return use(parseShip(bytes, withPlaceholders(builtIn(), bytes), stand));
}

QByteArrayList lessons()
{
    return filesIn(":/lessons") + filesIn(":/scenarios");
}

QString readLesson(const QByteArray &bytes)
{
    const QString path = fileWith(bytes);
    return use(isScenario(path) ? loadScenario(path, builtIn()).game
                                : loadLesson(path, builtIn()).game);
}

QByteArrayList assemblies()
{
    return filesIn(":/ships");
}

QString paste(const QByteArray &bytes)
{
    Game game(Rig().with(builtIn()).part("tank", "tank", {}, placedAt(90, 90)).build());
    const ShipPlan &plan = *game.state().player().plan;
    game.apply(EditShip{0, inserting(plan, readAssembly(bytes, builtIn()))});
    return use(game.state());
}

/// The example mod's data files in one object, by name.
QByteArrayList mods()
{
    QJsonObject files;
    for (const QFileInfo &file : QDir(":/mods/example").entryInfoList({"*.json"}, QDir::Files))
        files.insert(file.baseName(), JsonNode::parse(readFile(file.filePath())).value());
    return {QJsonDocument(files).toJson()};
}

QString readMod(const QByteArray &bytes)
{
    TestMod mod;
    const QJsonObject files = QJsonDocument::fromJson(bytes).object();
    for (const QString name : {"mod", "parts", "pipes", "fluids", "finds"})
        mod.file(name + ".json", (files[name].isArray() ? QJsonDocument(files[name].toArray())
                                                        : QJsonDocument(files[name].toObject()))
                                     .toJson());
    for (const QString folder : {"scripts/", "art/"}) {
        for (const QFileInfo &file : QDir(":/mods/example/" + folder).entryInfoList(QDir::Files))
            mod.file(folder + file.fileName(), readFile(file.filePath()));
    }
    const std::shared_ptr<const Catalogue> catalogue = mod.load();
    return use(parseShip(filesIn(":/mods/example/ships").front(), catalogue, stand));
}

/// Each is a list of lines, as in a ship file.
QByteArrayList scripts()
{
    const QJsonValue parts =
        QJsonDocument::fromJson(filesIn(":/mods/example/ships").front())["parts"];
    QByteArrayList all{
        R"json({"script": ["memory.n = (memory.n or 0) + #ship.parts{type = 'valve'}", "print(memory.n)"]})json",
        R"json({"script": ["local t = {}", "for i = 1, 99 do t[i] = ('x'):rep(i) end", "part.output = #t"]})json"};
    for (const QJsonValue part : parts.toArray()) {
        if (!part["script"].isUndefined())
            all << QJsonDocument(QJsonObject{{"script", part["script"]}}).toJson();
    }
    return all;
}

QString runScript(const QByteArray &bytes)
{
    return use(Rig()
                   .with(builtIn())
                   .part("cell", "battery")
                   .part("venturi", "valve", {}, {{"tags", QJsonArray{"throttle"}}})
                   .part("computer", "flight-computer", {},
                         {{"script", JsonNode::parse(bytes).value()["script"]}})
                   .build());
}

QByteArrayList quantities()
{
    return {"35 bar", "2,5 MPa", "-40 °C", "1e-3kg/s", " 12 % ", "3 000,5 psi", "90°", "1 h"};
}

QString readQuantity(const QByteArray &bytes)
{
    for (int index = 0; index <= static_cast<int>(Quantity::Inertia); ++index) {
        for (const QLocale &locale : {QLocale::c(), QLocale(QLocale::German)}) {
            const auto quantity = static_cast<Quantity>(index);
            double value = 0;
            refusalOf([&] { value = parseValue(QString::fromUtf8(bytes), quantity, 1, locale); });
            if (!std::isfinite(value))
                return "it reads as " + formatValue(value, quantity, locale);
        }
    }
    return {};
}

} // namespace

const std::vector<Reader> &readers()
{
    static const std::vector<Reader> all{
        {"ship", ships, readShip},         {"save", saves, readShip},
        {"migration", oldFiles, readShip}, {"mod", mods, readMod},
        {"script", scripts, runScript},    {"lesson", lessons, readLesson},
        {"paste", assemblies, paste},      {"quantity", quantities, readQuantity}};
    return all;
}

} // namespace hardstart::testing
