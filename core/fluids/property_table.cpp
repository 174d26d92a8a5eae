#include "core/fluids/property_table.h"

#include <Eigen/Core>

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

PropertyTable::PropertyTable(const std::vector<Isobar> &isobars) : m_bands(isobars.size() - 1)
{
    m_nodes.reserve(isobars.size() * (liquidNodes + gasNodes));
    for (const Isobar &isobar : isobars) {
        const double pressure = isobar.front().pressure;
        for (int index = 0; index < std::ssize(isobar); ++index) {
            const Phase &node = isobar[index];
            const double scale = index < liquidNodes ? 1 : pressure;
            m_nodes.push_back({node.temperature, node.enthalpy, scale * node.volume,
                               1 / node.heatCapacity, scale * node.swelling,
                               node.softness * scale / pressure, 1 / node.viscosity});
        }
    }
    for (int index = 0; index < std::ssize(m_bands); ++index) {
        Band &band = m_bands[index];
        band.low = isobars[index].front().pressure;
        band.high = isobars[index + 1].front().pressure;
        band.perWidth = 1 / (band.high - band.low);
        m_bandIndex.add(band.high);
    }
}

inline int PropertyTable::bandAt(double pressure) const
{
    int index = m_bandIndex.firstNear(pressure);
    while (pressure >= m_bands[index].high && &m_bands[index] != &m_bands.back())
        ++index;
    return index;
}

template <bool isGas, PropertyTable::Field key>
inline PropertyTable::Cell PropertyTable::cellAt(double value, double pressure) const
{
    const int isobar = bandAt(pressure);
    const Band &band = m_bands[isobar];
    const double up = std::clamp((pressure - band.low) * band.perWidth, 0.0, 1.0);
    const Node *lower = &m_nodes[isobar * (liquidNodes + gasNodes) + (isGas ? liquidNodes : 0)];
    Cell cell{&band, lower, lower + liquidNodes + gasNodes, up};
    cell.first = intervalOf(value, isGas ? gasNodes : liquidNodes, band.lastNode[isGas],
                            [&](int node) { return cell.at(node, key); });
    return cell;
}

template <bool isGas>
double PropertyTable::findEnthalpy(double temperature, double pressure) const
{
    const Cell cell = cellAt<isGas, Temperature>(temperature, pressure);
    const double colder = cell.at(cell.first, Temperature);
    const double along = (temperature - colder) / (cell.at(cell.first + 1, Temperature) - colder);
    const double start = cell.at(cell.first, Enthalpy);
    return start + along * (cell.at(cell.first + 1, Enthalpy) - start);
}

template <bool isGas, PropertyTable::Field key>
Phase PropertyTable::find(double value, double pressure) const
{
    using Fields = Eigen::Array<double, std::tuple_size_v<Node>, 1>;
    const Cell cell = cellAt<isGas, key>(value, pressure);
    const Band &band = *cell.band;
    const Node *lower = cell.lower;
    const Node *upper = cell.upper;
    const double up = cell.up;
    const int first = cell.first;
    const auto fieldsAt = [&](int node) -> Fields {
        const auto below = Fields::Map(lower[node].data());
        return below + up * (Fields::Map(upper[node].data()) - below);
    };
    const Fields start = fieldsAt(first);
    const Fields rise = fieldsAt(first + 1) - start;
    const double along = (value - start[key]) / rise[key];
    const double within = std::clamp(along, 0.0, 1.0);
    const Fields blend = start + within * rise;
    const double temperature = start[Temperature] + along * rise[Temperature];

    // Between close isobars a liquid's p·v is straight, as a gas's is, so the two meet exactly.
    const auto liquidVolume = [&](int node) {
        const double share = band.high < 1.25 * band.low ? up * band.high / pressure : up;
        return lower[node][Volume] + share * (upper[node][Volume] - lower[node][Volume]);
    };
    // Beyond its nodes a gas swells as an ideal one does. A liquid keeps its coldest volume, and
    // goes on a little past its edge, which between two isobars falls short of the boiling point.
    const double perPressure = isGas ? 1 / pressure : 1;
    const double volume =
        isGas
            ? blend[Volume] * perPressure * (along == within ? 1 : temperature / blend[Temperature])
            : liquidVolume(first) +
                  std::clamp(along, 0.0, 2.0) * (liquidVolume(first + 1) - liquidVolume(first));
    return {pressure,
            temperature,
            start[Enthalpy] + along * rise[Enthalpy],
            volume,
            1 / blend[PerHeatCapacity],
            blend[Swelling] * perPressure,
            blend[Softness] * (isGas ? 1 : pressure),
            1 / blend[Fluidity]};
}

Phase PropertyTable::liquidAt(double temperature, double pressure) const
{
    return find<false, Temperature>(temperature, pressure);
}

Phase PropertyTable::liquidWith(double enthalpy, double pressure) const
{
    return find<false, Enthalpy>(enthalpy, pressure);
}

Phase PropertyTable::gasAt(double temperature, double pressure) const
{
    return find<true, Temperature>(temperature, pressure);
}

Phase PropertyTable::gasWith(double enthalpy, double pressure) const
{
    return find<true, Enthalpy>(enthalpy, pressure);
}

double PropertyTable::liquidEnthalpy(double temperature, double pressure) const
{
    return findEnthalpy<false>(temperature, pressure);
}

double PropertyTable::gasEnthalpy(double temperature, double pressure) const
{
    return findEnthalpy<true>(temperature, pressure);
}

} // namespace hardstart
