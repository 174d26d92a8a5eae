#include "core/base/json_layout.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace hardstart {
namespace {

QByteArray onOneLine(const QJsonValue &value)
{
    QJsonArray wrapper; // a document cannot be a bare number or string
    wrapper.append(value);
    return QJsonDocument(wrapper).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QStringList orderedKeys(const QJsonObject &object)
{
    static const QStringList order{
        "format", "version", "name", "description", "surroundings",   "launch",       "id",
        "parts",  "pipes",   "hull", "shafts",      "start_sequence", "stop_sequence"};
    QStringList keys = order + object.keys();
    keys.removeDuplicates();
    keys.removeIf([&](const QString &key) { return !object.contains(key); });
    return keys;
}

QByteArray layOut(const QJsonValue &value, const QByteArray &indent)
{
    const QByteArray inner = indent + "  ";
    const auto enclose = [&](char open, const QByteArrayList &lines, char close) -> QByteArray {
        return open + ('\n' + inner) + lines.join(",\n" + inner) + '\n' + indent + close;
    };
    QByteArrayList lines;
    if (value[0].isObject()) {
        const QJsonArray items = value.toArray();
        for (const QJsonValueConstRef item : items)
            lines << layOut(item, inner);
        return enclose('[', lines, ']');
    }
    if (value[u"parts"].isArray() || value[u"ships"].isArray()) {
        for (const QString &key : orderedKeys(value.toObject()))
            lines << onOneLine(key) + ": " + layOut(value[key], inner);
        return enclose('{', lines, '}');
    }
    return onOneLine(value);
}

} // namespace

QByteArray laidOut(const QJsonObject &file)
{
    return layOut(file, {}) + '\n';
}

} // namespace hardstart
