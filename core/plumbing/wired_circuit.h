#pragma once

#include "core/parts/part_behaviour.h"
#include "core/plumbing/junction.h"

namespace hardstart {

/// Heat that a run of scripted pipe trades with its surroundings.
struct HeatLeak {
    double conductance = 0;           // W/K
    double outside = roomTemperature; // K
    double lost = 0;                  // J, since the world last collected this

    /// Takes a step's worth from a parcel, which nears the outside's temperature but never passes
    /// it.
    void cool(Parcel &parcel, double pressure, double dt, const FluidTable &fluids);
};

/// The circuit of the whole world, with what each of its nodes and elements stands for.
struct WiredCircuit : Flows {
    struct Node {
        Junction junction;               ///< with no line for ground and for a part's own node
        Part *part = nullptr;            ///< whose own node it is
        bool passesOn = false;           ///< false for ground and reservoirs
        circuit::ElementId storage = -1; ///< its cushion, if it balances volume
        double *pressure = nullptr;      ///< where the state keeps it
    };
    /// What a step needs of a junction, kept close together because a large ship's step is bound
    /// by memory. It follows from the line, and summarise() brings it up to date.
    struct Summary {
        /// If the line is just full of one liquid, and so passes on what it receives; else none.
        FluidId liquid = noFluid;
        double mass = 0; // kg
        // Only with that liquid:
        double energy = 0;    // J
        double density = 0;   // kg/m³
        double viscosity = 0; // Pa·s

        bool isFull() const { return liquid != noFluid; }
    };
    struct Element {
        Part *part = nullptr;
        int index = 0; ///< among the part's
        bool carriesFluid = true;
        double *flow = nullptr;  ///< where the state keeps it
        Parcel *spill = nullptr; ///< for a leak: gathers what it loses
        HeatLeak *heatLeak = nullptr;
        bool isRun = false; ///< whose ship keeps its flow
    };

    WiredCircuit();

    circuit::NodeId add(const Node &node);
    circuit::ElementId add(circuit::NodeId from, circuit::NodeId to, const circuit::Law &law,
                           const Element &element);

    /// The fluid that enters an element from one of its ends.
    const FluidState &entering(circuit::ElementId id, circuit::NodeId end) const
    {
        if (nodes[end].junction.line)
            return *fluidAt[end];
        return elements[id].part ? elements[id].part->outflow(elements[id].index) : vacuum;
    }

    void summarise(circuit::NodeId node)
    {
        const Junction &junction = nodes[node].junction;
        const LineContents &line = *junction.line;
        summaries[node] = {junction.isFullOfOneLiquid() ? line.fluid.species.fluid : noFluid,
                           line.mass(), line.behind.energy, line.fluid.density,
                           line.fluid.viscosity};
    }

    /// Gives each empty one of these junctions the fluid that presses hardest toward it through
    /// open elements, and lists the parts that have a port at one.
    std::vector<Part *> expectFluids(const std::vector<circuit::NodeId> &junctions);
    void findFedNodes();

    static const FluidState vacuum;
    std::vector<Node> nodes;
    std::vector<Summary> summaries; ///< by node
    std::vector<Element> elements;
};

} // namespace hardstart
