#pragma once

#include "core/world/world.h"

namespace hardstart {

/// A world together with all that acts on it in a step: a game, or a trial of one ship.
class Simulation
{
public:
    Simulation() = default;
    virtual ~Simulation() = default;
    Q_DISABLE_COPY(Simulation)

    virtual const World &world() const = 0;
    /// The ship that it is about.
    virtual const Ship &subject() const = 0;

    virtual void step(double dt) = 0;
    /// s that the coming step may last; 0 where it must be a tick.
    virtual double longestStep() const = 0;
    /// Keeps a copy of the present state, to which rollBack() returns.
    virtual void checkpoint() = 0;
    virtual void rollBack() = 0;

protected:
    Simulation(Simulation &&) = default;
    Simulation &operator=(Simulation &&) = default;
};

} // namespace hardstart
