#pragma once

#include <QJsonArray>
#include <QJsonObject>

/// Reading the game's own content: parts, fluids and materials. Each throws InputError.
namespace hardstart {

/// The list that a JSON file holds.
QJsonArray readDataFile(const QString &path);

double dataNumber(const QJsonObject &object, const char *key);
/// Text for players, translated.
QString dataText(const QJsonValue &value);
/// "#rrggbb" as 0xffrrggbb.
quint32 dataColour(const QJsonValue &value);

} // namespace hardstart
