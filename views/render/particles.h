#pragma once

#include "views/render/render_queue.h"

namespace hardstart {

struct Particle {
    Vec2 position;
    Vec2 velocity;
    double lifetime = 1; ///< s
    double startRadius = 0;
    double endRadius = 0;
    Ink ink;
    int height = 0; ///< in the render queue, which puts it behind or in front of other things
    double age = 0; ///< s
};

/// Soft spots that drift, swell and fade.
class Particles
{
public:
    /// Further particles are dropped, which bounds the cost of a frame.
    static constexpr size_t capacity = 1500;

    void add(const Particle &particle);
    void advance(double seconds);
    void draw(RenderQueue &queue) const;
    void clear() { m_particles.clear(); }
    size_t size() const { return m_particles.size(); }

private:
    std::vector<Particle> m_particles;
};

} // namespace hardstart
