#include "views/overlays/overlay_scale.h"

#include "core/fluids/fluid_table.h"
#include "views/theme/round_step.h"
#include "views/theme/theme.h"

namespace hardstart {
namespace {

constexpr double leastFlowOnScale = 1e-9; // kg/s worth showing
constexpr double flowSpan = 100;          // the high end over the low

} // namespace

Quantity OverlayScale::quantity() const
{
    if (m_kind == OverlayKind::Flow)
        return Quantity::MassFlow;
    return m_kind == OverlayKind::Temperature ? Quantity::Temperature : Quantity::Pressure;
}

double OverlayScale::valueOf(const FlowReading &reading) const
{
    if (m_kind == OverlayKind::Flow)
        return std::abs(reading.flow);
    return m_kind == OverlayKind::Temperature ? reading.fluid.temperature : reading.pressure;
}

bool OverlayScale::applies(const FlowReading &reading) const
{
    if (m_kind == OverlayKind::Flow)
        return valueOf(reading) > leastFlowOnScale;
    return !reading.fluid.isVacuum() && (m_kind == OverlayKind::Fluid || valueOf(reading) > 0);
}

void OverlayScale::fit(const std::vector<FlowReading> &readings)
{
    // The least range of each kind: an atmosphere, a milligram a second, and about room heat.
    double highest = m_kind == OverlayKind::Pressure ? 1e5 : 1e-6;
    double lowest = 200;
    if (m_kind == OverlayKind::Temperature)
        highest = 500;
    for (const FlowReading &reading : readings) {
        if (!applies(reading))
            continue;
        highest = std::max(highest, valueOf(reading));
        lowest = std::clamp(valueOf(reading), 1.0, lowest);
        if (!m_fluids.contains(reading.fluid.species))
            m_fluids << reading.fluid.species;
    }

    if (highest > m_high || highest < 0.6 * m_high) {
        const double step = roundStep(highest / 10);
        m_high = step * std::ceil(highest / step);
    }
    if (m_kind == OverlayKind::Flow)
        m_low = m_high / flowSpan;
    else if (m_kind == OverlayKind::Temperature && (lowest < m_low || lowest > 3 * m_low))
        m_low = roundStep(lowest / 2.49);
}

double OverlayScale::valueAt(double share) const
{
    return m_low > 0 ? m_low * std::pow(m_high / m_low, share) : share * m_high;
}

QColor OverlayScale::ramp(double share)
{
    static constexpr std::array<QRgb, 5> stops{0x3c3fa8, 0x2a7fc0, 0x35b5a5, 0xa6d86a, 0xfff3a0};
    const double place = std::clamp(share, 0.0, 1.0) * (stops.size() - 1);
    const size_t below = std::min(static_cast<size_t>(place), stops.size() - 2);
    return theme::mix(stops[below], stops[below + 1], place - static_cast<double>(below));
}

QColor OverlayScale::colourOf(Species species) const
{
    return theme::traceColour(static_cast<int>(m_fluids.indexOf(species)) + 1);
}

QColor OverlayScale::colourOf(const FlowReading &reading) const
{
    if (!applies(reading) || m_high == 0)
        return nothing;
    if (m_kind == OverlayKind::Fluid)
        return colourOf(reading.fluid.species);
    const double value = valueOf(reading);
    return ramp(m_low > 0 ? std::log(value / m_low) / std::log(m_high / m_low) : value / m_high);
}

QString OverlayScale::textOf(const FlowReading &reading, const FluidTable &fluids) const
{
    return m_kind == OverlayKind::Fluid ? fluids.label(reading.fluid.species)
                                        : formatValue(valueOf(reading), quantity());
}

} // namespace hardstart
