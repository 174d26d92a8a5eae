#include "views/canvas/airflow_painter.h"

#include "core/motion/airflow.h"
#include "core/ship/outline.h"
#include "views/canvas/heights.h"
#include "views/canvas/outlook.h"
#include "views/theme/theme.h"

namespace hardstart {

void Slipstream::draw(const Scene &scene, Vec2 velocity, double density)
{
    constexpr int streaks = 60;
    constexpr double fastest = 1500; // px/s: any faster and the eye cannot follow them
    const double speed = velocity.length();
    const double strength =
        std::min(speed / 25, 1.0) * std::min(std::pow(density * speed * speed / 2000, 0.25), 1.0);
    const Vec2 rate = velocity.unit() * (fastest * speed / (speed + 60));
    m_drift += rate * scene.elapsed;
    if (strength < 0.05)
        return;
    const QSizeF viewport = scene.camera.viewport();
    const double pattern = std::hypot(viewport.width(), viewport.height()); // px
    for (int streak = 0; streak < streaks; ++streak) {
        const double nearness = 0.4 + 0.6 * chance(streak, 0);
        const Vec2 moved =
            Vec2{chance(streak, 1), chance(streak, 2)} * pattern - m_drift * nearness;
        const Vec2 at = Vec2{std::remainder(moved.x, pattern), std::remainder(moved.y, pattern)};
        scene.line(height::scenery, at * scene.pixel(),
                   (at + rate * (0.07 * nearness)) * scene.pixel(), 1.3 * scene.pixel(),
                   Ink::paint(Qt::white, 0.26 * strength * nearness));
    }
}

void drawEntryGlow(const Scene &scene, const Ship &ship, double density)
{
    constexpr double faintestFlux = 4e4; // W/m²
    const double flux = heatFluxOn(ship.body, density);
    const std::vector<Vec2> &corners = ship.plan->outline().corners;
    if (flux <= faintestFlux || corners.empty())
        return;
    const double heat = std::min(std::log10(flux / faintestFlux) / 1.4, 1.0);
    const Vec2 downwind = windAt(ship.body, ship.body.mass.centre()).unit();
    const Vec2 side = downwind.perpendicular();
    const auto across = [&](Vec2 point) { return dot(point, side); };
    const auto behind = [&](Vec2 point) { return dot(point, downwind); };
    const auto [left, right] = std::ranges::minmax(corners, {}, across);
    const double half = across(right - left) / 2 + 0.7;
    const Vec2 bow = side * (across(left + right) / 2) +
                     downwind * (behind(std::ranges::min(corners, {}, behind)) - 0.7);
    const QColor fire = theme::mix({0xff5a28}, {0xff8f5a}, heat);
    const double time = std::fmod(scene.time, 600);
    const double length = (5 + 6 * heat) * half;

    // The shock is a parabola round the bow, and flames stream from along it.
    constexpr int steps = 20;
    for (int step = -steps; step <= steps; ++step) {
        const double share = 1.0 * step / steps;
        const Vec2 at = bow + side * (1.35 * half * share) +
                        downwind * (0.75 * half * std::pow(std::abs(share), 2.6));
        const double flicker = 1 + 0.15 * std::sin(37 * time + 2.1 * step);
        const double strength = heat * flicker * (1 - 0.7 * share * share);
        scene.queue.add(height::particlesInFront,
                        Sprite::glow(at, 0.5 * half, Ink::light(fire, 0.16 * strength)));
        scene.queue.add(height::particlesInFront,
                        Sprite::glow(at, 0.16 * half, Ink::light({0xffe6c8}, 0.36 * strength)));
        if (step % 4 == 0 && std::abs(step) < steps)
            scene.queue.add(
                height::particlesBehind,
                Sprite::flame({.mouth = at,
                               .direction = (downwind + side * (0.14 * share)).unit(),
                               .length = length * flicker,
                               .mouthWidth = 0.14 * half,
                               .endWidth = 1.5 * half,
                               .time = time + step},
                              Ink::light(step % 8 == 0 ? fire : QColor(0xe0508c), 0.75 * heat)));
    }
}

} // namespace hardstart
