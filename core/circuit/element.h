#pragma once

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

/// The fluid entering a branch, as the branch law needs it. Froth has some of both terms.
struct Medium {
    double liquid = 0;        // kg/m³: 2·ρ, times the incompressible share
    double gas = 0;           // kg/J: 1/(R·T), times the compressible share
    double chokedFlux = 0.47; ///< Γ²
    double viscosity = 1e-5;  // Pa·s

    bool operator==(const Medium &) const = default;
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

/// Storage between a node and ground. With Δ the rise over the rest pressure, a step takes in
/// the lesser of value·Δ/(1 + max(0, Δ)/stiffening) and room + rigid·Δ.
struct Capacitance {
    double value = 0;              // kg/Pa; 0 stores nothing
    double restPressure = 0;       // Pa
    double stiffening = unlimited; // Pa: liquid that squeezes a gas cushion meets ever more of it
    double room = unlimited;       // kg; negative when overfull
    double rigid = 0;              // kg/Pa once the room is used up

    bool operator==(const Capacitance &) const = default;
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

using Law = std::variant<Restriction, Pipe, Conductance, Capacitance, PressureSource, FlowSource>;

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
