// Each step takes a parsed file from one version to the next. The steps of a release never change,
// and the frozen files in the tests hold them to that.
#include "core/storage/migrations.h"

#include "core/parts/part_behaviour.h"
#include "core/storage/design_json.h"
#include "core/units/names.h"

#include <QJsonArray>

namespace hardstart {
namespace {

/// An object with some members replaced, however the file spells their keys. Null removes one.
QJsonValue with(const JsonNode &node, const QJsonObject &changes)
{
    if (!node.value().isObject())
        return node.value(); // for the reader to refuse
    QJsonObject object = node.value().toObject();
    for (const QString &key : object.keys()) {
        if (indexOfName(key, changes.keys()) >= 0)
            object.remove(key);
    }
    for (auto change = changes.begin(); change != changes.end(); ++change) {
        if (!change.value().isNull())
            object.insert(change.key(), change.value());
    }
    return object;
}

/// Version 1 stored state by position, and had one automatic rating for a whole ship.
class NamedState
{
    Q_DECLARE_TR_FUNCTIONS(NamedState)

public:
    static QJsonValue of(const JsonNode &file, const Catalogue &catalogue)
    {
        const JsonNode state = file.peek("state");
        if (!state)
            return file.value();
        const NamedState step(catalogue);
        QJsonArray ships;
        for (const JsonNode &ship : state.peek("ships").items(limits::ships))
            ships.append(step.ship(ship, ships.isEmpty() ? file : ship.peek("design")));
        const QJsonValue campaign = step.items(state.peek("campaign"));
        return with(file, {{"state", with(state, {{"ships", ships}, {"campaign", campaign}})}});
    }

private:
    explicit NamedState(const Catalogue &catalogue) : m_catalogue(catalogue) {}

    static std::vector<JsonNode> itemsOf(const JsonNode &list, qsizetype count)
    {
        std::vector<JsonNode> items = list.items(limits::pathCorners);
        if (std::ssize(items) != count) {
            list.fail(tr("has %1 items where the design needs %2; remove \"state\" to start afresh")
                          .arg(items.size())
                          .arg(count));
        }
        return items;
    }

    /// An empty name drops its item.
    static QJsonObject named(const JsonNode &list, const QStringList &names)
    {
        QJsonObject object;
        const std::vector<JsonNode> items = itemsOf(list, names.size());
        for (qsizetype index = 0; index < names.size(); ++index)
            object.insert(names[index], items[index].value());
        object.remove(QString());
        return object;
    }

    static QJsonValue part(const JsonNode &node, const PartType &type, const QJsonValue &rating)
    {
        const Wiring &wiring = type.behaviour->wiring;
        QStringList elements = wiring.elementNames(type);
        QJsonValue readings = node.peek("readings").value();
        if (wiring.hasReservoir()) { // a tank had a fourth element, and a reading, to count volume
            elements.insert(3, QString());
            readings = with(node.peek("readings"), {{"drawn_m3", {}}});
        }
        return with(node, {{"stores", named(node.peek("stores"), wiring.stores)},
                           {"pressures_pa", named(node.peek("pressures_pa"), wiring.nodeNames())},
                           {"flows_kg_s", named(node.peek("flows_kg_s"), elements)},
                           {"readings", readings},
                           {"auto_rating_pa", rating}});
    }

    QJsonValue ship(const JsonNode &node, const JsonNode &stated) const
    {
        QJsonObject plumbing;
        for (const char *key : {"parts", "pipes"})
            plumbing.insert(key, stated.peek(key).value());
        const ShipDesign design =
            readDesign(stated.holding(plumbing).fields(designKeys()), m_catalogue);
        const PipeLayout layout(design);
        const double rating = node.peek("default_rating_pa").number(0, 1e30);

        QJsonArray parts;
        for (const JsonNode &each : itemsOf(node.peek("parts"), std::ssize(design.parts)))
            parts.append(part(each, *design.parts[parts.size()].type, rating));
        QJsonArray lines;
        for (const JsonNode &line : itemsOf(node.peek("lines"), std::ssize(layout.junctions))) {
            lines.append(with(line, {{"at", cornerToJson(layout.junctions[lines.size()].corner)},
                                     {"auto_rating_pa", rating}}));
        }
        QJsonArray runs;
        for (const JsonNode &each : itemsOf(node.peek("runs"), std::ssize(layout.runs))) {
            const PipeLayout::Run &run = layout.runs[runs.size()];
            runs.append(with(each, {{"from", cornerToJson(layout.junctions[run.from].corner)},
                                    {"toward", cornerToJson(run.afterFrom)}}));
        }
        return with(
            node, {{"parts", parts}, {"lines", lines}, {"runs", runs}, {"default_rating_pa", {}}});
    }

    /// Spare parts lie in the hold, and in each contact's stock.
    QJsonValue items(const JsonNode &node) const
    {
        if (node.value().isArray()) {
            QJsonArray all;
            for (const JsonNode &each : node.items())
                all.append(items(each));
            return all;
        }
        if (const JsonNode type = node.peek("type")) {
            const PartType &found = *type.blame([&] { return &m_catalogue.partType(type.text()); });
            return with(node, {{"state", part(node.peek("state"), found, {})}});
        }
        QJsonObject changes;
        for (const char *key : {"hold", "contacts", "stock"}) {
            if (const JsonNode list = node.peek(key))
                changes.insert(key, items(list));
        }
        return with(node, changes);
    }

    const Catalogue &m_catalogue;
};

/// From version 1 on.
constexpr std::array steps{NamedState::of};
static_assert(steps.size() + 1 == shipFileVersion);

} // namespace

JsonNode migrated(const JsonNode &file, const Catalogue &catalogue)
{
    JsonNode newest = file;
    for (qint64 version = file.peek("version").integer(1, shipFileVersion);
         version < shipFileVersion; ++version)
        newest = newest.holding(with(newest.holding(steps[version - 1](newest, catalogue)),
                                     {{"version", version + 1}}));
    return newest;
}

} // namespace hardstart
