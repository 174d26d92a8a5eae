#include "core/parts/barrel.h"

#include <algorithm>

namespace hardstart {

std::optional<Barrel> Barrel::of(const PartType &type, const std::vector<double> &tuning)
{
    const Capabilities::Tank &tank = type.capabilities.tank;
    if (!tank.length || std::ssize(tuning) <= std::max(tank.length.index, tank.width.index))
        return {};
    const auto count = [&](Tunable tunable) {
        const TunableSpec &spec = type.tunables[tunable.index];
        return static_cast<int>(
            std::lround(std::clamp(tuning[tunable.index], spec.minimum, spec.maximum)));
    };
    return Barrel{count(tank.length), count(tank.width)};
}

double Barrel::volume() const
{
    return std::numbers::pi / 4 * diameter() * diameter() * (height() - 2 * domeDepth() / 3);
}

double Barrel::slenderness() const
{
    const double surface =
        std::numbers::pi * diameter() * (height() + diameter() / 2 - 1.2 * domeDepth());
    return std::max(1.0, surface / std::cbrt(36 * std::numbers::pi * volume() * volume()));
}

Vec2 Barrel::centre() const
{
    return {width % 2 == 0 ? 0.75 * hexSide : 0, (foot().centre().y + head().centre().y) / 2};
}

std::vector<Tile> Barrel::tiles() const
{
    std::vector<Tile> all;
    for (int q = -((width - 1) / 2); q <= width / 2; ++q) {
        for (int r = foot().r - width; r <= head().r + width; ++r) {
            const int halves = 2 * r + q; // of a tile's height
            if (halves >= 2 * foot().r && halves <= 2 * head().r)
                all.push_back({q, r});
        }
    }
    return all;
}

} // namespace hardstart
