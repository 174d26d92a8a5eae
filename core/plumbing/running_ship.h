#pragma once

#include "core/circuit/pipe_friction.h"
#include "core/motion/motion.h"
#include "core/plumbing/scripted_pipes.h"
#include "core/plumbing/ship_avionics.h"
#include "core/plumbing/wired_circuit.h"

#include <deque>

namespace hardstart {

/// One ship's share of a step: everything but the solve and the transport, which span ships.
class RunningShip
{
    Q_DECLARE_TR_FUNCTIONS(RunningShip)

public:
    /// Adds its nodes and elements to the circuit.
    RunningShip(Ship &ship, WorldState &world, WiredCircuit &wired);
    Q_DISABLE_COPY_MOVE(RunningShip)
    ~RunningShip() = default;

    void beginStep(double dt);
    /// Says whether something broke, so that the circuit must be made again.
    bool finishStep(double dt, Push &push);

    /// Changes a live value that does not refill the part.
    void retune(ValueRef tunable, double value);

    const Ship &ship() const { return m_ship; }
    /// The most of any part in the last step; see Effects.
    double lag() const { return m_lag; }
    circuit::ElementId firstRun() const { return m_firstRun; }
    std::vector<Part> &parts() { return m_parts; }
    const std::vector<Part> &parts() const { return m_parts; }
    circuit::NodeId firstNode() const { return m_firstNode; }
    std::optional<circuit::NodeId> portNode(const QString &part, const QString &port) const;
    QString nodeName(circuit::NodeId node) const;

private:
    struct Leak {
        Vec2 at;
        Parcel lost;
    };

    /// What every step needs of a junction's design, kept close together.
    struct Place {
        Vec2 at;
        double watchedAbove = 0; // Pa at which its pipe needs a closer look
    };

    void wireLines();
    void wirePart(int index);
    void wireLeaks();
    void linkPart(int index);

    void runScripts();
    void forLongStepsWalls(void (Part::*action)());
    void advanceParts();
    void collectEffects(int index, Push &push, double dt);
    bool checkPipes();
    bool checkJunction(int index);
    MassSum frameWithFluid() const;

    Ship &m_ship;
    WorldState &m_world;
    WiredCircuit &m_wired;
    ShipAvionics m_avionics;
    ShipServices m_services;
    ScriptedPipes m_scriptedPipes;
    std::vector<Part> m_parts;
    std::vector<Shaft> m_shafts;
    std::deque<Leak> m_leaks;
    std::vector<double> m_widestBore; ///< by junction; 0 where there is no pipe
    std::vector<Place> m_places;      ///< by junction
    std::vector<circuit::NodeId> m_runStarts;
    MassSum m_frame;
    double m_lag = 0;
    Deposit m_standRock;             ///< what a drill bites on the test stand
    circuit::NodeId m_firstNode = 0; ///< junctions come first, in order
    circuit::ElementId m_firstRun = 0;
};

} // namespace hardstart
