#pragma once

#include "core/base/json_node.h"
#include "core/game/game.h"

namespace hardstart {

/// A page's live example: a real ship, and what is done to it. docs/adding-a-part.md has the keys.
struct Demonstration {
    QString path;
    QString type; ///< of the part that it is about
    QString caption;
    double seconds = 8;                               ///< after which it begins again
    std::vector<std::pair<QString, double>> settings; ///< by "part.tunable"
    double turn = 0;                                  ///< of the helm
    bool holdsHeading = false;
    std::optional<Launch> twin; ///< of a copy of the ship
    QString fluid;              ///< for its supplies, if not their own

    // Each throws InputError.
    static Demonstration read(const JsonNode &node);
    Game begin(const std::shared_ptr<const Catalogue> &catalogue) const;

    /// The first part of the type; -1 if the ship has none.
    int partIn(const Ship &ship) const;
};

} // namespace hardstart
