#pragma once

#include <QJsonObject>

namespace hardstart {

/// JSON for people to read and to compare: the heading first, then one part, pipe or step a line.
QByteArray laidOut(const QJsonObject &file);

/// Sets a key unless its value is the empty or zero one that leaving it out gives.
template <class Value>
void setIfAny(QJsonObject &object, const QString &key, const Value &value)
{
    if (value != Value())
        object.insert(key, value);
}

} // namespace hardstart
