#pragma once

#include "core/base/range.h"
#include "core/flight/flight.h"
#include "core/flight/rigid_body.h"
#include "core/fluids/line_contents.h"
#include "core/parts/deposit.h"
#include "core/parts/part_state.h"
#include "core/ship/ship_plan.h"
#include "core/state/engine_state.h"

namespace hardstart {

struct RunFlow {
    double solved = 0; // kg/s, from the run's `from` to its `to`
    double moved = 0;  // kg/s that really passed
    PartStatus status = PartStatus::Idle;
    double trend = 0; // kg/s², of `solved` over the last step

    RunFlow reversed() const { return {-solved, -moved, status, -trend}; }
};

/// What passes through one stretch of pipe, or one corner.
struct FlowReading {
    double pressure = 0; // Pa
    double flow = 0;     // kg/s: along the pipe's path, or the total through a corner
    double speed = 0;    // m/s along the path; 0 for a corner
    double fill = 0;     ///< 0 empty to 1 full; gas counts as full from one atmosphere up
    FluidState fluid;
    PartStatus status = PartStatus::Idle;
};

/// By a part's id, then by tunable: how far it can be set while it runs. A part that is not listed
/// has the ranges of its type.
using PartLimits = QHash<QString, std::vector<Range>>;

/// One ship: its plan, and everything about it that changes as it runs.
struct Ship {
    int id = 0;
    std::shared_ptr<const ShipPlan> plan;
    std::shared_ptr<const ShipPlan> whole; ///< as it was before anything came off; else null
    std::vector<PartState> parts;          ///< in the order of the design's
    std::vector<LineContents> lines;       ///< by junction
    std::vector<RunFlow> runs;
    SequenceProgress sequence;        ///< of the steps that name no engine
    std::vector<EngineState> engines; ///< only those that have been sequenced or throttled
    double throttle = 1;              ///< where the lever stands, which new engines take up
    RigidBody body;
    Flight flight;
    double cargo = 0;        // kg, stowed about its centre of mass
    Vec2 force;              // N of thrust in its own frame, during the last step
    Vec2 feltAcceleration;   // m/s² in its own frame
    double expelledFlow = 0; // kg/s leaving it
    double deltaV = 0;       // m/s: thrust over mass, integrated so far

    // These are not saved. The game's mode sets them from its own state.
    PartLimits limits;
    std::optional<Deposit> deposit; ///< rock within its drills' reach, during a step
    bool isSilent = false;          ///< what happens to it is not logged

    const ShipDesign &design() const { return plan->design; }
    /// As it was before anything came off.
    const ShipDesign &wholeDesign() const { return (whole ? whole : plan)->design; }
    /// Whether a part of that whole has come off.
    bool hasLost(const QString &partId) const
    {
        return whole && whole->map.partIndex(partId) >= 0 && plan->map.partIndex(partId) < 0;
    }
    double mass() const { return body.mass.mass; }
    double thrust() const { return force.length(); }
    /// Whether both are near the same body, so that their places can be compared.
    bool sharesFrame(const Ship &other) const { return flight.body == other.flight.body; }
    /// s: thrust over all that leaves the ship.
    double specificImpulse() const;
    /// Oxidiser over fuel, by mass, through all its nozzles; 0 unless they pass both.
    double mixtureRatio() const;

    double value(ValueRef ref) const;
    /// A part's reading or else its live tunable, by a name from a player or a file.
    std::optional<double> value(int part, QStringView name) const;
    const Capabilities &capabilities(int part) const
    {
        return design().parts[part].type->capabilities;
    }
    /// N; 0 for a part that is no engine.
    double thrustOf(int part) const
    {
        return parts[part].valueOr(capabilities(part).engine.thrust, 0);
    }
    /// kg; 0 for a part that is no tank.
    double liquidIn(int part) const
    {
        return parts[part].valueOr(capabilities(part).tank.liquidMass, 0);
    }
    double gasIn(int part) const { return parts[part].valueOr(capabilities(part).tank.gasMass, 0); }
    /// The nearest value that a part's limits allow.
    double withinLimits(ValueRef tunable, double value) const;
    /// N from an engine's nozzles and exhausts.
    double thrustOf(const Engine &engine) const;
    /// Null if it has had no order.
    const EngineState *findEngine(const QString &name) const;
    /// Adds it if need be, with its sequences at rest.
    EngineState &engineState(const QString &name);
    /// Leaves its sequences as if those of one kind had just ended, so that none runs until asked.
    void holdSequence(SequenceKind last = SequenceKind::Stop);
    /// m from its centre of mass to its furthest point.
    double reach() const;

    /// Pa that a stretch of pipe is built for.
    double segmentRating(int pipe, int segment) const;
    FlowReading segmentReading(int pipe, int segment) const;
    /// The same, and quicker, but with the pressure at the nearer end of the segment's run.
    FlowReading segmentFlow(int pipe, int segment) const;
    /// Empty where there is no pipe and no port.
    std::optional<FlowReading> cornerReading(Corner corner) const;
};

} // namespace hardstart
