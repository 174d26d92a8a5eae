#pragma once

#include <algorithm>
#include <array>
#include <limits>
#include <memory>
#include <variant>
#include <vector>

/// Pressure plays voltage and mass flow plays current. An element's flow is counted from its
/// `from` node to its `to` node.
namespace hardstart::circuit {

using NodeId = int;
using ElementId = int;

/// Vacuum.
inline constexpr NodeId ground = 0;
inline constexpr double unlimited = std::numeric_limits<double>::infinity();

class PipeFriction;

/// The fluid entering a branch, as the branch law needs it. Froth has both terms, and a fluid that
/// lacks one has 0 for it.
struct Medium {
    double liquid = 0;         // kg/m³: twice the whole mass, over the volume of the liquid in it
    double gas = 0;            // kg/J: the whole mass, over p·V of the gas in it
    double chokedFlux = 0.47;  ///< Γ²
    double viscosity = 1e-5;   // Pa·s
    double vapourPressure = 0; // Pa. With the next, where its liquid chokes a restriction.
    double flashShare = 0;

    bool operator==(const Medium &) const = default;
};

/// Pa added to a pressure wherever a volume is worked out. It keeps a gas's volume finite, and
/// gives an empty line a slight spring, so that liquid fills it smoothly.
inline constexpr double voidPressure = 1;

/// The room that a kilogram takes, with no time to boil or condense.
struct Bulk {
    double rigid = 0;  // m³/kg
    double spring = 0; // J/kg: p·v of the part that pressure squeezes

    bool exists() const { return rigid > 0 || spring > 0; }
    double at(double pressure) const { return rigid + spring / (pressure + voidPressure); }
    bool operator==(const Bulk &) const = default;
};

/// What an element's flow does to the volume at one of its nodes. Either may be left out, and
/// then is the same as the node's unit.
struct Displacement {
    Bulk arriving; ///< once it is in the node
    Bulk leaving;

    bool operator==(const Displacement &) const = default;
};

/// Which nodes balance volume, and how. Any other balances mass, which is the same thing where
/// one fluid passes.
struct VolumeBalance {
    /// By node: the fluid in whose kilograms its row counts.
    std::vector<Bulk> units;
    /// By element, at `from` and at `to`. They matter only at a node that has a unit.
    std::vector<std::array<Displacement, 2>> ends;
};

/// The square-law branch: m·√(m² + m0²) = G(min(pa, limit) + boost, pb).
struct Restriction {
    double area = 0;          // m², effective; 0 is shut
    double boost = 0;         // Pa
    double limit = unlimited; // Pa
    double backPressure = 0;  // Pa added at `to`: the air outside, for a branch to ground
    /// The boost fades to nothing as `from` falls through this span to this floor, both in Pa.
    double suctionFloor = 0;
    double suctionSpan = 0;
    /// The share of the drop to its throat that is lost. A diffuser wins back the rest, and so it
    /// chokes at this share of a plain hole's drop.
    double lossShare = 1;
    bool oneWay = false;
    bool ellipse = false; ///< gas follows Stodola's ellipse, as in a turbine, and never chokes
    Medium forward;
    Medium backward;

    bool operator==(const Restriction &) const = default;
};

/// The same law, with Darcy-Weisbach friction in place of a fixed area.
struct Pipe {
    std::shared_ptr<const PipeFriction> friction;
    Medium forward; ///< in a circuit, these come from its nodes
    Medium backward;

    bool operator==(const Pipe &) const = default;
};

struct Conductance {
    double value = 0; // kg/s/Pa

    bool operator==(const Conductance &) const = default;
};

/// Storage between a node and ground. A step takes in its value times the rise over its rest.
struct Capacitance {
    double value = 0;        // kg/Pa; 0 stores nothing
    double restPressure = 0; // Pa

    bool operator==(const Capacitance &) const = default;
};

/// Liquid that boils during a step, or vapour that condenses.
struct Flash {
    double rate = 0;         // m³: p·V of vapour made for each pascal below the boiling pressure
    double boilPressure = 0; // Pa
    double vapour = 0;       // J: p·V of what there is to condense

    /// J of p·V gained.
    double at(double pressure) const { return std::max(-vapour, rate * (boilPressure - pressure)); }
    bool operator==(const Flash &) const = default;
};

/// Storage between a node and ground: a space that holds gas, or nothing. A step takes in the
/// volume that the gas leaves free at the node's pressure p, but no more than limit + give·p.
struct Cushion {
    Bulk unit;       ///< what it counts kilograms of; with none it stores nothing
    double room = 0; // m³
    double gas = 0;  // J: its p·V
    Flash flash;
    double limit = unlimited; // m³
    double give = 0;          // m³/Pa

    bool operator==(const Cushion &) const = default;
};

/// Makes a source depend on another element.
struct Control {
    enum class Kind { Flow, PressureDrop };

    ElementId element = -1; ///< none
    Kind kind = Kind::Flow;
    double gain = 0;

    bool exists() const { return element >= 0; }
    bool operator==(const Control &) const = default;
};

/// Holds `to` above `from` by the value plus the controlled part.
struct PressureSource {
    double value = 0; // Pa
    Control control;

    bool operator==(const PressureSource &) const = default;
};

struct FlowSource {
    double value = 0; // kg/s
    Control control;

    bool operator==(const FlowSource &) const = default;
};

using Law =
    std::variant<Restriction, Pipe, Conductance, Capacitance, Cushion, PressureSource, FlowSource>;

struct Element {
    NodeId from = ground;
    NodeId to = ground;
    Law law;

    NodeId otherEnd(NodeId node) const { return node == from ? to : from; }
};

/// All about a law that pruning and the matrix's pattern depend on.
struct Role {
    enum class Kind { Absent, Passive, Driver, PressureSource, FlowSource };

    Kind kind = Kind::Absent;
    ElementId controller = -1;
    Control::Kind controlKind = Control::Kind::Flow;

    bool operator==(const Role &) const = default;
};

Role roleOf(const Law &law);

/// Gives a pipe the media of its two nodes. Other laws keep their own.
void takeMediaFromNodes(Element &element, const std::vector<Medium> &media);

/// The control of a source; null for other laws and for independent sources.
const Control *controlOf(const Law &law);

} // namespace hardstart::circuit
