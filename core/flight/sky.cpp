#include "core/flight/sky.h"

#include <algorithm>

namespace hardstart {
namespace {

/// m still to go to a sphere's edge, from a place in a body's frame.
double gapTo(const Planet &sphere, const Planet &body, Vec2 position, double time)
{
    return &sphere == &body
               ? body.influence - position.length()
               : (position - sphere.motionAt(time).position).length() - sphere.influence;
}

} // namespace

const Planet *Sky::parentOf(const Planet &body) const
{
    return body.parent < 0 ? nullptr : &m_planets[body.parent];
}

std::vector<const Planet *> Sky::moonsOf(const Planet &body) const
{
    std::vector<const Planet *> moons(body.moons.size());
    std::ranges::transform(body.moons, moons.begin(),
                           [this](int moon) { return &m_planets[moon]; });
    return moons;
}

Motion Sky::centreOf(const Planet &body, double time) const
{
    Motion sum;
    for (const Planet *each = &body; each && each->parent >= 0; each = parentOf(*each)) {
        const Motion own = each->motionAt(time);
        sum = {sum.position + own.position, sum.velocity + own.velocity};
    }
    return sum;
}

Motion Sky::seenFrom(const Planet &frame, const Planet &body, Motion motion, double time) const
{
    if (&frame == &body)
        return motion;
    const Motion from = centreOf(body, time);
    const Motion to = centreOf(frame, time);
    return {motion.position + from.position - to.position,
            motion.velocity + from.velocity - to.velocity};
}

const Planet &Sky::holderOf(const Planet &body, Vec2 position, double time) const
{
    const Planet *holder = &body;
    if (body.parent >= 0 && gapTo(body, body, position, time) < 0)
        holder = &m_planets[body.parent];
    for (const int moon : body.moons) {
        if (gapTo(m_planets[moon], body, position, time) < 0)
            holder = &m_planets[moon];
    }
    return *holder;
}

/// Those that the conic comes near at all, which for most orbits is none.
std::vector<Sky::Boundary> Sky::boundariesNear(const Arc &arc) const
{
    const Planet &body = *arc.body;
    if (body.parent < 0 && body.moons.empty())
        return {};
    const Orbit orbit = arc.orbit();
    const double lowest =
        std::min(std::max(orbit.periapsis, body.radius), arc.from.position.length());
    const double fastest =
        std::sqrt(2 * (orbit.energy + body.gravity().mu / std::max(lowest, 1.0)));
    std::vector<Boundary> near;
    if (body.parent >= 0 && orbit.apoapsis > body.influence)
        near.push_back({&body, fastest});
    for (const Planet *moon : moonsOf(body)) {
        if (orbit.apoapsis > moon->orbitRadius - moon->influence &&
            orbit.periapsis < moon->orbitRadius + moon->influence)
            near.push_back({moon, fastest + moon->orbitRadius * moon->orbitRate});
    }
    return near;
}

/// It goes forward by steps too short to reach an edge, and then halves its way to the crossing. A
/// graze shallower than the shortest step may be missed.
std::optional<Arc> Sky::cutAtBoundary(Arc &arc) const
{
    constexpr double shortestStep = 1e-3; // of a sphere's radius
    constexpr int halvings = 48;
    constexpr int mostSteps = 20'000;
    const double last = arc.end;
    const Planet *beyond = nullptr;
    for (const auto &[sphere, fastest] : boundariesNear(arc)) {
        const Planet &edge = *sphere;
        const auto gapAt = [&](double time) {
            return gapTo(edge, *arc.body, arc.at(time).position, time);
        };
        double clear = arc.start;
        double time = arc.start;
        double gap = std::max(0.0, gapAt(time));
        for (int step = 0; step < mostSteps && gap >= 0 && time < arc.end; ++step) {
            clear = time;
            time = std::min(arc.end, time + std::max(gap, shortestStep * edge.influence) / fastest);
            gap = gapAt(time);
        }
        if (gap >= 0)
            continue;
        for (int halving = 0; halving < halvings; ++halving) {
            const double middle = (clear + time) / 2;
            (gapAt(middle) < 0 ? time : clear) = middle;
        }
        arc.end = time;
        beyond = sphere == arc.body ? parentOf(edge) : sphere;
    }
    if (!beyond)
        return {};
    return Arc{beyond, arc.end, last, seenFrom(*beyond, *arc.body, arc.at(arc.end), arc.end)};
}

std::vector<Arc> Sky::coast(Arc arc) const
{
    constexpr size_t mostArcs = 16;
    std::vector<Arc> arcs{arc};
    while (arcs.size() < mostArcs) {
        const std::optional<Arc> next = cutAtBoundary(arcs.back());
        if (!next)
            break;
        arcs.push_back(*next);
    }
    return arcs;
}

double Sky::timeClear(const Arc &arc) const
{
    double soonest = never;
    for (const auto &[sphere, fastest] : boundariesNear(arc))
        soonest =
            std::min(soonest, gapTo(*sphere, *arc.body, arc.from.position, arc.start) / fastest);
    return soonest;
}

} // namespace hardstart
