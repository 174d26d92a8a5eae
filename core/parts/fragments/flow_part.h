#pragma once

#include "core/circuit/pipe_friction.h"
#include "core/parts/part_behaviour.h"

namespace hardstart {

using circuit::areaOfBore;

/// The readings that "flow" declares.
class FlowReadings
{
public:
    explicit FlowReadings(const PartType &type);

    void show(Part &part, int element, int inlet, int outlet) const;

private:
    Reading m_flow;
    Reading m_inletPressure;
    Reading m_outletPressure;
    Reading m_temperature;
};

/// A part that is one restriction from an inlet to an outlet. Its data includes "flow".
class FlowPart : public PartBehaviour
{
public:
    static constexpr int inlet = 0;
    static constexpr int outlet = 1;

    explicit FlowPart(const PartType &type);

    Build build(const Part &part) const override;
    void setElements(Part &part) const override { part.set(0, law(part)); }
    void advance(Part &part) const override;
    FeedRole feedRole() const override { return FeedRole::Restriction; }
    void size(Sizing &sizing) const override;

protected:
    /// By default, the open bore.
    virtual circuit::Restriction law(const Part &part) const;

    double boreArea(const Part &part) const { return areaOfBore(part[bore]); }
    /// Pa on the side that the flow is going to.
    static double downstreamPressure(const Part &part);

    const Tunable bore;

private:
    FlowReadings m_readings;
};

/// kg of a casing round a passage of this bore, built for the part's rating.
double casingMass(const Part &part, double bore);

/// Flowing, or else whether anything could come.
inline PartStatus flowStatus(double flow, bool isFed)
{
    // A table in place of branches, which would often be mispredicted.
    static constexpr std::array statuses{PartStatus::Isolated, PartStatus::Idle,
                                         PartStatus::Flowing, PartStatus::Flowing};
    return statuses[2 * static_cast<size_t>(std::abs(flow) > stillFlow) +
                    static_cast<size_t>(isFed)];
}

/// A way out to vacuum that lets through about `flow` kg/s of the fluid that is at a port.
circuit::Restriction meteredIntake(const FluidState &fluid, double flow, double backPressure = 0);

} // namespace hardstart
