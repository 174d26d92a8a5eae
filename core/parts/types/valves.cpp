#include "core/circuit/branch_law.h"
#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/limits.h"
#include "core/parts/types/behaviours.h"

namespace hardstart {
namespace {

using circuit::Restriction;

class Valve : public FlowPart
{
public:
    explicit Valve(const PartType &type) : FlowPart(type), m_opening(tunableOf(type, "opening")) {}

    FeedRole feedRole() const override { return FeedRole::Valve; }

    /// One that is too wide at its narrowest, or is locked so, runs part open.
    void size(Sizing &sizing) const override
    {
        constexpr double bypassOpening = 0.15; // which leaves room to open it further
        const double share = sizing.isBypass ? bypassOpening : 1;
        sizing.setBore(bore, 0, sizing.outletPressure, share);
        const double opening = std::min(1.0, share / sizing.oversize[0]);
        sizing.set(
            m_opening, opening > 0.999 ? 1 : opening,
            QCoreApplication::translate("Sizing", "the share of its bore that the flow needs"));
        if (!sizing.isLocked(m_opening) || sizing[m_opening] > 0)
            sizing.oversize[0] *= sizing[m_opening] / share;
        sizing.outflow = sizing.inlets[0].second;
    }

protected:
    Restriction law(const Part &part) const override { return {boreArea(part) * part[m_opening]}; }

private:
    Tunable m_opening;
};

/// Lifts off its seat for flow from inlet to outlet only.
class CheckValve : public FlowPart
{
public:
    explicit CheckValve(const PartType &type) : FlowPart(type), m_lift(readingOf(type, "lift")) {}

    Duty duty(const std::vector<double> &, const Catalogue &) const override
    {
        return {.oneWayElements = 1};
    }

    void advance(Part &part) const override
    {
        FlowPart::advance(part);
        const bool flows = part.state().status == PartStatus::Flowing;
        part[m_lift] = flows ? 1 : 0;
        if (!flows && part.isFed(inlet) && part.pressure(inlet) > 0)
            part.state().status = PartStatus::Shut;
    }

protected:
    Restriction law(const Part &part) const override
    {
        return {.area = boreArea(part), .oneWay = true};
    }

private:
    Reading m_lift;
};

class Regulator : public CheckValve
{
public:
    explicit Regulator(const PartType &type)
        : CheckValve(type), m_setPressure(tunableOf(type, "set_pressure_pa"))
    {
    }

    Duty duty(const std::vector<double> &tuning, const Catalogue &) const override
    {
        return {.pressureLimit = tuning[m_setPressure.index], .oneWayElements = 1};
    }

    FeedRole feedRole() const override { return FeedRole::Regulator; }

    void size(Sizing &sizing) const override
    {
        constexpr double droop = 0.02; // of its outlet's pressure, at the full flow
        sizing.set(m_setPressure, (1 + droop) * sizing.outletPressure, "p = 1.02·p₂",
                   {{"p₂", sizing.outletPressure, Quantity::Pressure}});
        sizing.inlets[0].pressure = (1 + droop) * sizing.outletPressure;
        FlowPart::size(sizing);
        sizing.oversize[0] = 1; // whatever its bore, it holds the pressure
    }

protected:
    Restriction law(const Part &part) const override
    {
        return {.area = boreArea(part), .limit = part[m_setPressure], .oneWay = true};
    }

private:
    Tunable m_setPressure;
};

class ReliefValve : public CheckValve
{
public:
    explicit ReliefValve(const PartType &type)
        : CheckValve(type), m_cracking(tunableOf(type, "cracking_pressure_pa"))
    {
    }

    FeedRole feedRole() const override { return FeedRole::Relief; }

    void size(Sizing &sizing) const override
    {
        constexpr double margin = 1.25;
        const double working = sizing.inlets[0].pressure;
        sizing.set(m_cracking, margin * working, "p = 1.25·p₁",
                   {{"p₁", working, Quantity::Pressure}});
    }

protected:
    Restriction law(const Part &part) const override
    {
        return {.area = boreArea(part), .boost = -part[m_cracking], .oneWay = true};
    }

private:
    Tunable m_cracking;
};

/// Holds like a relief valve until it first lets anything through, and then is a plain hole.
class BurstDisc : public FlowPart
{
public:
    explicit BurstDisc(const PartType &type)
        : FlowPart(type), m_bursts(tunableOf(type, "burst_pressure_pa")),
          m_ruptured(readingOf(type, "ruptured"))
    {
    }

    void advance(Part &part) const override
    {
        FlowPart::advance(part);
        if (part[m_ruptured] > 0)
            return;
        if (part.moved(0) <= stillFlow) {
            part.state().status = PartStatus::Shut;
            return;
        }
        part[m_ruptured] = 1;
        part.report(Effects::Alarm::Warning,
                    QCoreApplication::translate(
                        "BurstDisc", "It ruptured at %1, and stays open. Find what raised the "
                                     "pressure. Changing its burst pressure fits a new disc.")
                        .arg(formatValue(part.pressure(inlet), Quantity::Pressure)));
    }

    FeedRole feedRole() const override { return FeedRole::Relief; }

