#pragma once

#include <vector>

namespace hardstart {

class Part;

/// W that rotors which hold this many J lose to friction.
double windageOf(double rotorEnergy);

/// The share of its load that a gearbox loses, between speeds in this ratio.
double gearLoss(double ratio);

/// Rotors that turn together: at one speed, or with a gearbox at one share of their rated speeds.
/// Between begin() and end() they trade energy, not torque, so that
/// none is made or lost. In a long step they hold as many times their energy as it has ticks, so
/// they trade just as in ticks, and end() moves them on at their true rate.
class Shaft
{
public:
    void join(Part &part);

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
    /// J when one of its rotors turns at `speed` rad/s.
    double energyAt(const Part &rotor, double speed) const;
    /// J that have been taken so far in the step.
    double load() const { return m_load; }
    /// The highest of its rotors' rated speeds, over the lowest.
    double gearRatio() const;

private:
    /// A rotor's speed over that of the shaft's inertia.
    double gearingOf(const Part &rotor) const;

    std::vector<Part *> m_parts; ///< the rotors
    std::vector<Part *> m_gearboxes;
    double m_inertia = 0; // kg·m²
    double m_energy = 0;  // J, as are the next three
    double m_startEnergy = 0;
    double m_ratedEnergy = 0;
    double m_load = 0;
    double m_steadied = 0; ///< the share of its way to balance that a tick goes
};

} // namespace hardstart
