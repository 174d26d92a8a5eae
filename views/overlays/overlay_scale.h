#pragma once

#include "core/state/ship.h"

#include <QColor>

namespace hardstart {

class FluidTable;

enum class OverlayKind { None, Pressure, Flow, Temperature, Fluid };

/// Turns readings into colours and words. Numbers run from dark blue to pale yellow, ever lighter,
/// so that the order survives any colour blindness. Pressure is linear, the others logarithmic.
class OverlayScale
{
public:
    /// For an empty pipe, and one with no flow.
    static constexpr QColor nothing{0x2b, 0x2f, 0x38};

    explicit OverlayScale(OverlayKind kind = OverlayKind::None) : m_kind(kind) {}

    OverlayKind kind() const { return m_kind; }
    Quantity quantity() const;
    /// Takes round ends that hold the readings, and keeps the old ones while they nearly fit.
    void fit(const std::vector<FlowReading> &readings);

    /// False where it has no value to show.
    bool applies(const FlowReading &reading) const;
    QColor colourOf(const FlowReading &reading) const;
    QString textOf(const FlowReading &reading, const FluidTable &fluids) const;

    /// `share` is from 0 at the low end to 1 at the high end.
    static QColor ramp(double share);
    double valueAt(double share) const;
    /// Every fluid that it has been fitted to, in the order met.
    const QList<Species> &fluids() const { return m_fluids; }
    QColor colourOf(Species species) const;

private:
    double valueOf(const FlowReading &reading) const;

    OverlayKind m_kind;
    double m_low = 0;
    double m_high = 0;
    QList<Species> m_fluids;
};

} // namespace hardstart
