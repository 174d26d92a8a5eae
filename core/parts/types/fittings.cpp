// Mechanisms with no flow through them. The flight model finds them by their role.
#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

/// Turns the ship one way by spinning up the other.
class ReactionWheel : public PartBehaviour
{
public:
    explicit ReactionWheel(const PartType &type)
        : PartBehaviour({}), m_torque(tunableOf(type, "torque_n_m")),
          m_steer(readingOf(type, "steer")), m_authority(readingOf(type, "authority")),
          m_held(readingOf(type, "held_spin")), m_wound(readingOf(type, "wound")),
          m_power(readingOf(type, "power_w"))
    {
    }

    Build build(const Part &part) const override
    {
        constexpr double massPerTorque = 0.1; // kg/(N·m)
        return {massPerTorque * part[m_torque]};
    }

    void declarePower(Part &part) const override
    {
        part.bus().ask((idleWatts + wattsPerTorque * std::abs(wanted(part))) * part.dt());
    }

    void advance(Part &part) const override
    {
        const double granted = part.bus().granted();
        const double torque = wanted(part);
        part[m_held] -= torque * granted * part.dt();
        part[m_wound] = std::clamp(-part[m_held] / capacity(part), -1.0, 1.0);
        part[m_authority] = part[m_torque] * granted;
        part[m_power] = (idleWatts + wattsPerTorque * std::abs(torque)) * granted;
        part.shedHeat(part[m_power] * part.dt());
        if (granted < 1)
            part.state().status = PartStatus::NoPower;
        else
            part.state().status = torque != 0 ? PartStatus::Working : PartStatus::Idle;
    }

    double heldSpin(const Part &part) const override { return part[m_held]; }

private:
    static constexpr double idleWatts = 1;
    static constexpr double wattsPerTorque = 3;
    static constexpr double windingTime = 15; // s at full torque, from rest to its top speed

    double capacity(const Part &part) const { return part[m_torque] * windingTime; }

    /// N·m on the ship.
    double wanted(const Part &part) const
    {
        return std::clamp(part[m_steer] * part[m_torque],
                          std::min(0.0, (part[m_held] - capacity(part)) / part.dt()),
                          std::max(0.0, (part[m_held] + capacity(part)) / part.dt()));
    }

    Tunable m_torque;
    Reading m_steer;
    Reading m_authority;
    Reading m_held; // kg·m²/s
    Reading m_wound;
    Reading m_power;
};

/// A leg or a wheel, which takes two seconds to come down.
class Gear : public PartBehaviour
{
public:
    explicit Gear(const PartType &type)
        : PartBehaviour({}), m_down(tunableOf(type, "down")),
          m_safeSpeed(tunableOf(type, "safe_speed_m_s")), m_extended(readingOf(type, "extended"))
    {
    }

    Build build(const Part &part) const override
    {
        constexpr double massPerSpeedSquared = 0.3; // kg/(m/s)²
        return {massPerSpeedSquared * part[m_safeSpeed] * part[m_safeSpeed]};
    }

    void fill(Part &part) const override { part[m_extended] = part[m_down]; }

    void advance(Part &part) const override
    {
        constexpr double dragArea = 0.1; // m²
        const double travel = part.dt() / 2;
        const double moved = std::clamp(part[m_down] - part[m_extended], -travel, travel);
        part[m_extended] += moved;
        part.effects.surface = {AirSurface::BluffBody{Vec2{dragArea, dragArea} * part[m_extended]}};
        part.state().status = moved != 0 ? PartStatus::Working : PartStatus::Idle;
    }

private:
    Tunable m_down;
    Tunable m_safeSpeed;
    Reading m_extended;
};

/// All that it does is done by the world.
struct Coupling : PartBehaviour {
    explicit Coupling(const PartType &) : PartBehaviour({}) {}
};

} // namespace

Behaviours fittingBehaviours()
{
    return {{"reaction-wheel", make<ReactionWheel>},
            {"gear", make<Gear>},
            {"coupling", make<Coupling>}};
}

} // namespace hardstart
