#pragma once

#include "core/fluids/pressure_index.h"

#include <QByteArray>

#include <array>
#include <atomic>
#include <vector>

namespace hardstart {

/// A kilogram of a pure fluid in one phase.
struct Phase {
    double pressure = 0;     // Pa
    double temperature = 0;  // K
    double enthalpy = 0;     // J/kg
    double volume = 0;       // m³/kg
    double heatCapacity = 0; // J/kg/K, at constant pressure
    double swelling = 0;     // m³/J: d volume / d enthalpy, at constant pressure
    double softness = 0;     ///< d ln ρ / d ln p at constant entropy: 1/γ for an ideal gas
    double viscosity = 0;    // Pa·s

    double internalEnergy() const { return enthalpy - pressure * volume; }
    /// 1/K, at constant pressure.
    double expansivity() const { return swelling * heatCapacity / volume; }
    /// d ln ρ / d ln p at constant enthalpy.
    double compressibility() const { return softness + pressure * swelling; }
    /// J/kg/K at constant volume.
    double isochoricCapacity() const
    {
        return heatCapacity * softness /
               (softness + pressure * swelling * expansivity() * temperature);
    }
};

/// A fluid's properties along isobars. Each has a liquid side and a gas side, which meet at the
/// boiling point, or at the critical temperature above the critical pressure. Nodes of the same
/// index are blended from one isobar to the next, so the saturation line is always an edge, and a
/// search by enthalpy is the exact inverse of one by temperature.
class PropertyTable
{
public:
    static constexpr int liquidNodes = 20;
    static constexpr int gasNodes = 44;
    static constexpr double hottestNode = 4000; // K
    /// The liquid's nodes and then the gas's, each from cold to hot, and all at one pressure.
    using Isobar = std::array<Phase, liquidNodes + gasNodes>;

    /// As resources/README.md describes it. A viscosity that is not known is 0.
    static std::vector<Isobar> parse(const QByteArray &csv);

    /// In order of rising pressure.
    explicit PropertyTable(const std::vector<Isobar> &isobars);

    // Each side goes on straight beyond its last node.
    Phase liquidAt(double temperature, double pressure) const;
    Phase liquidWith(double enthalpy, double pressure) const;
    Phase gasAt(double temperature, double pressure) const;
    Phase gasWith(double enthalpy, double pressure) const;
    // The same enthalpies as liquidAt() and gasAt() give, with none of the other work.
    double liquidEnthalpy(double temperature, double pressure) const;
    double gasEnthalpy(double temperature, double pressure) const;

private:
    /// In the forms that are nearest to straight between nodes. A gas's volume and swelling are
    /// times its pressure, and a liquid's softness is over it.
    enum Field { Temperature, Enthalpy, Volume, PerHeatCapacity, Swelling, Softness, Fluidity };
    using Node = std::array<double, 8>; ///< by Field, and padded for vector arithmetic

    /// From one isobar to the next.
    struct Band {
        double low = 0;      // Pa
        double high = 0;     // Pa
        double perWidth = 0; // 1/Pa
        /// By side: the node below the last answer, which the next search tries first. It changes
        /// only the search's speed.
        mutable std::array<std::atomic<int>, 2> lastNode{};
    };

    /// One side of a band, at a pressure.
    struct Cell {
        double at(int node, Field field) const
        {
            return lower[node][field] + up * (upper[node][field] - lower[node][field]);
        }

        const Band *band = nullptr;
        const Node *lower = nullptr; ///< that side's nodes on the isobar below
        const Node *upper = nullptr;
        double up = 0; ///< the share of the way from one to the other
        int first = 0; ///< the node below the value sought
    };

    /// The band that holds a pressure, or else the nearest.
    int bandAt(double pressure) const;
    template <bool isGas, Field key>
    Cell cellAt(double value, double pressure) const;
    template <bool isGas, Field key>
    Phase find(double value, double pressure) const;
    template <bool isGas>
    double findEnthalpy(double temperature, double pressure) const;

    std::vector<Band> m_bands;
    PressureIndex m_bandIndex; ///< of their tops
    std::vector<Node> m_nodes;
};

} // namespace hardstart
