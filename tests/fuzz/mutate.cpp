#include "tests/fuzz/mutate.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRandomGenerator>

namespace hardstart::testing {
namespace {

class Mutator
{
public:
    Mutator(QJsonValue root, quint32 seed) : m_root(std::move(root)), m_random(seed) {}

    /// Undefined drops it.
    QJsonValue changed(const QJsonValue &value, bool goesDeeper)
    {
        if (QJsonArray list = value.toArray(); !list.isEmpty() && goesDeeper) {
            const int index = anyBelow(list.size());
            const QJsonValue item = changed(list.at(index), !oneIn(8));
            if (!oneIn(8))
                list.removeAt(index);
            if (!item.isUndefined())
                list.insert(index, item);
            return list;
        }
        if (QJsonObject object = value.toObject(); !object.isEmpty() && goesDeeper) {
            const QString key = weightyKeyOf(object);
            object.insert(key, changed(object.value(key), !oneIn(8)));
            return object;
        }
        if (oneIn(8))
            return QJsonValue::Undefined;
        return value.isDouble() && !oneIn(8) ? near(value.toDouble()) : another(value.type());
    }

private:
    int anyBelow(qsizetype count) { return m_random.bounded(static_cast<int>(count)); }
    bool oneIn(int count) { return anyBelow(count) == 0; }

    /// More often that of a list or an object, as most values lie within those.
    QString weightyKeyOf(const QJsonObject &object)
    {
        const auto first = object.begin() + anyBelow(object.size());
        const auto second = object.begin() + anyBelow(object.size());
        return (first->isArray() || first->isObject() ? first : second).key();
    }

    double near(double number)
    {
        const std::array choices{0.0,     1.0,          -1.0,         number + 1, number - 1,
                                 -number, number * 1e3, number / 1e3, 0.5,        1e-300,
                                 1e9,     2147483647.0, 1e30,         1e300,      -1e300};
        return choices[anyBelow(choices.size())];
    }

    /// From elsewhere in the text, and mostly of the same type.
    QJsonValue another(QJsonValue::Type type)
    {
        QJsonValue found;
        for (int tries = oneIn(6) ? 1 : 20; tries > 0 && found.type() != type; --tries) {
            for (found = m_root; (found.isArray() || found.isObject()) && !oneIn(8);) {
                const QJsonArray list = found.toArray();
                const QJsonObject object = found.toObject();
                if (!list.isEmpty())
                    found = list.at(anyBelow(list.size()));
                else if (!object.isEmpty())
                    found = object.value(weightyKeyOf(object));
            }
        }
        return found;
    }

    QJsonValue m_root;
    QRandomGenerator m_random;
};

} // namespace

QByteArray mutated(const QByteArray &bytes, quint32 seed)
{
    if (const QJsonObject root = QJsonDocument::fromJson(bytes).object(); !root.isEmpty())
        return QJsonDocument(Mutator(root, seed).changed(root, true).toObject())
            .toJson(QJsonDocument::Compact);
    QRandomGenerator random(seed);
    const int place = random.bounded(static_cast<int>(bytes.size()) + 1);
    const int dropped = random.bounded(2);
    return bytes.left(place) + static_cast<char>(random.bounded(128)) + bytes.mid(place + dropped);
}

} // namespace hardstart::testing
