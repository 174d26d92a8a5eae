#include "core/base/json_node.h"

#include "core/base/json_parser.h"
#include "core/base/names.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>
#include <cmath>

namespace hardstart {
namespace {

QString describe(const QJsonValue &value)
{
    if (value.isString())
        return inQuotes(value.toString());
    if (value.isArray())
        return JsonNode::tr("a list");
    if (value.isObject())
        return JsonNode::tr("an object");
    return value.toVariant().toString();
}

} // namespace

JsonNode::JsonNode(QJsonValue value, QString place)
    : m_value(std::move(value)), m_place(std::move(place))
{
}

JsonNode JsonNode::parse(const QByteArray &json)
{
    return {parseJson(json), {}};
}

QJsonValue JsonNode::with(const QJsonObject &changes) const
{
    if (!m_value.isObject())
        return m_value;
    QJsonObject object = m_value.toObject();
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

JsonNode JsonNode::called(const QString &name) const
{
    return {m_value, m_place + " (" + inQuotes(name) + ')'};
}

bool JsonNode::flag() const
{
    if (!m_value.isBool() && m_value != 0 && m_value != 1)
        failAsNot(tr("true or false"));
    return m_value.toBool(m_value == 1);
}

double JsonNode::number(double minimum, double maximum) const
{
    if (!m_value.isDouble())
        failAsNot(tr("a number"));
    const double value = m_value.toDouble();
    if (value < minimum || value > maximum) {
        fail(tr("%1 is out of range; use %2 to %3")
                 .arg(describe(m_value), QString::number(minimum, 'g', 10),
                      QString::number(maximum, 'g', 10)));
    }
    return value;
}

qint64 JsonNode::integer(qint64 minimum, qint64 maximum) const
{
    const double value = number(static_cast<double>(minimum), static_cast<double>(maximum));
    if (value != std::floor(value))
        failAsNot(tr("a whole number"));
    return static_cast<qint64>(value);
}

double JsonNode::measure(Quantity quantity) const
{
    if (m_value.isDouble())
        return m_value.toDouble();
    if (!m_value.isString())
        failAsNot(tr("a number"));
    return blame([&] { return parseValue(m_value.toString(), quantity, 1, QLocale::c()); });
}

double JsonNode::measure(Quantity quantity, double minimum, double maximum) const
{
    return JsonNode(measure(quantity), m_place).number(minimum, maximum);
}

QString JsonNode::text(qsizetype longest) const
{
    if (!m_value.isString())
        failAsNot(tr("text in quotes"));
    QString string = m_value.toString();
    if (string.size() > longest)
        fail(tr("is longer than the limit of %1 characters").arg(longest));
    return string;
}

int JsonNode::choice(const QString &what, const QStringList &names) const
{
    const int index = indexOfName(text(), names);
    if (index < 0)
        fail(unknownName(what, text(), names).message());
    return index;
}

std::vector<JsonNode> JsonNode::items(qsizetype most) const
{
    if (*this && !m_value.isArray())
        failAsNot(tr("a list"));
    const QJsonArray array = m_value.toArray();
    if (array.size() > most)
        fail(tr("has %1 items, and the limit is %2").arg(array.size()).arg(most));
    std::vector<JsonNode> nodes;
    nodes.reserve(array.size());
    for (qsizetype i = 0; i < array.size(); ++i)
        nodes.emplace_back(array[i], m_place + '[' + QString::number(i) + ']');
    return nodes;
}

JsonFields JsonNode::fields(const QStringList &keys) const
{
    return {*this, keys};
}

std::vector<std::pair<int, JsonNode>> JsonNode::members(const QStringList &keys) const
{
    if (*this && !m_value.isObject())
        failAsNot(tr("an object"));
    std::vector<std::pair<int, JsonNode>> found;
    const QJsonObject object = m_value.toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        const QString key = entry.key();
        const int index = indexOfName(key, keys);
        if (index < 0)
            fail(unknownName(tr("key"), key, keys).message());
        if (std::ranges::any_of(found, [&](const auto &other) { return other.first == index; }))
            fail(tr("%1 is given twice").arg(inQuotes(keys[index])));
        found.emplace_back(index, member(keys[index], entry.value()));
    }
    return found;
}

JsonNode JsonNode::peek(const QString &key) const
{
    const QJsonObject object = m_value.toObject();
    if (object.contains(key))
        return member(key, object[key]);
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        if (sameName(entry.key(), key))
            return member(key, entry.value());
    }
    return member(key, {});
}

void JsonNode::fail(const QString &cause) const
{
    throw m_place.isEmpty() ? InputError(cause) : InputError(cause).within(m_place);
}

JsonNode JsonNode::member(const QString &key, const QJsonValue &value) const
{
    return {value, m_place.isEmpty() ? key : m_place + '.' + key};
}

void JsonNode::failAsNot(const QString &wanted) const
{
    fail(*this ? tr("should be %1, not %2").arg(wanted, describe(m_value))
               : tr("is missing; it should be %1").arg(wanted));
}

JsonFields::JsonFields(JsonNode object, QStringList keys)
    : m_object(std::move(object)), m_keys(std::move(keys)), m_members(m_object.members(m_keys))
{
}

JsonNode JsonFields::operator[](const QString &key) const
{
    for (const auto &[index, node] : m_members) {
        if (m_keys[index] == key)
            return node;
    }
    return m_object.member(key, {});
}

} // namespace hardstart
