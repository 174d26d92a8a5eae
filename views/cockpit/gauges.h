#pragma once

#include "core/modes/game_state.h"
#include "core/piloting/instruments.h"

/// Which instruments suit where a ship is, and how each reads. All text is translated.
namespace hardstart {

struct Gauge {
    QString caption;
    QString value;
    std::optional<double> share; ///< 0 to 1, for one with a bar
    bool alarming = false;
};

struct Gauges {
    static Gauges of(const GameState &game, const Ship &ship);

    QList<Gauge> headline; ///< the two that matter most
    QList<Gauge> figures;
    QList<Gauge> bars;
    QStringList warnings;
};

/// As formatValue(), but in no finer steps than hundredths of the base unit, so that a value near
/// zero holds still.
QString steadyValue(double value, Quantity quantity);
/// Such as "12.0° right": from the vertical, or from the top of the map in deep space.
QString headingText(double heading);

} // namespace hardstart
