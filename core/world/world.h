#pragma once

#include "core/world/command.h"

#include <QMap>

#include <array>
#include <span>

namespace hardstart {

class Plumbing;
class RunningShip;

/// Wall time and problem size, which are no part of the game's state.
struct WorldProfile {
    /// The stages of a step, in order.
    enum Stage { Wiring, Sequences, Elements, Newton, Transport, Parts, StageCount };

    std::array<double, StageCount> stageSeconds{}; ///< over all steps
    double solveSeconds = 0;                       ///< elements, assembly and solve, over all steps
    double tickSeconds = 0;
    qint64 steps = 0;
    int unknowns = 0; ///< in the last step
};

/// Steps a WorldState. What it keeps besides is only a cache: two worlds made from equal states
/// stay equal, bit for bit.
class World
{
    Q_DECLARE_TR_FUNCTIONS(World)

public:
    explicit World(WorldState state);
    World(World &&) noexcept;
    World &operator=(World &&) noexcept;
    ~World();

    /// Goes back to what state() gave earlier.
    void restore(const WorldState &earlier);
    const WorldState &state() const { return *m_state; }
    const WorldProfile &profile() const { return m_profile; }

    /// Applies a command whole, or throws InputError with the reason and changes nothing.
    void apply(const Command &command);
    /// Ships may part, dock or be lost in a step, so no reference to one outlives it in free
    /// flight.
    void step(double dt = tickLength);

    /// Whether fluid went round a closed ring in the last step.
    bool hasRing() const;
    /// Pa, by name, for the nodes that the last step solved.
    QMap<QString, double> solvedNodes() const;
    /// As the last step left it; null if there has been none since the connections changed.
    const Plumbing *solvedPlumbing() const;

private:
    /// Made anew after anything that changes how things are connected.
    Plumbing &plumbing();
    RunningShip &running(int shipId);
    Ship &shipWithId(int id) { return m_state->ships[m_state->shipIndex(id)]; }
    /// After the fluid has moved: the parts, the ships' motion, and what comes of that.
    void finishStep(double dt);
    /// Takes on a state with other ships or designs in it.
    void become(WorldState next);
    void restart(WorldState fresh, std::span<const Ship> ships);

    void carryOut(const EditShip &command);
    void carryOut(const SetTunable &command);
    void carryOut(const Operate &command);
    void carryOut(const RunSequence &command);
    void carryOut(const Repair &command);
    void carryOut(const SetUnbreakable &command);
    void carryOut(const SetSurroundings &command);
    void carryOut(const ConnectHose &command);
    void carryOut(const DisconnectHoses &command);
    void carryOut(const Steer &command);
    void carryOut(const SetGroup &command);
    void carryOut(const Engage &command);
    void carryOut(const SetCourse &command);
    void carryOut(const RateEngines &command);
    void carryOut(const Service &command);
    void carryOut(const Relocate &command);
    void carryOut(const Restart &command);
    void carryOut(const explorer::Order &order);

    std::unique_ptr<WorldState> m_state; // on the heap, so that the plumbing may point to it
    std::unique_ptr<Plumbing> m_plumbing;
    bool m_rewire = true;
    WorldProfile m_profile;
};

} // namespace hardstart
