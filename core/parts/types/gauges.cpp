#include "core/parts/fragments/flow_part.h"
#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

/// A needle that swings from 0 to 1.
class Dial
{
public:
    Dial(const PartType &type, const QString &fullScale)
        : m_fullScale(tunableOf(type, fullScale)), m_needle(readingOf(type, "needle"))
    {
    }

    void show(Part &part, double value) const
    {
        part[m_needle] = std::min(1.0, std::abs(value) / part[m_fullScale]);
    }

private:
    Tunable m_fullScale;
    Reading m_needle;
};

/// Reads the fluid at its one port, and takes none.
class Probe : public PartBehaviour
{
public:
    Probe(const PartType &type, const QString &reading, const QString &fullScale)
        : PartBehaviour({}), m_value(readingOf(type, reading)), m_dial(type, fullScale)
    {
    }

    void advance(Part &part) const override
    {
        part[m_value] = measure(part);
        m_dial.show(part, part[m_value]);
        part.state().status = part.isFed(0) ? PartStatus::Working : PartStatus::Isolated;
    }

protected:
    virtual double measure(const Part &part) const = 0;

private:
    Reading m_value;
    Dial m_dial;
};

class PressureGauge : public Probe
{
public:
    explicit PressureGauge(const PartType &type) : Probe(type, "pressure_pa", "full_scale_pa") {}

protected:
    double measure(const Part &part) const override { return part.pressure(0); }
};

class Thermometer : public Probe
{
public:
    explicit Thermometer(const PartType &type) : Probe(type, "temperature_k", "full_scale_k") {}

protected:
    double measure(const Part &part) const override { return part.fluid(0).temperature; }
};

class FlowMeter : public FlowPart
{
public:
    explicit FlowMeter(const PartType &type)
        : FlowPart(type), m_dial(type, "full_scale_kg_s"), m_total(readingOf(type, "total_kg"))
    {
    }

    void advance(Part &part) const override
    {
        FlowPart::advance(part);
        m_dial.show(part, part.moved(0));
        part[m_total] += part.moved(0) * part.dt();
    }

private:
    Dial m_dial;
    Reading m_total;
};

} // namespace

Behaviours gaugeBehaviours()
{
    return {{"pressure-gauge", make<PressureGauge>},
            {"thermometer", make<Thermometer>},
            {"flow-meter", make<FlowMeter>}};
}

} // namespace hardstart
