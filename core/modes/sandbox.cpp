#include "core/modes/sandbox.h"

#include "core/base/input_error.h"
#include "core/motion/couplings.h"
#include "core/motion/launch.h"

namespace hardstart {
namespace {

struct SandboxText {
    Q_DECLARE_TR_FUNCTIONS(World)
};

/// Fills an empty world with these ships of a game, each as designed and at its launch.
GameState relaunched(const GameState &old, std::span<const Ship> ships, WorldState empty)
{
    GameState fresh(std::move(empty));
    fresh.catalogue = old.catalogue;
    fresh.unbreakable = old.unbreakable;
    fresh.playerId = old.playerId;
    for (const Ship &ship : ships) {
        if (ship.flight.debris)
            continue;
        fresh.addShip((ship.whole ? ship.whole : ship.plan)->design);
        Ship &added = fresh.ships.back();
        added.id = ship.id;
        placeShip(fresh, added, ship.flight.launch);
        const Course &course = ship.flight.course;
        const bool targetRemains = std::ranges::any_of(ships, [&](const Ship &other) {
            return other.id == course.ship && !other.flight.debris;
        });
        added.flight.course = {targetRemains ? course.ship : -1,
                               fresh.planet == old.planet ? course.site : QString()};
    }
    fresh.nextShipId = std::ranges::max_element(fresh.ships, {}, &Ship::id)->id + 1;
    std::erase_if(fresh.hoses, [&](const Hose &hose) {
        return !hasPort(fresh, hose.from) || !hasPort(fresh, hose.to) || isInBerth(old, hose);
    });
    for (Hose &hose : fresh.hoses)
        hose.flow = 0;
    return fresh;
}

GameState relocated(const GameState &game, const Relocate &command)
{
    const Launch &launch = command.launch;
    if (!std::isfinite(launch.along + launch.altitude + launch.velocity.length() +
                       launch.heading) ||
        (launch.altitude < 0 && !command.planet.isEmpty()))
        throw InputError(SandboxText::tr("That is not a place"));
    Ship player = game.player();
    player.flight.launch = launch;
    return relaunched(game, {&player, 1}, {.planet = game.catalogue->planet(command.planet).name});
}

} // namespace

void Sandbox::permit(const GameState &, const Command &command) const
{
    if (!isOneOf<EditShip, SetTunable, Operate, RunSequence, SetThrottle, Repair, SetUnbreakable,
                 SetSurroundings, ConnectHose, DisconnectHoses, Steer, SetGroup, Engage, SetCourse,
                 RateEngines, Service, Relocate, Restart>(command))
        throw InputError(SandboxText::tr("That cannot be done in this kind of game"));
}

std::optional<GameState> Sandbox::after(const GameState &game, const Command &command) const
{
    if (const auto *relocate = std::get_if<Relocate>(&command))
        return relocated(game, *relocate);
    if (!isOneOf<Restart>(command))
        return {};
    return relaunched(
        game, game.ships,
        {.hoses = game.hoses, .surroundings = game.surroundings, .planet = game.planet});
}

} // namespace hardstart
