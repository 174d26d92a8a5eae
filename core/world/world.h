#pragma once

#include "core/world/command.h"

#include <QMap>

namespace hardstart {

class Plumbing;

/// Wall time and problem size, which are no part of the game's state.
struct WorldProfile {
    double solveSeconds = 0; ///< elements, assembly and solve, over all steps
    double tickSeconds = 0;
    int unknowns = 0; ///< in the last step
};

/// Steps a WorldState. What it keeps besides is only a cache: two worlds made from equal states
/// stay equal, bit for bit.
class World
{
public:
    explicit World(WorldState state);
    World(World &&) noexcept;
    World &operator=(World &&) noexcept;
    ~World();

    const WorldState &state() const { return *m_state; }
    const WorldProfile &profile() const { return m_profile; }

    /// Applies a command whole, or throws InputError with the reason and changes nothing.
    void apply(const Command &command);
    void step(double dt = tickLength);

    /// Pa, by name, for the nodes that the last step solved.
    QMap<QString, double> solvedNodes() const;

private:
    std::unique_ptr<WorldState> m_state; // on the heap, so that the plumbing may point to it
    std::unique_ptr<Plumbing> m_plumbing;
    WorldProfile m_profile;
};

} // namespace hardstart
