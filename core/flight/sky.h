#pragma once

#include "core/flight/planet.h"

#include <optional>
#include <span>

namespace hardstart {

/// A stretch of free fall round one body, in that body's frame.
struct Arc {
    const Planet *body = nullptr;
    double start = 0; // s, on the world's clock
    double end = 0;   // s
    Motion from;

    Motion at(double time) const { return body->gravity().fall(from, time - start); }
    Orbit orbit() const { return {from, body->gravity().mu}; }
};

/// Patched conics. Only one body pulls on a ship: a moon within its sphere of influence, and
/// otherwise its parent. No frame turns, so a direction is the same in all of them.
class Sky
{
public:
    explicit Sky(std::span<const Planet> planets) : m_planets(planets) {}

    /// Null for a body that goes round none.
    const Planet *parentOf(const Planet &body) const;
    std::vector<const Planet *> moonsOf(const Planet &body) const;
    /// A motion in one body's frame, as it is in another's.
    Motion seenFrom(const Planet &frame, const Planet &body, Motion motion, double time) const;
    /// The body that pulls at a place which is given in this one's frame.
    const Planet &holderOf(const Planet &body, Vec2 position, double time) const;

    /// Cuts an arc short where it first crosses a boundary, and gives the rest of it.
    std::optional<Arc> cutAtBoundary(Arc &arc) const;
    /// An arc, cut at every boundary that it crosses.
    std::vector<Arc> coast(Arc arc) const;
    /// s from an arc's start in which it cannot reach a boundary.
    double timeClear(const Arc &arc) const;

private:
    /// The edge of an arc's own body's sphere, or of a moon's.
    struct Boundary {
        const Planet *sphere = nullptr;
        double fastest = 0; // m/s at which the arc can close on it
    };

    std::vector<Boundary> boundariesNear(const Arc &arc) const;
    Motion centreOf(const Planet &body, double time) const;

    std::span<const Planet> m_planets;
};

} // namespace hardstart
