#include "core/storage/mod_records.h"

#include "core/base/names.h"

#include <QSet>

#include <ranges>

namespace hardstart {
namespace {

struct ModRecordsText {
    Q_DECLARE_TR_FUNCTIONS(ModRecords)
};

/// Every key and string that could be a name. A player's own words are left out.
void gather(const QJsonValue &value, QSet<QString> &words)
{
    static const QStringList prose{"name", "description", "id",     "tags",  "text",
                                   "help", "message",     "script", "events"};
    const auto add = [&](const QString &word) {
        words.insert(word.startsWith("burnt ") ? word.section(' ', 1) : word.toLower());
    };
    if (value.isString())
        add(value.toString());
    const QJsonArray items = value.toArray();
    for (const QJsonValueConstRef item : items)
        gather(item, words);
    const QJsonObject object = value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (prose.contains(entry.key()))
            continue;
        add(entry.key());
        gather(entry.value(), words);
    }
}

/// Finds what a file uses, and what that uses in turn.
class Usage
{
public:
    Usage(const QJsonObject &file, const Catalogue &catalogue) : m_fluids(catalogue.fluids)
    {
        gather(file, m_inFile);
    }

    /// Ask for each mod before those that it depends on.
    QJsonObject declarationsFrom(const Mod &mod)
    {
        // Each list may name only what is in the lists after it.
        static const std::vector<std::pair<QString, QString>> lists{{"parts", "type"},
                                                                    {"pipes", "kind"},
                                                                    {"materials", "material"},
                                                                    {"reactions", ""},
                                                                    {"fluids", "fluid"}};
        QJsonObject declared;
        for (const auto &[list, nameKey] : lists) {
            QJsonArray used;
            for (const auto &each : mod.content[list].toArray()) {
                if (isUsed(mod, each.toObject(), nameKey)) {
                    used.append(each);
                    gather(each, m_inDeclarations);
                }
            }
            if (!used.isEmpty())
                declared.insert(list, used);
        }
        return declared;
    }

private:
    bool isUsed(const Mod &mod, const QJsonObject &entry, const QString &nameKey) const
    {
        if (nameKey.isEmpty()) {
            return std::ranges::all_of(
                std::array{entry["fuel"], entry["oxidiser"]}, [this](const QJsonValue &fluid) {
                    return !fluid.isString() ||
                           m_inFile.contains(m_fluids[m_fluids.find(fluid.toString())].name);
                });
        }
        const QString own = entry[nameKey].toString();
        const bool mayBeNamedByOthers = nameKey == "fluid" || nameKey == "material";
        return m_inFile.contains(mod.fullName(own)) ||
               (mayBeNamedByOthers &&
                (m_inDeclarations.contains(own) || m_inDeclarations.contains(mod.fullName(own))));
    }

    const FluidTable &m_fluids;
    QSet<QString> m_inFile;
    QSet<QString> m_inDeclarations;
};

} // namespace

QJsonArray modRecordsFor(const QJsonObject &file, const Catalogue &catalogue)
{
    if (catalogue.mods.empty())
        return {};
    Usage usage(file, catalogue);
    QJsonArray records;
    for (const Mod &mod : catalogue.mods | std::views::reverse) {
        if (const QJsonObject declared = usage.declarationsFrom(mod); !declared.isEmpty())
            records.prepend(
                QJsonObject{{"id", mod.id}, {"version", mod.version}, {"declares", declared}});
    }
    return records;
}

std::vector<std::pair<QString, JsonNode>> missingMods(const JsonNode &records,
                                                      const Catalogue &catalogue)
{
    std::vector<std::pair<QString, JsonNode>> missing;
    for (const JsonNode &record : records.items(limits::mods)) {
        const JsonNode stated =
            record.value().isString() ? record : record.fields({"id", "version", "declares"})["id"];
        if (const QString id = stated.text().trimmed().toLower(); !catalogue.mod(id))
            missing.emplace_back(id, record);
    }
    return missing;
}

void requireMods(const JsonNode &records, const Catalogue &catalogue)
{
    QStringList names;
    for (const auto &[id, record] : missingMods(records, catalogue))
        names << inQuotes(id);
    if (!names.isEmpty()) {
        records.fail(
            ModRecordsText::tr("it needs a mod that is not loaded: %1. Switch it on under Tools, "
                               "Mods, or give its folder with --mods")
                .arg(names.join(", ")));
    }
}

QString changedMod(const JsonNode &records, const Catalogue &catalogue)
{
    for (const auto &each : records.value().toArray()) {
        const QJsonObject record = each.toObject();
        const Mod *mod = catalogue.mod(record["id"].toString());
        const QJsonObject declared = mod ? record["declares"].toObject() : QJsonObject();
        for (const QString &list : declared.keys()) {
            const QJsonArray now = mod->content[list].toArray();
            for (const auto &entry : declared[list].toArray()) {
                if (!now.contains(entry))
                    return mod->id;
            }
        }
    }
    return {};
}

} // namespace hardstart
