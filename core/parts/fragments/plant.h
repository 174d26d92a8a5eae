#pragma once

#include "core/parts/part_behaviour.h"

namespace hardstart {

/// An electric load that works as fast as its power allows. Its data includes "plant".
class PlantPower
{
public:
    explicit PlantPower(const PartType &type);

    double rated(const Part &part) const { return part[m_rated]; } // W
    /// J that it may use in this step.
    double allowance(const Part &part) const;
    /// Takes its share of the `asked` J, books that as heat, sets the status, and gives the share.
    double use(Part &part, double asked) const;

private:
    Tunable m_rated;
    Tunable m_throttle;
    Reading m_power;
    Reading m_powerShare;
};

/// A machine that works on fluid a little at a time. Each port has an element and a store of the
/// same index: an intake keeps its store topped up, and an outlet pumps its store out.
class Plant : public PartBehaviour
{
public:
    /// Port 0 is an intake if it has one. `usualEnergy` is J for each kg that it works on.
    Plant(const PartType &type, bool hasIntake, double usualEnergy);

    Duty duty(const std::vector<double> &tuning, const Catalogue &catalogue) const override;
    Build build(const Part &part) const override;
    void setElements(Part &part) const override;
    void deliver(Part &part, int element, const Parcel &parcel) const override;
    void declarePower(Part &part) const override;
    void advance(Part &part) const override;

protected:
    /// Pa against which its outlets can push.
    double deliveryPressure(const Part &part) const { return part[m_pressure]; }
    /// Pa below which its intake takes nothing.
    virtual double leastIntakePressure(const Part &) const { return 0; }
    /// A pure fluid at room temperature, as it would leave.
    Parcel made(const Part &part, const QString &fluid, double mass) const;
    /// J for each kg that it has to work on now.
    virtual double specificEnergy(const Part &) const { return m_usualEnergy; }
    /// kg that it has to work on.
    virtual double feedstock(const Part &part) const { return part.state().stores[0].mass(); }
    /// Turns that much into the contents of its outlets' stores.
    virtual void work(Part &part, double mass) const = 0;

private:
    double storeSize(const Part &part) const; // kg

    PlantPower m_power;
    Tunable m_pressure;
    Reading m_flow;
    int m_firstOutlet;
    double m_usualEnergy;
};

} // namespace hardstart
