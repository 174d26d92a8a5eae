#pragma once

#include <vector>

namespace hardstart {

class Part;

/// Rotors that turn together. Between begin() and end() they trade energy, not torque, so that
/// none is made or lost whatever the length of the step.
class Shaft
{
public:
    void join(Part &part) { m_parts.push_back(&part); }

    /// Whether it did less work in the last step than friction did, so that a long step is safe.
    bool isCoasting() const;

    /// Takes up the rotors' energy, less what friction costs in the step.
    void begin(double dt);
    /// Gives every rotor the speed that the energy now makes.
    void end();

    void drive(double energy) { m_energy += energy; }
    /// Up to `energy` J, as far as there is any.
    double take(double energy);

    double energy() const { return m_energy; } // J
    double energyAt(double speed) const { return m_inertia * speed * speed / 2; }

private:
    std::vector<Part *> m_parts;
    double m_inertia = 0; // kg·m²
    double m_energy = 0;
};

} // namespace hardstart
