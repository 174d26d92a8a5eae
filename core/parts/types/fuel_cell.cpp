#include "core/base/names.h"
#include "core/parts/fragments/flow_part.h"
#include "core/parts/types/behaviours.h"

#include <array>

namespace hardstart {
namespace {

/// Joins hydrogen and oxygen into water and electricity. Ports, elements and stores are each in
/// the order hydrogen, oxygen, water.
class FuelCell : public PartBehaviour
{
public:
    explicit FuelCell(const PartType &type)
        : PartBehaviour({{{Wiring::port(0), Wiring::ground()},
                          {Wiring::port(1), Wiring::ground()},
                          {Wiring::ground(), Wiring::port(water)}},
                         {},
                         namesOf(type.ports)}),
          m_rated(tunableOf(type, "rated_power_w")), m_on(tunableOf(type, "on")),
          m_power(readingOf(type, "power_w")), m_powerShare(readingOf(type, "power_share")),
          m_flow(readingOf(type, "mass_flow_kg_s"))
    {
    }

    Duty duty(const std::vector<double> &, const Catalogue &) const override
    {
        return {waterPressure};
    }

    Build build(const Part &part) const override { return {part[m_rated] / 100}; }

    void setElements(Part &part) const override
    {
        const std::vector<Parcel> &stores = part.state().stores;
        const double time = std::max(refillTime, part.dt());
        for (int gas = 0; gas < water; ++gas) {
            const double lacking = 4 * time * ratedFlow(part) * shares[gas] - stores[gas].mass();
            part.set(gas, meteredIntake(part.fluid(gas), part[m_on] * lacking / time));
        }
        part.setOutflow(water, part.fluids().state(stores[water], waterPressure));
        circuit::Restriction drain =
            meteredIntake(part.outflow(water), stores[water].mass() / time);
        drain.boost = waterPressure;
        part.set(water, drain);
    }

    /// Anything but the right gas is purged overboard.
    void deliver(Part &part, int element, const Parcel &parcel) const override
    {
        Parcel rest = parcel;
        const Species wanted{part.fluids().find(names[element])};
        part.state().stores[element].add(wanted, rest.remove(wanted, parcel.mass()));
        part.expel(rest);
    }

    void declarePower(Part &part) const override
    {
        part.bus().offer(usableMass(part) * electricYield);
    }

    void advance(Part &part) const override
    {
        std::vector<Parcel> &stores = part.state().stores;
        const double usable = usableMass(part);
        const double used = usable * part.bus().taken();
        if (used > 0) {
            const double mass =
                stores[0].take(used * shares[0]).mass() + stores[1].take(used * shares[1]).mass();
            const Parcel made = part.fluids().parcel(part.fluids().find(names[water]), mass,
                                                     roomTemperature, waterPressure);
            stores[water].add(made);
            part.effects.suppliedEnergy += made.energy + used * electricYield;
            part.expel(stores[water].take(stores[water].mass() - sumpTime * ratedFlow(part)));
        }
        part[m_flow] = used / part.dt();
        part[m_power] = part[m_flow] * electricYield;
        part[m_powerShare] = part[m_power] / part[m_rated];
        if (part[m_on] == 0)
            part.state().status = PartStatus::Shut;
        else if (usable == 0)
            part.state().status = PartStatus::Empty;
        else
            part.state().status = used > 0 ? PartStatus::Working : PartStatus::Idle;
    }

private:
    static constexpr int water = 2;
    static constexpr std::array<const char *, 3> names{"hydrogen", "oxygen", "water"};
    static constexpr std::array<double, 2> shares{0.111898, 0.888102}; // of water's mass
    static constexpr double electricYield = 0.6 * 13.42e6;             // J for each kg of water
    static constexpr double waterPressure = 2e5;                       // Pa
    static constexpr double refillTime = 0.25;                         // s
    static constexpr double sumpTime = 60; // s of water held before more goes overboard

    double ratedFlow(const Part &part) const { return part[m_rated] / electricYield; }

    double usableMass(const Part &part) const
    {
        const std::vector<Parcel> &stores = part.state().stores;
        return std::min({part[m_on] * ratedFlow(part) * part.dt(), stores[0].mass() / shares[0],
                         stores[1].mass() / shares[1]});
    }

    Tunable m_rated;
    Tunable m_on;
    Reading m_power;
    Reading m_powerShare;
    Reading m_flow;
};

} // namespace

Behaviours fuelCellBehaviours()
{
    return {{"fuel-cell", make<FuelCell>}};
}

} // namespace hardstart
