#include "views/canvas/barrel_painter.h"

#include "views/theme/theme.h"

namespace hardstart {

void drawBarrel(const Scene &scene, int height, const PartDesign &tank,
                const BarrelContents &contents, Ink tint)
{
    constexpr int staves = 16;
    constexpr double hoopSpacing = 2 * hexHeight;
    constexpr double windowShare = 0.5; // of its width
    const Barrel shape = tank.barrel().value_or(Barrel());
    const double radius = shape.diameter() / 2 - 0.08;
    const double shoulder = shape.height() / 2 - shape.domeDepth();
    const auto at = [&](double x, double y) {
        return tank.placement.mapPoint(shape.centre() + Vec2{x, y});
    };
    const auto inkOf = [&](const QColor &colour, double opacity = 1) {
        const Ink own = Ink::paint(colour, opacity);
        return Ink{own.red * tint.red, own.green * tint.green, own.blue * tint.blue,
                   own.alpha * tint.alpha};
    };
    const auto edgeAt = [&](int stave) {
        const double angle = std::numbers::pi * stave / staves;
        return Vec2{-radius * std::cos(angle),
                    shoulder + (shape.domeDepth() - 0.06) * std::sin(angle)};
    };
    const Ink edge = inkOf(outlineColour);

    for (int port = 0; port < std::ssize(tank.type->ports); ++port) {
        const Vec2 corner = tank.portCorner(port).position();
        const Vec2 root = corner + (tank.centre() - corner).unit() * 0.4;
        scene.line(height, root, corner, 0.2, edge);
        scene.line(height, root, corner, 0.15, inkOf({0x8290a8}));
    }
    for (int stave = 0; stave < staves; ++stave) {
        const Vec2 left = edgeAt(stave);
        const Vec2 right = edgeAt(stave + 1);
        const double lit =
            std::max(0.0, std::sin(std::numbers::pi * (stave + 0.5) / staves + 0.55));
        scene.queue.add(height, Sprite::quad({at(left.x, left.y), at(right.x, right.y),
                                              at(right.x, -right.y), at(left.x, -left.y)},
                                             inkOf(theme::mix({0x49536a}, {0xd5dde9}, lit * lit))));
        for (const double end : {-1.0, 1.0})
            scene.line(height + 1, at(left.x, end * left.y), at(right.x, end * right.y), 0.04,
                       edge);
    }
    const int bays = std::max(1, qRound(2 * shoulder / hoopSpacing));
    for (int hoop = 0; hoop <= bays; ++hoop) {
        const double y = std::lerp(-shoulder, shoulder, 1.0 * hoop / bays);
        scene.line(height + 1, at(-radius, y), at(radius, y), 0.035, inkOf(outlineColour, 0.45));
    }
    for (const double side : {-radius, radius})
        scene.line(height + 1, at(side, -shoulder), at(side, shoulder), 0.04, edge);

    const double half = windowShare * radius;
    const double reach = shoulder + shape.domeDepth() / 3;
    const auto pane = [&](double margin, double top, Ink ink) {
        scene.queue.add(
            height + 2,
            Sprite::quad({at(-half - margin, top + margin), at(half + margin, top + margin),
                          at(half + margin, -reach - margin), at(-half - margin, -reach - margin)},
                         ink));
    };
    pane(0.04, reach, edge);
    pane(0, reach, inkOf({0x141c2b}));
    pane(0, reach, inkOf(contents.gas, 0.3));
    if (contents.level > 0)
        pane(0, std::lerp(-reach, reach, contents.level), inkOf(contents.liquid));
    scene.line(height + 2, at(-0.6 * half, 0.12 - reach), at(-0.6 * half, reach - 0.12), 0.06,
               inkOf(Qt::white, 0.35));
}

} // namespace hardstart
