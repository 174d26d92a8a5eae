#pragma once

#include <QtGlobal>

#include <algorithm>
#include <bit>
#include <limits>
#include <vector>

namespace hardstart {

/// Finds a place in a list of rising pressures with no search, by the sixteenth of an octave that
/// a pressure lies in.
class PressureIndex
{
public:
    /// Takes the list's next pressure, which is above zero.
    void add(double pressure)
    {
        if (m_firsts.empty())
            m_lowestStep = stepOf(pressure);
        m_firsts.resize(std::max(stepOf(pressure) - m_lowestStep + 1, qint64{std::ssize(m_firsts)}),
                        m_count++);
    }

    /// The first entry that may be above a pressure. Those before it are all below.
    int firstNear(double pressure) const
    {
        return m_firsts[std::clamp<qint64>(stepOf(pressure) - m_lowestStep, 0,
                                           std::ssize(m_firsts) - 1)];
    }

private:
    /// A double's exponent, and its next four bits.
    static qint64 stepOf(double pressure)
    {
        return std::bit_cast<qint64>(pressure) >> (std::numeric_limits<double>::digits - 5);
    }

    std::vector<int> m_firsts; ///< by step, from the lowest
    qint64 m_lowestStep = 0;
    int m_count = 0;
};

} // namespace hardstart
