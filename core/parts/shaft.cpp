#include "core/parts/shaft.h"

#include "core/parts/part_behaviour.h"

#include <algorithm>

namespace hardstart {
namespace {

constexpr double windageTime = 20;    // s to lose 63% of the energy
constexpr double wreckedTime = 0.2;   // s, with a broken rotor
constexpr double stictionRate = 1e-5; // share of the rated energy lost each second at any speed
/// The largest d ln(load) / d ln(energy) of any load. A pump that only just overcomes its back
/// pressure reaches it.
constexpr double loadSteepness = 4;

} // namespace

double windageOf(double rotorEnergy)
{
    return rotorEnergy / windageTime;
}

void Shaft::begin()
{
    Part &first = *m_parts.front();
    m_inertia = m_energy = m_ratedEnergy = 0;
    bool wrecked = false;
    for (const Part *part : m_parts) {
        const double inertia = first.ticks() * part->built().inertia;
        m_inertia += inertia;
        m_energy += first.ticks() * part->rotorEnergy();
        m_ratedEnergy += inertia * std::pow(part->built().ratedSpeed, 2) / 2;
        wrecked |= part->state().broken;
    }
    m_startEnergy = m_energy;
    const double tick = first.dt() / first.ticks();
    m_steadied = tick / (wrecked ? wreckedTime : windageTime);
    first.shedHeat(take(m_steadied * m_energy + stictionRate * m_ratedEnergy * tick));
    m_load = 0;
}

void Shaft::end()
{
    if (Part &first = *m_parts.front(); first.ticks() > 1 && m_energy != m_startEnergy) {
        const double share =
            m_steadied +
            (m_load > 0 ? loadSteepness * m_load / std::max(m_startEnergy, m_load) : 0);
        const double trueChange = first.ticks() * (m_energy - m_startEnergy);
        m_energy = std::max(0.0, m_startEnergy +
                                     extrapolate(m_energy - m_startEnergy, share, first.ticks()));
        const double lag = trueChange - (m_energy - m_startEnergy);
        first.shedHeat(lag / first.ticks());
        if (m_energy > 0)
            first.effects.lag = std::abs(lag) / (m_energy + m_ratedEnergy / 10);
    }
    const double speed = std::sqrt(2 * m_energy / m_inertia);
    for (Part *part : m_parts) {
        (*part)[part->capabilities().rotor.speed] = speed;
        (*part)[part->capabilities().rotor.speedShare] = speed / part->built().ratedSpeed;
    }
}

double Shaft::take(double energy)
{
    const double taken = std::clamp(energy, 0.0, m_energy);
    m_energy -= taken;
    m_load += taken;
    return taken;
}

} // namespace hardstart
