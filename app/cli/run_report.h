#pragma once

#include "core/world/world.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTextStream>

/// What `run` tells of the player's ship.
namespace hardstart::cli {

QJsonArray eventsToJson(const WorldState &state);
void printEvents(QTextStream &out, const WorldState &state);
QJsonObject reportToJson(const World &world);
void printSummary(QTextStream &out, const World &world);

/// Lines of CSV: the time, the ship's figures, then each part's readings.
QByteArray csvHeading(const WorldState &world);
/// `first` is the ship as it was at the heading. A part that it has since lost has empty cells.
QByteArray csvRow(const WorldState &world, const Ship &first);

} // namespace hardstart::cli
