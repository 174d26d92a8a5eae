#pragma once

#include "core/parts/part_state.h"

#include <QColor>
#include <QFont>
#include <QIcon>

class QLabel;

namespace hardstart::theme {

inline constexpr QColor space{0x07, 0x0b, 0x16};
inline constexpr QColor well{0x0c, 0x12, 0x20}; ///< fields, plots and maps
inline constexpr QColor panel{0x13, 0x1a, 0x2a};
inline constexpr QColor raised{0x1e, 0x28, 0x3d};
inline constexpr QColor line{0x2a, 0x36, 0x50};
inline constexpr QColor faintText{0x55, 0x62, 0x7c};
inline constexpr QColor dimText{0x8f, 0x9d, 0xb8};
inline constexpr QColor text{0xe2, 0xe8, 0xf4};
inline constexpr QColor accent{0xff, 0xb3, 0x47}; ///< selection and action
inline constexpr QColor fault{0xff, 0x5d, 0x5d};  ///< faults, and nothing else
inline constexpr QColor caution{0xf5, 0xdd, 0x5a};
inline constexpr QColor good{0x5f, 0xd6, 0xa4};
inline constexpr QColor info{0x6c, 0xc4, 0xff};

/// Gives the application its style, palette and font.
void apply();

/// The line icon of that name in `resources/art/icons`, coloured to suit its state; or a null one.
QIcon icon(const QString &name);

/// The colour of a plot's nth trace. The series is safe for colour-blind eyes.
QColor traceColour(int index);

QColor statusColour(PartStatus status);

/// The colour `share` of the way from one to another.
QColor mix(const QColor &from, const QColor &to, double share);

/// The application's font at `scale` times its size.
QFont font(double scale = 1, QFont::Weight weight = QFont::Normal);
/// Small spaced capitals.
QFont headingFont();

/// A label that never takes its text for markup.
QLabel *plainLabel(const QString &content = {}, const QColor &colour = text);
/// The same, wrapped.
QLabel *paragraph(const QString &content, const QColor &colour, const QFont &face = font());
QLabel *heading(const QString &content);
void setTextColour(QWidget *widget, const QColor &colour);
/// A message from the core, which begins in lower case, made fit to stand alone.
QString capitalised(QString message);
/// A tooltip that shows `content` letter for letter, wrapped.
QString plainToolTip(const QString &content);

} // namespace hardstart::theme
