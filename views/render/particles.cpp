#include "views/render/particles.h"

#include <algorithm>

namespace hardstart {

void Particles::add(const Particle &particle)
{
    if (m_particles.size() < capacity)
        m_particles.push_back(particle);
}

void Particles::advance(double seconds)
{
    for (Particle &particle : m_particles) {
        particle.age += seconds;
        particle.position += particle.velocity * seconds;
    }
    std::erase_if(m_particles, [](const Particle &each) { return each.age >= each.lifetime; });
}

void Particles::draw(RenderQueue &queue) const
{
    for (const Particle &particle : m_particles) {
        const double spent = particle.age / particle.lifetime;
        const double opacity = std::min(8 * spent, 1.0) * (1 - spent);
        const double radius = std::lerp(particle.startRadius, particle.endRadius, spent);
        queue.add(particle.height,
                  Sprite::glow(particle.position, radius, particle.ink.faded(opacity)));
    }
}

} // namespace hardstart
