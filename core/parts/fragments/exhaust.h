#pragma once

#include "core/parts/fragments/bell.h"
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
    Liner liner(const std::vector<double> &tuning) const override { return bellOf(tuning).liner(); }

protected:
    /// The share of its throat that is open.
    virtual double opening(const Part &) const { return 1; }
    double throatArea(const Part &part) const;
    /// Trades heat between its wall and the gas on its way out.
    virtual void meetWall(Part &part, Parcel &parcel) const;
    /// The share of its exit that the jet has left.
    double separated(const Part &part) const { return part[m_separated]; }
    /// For one whose throat is always open, and whose wall only the gas heats.
    void sizeBell(Sizing &sizing) const;

private:
    Bell bellOf(const std::vector<double> &tuning) const;

    Tunable m_throat;
    Tunable m_areaRatio;
    Tunable m_length;
    Reading m_flow;
    Reading m_thrust;
    Reading m_impulse;
    Reading m_pressure;
    Reading m_temperature;
    Reading m_areaRatioReading;
    Reading m_mixtureRatio;
    Reading m_separated;
};

} // namespace hardstart
