#include "views/canvas/ship_painter.h"

namespace hardstart {
namespace {

/// s. At high speed, dashes that moved further in a frame would seem to go backwards.
constexpr double longestFrame = 0.06;

} // namespace

Scene ShipPainter::begin(RenderQueue &queue, const Camera &camera, double pixelRatio,
                         double worldTime)
{
    const double passed = worldTime - std::exchange(m_worldTime, worldTime);
    if (passed < 0)
        m_effects.clear();
    const double elapsed = std::clamp(passed, 0.0, longestFrame);
    m_animationTime += elapsed;
    m_pictures.prepare(camera.zoom(), pixelRatio);
    return {queue, m_pictures, camera, elapsed, m_animationTime};
}

void ShipPainter::draw(const Scene &scene, const WorldState &world)
{
    const Ship &ship = world.ships.front();
    const FluidTable &fluids = world.catalogue->fluids;
    if (m_plan != ship.plan) {
        m_plan = ship.plan;
        m_hull.setPlan(*m_plan);
        m_pipes.setPlan(*m_plan);
    }
    noticeFailures(scene, ship);

    m_stars.advance(ship.body.velocity, scene.elapsed);
    m_stars.draw(scene.queue, scene.camera, ship.body.heading);
    m_hull.draw(scene);
    m_pipes.draw(scene, ship, fluids);
    m_parts.draw(scene, ship, fluids);
    m_effects.draw(scene, ship, fluids);
}

void ShipPainter::noticeFailures(const Scene &scene, const Ship &ship)
{
    QSet<QString> broken;
    for (size_t index = 0; index < ship.parts.size(); ++index) {
        const PartDesign &part = ship.design().parts[index];
        if (!ship.parts[index].broken)
            continue;
        broken.insert(part.id);
        if (scene.elapsed > 0 && !m_broken.contains(part.id))
            m_effects.explode(part.placement.at.centre());
    }
    m_broken = broken;
}

} // namespace hardstart
