#pragma once

#include "core/parts/fragments/injection.h"
#include "core/parts/part_behaviour.h"
#include "core/parts/value_handles.h"

#include <QCoreApplication>

namespace hardstart {

/// A small volume in which propellants react. It stores the stream passing through, and the
/// liquid pooled on its walls.
class Chamber : public PartBehaviour
{
    Q_DECLARE_TR_FUNCTIONS(Chamber)

public:
    explicit Chamber(const PartType &type);
    Duty duty(const std::vector<double> &, const Catalogue &) const override;
    Build build(const Part &part) const override;
    bool takesJacket() const override { return true; }

    Liner liner(const std::vector<double> &tuning) const override;
    void setElements(Part &part) const override;
    /// By the end of the step the chamber holds this fluid, which sets the pressure at which it
    /// neither fills nor empties. Unlit, that is capped at the pressure of its feed.
    void expect(Part &part, int element, const FluidState &fluid) const override;
    Outflow offer(const Part &part, int, double mass, std::span<Arrival> arrivals) const override;
    void deliver(Part &part, int, const Parcel &parcel) const override;
    void mix(Part &part) const override;
    Parcel draw(Part &part, int, double mass) const override;
    void pass(Part &part, int element, Parcel &parcel) const override;
    void advance(Part &part) const override;
    void observe(Part &part) const override { part[m_pooled] = part.state().stores[1].mass(); }

    FeedRole feedRole() const override { return FeedRole::Burner; }

    void size(Sizing &sizing) const override;

protected:
    virtual Spray sprayOf(const FluidTable &fluids, std::span<const FluidState> feeds,
                          double pressure) const;
    virtual double mixingLoss(const FluidTable &fluids, const Spray &spray,
                              const FluidState &flame) const;
    virtual Parcel react(const FluidTable &fluids, const Parcel &stream) const;
    /// Whether the propellants that can react together ignite at once, even if the rest of the
    /// stream then puts them out. The stream must hold some that can react.
    virtual bool kindles(const Part &part, const Parcel &stream) const;
    /// Whether a stream's own heat sets fire to it. `isFresh` says that some of it is unburnt.
    virtual bool catches(const Part &part, const Parcel &stream, bool isFresh) const;

private:
    static constexpr double thinnestFlame = 5e3; // Pa, below which a flame needs a spark to go on

    /// The share of the ideal c* that it reaches, after a stay of `stays` burning times.
    double efficiencyOf(const FluidTable &fluids, const Spray &spray, const Parcel &products,
                        const FluidState &flame, double stays, double film) const;
    /// Takes out of a parcel that leaves, and out of its temperature, the J that it had no chance
    /// to release. c* goes with the root of that temperature.
    double leaveUnburnt(Part &part, Parcel &parcel, FluidState &gas) const;
    void warn(Part &part, bool isRunning) const;
    /// Small chambers are wider for their throats, as in Huzel and Huang's survey.
    void sizeBore(Sizing &sizing, double throat) const;
    /// Long enough to burn in, and then longer if a turbine needs more of its heat.
    void sizeLength(Sizing &sizing, const FluidState &flame, double flow, double burningTime) const;

    struct Mixed {
        Parcel stream;
        Parcel pool;
        bool isLit = false;
        FluidState fluid; ///< with no flame, only its temperature
    };

    /// The chamber's contents once everything has arrived in a step. A flame evaporates the pool
    /// into the stream, unless that much liquid would put it out.
    Mixed mixedUp(const Part &part, const Parcel &stream) const;
    Mixed mixedUp(const Part &part, const Parcel &stream, double poolTime) const;
    Outflow foreseen(const Part &part, const Parcel &stream) const;
    /// Weights each injector's flow by the gas that one more kilogram of it would make. The scarcer
    /// propellant makes far more. Without the weights, the solve of a starved engine would admit
    /// too much and too little by turns.
    void weigh(const Part &part, const Parcel &stream, const Outflow &all,
               std::span<Arrival> arrivals) const;
    /// J/kg: p·v, as it fills the chamber.
    static double springOf(const FluidState &fluid);
    /// kg/Pa of what the solve expects in it.
    double capacitance(const Part &part) const;
    /// The share of its contents that leaves, when the solve draws `mass` kg and the rest stays to
    /// fill the chamber.
    double shareDrawn(const Part &part, double mass) const;
    double feedPressure(const Part &part) const;
    double volume(const Part &part) const;
    /// Whatever has pooled in burnable proportion goes off faster than the throat can pass it.
    void lightPool(Part &part) const;

    int m_outlet; ///< both the port and the element
    std::vector<Tunable> m_injectors;
    Tunable m_bore;
    Tunable m_length;
    Reading m_pressure;
    Reading m_temperature;
    Reading m_flow;
    Reading m_pooled;
    Reading m_flame;
    Reading m_ratio;
    Capabilities::Burner m_burner;
    Reading m_chugTime;
    Reading m_wasteTime;
};

} // namespace hardstart
