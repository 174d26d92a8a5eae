#pragma once

#include "core/modes/game_state.h"
#include "views/schematic/layout.h"

#include <QColor>
#include <QFont>

class QPainter;

/// What a schematic says, and the room that it needs to say it whatever the values are.
namespace hardstart::schematic {

inline constexpr double nameHeight = 15;  // px
inline constexpr double valueHeight = 12; // px
inline constexpr double valueWidth = 62;  // px

QFont nameFont();
QFont valueFont();
QFont titleFont();

/// A player's text on one line, without the characters that XML cannot hold.
QString oneLine(const QString &text);

/// Writes plain text `top` px down a label, cut short if it is too wide.
void writeLine(QPainter &painter, const QString &text, const Label &label, double top,
               const QFont &font, const QColor &colour);

/// Room for the name and the captions.
QSizeF partLabelSize(const PartDesign &part);
/// The lines under a part's name.
QStringList partCaptions(const Ship &ship, int part, const FluidTable &fluids);

/// What is in the line at a port. The flow is positive out of the part.
FlowReading portReading(const Ship &ship, const Graph &graph, PortRef port);
/// Pressure, temperature and flow.
QStringList readingTexts(const FlowReading &reading);

} // namespace hardstart::schematic
