#pragma once

#include <vector>

namespace hardstart {

/// A ship's electricity for one step. Parts offer and ask, it settles, and then each learns its
/// share. All amounts are in J.
class Bus
{
public:
    void clear();
    void offer(double energy) { m_offered += energy; }
    void ask(double energy) { m_asked += energy; }
    /// `charge` must stay where it is until settle() has changed it.
    void connect(double &charge, double capacity) { m_batteries.push_back({&charge, capacity}); }

    /// Batteries are drawn in proportion to their charge, and charged in equal shares.
    void settle();

    /// The share that every load gets of what it asked for.
    double granted() const { return m_granted; }
    /// The share of every offer that was taken.
    double taken() const { return m_taken; }

private:
    struct Battery {
        double *charge = nullptr;
        double capacity = 0;

        double room() const { return capacity - *charge; }
    };

    std::vector<Battery> m_batteries;
    double m_offered = 0;
    double m_asked = 0;
    double m_granted = 1;
    double m_taken = 1;
};

} // namespace hardstart
