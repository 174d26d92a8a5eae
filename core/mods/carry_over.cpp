#include "core/mods/carry_over.h"

#include "core/base/files.h"
#include "core/base/names.h"
#include "core/mods/mod_format.h"
#include "core/scripting/catalogue_loader.h"
#include "core/state/editing.h"
#include "core/storage/mod_records.h"
#include "core/storage/ship_file.h"
#include "core/storage/tunable_json.h"

#include <QJsonDocument>

namespace hardstart {
namespace {

struct CarryOverText {
    Q_DECLARE_TR_FUNCTIONS(CarryOver)
};

bool fits(const PartType &type, const QString &name, const QJsonValue &value)
{
    const int index = type.tunableIndex(name);
    try {
        return index >= 0 && std::isfinite(tunableFromJson(type.tunables[index], {value, {}}));
    } catch (const InputError &) {
        return false;
    }
}

QJsonArray withSettingsThatFit(const QJsonArray &parts, const Catalogue &catalogue)
{
    QJsonArray kept;
    for (const auto &each : parts) {
        QJsonObject part = each.toObject();
        const PartType &type = catalogue.partType(part["type"].toString());
        for (const char *key : {"tuning", "contents"}) {
            QJsonObject settings = part[key].toObject();
            for (const QString &name : settings.keys()) {
                if (!modOf(type.name).isEmpty() && !fits(type, name, settings[name]))
                    settings.remove(name);
            }
            part[key] = settings;
        }
        kept.append(part);
    }
    return kept;
}

} // namespace

QStringList modsMissingFrom(const Catalogue &catalogue, const QString &shipPath)
{
    QStringList ids;
    try {
        for (const auto &[id, record] :
             missingMods(JsonNode::parse(readFile(shipPath)).peek("mods"), catalogue))
            ids << id;
    } catch (const InputError &) {
        return {}; // whoever opens it will say what is wrong
    }
    return ids;
}

std::shared_ptr<const Catalogue> withPlaceholders(const std::shared_ptr<const Catalogue> &catalogue,
                                                  const QByteArray &shipFile)
{
    const JsonNode records = JsonNode::parse(shipFile).peek("mods");
    std::vector<Mod> mods = catalogue->mods;
    for (const auto &[id, record] : missingMods(records, *catalogue)) {
        if (!record.peek("declares"))
            requireMods(records, *catalogue);
        if (std::ranges::count(mods, id, &Mod::id) > 0)
            record.fail(CarryOverText::tr("%1 is given twice").arg(inQuotes(id)));
        mods.push_back(
            {.id = shape::name(record.peek("id")).toString(),
             .version = modformat::version(record.peek("version")).toString(),
             .name = id,
             .content = shape::object(modformat::lists())(record.peek("declares")).toObject()});
        mods.back().content.remove("finds");
        mods.back().content.remove("hails");
    }
    return mods.size() == catalogue->mods.size() ? catalogue : loadCatalogue(std::move(mods));
}

bool declareTheSame(const Catalogue &a, const Catalogue &b)
{
    return std::ranges::equal(a.mods, b.mods, [](const Mod &first, const Mod &second) {
        return first.id == second.id && first.content == second.content;
    });
}

GameState carriedOver(const GameState &game, const std::shared_ptr<const Catalogue> &catalogue)
{
    GameState started = game;
    std::ranges::for_each(started.ships, restartScripts);
    const QByteArray saved = writeShip(started);
    const std::shared_ptr<const Catalogue> whole = withPlaceholders(catalogue, saved);
    try {
        return parseShip(saved, whole, game.surroundings);
    } catch (const InputError &) {
        if (!game.isSandbox() || game.ships.size() > 1)
            throw; // a restart would lose more than a test firing
    }
    QJsonObject file = QJsonDocument::fromJson(saved).object();
    file.remove("state");
    file["parts"] = withSettingsThatFit(file["parts"].toArray(), *whole);
    return parseShip(QJsonDocument(file).toJson(), whole, game.surroundings);
}

} // namespace hardstart
