#pragma once

#include "core/parts/part.h"

namespace hardstart {

// These throw InputError if the type's data does not declare the name.
Tunable tunableOf(const PartType &type, const QString &name);
Reading readingOf(const PartType &type, const QString &name);

/// A part's circuit, relative to itself. Its methods name nodes and elements by their place here.
struct Wiring {
    enum class Node {
        Reservoir, ///< gives from what it held, whatever arrives in the same step
        Volume,    ///< takes in, mixes, then passes on
    };
    struct End {
        enum class Kind { Ground, Port, Own };

        Kind kind = Kind::Ground;
        int index = 0;
    };
    struct Element {
        End from;
        End to;
        bool carriesFluid = true; ///< otherwise it only shapes the solve
    };

    static End ground() { return {}; }
    static End port(int index) { return {End::Kind::Port, index}; }
    static End own(int index) { return {End::Kind::Own, index}; }

    bool hasReservoir() const { return std::ranges::count(nodes, Node::Reservoir) > 0; }

    std::vector<Element> elements;
    std::vector<Node> nodes;
    int stores = 0; ///< parcels in its state
};

/// What a design's tuning asks of the rest of the ship.
struct Duty {
    double storedPressure = 0; // Pa
    double pressureRise = 0;   // Pa
};

/// Fluid that moves inside a part, in the part's own frame.
struct Sway {
    Vec2 offset;   // m, of the fluid's centre of mass
    Vec2 velocity; // m/s
};

/// How one type of part works. One object serves every part of the type, and all that differs
/// between them is in the Part that each method is given. A step calls them in the order below.
class PartBehaviour
{
public:
    PartBehaviour(const PartType &type, Wiring circuit);
    virtual ~PartBehaviour() = default;
    Q_DISABLE_COPY_MOVE(PartBehaviour)

    /// Throws InputError for values that are each in range but cannot go together.
    virtual Duty duty(const std::vector<double> &tuning, const Catalogue &catalogue) const;
    /// Follows from the tuning and the rating alone.
    virtual Build build(const Part &part) const;
    /// Gives a new part its contents.
    virtual void fill(Part &) const {}

    /// Once in a step, for a scripted type. It sees the pressures and flows of the step before.
    virtual void runScript(Part &) const {}
    /// Sets each element's law, and the outflow of those that it feeds. It may be called more
    /// than once in a step, and must not change the state.
    virtual void setElements(Part &) const {}
    /// Up to `mass` kg for an element whose flow starts at one of its own nodes, or at ground.
    virtual Parcel draw(Part &part, int element, double mass) const;
    /// Sees what moves through an element, and may heat it or work on it.
    virtual void pass(Part &, int /*element*/, Parcel &) const {}
    /// Takes what reaches one of its own nodes, or ground. By default that leaves the ship.
    virtual void deliver(Part &part, int element, const Parcel &parcel) const;
    /// For a Volume node, between taking in and passing on.
    virtual void mix(Part &) const {}
    /// Offers energy to the electrical bus, or asks for some.
    virtual void bargain(Part &) const {}
    /// Moves its state on, and sets its readings and status.
    virtual void advance(Part &) const {}
    /// Sets the readings that follow from its state alone. Also called after an edit.
    virtual void observe(Part &) const {}

    virtual bool isSparking(const Part &) const { return false; }
    /// Whether a cooling jacket that touches it reaches its wall.
    virtual bool takesJacket() const { return false; }
    /// For a pump: Pa gained at a flow in kg/s, at its present speed and with this fluid coming in.
    virtual std::optional<double> riseAt(const PartState &, const FluidState &,
                                         double /*flow*/) const
    {
        return {};
    }
    virtual Sway sway(const Part &) const { return {}; }
    /// kg·m²/s that it holds by spinning, anticlockwise in its own frame.
    virtual double heldSpin(const Part &) const { return 0; }

    const Wiring wiring;
    // Declaring one of these in a part's data is enough to give it a wall that can melt, a rotor
    // that can burst, a pressure rating or a battery. Each has index -1 if it is not declared.
    const Reading wallTemperature;
    const Reading speed;
    const Reading speedShare;
    const Reading charge;
    const Tunable rating;
    const Tunable material;
};

} // namespace hardstart
