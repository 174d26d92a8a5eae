#include "views/canvas/hull_painter.h"

#include "core/motion/airflow.h"
#include "views/canvas/heights.h"
#include "views/theme/theme.h"

namespace hardstart {

namespace {

constexpr double firstGlow = 550; // K

/// The hull with its small holes and notches closed, so that it reads as one body.
std::set<Tile> closed(std::set<Tile> tiles)
{
    std::vector<Tile> unvisited(tiles.begin(), tiles.end());
    while (!unvisited.empty()) {
        const Tile tile = unvisited.back();
        unvisited.pop_back();
        for (int side = 0; side < 6; ++side) {
            const Tile gap = tile.neighbour(side);
            int walls = 0;
            for (int other = 0; other < 6 && !tiles.contains(gap); ++other)
                walls += tiles.contains(gap.neighbour(other)) ? 1 : 0;
            if (walls >= 4) {
                tiles.insert(gap);
                unvisited.push_back(gap);
            }
        }
    }
    return tiles;
}

} // namespace

void HullPainter::setPlan(const ShipPlan &plan)
{
    if (m_plated == plan.hull)
        return;
    m_plated = plan.hull;
    const std::set<Tile> tiles = closed(plan.hull);
    m_boundary = boundary(tiles);
    m_bodyView.reset();
    m_plates.clear();
    for (const Tile tile : tiles)
        m_plates.emplace_back(tile, m_plated.contains(tile)
                                        ? 0.9F + 0.03F * static_cast<float>(qHash(tile) % 5)
                                        : 0.76F);
}

void HullPainter::drawBody(const Scene &scene) const
{
    const Sprite plate = Sprite::picture(scene.pictures.sprite("hull-plate"), artToScene({}));
    for (const auto &[tile, shade] : m_plates) {
        if (scene.sees(tile.centre(), hexSide))
            scene.queue.add(height::hull, plate.stamped(tile.centre(), {shade, shade, shade, 1}));
    }
    const bool isDetailed = scene.resolves(0.02);
    if (isDetailed)
        scene.outline(height::hullRim, m_boundary, 0.19, Ink::paint(outlineColour));
    scene.outline(height::hullRim, m_boundary, 0.13, Ink::paint({0x4a5878}));
    if (isDetailed)
        scene.outline(height::hullOutline, m_boundary, 0.03, Ink::paint({0x1a2131}));
}

void HullPainter::draw(const Scene &scene, double skinTemperature)
{
    const View view{scene.camera, scene.queue.placing(), scene.pictures.sprite("hull-plate")};
    if (m_bodyView != view) {
        m_bodyView = view;
        m_body->clear();
        m_body->setPlacing(scene.queue.placing());
        drawBody({*m_body, scene.pictures, scene.camera});
    }
    scene.queue.include(m_body);

    const double heat = std::min((skinTemperature - firstGlow) / (skinLimit - firstGlow), 1.0);
    if (heat <= 0)
        return;
    scene.outline(height::hullOutline, m_boundary, 0.13, Ink::paint({0xff8a3c}, heat));
    for (const Edge &edge : m_boundary)
        scene.queue.add(height::particlesInFront, Sprite::glow(edge.first().position(), 0.9,
                                                               Ink::light({0xff5a20}, 0.3 * heat)));
}

void HullPainter::drawGrid(const Scene &scene, Vec2 focus)
{
    // Far out, the lines would merge into a haze.
    const double clarity = std::min((scene.camera.zoom() - 18) / 25, 1.0);
    if (clarity <= 0)
        return;
    const QRectF view = scene.camera.visibleArea();
    const int lastColumn = Tile::at({view.right(), 0}).q + 1;
    for (int q = Tile::at({view.left(), 0}).q - 1; q <= lastColumn; ++q) {
        const int firstRow = static_cast<int>(std::floor(view.top() / hexHeight - q / 2.0)) - 1;
        for (Tile tile{q, firstRow}; tile.centre().y < view.bottom() + hexHeight; ++tile.r) {
            const double nearness = std::max(1 - (tile.centre() - focus).length() / 3.5, 0.0);
            const Ink ink = Ink::light(theme::info, clarity * (0.045 + 0.13 * nearness));
            for (int side = 0; side < 3; ++side)
                scene.line(height::grid, Corner(tile, side).position(),
                           Corner(tile, side + 1).position(), scene.pixel(), ink);
        }
    }
}

} // namespace hardstart
