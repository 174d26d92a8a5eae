#include "views/canvas/starfield.h"

#include "views/canvas/heights.h"
#include "views/theme/theme.h"

#include <QRandomGenerator>

namespace hardstart {
namespace {

constexpr double patternSize = 1400; // px
constexpr int starCount = 520;
constexpr double trailTime = 0.05; // s

} // namespace

Starfield::Starfield()
{
    QRandomGenerator random(7);
    for (int index = 0; index < starCount; ++index) {
        const Vec2 place{random.bounded(patternSize), random.bounded(patternSize)};
        const double nearness = 0.1 + 0.9 * std::pow(random.generateDouble(), 4);
        const double warmth = std::pow(random.generateDouble(), 2);
        m_stars.push_back({place, nearness, theme::mix({0xb4ccff}, {0xffe6c4}, warmth)});
    }
}

void Starfield::advance(Vec2 velocity, double seconds)
{
    // The logarithm lets both a walking pace and an orbital speed read as motion.
    const double speed = velocity.length();
    m_driftRate = speed > 0 ? velocity * (45 * std::log1p(speed) / speed) : Vec2{};
    m_drift += m_driftRate * seconds;
}

void Starfield::draw(RenderQueue &queue, const Camera &camera, double heading) const
{
    const double pixel = 1 / camera.zoom();
    const QRectF view = camera.visibleArea();
    const double reach =
        std::hypot(camera.viewport().width(), camera.viewport().height()) * pixel / 2;
    queue.add(height::nebula,
              Sprite::glow(camera.centre(), reach * 0.9, Ink::light({0x16264a}, 0.55)));

    const Vec2 right = Vec2{pixel, 0}.rotated(-heading);
    const auto toScene = [&](Vec2 sky) { return right * sky.x + right.perpendicular() * sky.y; };
    const Vec2 shift =
        m_drift + (camera.turn() == 0 ? camera.centre().rotated(heading) * 14 : Vec2{});
    const int repeats = static_cast<int>(std::floor(reach / pixel / patternSize + 0.5));
    for (const Star &star : m_stars) {
        const Vec2 moved = star.place - shift * star.nearness;
        const Vec2 wrapped{std::remainder(moved.x, patternSize),
                           std::remainder(moved.y, patternSize)};
        const Vec2 trail = toScene(m_driftRate * (star.nearness * trailTime));
        for (int row = -repeats; row <= repeats; ++row) {
            for (int column = -repeats; column <= repeats; ++column) {
                const Vec2 at = camera.centre() +
                                toScene(wrapped + Vec2{column * patternSize, row * patternSize});
                if (view.contains(toPoint(at)))
                    queue.add(height::stars,
                              Sprite::stroke(at, at + trail, (1 + 1.4 * star.nearness) * pixel,
                                             pixel,
                                             Ink::light(star.colour, 0.25 + 0.6 * star.nearness)));
            }
        }
    }
}

} // namespace hardstart
