#include "core/parts/shaft.h"

#include "core/parts/part_behaviour.h"

#include <algorithm>

namespace hardstart {
namespace {

constexpr double windageTime = 20;    // s to lose 63% of the energy
constexpr double wreckedTime = 0.2;   // s, with a broken rotor
constexpr double stictionRate = 1e-5; // share of the rated energy lost each second at any speed

} // namespace

bool Shaft::isCoasting() const
{
    double spare = 0; // J
    for (const Part *part : m_parts) {
        const int power = part->type().readingIndex(u"power_w");
        const double ratedEnergy =
            part->built().inertia * std::pow(part->built().ratedSpeed, 2) / 2;
        spare += part->rotorEnergy() / 2 + windageTime * stictionRate * ratedEnergy -
                 (power < 0 ? 0 : windageTime * std::abs(part->state().readings[power]));
    }
    return spare > 0;
}

void Shaft::begin(double dt)
{
    m_inertia = m_energy = 0;
    double stiction = 0;
    bool wrecked = false;
    for (const Part *part : m_parts) {
        m_inertia += part->built().inertia;
        m_energy += part->rotorEnergy();
        stiction +=
            stictionRate * part->built().inertia * std::pow(part->built().ratedSpeed, 2) / 2;
        wrecked |= part->state().broken;
    }
    m_parts.front()->shedHeat(take((m_energy / (wrecked ? wreckedTime : windageTime) + stiction) *
                                   dt / m_parts.front()->sluggishness()));
}

void Shaft::end()
{
    const double speed = std::sqrt(2 * m_energy / m_inertia);
    for (Part *part : m_parts) {
        (*part)[part->behaviour().speed] = speed;
        (*part)[part->behaviour().speedShare] = speed / part->built().ratedSpeed;
    }
}

double Shaft::take(double energy)
{
    const double taken = std::clamp(energy, 0.0, m_energy);
    m_energy -= taken;
    return taken;
}

} // namespace hardstart
