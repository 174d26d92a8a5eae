#pragma once

#include "core/circuit/newton_step.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <memory>
#include <numbers>
#include <vector>

namespace hardstart::circuit {

/// m² of a circle.
inline double areaOfBore(double bore)
{
    return std::numbers::pi / 4 * bore * bore;
}

/// Darcy's friction factor times the Reynolds number, for one relative roughness: 64 while
/// laminar, Colebrook's once turbulent, and a smooth blend between. Tabulated, because the
/// Newton loop asks for it on every pipe.
class FrictionCurve
{
public:
    explicit FrictionCurve(double relativeRoughness);
    /// A curve takes longer to make than a ship to tick, so recent ones are shared.
    static std::shared_ptr<const FrictionCurve> of(double relativeRoughness);

    /// A straight piece of such a curve, and a span within which it holds.
    struct Piece {
        double intercept = 0;
        double slope = 0;
        double from = 0;
        double to = -1;
    };

    // For a Reynolds number that is not negative.
    Piece pieceAt(double reynolds) const;
    Sloped at(double reynolds) const
    {
        const Line &line = m_lines[stepOf(reynolds)];
        return {line.intercept + line.slope * reynolds, line.slope};
    }
    /// Adds `weight` times the product, and times the derivative of Re × the product.
    void addTo(Sloped &sum, double reynolds, double weight) const
    {
        const Line &line = m_lines[stepOf(reynolds)];
        const Sloped friction = frictionOnLine(line.intercept, line.slope * reynolds);
        sum.value += weight * friction.value;
        sum.slope += weight * friction.slope;
    }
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

    // A double's exponent and first mantissa bits count table steps, with no logarithm.
    static constexpr int shift = 52 - stepBits;
    static constexpr std::int64_t laminarBits = ((1023 + firstOctave) << stepBits) - 1;
    static std::int64_t stepOf(double reynolds)
    {
        return std::clamp<std::int64_t>(
            (std::bit_cast<std::int64_t>(reynolds) >> shift) - laminarBits, 0, octaves << stepBits);
    }

    std::array<Line, (octaves << stepBits) + 1> m_lines; ///< the first is for laminar flow
    double m_leastFactor = 1;
};

/// Lengths of pipe in series.
class PipeFriction
{
public:
    struct Section {
        double reynoldsFactor = 0; // D/A
        double lossFactor = 0;     // L/(D²·A)
        std::shared_ptr<const FrictionCurve> curve;
    };

    /// All in m.
    void addSection(double bore, double roughness, double length);

    /// Σ f·L/D·(m/A)², which is 2·ρ times the pressure drop, and its derivative by the flow.
    Sloped loss(double flow, double viscosity) const;
    /// With x the flow's size over the viscosity, the loss is flow·viscosity·(intercept + slope·x).
    /// Any x within the piece's span gives this same piece.
    FrictionCurve::Piece pieceAt(double flowPerViscosity) const;
    /// The loss is never below this times the square of the flow.
    double leastResistance() const { return m_leastResistance; }
    double narrowestArea() const { return m_narrowestArea; }

private:
    std::vector<Section> m_sections;
    double m_leastResistance = 0;
    double m_narrowestArea = 0;
};

/// Gives a pipe's loss from the piece of its curve that was last used, which is usually right.
/// What it gives does not depend on what it was asked before.
class FrictionMemo
{
public:
    /// As PipeFriction::loss. It must be the same pipe each time.
    Sloped loss(const PipeFriction &pipe, double flow, double viscosity)
    {
        const double size = std::abs(flow);
        if (size < m_piece.from * viscosity || size > m_piece.to * viscosity) [[unlikely]]
            m_piece = pipe.pieceAt(size / viscosity);
        const Sloped friction = frictionOnLine(m_piece.intercept * viscosity, m_piece.slope * size);
        return {friction.value * flow, friction.slope};
    }

private:
    FrictionCurve::Piece m_piece;
};

} // namespace hardstart::circuit
