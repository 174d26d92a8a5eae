#pragma once

#include "core/parts/part_behaviour.h"

namespace hardstart {

/// A throat and a bell at port 0, pushing toward +y. Its data includes "exhaust".
class Exhaust : public PartBehaviour
{
public:
    explicit Exhaust(const PartType &type);

    Build build(const Part &part) const override;
    void setElements(Part &part) const override;
    void pass(Part &part, int element, Parcel &parcel) const override;
    void advance(Part &part) const override;
    void observe(Part &part) const override { part[m_areaRatioReading] = part[m_areaRatio]; }
    bool takesJacket() const override { return true; }

protected:
    /// The share of its throat that is open.
    virtual double opening(const Part &) const { return 1; }
    double throatArea(const Part &part) const;
    /// How far the gas goes toward the wall's temperature on its way out.
    virtual double wallEffectiveness(const Part &part) const;
    /// m² of the bell that is hot enough to matter.
    double hotArea(const Part &part) const;
    /// For one whose throat is always open, and whose wall only the gas heats.
    void sizeBell(Sizing &sizing) const;

private:
    Tunable m_throat;
    Tunable m_areaRatio;
    Reading m_flow;
    Reading m_thrust;
    Reading m_impulse;
    Reading m_pressure;
    Reading m_temperature;
    Reading m_areaRatioReading;
    Reading m_mixtureRatio;
};

} // namespace hardstart
