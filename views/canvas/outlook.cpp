#include "views/canvas/outlook.h"

namespace hardstart {
namespace {

constexpr double focalLength = 700; // px

} // namespace

Outlook::Outlook(const Scene &level, const Planet &seen, Vec2 eye)
    : scene(level), planet(seen), view(level.camera.visibleArea()), along(seen.along(eye)),
      altitude(seen.altitude(eye)), distance(focalLength * level.pixel())
{
}

Vec2 Outlook::project(double ahead, double atAltitude, double depth) const
{
    const double drop =
        planet.isRound() ? (ahead * ahead + depth * depth) / (2 * planet.radius) : 0;
    return Vec2{ahead, atAltitude - altitude - drop} * shrink(depth);
}

double Outlook::horizonDepth() const
{
    return planet.isRound() ? std::sqrt(2 * planet.radius * std::max(altitude, 50.0)) : 4e6;
}

void Outlook::forCells(double size, double depth,
                       const std::function<void(double, qint64)> &visit) const
{
    const qint64 last = std::llround((along + view.right() / shrink(depth)) / size) + 1;
    for (qint64 cell = std::llround((along + view.left() / shrink(depth)) / size) - 2; cell <= last;
         ++cell)
        visit(static_cast<double>(cell) * size - along, cell);
}

double chance(qint64 cell, int purpose)
{
    auto bits = static_cast<quint64>(cell * 1009 + purpose);
    for (int round = 0; round < 3; ++round)
        bits = (bits ^ (bits >> 29U)) * 0x9e3779b97f4a7c15ULL + 1;
    return static_cast<double>(bits >> 40U) / (1U << 24U);
}

} // namespace hardstart
