#pragma once

#include "core/hex/vec2.h"

#include <variant>

namespace hardstart {

/// Something that the air pushes on. Its force is never against the wind at its own point, so still
/// air can only take energy away.
struct AirSurface {
    struct BluffBody {
        Vec2 dragArea; ///< m² times the drag coefficient, in a wind along x and in one along y
    };
    /// Takes only the wind along its y axis.
    struct Drogue {
        double dragArea = 0; // m²
    };
    /// Its leading edge faces +y, and it lifts toward -x.
    struct Foil {
        static constexpr double liftSlope = 5; // for each radian

        struct Polar {
            double attack = 0; // rad
            double lift = 0;   ///< coefficient
            double drag = 0;   ///< coefficient
            bool isStalled = false;
        };
        Polar in(Vec2 wind) const;

        double area = 0;      // m²
        double incidence = 0; // rad
        double camber = 0;    ///< adds to the lift coefficient
        double extraDrag = 0; ///< adds to the drag coefficient
    };

    /// N, from a wind in m/s at `at` and a density in kg/m³.
    Vec2 force(Vec2 wind, double density) const;
    /// m²: a bound on how fast its force over the dynamic pressure changes with the wind's angle,
    /// or with its speed as a share.
    double steepness() const;

    std::variant<BluffBody, Drogue, Foil> shape;
    Vec2 at; // m
    // The axes of its shape, which may be mirrored.
    Vec2 xAxis{1, 0};
    Vec2 yAxis{0, 1};
};

} // namespace hardstart
