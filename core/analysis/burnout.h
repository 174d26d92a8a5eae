#pragma once

#include "core/analysis/design_report.h"
#include "core/analysis/nominal_ascent.h"
#include "core/analysis/symptoms.h"
#include "core/piloting/adaptive_stepper.h"
#include "core/piloting/trial.h"

namespace hardstart {

inline constexpr double burningShare = 0.05; // of full thrust
inline constexpr double leastThrust = 1e-6;  // N

struct BurnSample {
    double dt = 0;
    Vec2 force;
    double torque = 0;
    double expelled = 0; // kg/s
    double weight = 0;   // N

    double thrust() const { return force.length(); }
};

/// Calls take(part, newtons in the ship's frame) for each part that makes thrust.
template <typename Take>
void forThrusters(const Ship &ship, const Take &take)
{
    for (int index = 0; index < std::ssize(ship.parts); ++index) {
        if (ship.capabilities(index).engine) {
            const PartDesign &part = ship.design().parts[index];
            take(part, part.placement.mapDirection({0, ship.thrustOf(index)}));
        }
    }
}

/// The burn of the ship between one drop and the next.
struct StageBurn {
    explicit StageBurn(const WorldState &world)
        : started(world), strongest(world.ships.front()),
          figures{.mass = strongest.mass(), .finalMass = strongest.mass()}
    {
    }

    WorldState started; ///< once its part of the sequence has run
    Ship strongest;
    std::vector<BurnSample> samples;
    StageFigures figures;
};

/// A copy of a ship that burns through its stages, kept from turning.
class Burnout
{
public:
    Burnout(const WorldState &state, const Ship &ship);

    /// Gives how it has ended, once it has.
    std::optional<DesignReport::Ending> step();

    const Ship &ship() const { return m_trial.subject(); }
    double time() const { return m_time; }
    const NominalAscent &ascent() const { return m_ascent; }
    const Symptoms &symptoms() const { return m_symptoms; }
    std::vector<StageBurn> takeStages() { return std::move(m_stages); }

private:
    void follow(StageBurn &stage, double dt);
    std::optional<DesignReport::Ending> ending(double strongest) const;

    NominalAscent m_ascent;
    Trial m_trial;
    Symptoms m_symptoms;
    std::vector<StageBurn> m_stages;
    double m_mass; // kg
    qint64 m_exactTicks;
    AdaptiveStepper m_stepper;
    qint64 m_steps = 0;
    double m_time = 0; // s
    double m_lull = 0; // s
    bool m_hasBurnt = false;
    bool m_hadCues = true;
};

} // namespace hardstart
