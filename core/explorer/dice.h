#pragma once

#include "core/base/range.h"

#include <QRandomGenerator>

#include <cmath>
#include <numeric>
#include <span>

namespace hardstart::explorer {

/// The same numbers on every machine for the same keys. Never roll twice among the arguments of
/// one call, whose order differs between compilers.
class Dice
{
public:
    Dice(std::initializer_list<quint32> keys) : m_generator(keys.begin(), keys.end()) {}

    double share() { return m_generator.generateDouble(); }
    double within(Range range) { return std::lerp(range.least, range.most, share()); }
    int below(qsizetype count) { return static_cast<int>(share() * static_cast<double>(count)); }
    bool chance(double odds) { return share() < odds; }

    template <class List>
    const auto &anyOf(const List &list)
    {
        return list[below(std::ssize(list))];
    }

    /// An index, as likely as its weight.
    int weighted(std::span<const double> weights)
    {
        double roll = share() * std::accumulate(weights.begin(), weights.end(), 0.0);
        int index = 0;
        while (index + 1 < std::ssize(weights) && (roll -= weights[index]) >= 0)
            ++index;
        return index;
    }

private:
    QRandomGenerator m_generator;
};

} // namespace hardstart::explorer
