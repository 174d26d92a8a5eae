#include "core/mods/shape.h"

#include "core/base/names.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QRegularExpression>

namespace hardstart::shape {
namespace {

struct ShapeText {
    Q_DECLARE_TR_FUNCTIONS(Shape)
};

QString matching(const JsonNode &node, const QRegularExpression &pattern, const QString &wanted)
{
    const QString word = node.text().trimmed().toLower();
    if (!pattern.match(word).hasMatch())
        node.fail(ShapeText::tr("should be %1, not %2").arg(wanted, inQuotes(node.text())));
    return word;
}

} // namespace

QJsonValue text(const JsonNode &node)
{
    return node.text().trimmed();
}

QJsonValue flag(const JsonNode &node)
{
    return node.flag();
}

QJsonValue name(const JsonNode &node)
{
    static const QRegularExpression pattern("^[a-z][a-z0-9_-]{0,39}$");
    return matching(node, pattern,
                    ShapeText::tr(R"(a name of up to 40 letters, digits, "-" and "_")"));
}

QJsonValue colour(const JsonNode &node)
{
    static const QRegularExpression pattern("^#[0-9a-f]{6}$");
    return matching(node, pattern, ShapeText::tr(R"(a colour such as "#3d9bff")"));
}

QJsonValue scalar(const JsonNode &node)
{
    return node.value().isBool() || node.value().isDouble() ? node.value() : text(node);
}

Shape number(double least, double most, Quantity quantity)
{
    return [=](const JsonNode &node) { return node.measure(quantity, least, most); };
}

Shape whole(int least, int most)
{
    return [=](const JsonNode &node) { return node.integer(least, most); };
}

Shape oneOf(QStringList words)
{
    return [words = std::move(words)](const JsonNode &node) {
        return words[node.choice(ShapeText::tr("word"), words)];
    };
}

Shape orNull(Shape shape)
{
    return [shape = std::move(shape)](const JsonNode &node) {
        return node ? shape(node) : QJsonValue();
    };
}

Shape object(std::vector<Key> keys)
{
    return [keys = std::move(keys)](const JsonNode &node) {
        const JsonFields fields = node.fields(namesOf(keys));
        QJsonObject clean;
        for (const Key &key : keys) {
            if (const JsonNode value = fields[key.name])
                clean.insert(key.name, key.shape(value));
            else if (key.need == Required)
                value.fail(ShapeText::tr("is missing"));
        }
        return clean;
    };
}

Shape mapOf(Shape value)
{
    return [value = std::move(value)](const JsonNode &node) {
        const QStringList keys = node.value().toObject().keys();
        if (keys.size() > limits::modEntries)
            node.fail(ShapeText::tr("has more than %1 entries").arg(limits::modEntries));
        QJsonObject clean;
        for (const auto &[index, member] : node.members(keys))
            clean.insert(keys[index].trimmed().toLower(), value(member));
        return clean;
    };
}

Shape row(std::vector<Shape> items)
{
    return [items = std::move(items)](const JsonNode &node) {
        const std::vector<JsonNode> given = node.items();
        if (given.size() != items.size())
            node.fail(
                ShapeText::tr("should have %1 items, not %2").arg(items.size()).arg(given.size()));
        QJsonArray clean;
        for (size_t index = 0; index < items.size(); ++index)
            clean.append(items[index](given[index]));
        return clean;
    };
}

Shape listOf(Shape item, int least, int most)
{
    return [item = std::move(item), least, most](const JsonNode &node) {
        QJsonArray clean;
        for (const JsonNode &each : node.items(most))
            clean.append(item(each));
        if (clean.size() < least)
            node.fail(
                ShapeText::tr("has %1 items, and needs at least %2").arg(clean.size()).arg(least));
        return clean;
    };
}

Shape namedList(const QString &nameKey, Shape item)
{
    return [nameKey, item = std::move(item)](const JsonNode &node) {
        QStringList taken;
        return listOf([&](const JsonNode &each) {
            const QString own = name(each.peek(nameKey)).toString();
            if (taken.contains(own))
                each.fail(ShapeText::tr("%1 is given twice").arg(inQuotes(own)));
            taken << own;
            return item(each.called(own));
        })(node);
    };
}

Shape rising(Shape list, const QString &key)
{
    return [list = std::move(list), key](const JsonNode &node) {
        const QJsonValue clean = list(node);
        const auto placeOf = [&](qsizetype index) {
            return (key.isEmpty() ? clean[index][0] : clean[index][key]).toDouble();
        };
        for (qsizetype index = 1; index < clean.toArray().size(); ++index) {
            if (placeOf(index) <= placeOf(index - 1))
                node.items()[index].fail(
                    ShapeText::tr("should come before the one above it, in rising order"));
        }
        return clean;
    };
}

} // namespace hardstart::shape