    void size(Sizing &sizing) const override
    {
        constexpr double margin = 1.4; // above a relief valve, and below the warning of a burst
        const double working = sizing.inlets[0].pressure;
        sizing.set(m_bursts, margin * working, "p = 1.4·p₁", {{"p₁", working, Quantity::Pressure}});
    }

protected:
    Restriction law(const Part &part) const override
    {
        if (part[m_ruptured] > 0)
            return {boreArea(part)};
        return {.area = boreArea(part), .boost = -part[m_bursts], .oneWay = true};
    }

private:
    Tunable m_bursts;
    Reading m_ruptured;
};

/// A throat and a diffuser. Once its liquid boils in the throat, its flow depends on its inlet
/// alone.
class CavitatingVenturi : public FlowPart
{
public:
    explicit CavitatingVenturi(const PartType &type)
        : FlowPart(type), m_margin(readingOf(type, "choking")),
          m_unchokedTime(readingOf(type, "unchoked"))
    {
    }

    void advance(Part &part) const override
    {
        constexpr double patience = 3; // s
        FlowPart::advance(part);
        const FluidState &fluid = part.fluid(inlet);
        const double up = part.pressure(inlet);
        const double choking =
            lossShare * std::lerp(circuit::flashingDrop(fluid.vapourPressure, fluid.flashShare, up),
                                  fluid.chokedFlux * up, fluid.gasShare);
        const bool flows = part.moved(0) > stillFlow && choking > 0;
        part[m_margin] = flows ? (up - part.pressure(outlet)) / choking : 0;
        const bool isLoose = flows && part[m_margin] < 1 && part.isFed(inlet);
        if (hasJustLasted(part, m_unchokedTime, isLoose, patience)) {
            part.report(Effects::Alarm::Warning,
                        QCoreApplication::translate(
                            "Venturi",
                            "It is not choked, so it does not meter the flow. Narrow its "
                            "throat, or raise the pressure before it."));
        }
    }

    FeedRole feedRole() const override { return FeedRole::Venturi; }

    void size(Sizing &sizing) const override
    {
        const Stream &stream = sizing.inlets[0];
        const FluidState fluid = sizing.fluidAt(0);
        const double area =
            std::sqrt(lossShare) *
            areaToPass(stream.flow(), fluid, sizing.outletPressure, {.lossShare = lossShare});
        sizing.set(bore, boreOfArea(area), "π·d²/4 = ṁ/√(2·ρ·(p₁ − pᵥ))",
                   {{"ṁ", stream.flow(), Quantity::MassFlow},
                    {"ρ", fluid.density, Quantity::Number, "kg/m³"},
                    {"p₁", stream.pressure, Quantity::Pressure},
                    {"pᵥ", fluid.vapourPressure, Quantity::Pressure}});
        sizing.oversize[0] = areaOfBore(sizing[bore]) / area;
        sizing.outflow = stream.second;
    }

protected:
    Restriction law(const Part &part) const override
    {
        return {.area = boreArea(part) / std::sqrt(lossShare), .lossShare = lossShare};
    }

private:
    static constexpr double lossShare = 0.15;

    Reading m_margin; ///< its drop, over the least that chokes it
    Reading m_unchokedTime;
};

/// Lets fluid overboard through opposed holes, so it gives no thrust.
class Vent : public PartBehaviour
{
public:
    explicit Vent(const PartType &type)
        : PartBehaviour({{{Wiring::port(0), Wiring::ground()}}}), m_bore(tunableOf(type, "bore_m")),
          m_opening(tunableOf(type, "opening")), m_flow(readingOf(type, "mass_flow_kg_s")),
          m_pressure(readingOf(type, "inlet_pressure_pa")), m_venting(readingOf(type, "venting"))
    {
    }

    Build build(const Part &part) const override { return {casingMass(part, part[m_bore])}; }

    void setElements(Part &part) const override
    {
        part.set(0, Restriction{.area = areaOfBore(part[m_bore]) * part[m_opening],
                                .backPressure = part.ambientPressure(),
                                .oneWay = part.ambientPressure() > 0});
    }

    void pass(Part &part, int, Parcel &parcel) const override
    {
        part.state().gas = parcel.dominant();
    }

    void advance(Part &part) const override
    {
        constexpr double plainToSee = 0.01; // kg/s
        const double flow = part.moved(0);
        part[m_flow] = flow;
        part[m_pressure] = part.pressure(0);
        part[m_venting] = flow > stillFlow ? std::sqrt(flow / (flow + plainToSee)) : 0;
        part.state().status =
            part[m_opening] > 0 ? flowStatus(flow, part.isFed(0)) : PartStatus::Shut;
    }

private:
    Tunable m_bore;
    Tunable m_opening;
    Reading m_flow;
    Reading m_pressure;
    Reading m_venting;
};

} // namespace

Behaviours valveBehaviours()
{
    return {{"valve", make<Valve>},          {"check-valve", make<CheckValve>},
            {"regulator", make<Regulator>},  {"relief-valve", make<ReliefValve>},
            {"orifice", make<FlowPart>},     {"vent", make<Vent>},
            {"burst-disc", make<BurstDisc>}, {"cavitating-venturi", make<CavitatingVenturi>}};
}

} // namespace hardstart
