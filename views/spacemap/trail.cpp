#include "views/spacemap/trail.h"

#include "views/render/camera.h"

namespace hardstart {
namespace {

constexpr int mostPoints = 600;
constexpr double firstInterval = 0.05; // s

} // namespace

void Trail::follow(const GameState &game)
{
    const RigidBody &body = game.player().body;
    const double passed = game.time - std::exchange(m_time, game.time);
    // A stride of time warp would cut across the orbit.
    const bool leapt = (game.here().isRound() && passed > 60) ||
                       std::exchange(m_body, game.here().name) != game.here().name;
    // Building on a ship moves its centre of mass, which is no journey.
    const bool unmoved = m_points.size() == 2 && body.velocity == Vec2{};
    if (passed < 0 || m_time == 0 || leapt || unmoved || m_points.isEmpty()) {
        m_points = {toPoint(body.position), toPoint(body.position)};
        m_interval = firstInterval;
        m_fixedTime = m_time;
        return;
    }
    m_points.last() = toPoint(body.position);
    if (m_time - m_fixedTime < m_interval)
        return;
    m_fixedTime = m_time;
    if (m_points.size() > mostPoints) {
        for (qsizetype index = 0; 2 * index < m_points.size(); ++index)
            m_points[index] = m_points[2 * index];
        m_points.resize((m_points.size() + 1) / 2);
        m_interval *= 2;
    }
    m_points.append(toPoint(body.position));
}

} // namespace hardstart
