#include "core/circuit/pipe_friction.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <mutex>

namespace hardstart::circuit {
namespace {

constexpr double laminarProduct = 64;
constexpr double lastLaminar = 2048;
constexpr double firstTurbulent = 4096;

double colebrook(double reynolds, double relativeRoughness)
{
    double inverseRoot = 7;
    for (int pass = 0; pass < 8; ++pass)
        inverseRoot = -2 * std::log10(relativeRoughness / 3.7 + 2.51 * inverseRoot / reynolds);
    return 1 / (inverseRoot * inverseRoot);
}

double frictionFactor(double reynolds, double relativeRoughness)
{
    const double t = std::min(1.0, (reynolds - lastLaminar) / (firstTurbulent - lastLaminar));
    return std::lerp(laminarProduct / reynolds, colebrook(reynolds, relativeRoughness),
                     t * t * (3 - 2 * t));
}

} // namespace

FrictionCurve::FrictionCurve(double relativeRoughness)
{
    constexpr int steps = 1 << stepBits;
    double reynolds = lastLaminar;
    double product = laminarProduct;
    m_lines[0] = {laminarProduct, 0};
    for (int i = 1; i < std::ssize(m_lines); ++i) {
        const double next =
            std::ldexp(1 + static_cast<double>(i % steps) / steps, firstOctave + i / steps);
        const double factor = frictionFactor(next, relativeRoughness);
        const double slope = (factor * next - product) / (next - reynolds);
        m_lines[i] = {product - slope * reynolds, slope};
        m_leastFactor = std::min(m_leastFactor, factor);
        reynolds = next;
        product = factor * next;
    }
}

FrictionCurve::Piece FrictionCurve::pieceAt(double reynolds) const
{
    const std::int64_t step = stepOf(reynolds);
    const auto startOf = [](std::int64_t each) {
        return std::bit_cast<double>((each + laminarBits) << shift);
    };
    return {m_lines[step].intercept, m_lines[step].slope, step == 0 ? 0 : startOf(step),
            step + 1 == std::ssize(m_lines) ? std::numeric_limits<double>::max()
                                            : startOf(step + 1)};
}

std::shared_ptr<const FrictionCurve> FrictionCurve::of(double relativeRoughness)
{
    constexpr size_t mostKept = 1000;
    static std::mutex mutex;
    static std::map<double, std::shared_ptr<const FrictionCurve>> curves;
    const std::scoped_lock lock(mutex);
    if (curves.size() >= mostKept)
        curves.clear();
    std::shared_ptr<const FrictionCurve> &curve = curves[relativeRoughness];
    if (!curve)
        curve = std::make_shared<FrictionCurve>(relativeRoughness);
    return curve;
}

void PipeFriction::addSection(double bore, double roughness, double length)
{
    constexpr double roughest = 0.25; // Colebrook's equation means nothing beyond this
    const double area = areaOfBore(bore);
    m_narrowestArea = m_sections.empty() ? area : std::min(m_narrowestArea, area);
    m_sections.push_back({bore / area, length / (bore * bore * area),
                          FrictionCurve::of(std::min(roughness / bore, roughest))});
    m_leastResistance += m_sections.back().curve->leastFactor() * length / (bore * area * area);
}

FrictionCurve::Piece PipeFriction::pieceAt(double flowPerViscosity) const
{
    constexpr double margin = 1e-12; // keeps rounding off the span's ends
    FrictionCurve::Piece sum{.to = std::numeric_limits<double>::max()};
    for (const Section &section : m_sections) {
        const FrictionCurve::Piece piece =
            section.curve->pieceAt(flowPerViscosity * section.reynoldsFactor);
        sum.intercept += section.lossFactor * piece.intercept;
        sum.slope += section.lossFactor * piece.slope * section.reynoldsFactor;
        sum.from = std::max(sum.from, piece.from / section.reynoldsFactor * (1 + margin));
        sum.to = std::min(sum.to, piece.to / section.reynoldsFactor * (1 - margin));
    }
    return sum;
}

Sloped PipeFriction::loss(double flow, double viscosity) const
{
    const double flowPerViscosity = std::abs(flow) / viscosity;
    Sloped sum;
    for (const Section &section : m_sections)
        section.curve->addTo(sum, flowPerViscosity * section.reynoldsFactor, section.lossFactor);
    return {sum.value * viscosity * flow, sum.slope * viscosity};
}

} // namespace hardstart::circuit
