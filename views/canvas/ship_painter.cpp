#include "views/canvas/ship_painter.h"

#include "views/canvas/heights.h"
#include "views/canvas/outlook.h"

#include <numbers>

namespace hardstart {
namespace {

/// On the hull and the pipes round each broken part.
void drawSoot(const Scene &scene, const Ship &ship)
{
    constexpr int smudges = 7;
    for (int index = 0; index < std::ssize(ship.parts); ++index) {
        const PartDesign &part = ship.design().parts[index];
        if (!ship.parts[index].broken || !scene.sees(part.centre(), 2 * part.halfLength()))
            continue;
        for (int smudge = 0; smudge < smudges; ++smudge) {
            const auto luck = [&](int purpose) {
                return chance(smudges * part.order + smudge, purpose);
            };
            const Vec2 at = part.centre() +
                            Vec2{0, 0.45 + 0.4 * luck(0)}.rotated(2 * std::numbers::pi * luck(1));
            if (ship.plan->hull.contains(Tile::at(at)))
                scene.queue.add(height::fittings, Sprite::puff({at, 0.4 + 0.25 * luck(2), luck(3)},
                                                               Ink::paint({0x0b0908}, 0.75)));
        }
    }
}

} // namespace

void ShipPainter::draw(const Scene &scene, const Ship &ship, const FluidTable &fluids,
                       const Livery &livery)
{
    if (m_plan != ship.plan) {
        m_plan = ship.plan;
        m_hull.setPlan(*m_plan);
        m_pipes.setPlan(*m_plan);
        m_parts.setPlan(*m_plan);
        m_effects.setPlan(*m_plan);
    }
    noticeFailures(scene, ship);

    m_hull.draw(scene, ship, livery);
    if (!scene.showsSkin)
        m_pipes.draw(scene, ship, fluids);
    m_parts.draw(scene, ship, fluids);
    drawSoot(scene, ship);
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
        if (scene.elapsed > 0 && m_broken && !m_broken->contains(part.id))
            m_effects.throwSparks(part.placement.at.centre());
    }
    m_broken = broken;
}

} // namespace hardstart
