#pragma once

#include "core/modes/game_state.h"

#include <limits>

namespace hardstart {

/// A lesson's condition. It finds parts by type or tag, so it does not mind who placed them.
struct Check {
    enum class Kind {
        Gauge,  ///< one of gaugeNames()
        Value,  ///< a reading or a tunable of the parts
        Count,  ///< how many of the parts there are
        Shaft,  ///< how many others turn with one of them
        Joined, ///< 1 if pipes lead from their port `value` to the port `to`
    };

    Kind kind = Kind::Gauge;
    QString label; ///< translated
    QString parts; ///< a type or a tag
    QString value;
    QString to; ///< a place for a distance, or "parts.port"
    Quantity quantity = Quantity::Number;
    double above = -std::numeric_limits<double>::infinity();
    double below = std::numeric_limits<double>::infinity();
    bool every = false;   ///< all the parts must meet it, and not just one
    bool yesOrNo = false; ///< it has no figure worth showing

    /// Of the part that decides it: the best, or with `every` the worst. NaN if there is none.
    double read(const GameState &game) const;
    bool isMet(const GameState &game) const;
};

bool areMet(const std::vector<Check> &checks, const GameState &game);
/// The indices of the parts that have this type or tag.
std::vector<int> partsCalled(const ShipDesign &design, const QString &typeOrTag);

} // namespace hardstart
