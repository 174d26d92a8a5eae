#pragma once

#include "core/ship/design.h"

#include <QPainterPath>
#include <QTransform>

namespace hardstart::schematic {

/// px. Symbols are centred on a square grid of this pitch, and lines run along it.
inline constexpr int gridStep = 12;

enum class Side { North, East, South, West };

/// One grid step, with y down.
constexpr QPoint stepToward(Side side)
{
    return {(side == Side::East ? 1 : 0) - (side == Side::West ? 1 : 0),
            (side == Side::South ? 1 : 0) - (side == Side::North ? 1 : 0)};
}

constexpr Side opposite(Side side)
{
    return static_cast<Side>((static_cast<int>(side) + 2) % 4);
}

/// An entry of resources/schematic.json; docs/adding-a-part.md describes the keys.
struct Symbol {
    enum class Role {
        Plain,
        Store,   ///< goes at the top
        Exhaust, ///< goes at the bottom
        Burner,  ///< is drawn in one piece with an exhaust on its last port
        Wrap,    ///< lies against the exhaust of an engine that it touches
        Badge,   ///< has no ports, and sits at a corner of the part that it acts on
        Tap,     ///< takes no flow
    };
    /// One way round that it may be drawn.
    struct Pose {
        std::vector<Side> sides; ///< by port
        double cost = 0;         ///< in grid steps of line that are worth drawing to avoid it
    };

    Role role = Role::Plain;
    QSize reach;        ///< grid steps from its centre to its pins
    bool turns = false; ///< the drawing's south follows the last port
    bool initials = false;
    std::vector<Pose> poses;
    QPainterPath body;
    QPainterPath marks;
    QPainterPath solid;
    QRectF extent; // px, of all three
    QString letters;

    // These name readings or tunables.
    QStringList shows;
    QString level;
    QString shut;
    QString glow;
    QString actsOn;

    /// At least one, for any number of ports.
    std::vector<Pose> posesFor(int portCount) const;
};

/// The first symbol that fits the part. The last one fits anything.
const Symbol &symbolFor(const PartDesign &part);
/// Those of the symbol's `shows` that the type has.
QStringList shownValues(const Symbol &symbol, const PartType &type);
/// Turns a drawing's south to `side`, keeping its west to the left or on top.
QTransform facingTransform(Side side);

} // namespace hardstart::schematic
