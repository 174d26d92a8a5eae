#include "core/fluids/property_table.h"

#include <algorithm>
#include <charconv>

namespace hardstart {
namespace {

/// The interval among `count` rising values that holds one, or else the nearest.
template <typename ValueAt>
int intervalOf(double value, int count, std::atomic<int> &last, const ValueAt &valueAt)
{
    int first = last.load(std::memory_order_relaxed);
    if ((first == 0 || valueAt(first) <= value) &&
        (first == count - 2 || value < valueAt(first + 1)))
        return first;
    first = 0;
    for (int intervals = count - 1; intervals > 1;) {
        const int half = intervals / 2;
        first += valueAt(first + half) <= value ? half : 0;
        intervals -= half;
    }
    last.store(first, std::memory_order_relaxed);
    return first;
}

} // namespace

std::vector<PropertyTable::Isobar> PropertyTable::parse(const QByteArray &csv)
{
    std::vector<Isobar> isobars;
    const char *at = csv.constBegin() + csv.indexOf('\n') + 1;
    const auto next = [&] {
        double value = 0;
        at = std::min(std::from_chars(at, csv.constEnd(), value).ptr + 1, csv.constEnd());
        return value;
    };
    while (at < csv.constEnd()) {
        for (Phase &node : isobars.emplace_back()) {
            node.pressure = next();
            node.temperature = next();
            node.enthalpy = next();
            node.volume = 1 / next();
            node.heatCapacity = next();
            node.swelling = next() * node.volume / node.heatCapacity;
            const double soundSpeed = next();
            node.softness = node.pressure * node.volume / (soundSpeed * soundSpeed);
            node.viscosity = next();
        }
    }
    return isobars;
}

PropertyTable::PropertyTable(const std::vector<Isobar> &isobars)
{
    m_nodes.reserve(isobars.size() * (liquidNodes + gasNodes));
    for (const Isobar &isobar : isobars) {
        const double pressure = isobar.front().pressure;
        m_pressures.push_back(pressure);
        for (int index = 0; index < std::ssize(isobar); ++index) {
            const Phase &node = isobar[index];
            const double scale = index < liquidNodes ? 1 : pressure;
            m_nodes.push_back({node.temperature, node.enthalpy, scale * node.volume,
                               1 / node.heatCapacity, scale * node.swelling,
                               node.softness * scale / pressure, 1 / node.viscosity});
        }
    }
}

template <bool isGas, double PropertyTable::Node::*key>
Phase PropertyTable::find(double value, double pressure) const
{
    constexpr int count = isGas ? gasNodes : liquidNodes;
    const int isobar =
        intervalOf(pressure, static_cast<int>(m_pressures.size()), m_lastIsobar[isGas],
                   [this](int index) { return m_pressures[index]; });
    const double up = std::clamp((pressure - m_pressures[isobar]) /
                                     (m_pressures[isobar + 1] - m_pressures[isobar]),
                                 0.0, 1.0);
    const Node *lower = &m_nodes[isobar * (liquidNodes + gasNodes) + (isGas ? liquidNodes : 0)];
    const Node *upper = lower + liquidNodes + gasNodes;
    const auto at = [&](int node, double Node::*field) {
        return lower[node].*field + up * (upper[node].*field - lower[node].*field);
    };

    const int first =
        intervalOf(value, count, m_lastNode[isGas], [&](int node) { return at(node, key); });
    const double along = (value - at(first, key)) / (at(first + 1, key) - at(first, key));
    const auto blend = [&](double Node::*field, double share) {
        return at(first, field) + share * (at(first + 1, field) - at(first, field));
    };
    // Between close isobars a liquid's p·v is straight, as a gas's is, so the two meet exactly.
    const auto liquidVolume = [&](int node) {
        const bool isClose = m_pressures[isobar + 1] < 1.25 * m_pressures[isobar];
        const double share = isClose ? up * m_pressures[isobar + 1] / pressure : up;
        return lower[node].volume + share * (upper[node].volume - lower[node].volume);
    };
    // Beyond its nodes a gas swells as an ideal one does. A liquid keeps its coldest volume, and
    // goes on a little past its edge, which between two isobars falls short of the boiling point.
    const double within = std::clamp(along, 0.0, 1.0);
    const double temperature = blend(&Node::temperature, along);
    const double perPressure = isGas ? 1 / pressure : 1;
    const double volume =
        isGas ? blend(&Node::volume, within) * perPressure *
                    (along == within ? 1 : temperature / blend(&Node::temperature, within))
              : liquidVolume(first) +
                    std::clamp(along, 0.0, 2.0) * (liquidVolume(first + 1) - liquidVolume(first));
    return {pressure,
            temperature,
            blend(&Node::enthalpy, along),
            volume,
            1 / blend(&Node::perHeatCapacity, within),
            blend(&Node::swelling, within) * perPressure,
            blend(&Node::softness, within) * (isGas ? 1 : pressure),
            1 / blend(&Node::fluidity, within)};
}

Phase PropertyTable::liquidAt(double temperature, double pressure) const
{
    return find<false, &Node::temperature>(temperature, pressure);
}

Phase PropertyTable::liquidWith(double enthalpy, double pressure) const
{
    return find<false, &Node::enthalpy>(enthalpy, pressure);
}

Phase PropertyTable::gasAt(double temperature, double pressure) const
{
    return find<true, &Node::temperature>(temperature, pressure);
}

Phase PropertyTable::gasWith(double enthalpy, double pressure) const
{
    return find<true, &Node::enthalpy>(enthalpy, pressure);
}

} // namespace hardstart
