#pragma once

#include "core/game/game.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTextStream>

/// What `run` tells of the player's ship.
namespace hardstart::cli {

QJsonArray eventsToJson(const GameState &state);
void printEvents(QTextStream &out, const GameState &state);
QJsonObject reportToJson(const Game &game);
void printSummary(QTextStream &out, const Game &game);

/// Lines of CSV: the time, the ship's figures, then each part's readings.
QByteArray csvHeading(const GameState &game);
/// `first` is the ship as it was at the heading. A part that it has since lost has empty cells.
QByteArray csvRow(const GameState &game, const Ship &first);

} // namespace hardstart::cli
