#pragma once

#include "core/parts/part_behaviour.h"
#include "core/world/junction.h"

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
        Junction junction;     ///< with no line for ground and for a part's own node
        Part *part = nullptr;  ///< whose own node it is
        bool passesOn = false; ///< false for ground and reservoirs
        circuit::ElementId storage = -1;
        double *pressure = nullptr; ///< where the state keeps it
    };
    struct Element {
        Part *part = nullptr;
        int index = 0; ///< among the part's
        bool carriesFluid = true;
        double *flow = nullptr;  ///< where the state keeps it
        Parcel *spill = nullptr; ///< for a leak: gathers what it loses
        HeatLeak *heatLeak = nullptr;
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

    /// Gives each empty junction the fluid that presses hardest toward it through open elements,
    /// and lists the parts that have a port at one.
    std::vector<Part *> expectFluids();
    void findFedNodes();

    static const FluidState vacuum;
    std::vector<Node> nodes;
    std::vector<Element> elements;
};

} // namespace hardstart
