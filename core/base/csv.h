#pragma once

#include <QString>

namespace hardstart {

/// Keeps a player's text in one cell, and keeps a spreadsheet from running it as a formula.
QString csvCell(QString text);

} // namespace hardstart
