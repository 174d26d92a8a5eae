#pragma once

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/base/units.h"

#include <QCoreApplication>
#include <QJsonValue>

#include <vector>

namespace hardstart {

class JsonFields;

/// A value in a JSON file that knows its place, such as `parts[2] ("tap").tuning.opening`.
/// Asking for what it is not throws InputError with that place.
class JsonNode
{
    Q_DECLARE_TR_FUNCTIONS(JsonNode)

public:
    JsonNode(QJsonValue value, QString place);
    /// Throws InputError with the line and column of a syntax error, or the place past a limit.
    static JsonNode parse(const QByteArray &json);

    /// False when left out or null.
    explicit operator bool() const { return !m_value.isUndefined() && !m_value.isNull(); }
    const QJsonValue &value() const { return m_value; }
    /// Another value in the same place.
    JsonNode holding(const QJsonValue &other) const { return {other, m_place}; }
    /// This object with some members replaced, however the file spells their keys. Null removes
    /// one. Anything but an object is given as it is, for its reader to refuse.
    QJsonValue with(const QJsonObject &changes) const;
    /// The same value, with a name added to its place.
    JsonNode called(const QString &name) const;

    bool flag() const;
    double number(double minimum, double maximum) const;
    qint64 integer(qint64 minimum, qint64 maximum) const;
    /// A number in SI, or text with a unit.
    double measure(Quantity quantity) const;
    double measure(Quantity quantity, double minimum, double maximum) const;
    QString text(qsizetype longest = limits::textLength) const;
    /// Which of `names` the text is. `what` is the translated kind of thing that they name.
    int choice(const QString &what, const QStringList &names) const;
    /// No items when left out.
    std::vector<JsonNode> items(qsizetype most = limits::listItems) const;
    /// An object that has no other keys than these. All are absent when it is left out.
    JsonFields fields(const QStringList &keys) const;
    /// The members of such an object that are there, each with the index of its key.
    std::vector<std::pair<int, JsonNode>> members(const QStringList &keys) const;
    /// One member of an object, whatever the others are.
    JsonNode peek(const QString &key) const;

    [[noreturn]] void fail(const QString &cause) const;
    /// Calls `action`, and puts this place in front of any InputError that it throws.
    template <class Action>
    decltype(auto) blame(const Action &action) const
    {
        try {
            return action();
        } catch (const InputError &error) {
            fail(error.message());
        }
    }

private:
    friend class JsonFields;

    JsonNode member(const QString &key, const QJsonValue &value) const;
    [[noreturn]] void failAsNot(const QString &wanted) const;

    QJsonValue m_value;
    QString m_place;
};

/// An object's members, by the proper spelling of their keys.
class JsonFields
{
public:
    /// `key` must be one of those that the object was opened with.
    JsonNode operator[](const QString &key) const;

private:
    friend class JsonNode;

    JsonFields(JsonNode object, QStringList keys);

    JsonNode m_object;
    QStringList m_keys;
    std::vector<std::pair<int, JsonNode>> m_members;
};

} // namespace hardstart
