#include "core/game/game.h"

#include "core/game/mode_registry.h"
#include "core/motion/couplings.h"
#include "core/motion/splitting.h"
#include "core/piloting/horizon.h"

#include <QScopeGuard>

#include <stdexcept>

namespace hardstart {
namespace {

/// Removes debris that is far from the player and will not be met again. Says whether any went.
bool forgetDebris(GameState &game, const GameMode &mode)
{
    constexpr double outOfSight = 3000; // m
    if (game.surroundings != Surroundings::Space)
        return false;
    const Ship &own = game.player();
    const Vec2 player = own.body.position;
    const QString body = own.flight.body;
    const bool hasGone = removeDebris(game, [&](const Ship &debris) {
        const bool isDoomed =
            debris.flight.situation == Situation::Crashed || game.airAround(debris).density > 0;
        return (debris.flight.body != body ||
                (debris.body.position - player).length() > outOfSight) &&
               (isDoomed || !mode.keepsDistantDebris());
    });
    if (hasGone)
        updateCouplings(game);
    return hasGone;
}

} // namespace

Game::Game(GameState start)
    : m_state(std::make_unique<GameState>(std::move(start))), m_world(*m_state)
{
}

void Game::replaceState(GameState next)
{
    m_world.disconnect();
    *m_state = std::move(next);
}

void Game::apply(const Command &command)
{
    const GameMode &mode = modeOf(*m_state);
    mode.permit(*m_state, command);
    if (std::optional<GameState> next = mode.after(*m_state, command)) {
        replaceState(*std::move(next));
        return;
    }
    const auto carryOut = [this](const auto &chosen) {
        if constexpr (requires { m_world.apply(chosen); })
            m_world.apply(chosen);
        else if constexpr (requires { pilot(m_world, chosen); })
            pilot(m_world, chosen);
        else
            throw std::logic_error("the mode allows a command that it does not carry out");
    };
    std::visit(carryOut, command);
}

void Game::step(double dt)
{
    const GameMode &mode = modeOf(*m_state);
    mode.beforeStep(*m_state);
    steerShips(m_world, dt);
    m_world.step(dt);

    // What follows may move the ships that the circuit points to, and may do so and then throw.
    const StageTimer timer(m_world.profile(), WorldProfile::Parts);
    auto disconnect = qScopeGuard([this] { m_world.disconnect(); });
    const bool hasLostDebris = forgetDebris(*m_state, mode);
    const bool hasOtherShips = mode.afterStep(*m_state, dt);
    if (!hasLostDebris && !hasOtherShips)
        disconnect.dismiss();
}

double Game::longestStep() const
{
    return std::min(modeOf(*m_state).longestStep(*m_state), longestFlightStep(*m_state));
}

} // namespace hardstart
