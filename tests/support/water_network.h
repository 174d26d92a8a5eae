#pragma once

#include "core/modes/game_state.h"

namespace hardstart::testing {

enum class Shape {
    ShipLike, ///< a random spanning tree, with one loop per 20 corners
    Mesh,     ///< every side
};

/// Water pipes of mixed bores on a patch of honeycomb, between supplies and one draining tank.
struct WaterNetwork {
    struct Pipe {
        int from = 0; ///< corner
        int to = 0;
        double bore = 0; // m
    };
    struct Supply {
        int corner = 0;
        double pressure = 0; // Pa
    };

    static constexpr double roughness = 4.5e-5; // m, commercial steel

    WaterNetwork(Shape shape, int cornerCount, int supplyCount, quint32 seed);

    /// With one pipe for each of `pipes`, in order.
    ShipDesign design(const Catalogue &catalogue) const;
    /// With empty pipes, and this fluid in its supplies. For a gas, the tank has no water.
    ShipDesign dryDesign(const Catalogue &catalogue, const QString &fluid) const;
    /// On the test stand.
    GameState game(const std::shared_ptr<const Catalogue> &catalogue) const;

    std::vector<Corner> corners;
    std::vector<Pipe> pipes;
    std::vector<Supply> supplies;
    int tankCorner = 0; ///< on the rim
};

} // namespace hardstart::testing
