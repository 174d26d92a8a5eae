#pragma once

#include <vector>

namespace hardstart {

class Part;

/// W that rotors which hold this many J lose to friction.
double windageOf(double rotorEnergy);

/// Rotors that turn together. Between begin() and end() they trade energy, not torque, so that
/// none is made or lost. In a long step they hold as many times their energy as it has ticks, so
/// they trade just as in ticks, and end() moves them on at their true rate.
class Shaft
{
public:
    void join(Part &part) { m_parts.push_back(&part); }

    /// Takes up the rotors' energy, less what friction costs in the step.
    void begin();
    /// Gives every rotor the speed that the energy now makes.
    void end();

    void drive(double energy) { m_energy += energy; }
    /// Up to `energy` J, as far as there is any.
    double take(double energy);
    /// Says that a governor takes it this share of the way to its set speed in a tick.
    void steady(double share) { m_steadied += share; }

    double energy() const { return m_energy; } // J
    double energyAt(double speed) const { return m_inertia * speed * speed / 2; }

private:
    std::vector<Part *> m_parts;
    double m_inertia = 0; // kg·m²
    double m_energy = 0;  // J, as are the next three
    double m_startEnergy = 0;
    double m_ratedEnergy = 0;
    double m_load = 0;
    double m_steadied = 0; ///< the share of its way to balance that a tick goes
};

} // namespace hardstart
