#pragma once

#include <array>
#include <map>
#include <memory>
#include <numbers>
#include <vector>

namespace hardstart::circuit {

/// m² of a circle.
inline double areaOfBore(double bore)
{
    return std::numbers::pi / 4 * bore * bore;
}

/// A function's value and derivative at one point.
struct Sloped {
    double value = 0;
    double slope = 0;
};

/// Darcy's friction factor times the Reynolds number, for one relative roughness: 64 while
/// laminar, Colebrook's once turbulent, and a smooth blend between. Tabulated, because the
/// Newton loop asks for it on every pipe.
class FrictionCurve
{
public:
    explicit FrictionCurve(double relativeRoughness);

    Sloped at(double reynolds) const;
    /// No Reynolds number has a smaller friction factor.
    double leastFactor() const { return m_leastFactor; }

private:
    static constexpr int firstOctave = 11; // Re 2,048
    static constexpr int octaves = 20;
    static constexpr int stepBits = 3; // 8 points an octave

    struct Line {
        double intercept = 0;
        double slope = 0;
    };

    std::array<Line, (octaves << stepBits)> m_lines;
    double m_leastFactor = 1;
};

/// Lets pipes of one relative roughness share a curve.
class FrictionCurves
{
public:
    std::shared_ptr<const FrictionCurve> get(double relativeRoughness);

private:
    std::map<double, std::shared_ptr<const FrictionCurve>> m_curves;
};

/// Lengths of pipe in series.
class PipeFriction
{
public:
    /// All in m.
    void addSection(double bore, double roughness, double length, FrictionCurves &curves);

    /// Σ f·L/D·(m/A)², which is 2·ρ times the pressure drop, and its derivative by the flow.
    Sloped loss(double flow, double viscosity) const;
    /// The loss is never below this times the square of the flow.
    double leastResistance() const { return m_leastResistance; }
    double narrowestArea() const { return m_narrowestArea; }

private:
    struct Section {
        double reynoldsFactor = 0; // D/A
        double lossFactor = 0;     // L/(D²·A)
        std::shared_ptr<const FrictionCurve> curve;
    };

    std::vector<Section> m_sections;
    double m_leastResistance = 0;
    double m_narrowestArea = 0;
};

} // namespace hardstart::circuit
