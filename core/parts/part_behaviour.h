#pragma once

#include "core/parts/media.h"
#include "core/parts/part.h"
#include "core/parts/sizing.h"

#include <span>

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
    // As in a saved file: "inside", and "inlet to outlet" or "inside to outside".
    QStringList nodeNames() const;
    QStringList elementNames(const PartType &type) const;

    std::vector<Element> elements;
    std::vector<Node> nodes;
    QStringList stores; ///< names of the parcels in its state
};

/// What a design's tuning asks of the parts and pipes that it is joined to.
struct Duty {
    double storedPressure = 0;                 // Pa
    double pressureRise = 0;                   // Pa, from one port to another
    double pressureLimit = circuit::unlimited; // Pa that it lets through
    int oneWayElements = 0; ///< how many of its first elements let no pressure back
};

/// What one element is expected to bring to a Volume node in a step.
struct Arrival {
    Parcel kilogram;   ///< for each that the solve sends
    double mass = 0;   // kg, as last solved
    double weight = 1; ///< kg of the node's outflow whose room one more takes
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
    explicit PartBehaviour(Wiring circuit) : wiring(std::move(circuit)) {}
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
    /// What draw() would give. A Volume node is told what comes first, and gives each its weight.
    virtual Outflow offer(const Part &part, int element, double mass,
                          std::span<Arrival> arrivals) const;
    /// The solve will take this for an element's outflow, in place of what setElements() gave.
    virtual void expect(Part &part, int element, const FluidState &fluid) const
    {
        part.setOutflow(element, fluid);
    }
    /// For a Reservoir node: the room that a fluid which comes by an element takes once it is
    /// inside.
    virtual circuit::Bulk bulkInside(const Part &, int /*element*/, const FluidState &fluid) const
    {
        return bulkOf(fluid);
    }
    /// Changes a parcel's make-up as pass() will, but not its energy.
    virtual void foresee(const Part &, int /*element*/, Parcel &) const {}
    /// For an element whose flow starts at one of its own nodes, or at ground: as much of what is
    /// really there as takes the room of `mass` kg of its outflow. By default, from the store of
    /// the same index.
    virtual Parcel draw(Part &part, int element, double mass) const;
    /// Sees what moves through an element, and may heat it or work on it.
    virtual void pass(Part &, int /*element*/, Parcel &) const {}
    /// Takes what reaches one of its own nodes, or ground. By default that leaves the ship.
    virtual void deliver(Part &part, int element, const Parcel &parcel) const;
    /// For a Volume node, between taking in and passing on.
    virtual void mix(Part &) const {}
    /// Offers energy to the electrical bus, or asks for some.
    virtual void declarePower(Part &) const {}
    /// Moves its state on, and sets its readings and status.
    virtual void advance(Part &) const {}
    /// Sets the readings that follow from its state alone. Also called after an edit.
    virtual void observe(Part &) const {}

    virtual FeedRole feedRole() const { return FeedRole::None; }
    /// Chooses its settings for a steady flow, and says what it then does. It is called many times
    /// as the sizer closes in, and only for a type that has a role.
    virtual void size(Sizing &) const {}

    virtual bool isSparking(const Part &) const { return false; }
    /// Whether a cooling jacket that touches it reaches its wall.
    virtual bool takesJacket() const { return false; }
    /// The wall that its hot gas flows along, if it has one.
    virtual Liner liner(const std::vector<double> & /*tuning*/) const { return {}; }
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
};

} // namespace hardstart
