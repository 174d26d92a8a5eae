#include "core/parts/fragments/flow_part.h"
#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

/// Lights any chamber that it touches.
class Igniter : public PartBehaviour
{
public:
    explicit Igniter(const PartType &type)
        : PartBehaviour({}), m_on(tunableOf(type, "on")), m_spark(readingOf(type, "spark"))
    {
    }

    void declarePower(Part &part) const override { part.bus().ask(wanted(part)); }

    void advance(Part &part) const override
    {
        part.shedHeat(wanted(part) * part.bus().granted());
        part[m_spark] = part.bus().granted() > 0.5 ? part[m_on] : 0;
        if (part[m_on] == 0)
            part.state().status = PartStatus::Idle;
        else
            part.state().status = part[m_spark] > 0 ? PartStatus::Working : PartStatus::NoPower;
    }

    bool isSparking(const Part &part) const override { return part[m_spark] > 0; }

private:
    double wanted(const Part &part) const { return 100 * part[m_on] * part.dt(); }

    Tunable m_on;
    Reading m_spark;
};

/// A solid charge that gives hot nitrogen at a steady rate. Once lit, it burns to its end.
class StartCartridge : public PartBehaviour
{
public:
    explicit StartCartridge(const PartType &type)
        : PartBehaviour({.elements = {{Wiring::ground(), Wiring::port(0)}}, .stores = {"charge"}}),
          m_fired(tunableOf(type, "fired")), m_charge(tunableOf(type, "charge_kg")),
          m_time(tunableOf(type, "burn_time_s")), m_pressure(tunableOf(type, "burn_pressure_pa")),
          m_left(readingOf(type, "left_kg")), m_flow(readingOf(type, "mass_flow_kg_s")),
          m_lit(readingOf(type, "lit"))
    {
    }

    Duty duty(const std::vector<double> &tuning, const Catalogue &) const override
    {
        return {tuning[m_pressure.index]};
    }

    Build build(const Part &part) const override
    {
        constexpr double slagShare = 1.5; // kg of case and ash for each kg of gas
        return {slagShare * part[m_charge]};
    }

    void fill(Part &part) const override
    {
        part.state().stores[0] = gasOf(part.fluids(), part[m_charge], part[m_pressure]);
    }

    void setElements(Part &part) const override
    {
        const Parcel &charge = part.state().stores[0];
        const bool burns = (part[m_fired] > 0 || part[m_lit] > 0) && !charge.isEmpty();
        part.setOutflow(0, burns ? part.fluids().state(charge, part[m_pressure]) : FluidState());
        const double flow = std::min(part[m_charge] / part[m_time], charge.mass() / part.dt());
        circuit::Restriction throat = meteredIntake(part.outflow(0), burns ? flow : 0);
        throat.boost = part[m_pressure];
        part.set(0, throat);
    }

    void advance(Part &part) const override
    {
        constexpr double dregs = 1e-3; // of its charge
        Parcel &charge = part.state().stores[0];
        if (part[m_fired] > 0)
            part[m_lit] = 1;
        if (charge.mass() < dregs * part[m_charge])
            part.expel(charge.takeAll());
        part[m_flow] = part.moved(0);
        if (charge.isEmpty())
            part.state().status = PartStatus::Empty;
        else if (part[m_lit] == 0)
            part.state().status = PartStatus::Idle;
        else
            part.state().status =
                part.moved(0) > stillFlow ? PartStatus::Burning : PartStatus::Blocked;
    }

    void observe(Part &part) const override { part[m_left] = part.state().stores[0].mass(); }

    FeedRole feedRole() const override { return FeedRole::Starter; }

    /// Its inlet is the steady flow through the place that it feeds.
    void size(Sizing &sizing) const override
    {
        constexpr double pressureShare = 0.4; // of the steady pressure, which it should make there
        constexpr double seconds = 1;
        const Stream &steady = sizing.inlets[0];
        sizing.set(m_pressure, steady.pressure, "p = p₁",
                   {{"p₁", steady.pressure, Quantity::Pressure}});
        sizing.set(m_time, seconds,
                   QCoreApplication::translate("Sizing", "long enough to spin a turbine up"));
        const FluidState own =
            sizing.fluids().state(gasOf(sizing.fluids(), 1, steady.pressure), steady.pressure);
        const double flow =
            pressureShare * steady.flow() * std::sqrt(own.density / sizing.fluidAt(0).density);
        sizing.set(m_charge, flow * sizing[m_time], "m = ṁ·t",
                   {{"ṁ", flow, Quantity::MassFlow}, {"t", sizing[m_time], Quantity::Time}});
    }

private:
    static Parcel gasOf(const FluidTable &fluids, double mass, double pressure)
    {
        constexpr double flame = 1100; // K
        return fluids.parcel(fluids.find("nitrogen"), mass, flame, pressure);
    }

    Tunable m_fired;
    Tunable m_charge;
    Tunable m_time;
    Tunable m_pressure;
    Reading m_left;
    Reading m_flow;
    Reading m_lit;
};

} // namespace

Behaviours starterBehaviours()
{
    return {{"igniter", make<Igniter>}, {"start-cartridge", make<StartCartridge>}};
}

} // namespace hardstart
