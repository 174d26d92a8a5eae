#pragma once

#include "core/state/world_state.h"

namespace hardstart {

/// One line of a datasheet. All its text is translated.
struct Figure {
    enum class Section { Performance, Feed, Machinery, Walls, Mass };

    /// The value, with its unit.
    QString text() const { return textOf(value); }
    QString textOf(double other) const;
    /// Such as "10% to 35% is usual". Empty if anything is.
    QString usualText() const;
    bool isUnusual() const { return value < usual.least || value > usual.most; }
    /// So far off that the engine runs badly.
    bool isFaulty() const { return value < sound.least || value > sound.most; }

    Section section = Section::Performance;
    QString part; ///< empty for the engine as a whole
    QString label;
    double value = 0; // SI
    Quantity quantity = Quantity::Number;
    Range usual{-never, never};
    Range sound{-never, never};
    QString unit; ///< for a number that has no Quantity
};

QString titleOf(Figure::Section section);

/// What can be read from an engine as it runs: its chambers, its feed, its shafts and its walls.
std::vector<Figure> figuresOf(const Ship &ship, const Engine &engine, const Catalogue &catalogue);

/// kg/s through an engine's nozzles and exhausts.
double flowOf(const Ship &ship, const Engine &engine);

} // namespace hardstart
