#pragma once

#include <QJsonObject>

namespace hardstart {

/// JSON for people to read and to compare: the heading first, then one part, pipe or step a line.
QByteArray laidOut(const QJsonObject &file);

} // namespace hardstart
