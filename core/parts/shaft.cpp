#include "core/parts/shaft.h"

#include "core/base/range.h"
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

double gearLoss(double ratio)
{
    constexpr double perMesh = 0.015;
    constexpr double meshRatio = 4; // the most that one pair of gears spans
    return perMesh * std::max(1.0, std::log(ratio) / std::log(meshRatio));
}

void Shaft::join(Part &part)
{
    (part.capabilities().gearRatio ? m_gearboxes : m_parts).push_back(&part);
}

double Shaft::gearingOf(const Part &rotor) const
{
    return m_gearboxes.empty() ? 1 : rotor.built().ratedSpeed / m_parts.front()->built().ratedSpeed;
}

double Shaft::gearRatio() const
{
    Range speeds{never, 0};
    for (const Part *part : m_parts) {
        speeds = {std::min(speeds.least, part->built().ratedSpeed),
                  std::max(speeds.most, part->built().ratedSpeed)};
    }
    return std::max(1.0, speeds.most / speeds.least);
}

double Shaft::energyAt(const Part &rotor, double speed) const
{
    return m_inertia * std::pow(speed / gearingOf(rotor), 2) / 2;
}

void Shaft::begin()
{
    if (m_parts.empty())
        return;
    Part &first = *m_parts.front();
    m_inertia = m_energy = m_ratedEnergy = 0;
    bool wrecked =
        std::ranges::any_of(m_gearboxes, [](const Part *part) { return part->state().broken; });
    for (const Part *part : m_parts) {
        const double inertia = first.ticks() * part->built().inertia;
        m_inertia += inertia * std::pow(gearingOf(*part), 2);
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
    if (m_parts.empty())
        return;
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
        (*part)[part->capabilities().rotor.speed] = speed * gearingOf(*part);
        (*part)[part->capabilities().rotor.speedShare] =
            speed * gearingOf(*part) / part->built().ratedSpeed;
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
