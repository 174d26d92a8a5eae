#pragma once

#include "core/circuit/pipe_friction.h"
#include "core/plumbing/wired_circuit.h"
#include "core/state/world_state.h"

namespace hardstart {

/// Runs the scripts of one ship's pipes and their junctions, and gives the runs their resistance
/// and heat loss. A script that errs stops for all pipes of its kind, which then act as plain ones.
class ScriptedPipes
{
public:
    ScriptedPipes(Ship &ship, WorldState &world, WiredCircuit &wired)
        : m_ship(ship), m_world(world), m_wired(wired)
    {
    }

    /// Once the ship's junctions and runs are in the circuit, from these on.
    void wire(circuit::NodeId firstNode, circuit::ElementId firstRun);
    void runScripts();
    /// Cools what stands still, and books the heat lost in the step.
    void finishStep(double dt);

private:
    /// A run that is scripted, or that ends at a scripted junction.
    struct Stretch {
        int run = 0;
        double resistance = 1;  ///< times a plain pipe's
        double extraLength = 0; // m
        std::pair<double, double> applied{1, 0};
        HeatLeak leak;
    };
    struct Fork {
        int junction = 0;
        std::vector<int> stretches;
    };
    struct Kind {
        const PipeKind *kind = nullptr;
        std::vector<int> stretches;
        std::vector<Fork> forks;
    };

    void findForks(const std::function<int(int run)> &stretchOf);
    bool isStopped(const Kind &kind) const;
    /// Throws ScriptFault.
    void runScriptsOf(const Kind &kind);
    void applyFriction(Stretch &stretch);

    Ship &m_ship;
    WorldState &m_world;
    WiredCircuit &m_wired;
    circuit::NodeId m_firstNode = 0;
    circuit::ElementId m_firstRun = 0;
    std::vector<Stretch> m_stretches;
    std::vector<Kind> m_kinds;
};

} // namespace hardstart
