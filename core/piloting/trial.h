#pragma once

#include "core/piloting/commands.h"
#include "core/piloting/simulation.h"

namespace hardstart {

/// A world with only a copy of this ship, kept from turning, with nobody at the controls. The copy
/// keeps the limits of its parts.
WorldState trialOf(const WorldState &world, const Ship &ship);

/// Runs a world of its own, under no game's rules, to see what a ship in it will do.
class Trial final : public Simulation
{
public:
    /// It is about the first ship, unless another's id is given.
    explicit Trial(WorldState start, std::optional<int> shipId = {});
    Q_DISABLE_COPY_MOVE(Trial)
    ~Trial() override = default;

    const WorldState &state() const { return m_state; }
    /// For changes that leave the ship's connections as they are.
    Ship &ship() { return m_state.ship(m_shipId); }
    Retune controls() { return m_world.controlsOf(m_shipId); }
    const World &world() const override { return m_world; }
    const Ship &subject() const override { return m_state.ship(m_shipId); }

    /// Pa of air round it, from the next step on.
    void setAmbient(double pressure) { m_state.standPressure = pressure; }
    /// Throws InputError for an unknown group.
    void setGroup(const QString &group, double level);
    void step(double dt) override;
    /// With no autopilot, and no throttle rated. A throttle's own trial must not start another.
    void stepUnpiloted(double dt) { m_world.step(dt); }
    double longestStep() const override;
    void checkpoint() override { m_checkpoint = m_state; }
    void rollBack() override;

private:
    WorldState m_state;
    WorldState m_checkpoint;
    World m_world{m_state};
    int m_shipId;
};

} // namespace hardstart
