#pragma once

#include "core/models/subject.h"
#include "core/modes/game_state.h"
#include "views/schematic/layout.h"

#include <QColor>

class QPainter;

namespace hardstart::schematic {

struct Inks {
    QColor ground;
    QColor outline;
    QColor value;
    QColor emptyLine;
    QColor warning;
    QColor fault;
    double fluidShade = 0; ///< how far fluids' colours go toward the outline's, to stand out

    static Inks screen();
    static Inks paper();
};

/// A layout with the values to write on it. The ship's graph must equal the layout's.
struct Sheet {
    const Layout &layout;
    const Ship &ship;
    const FluidTable &fluids;
    double time = 0;                  // s
    QHash<QString, int> counts;       ///< see Folding
    const GameState *namer = nullptr; ///< what calls its parts otherwise than by id, if any does

    FlowReading readingAt(PortRef port) const;
    Species speciesIn(int net) const;
    QColor colourOf(Species species, const Inks &inks) const;
    QColor colourOf(const FlowReading &reading, const Inks &inks) const;
    QColor outlineOf(int part, const Inks &inks) const;

    /// px, with the title, the legend and the margins.
    QRectF page() const;
    /// The part or the pipe drawn within `reach` of a point.
    std::optional<Subject> subjectAt(QPointF point, double reach) const;
    /// With the count of the like engines that it stands for.
    QString nameOf(int part) const;
    /// Where the painter would shrink the text until it is hard to read, it keeps its size, and
    /// only as much of it is written as has room.
    void paint(QPainter &painter, const Inks &inks, const Subjects &selection = {}) const;
    /// The same, with all of the text at any scale.
    void print(QPainter &painter, const Inks &inks) const;
};

} // namespace hardstart::schematic
