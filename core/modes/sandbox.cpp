#include "core/modes/sandbox.h"

#include "core/base/input_error.h"
#include "core/base/limits.h"
#include "core/motion/couplings.h"
#include "core/motion/launch.h"
#include "core/motion/splitting.h"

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
        fresh.addShip(ship.wholeDesign());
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

void makePlayer(GameState &game, int id)
{
    const auto ship = game.ships.begin() + game.shipIndex(id);
    std::rotate(game.ships.begin(), ship, ship + 1);
    game.playerId = id;
}

/// Adds a ship to a world that is under way. It stands clear of any that is at its launch already.
Ship &launchLate(GameState &game, ShipDesign design, Launch launch)
{
    constexpr double gap = 5; // m
    game.addShip(std::move(design));
    Ship &ship = game.ships.back();
    const auto isInTheWay = [&](const Ship &other) {
        return &other != &ship && other.sharesFrame(ship) &&
               (other.body.position - ship.body.position).length() <
                   other.reach() + ship.reach() + gap;
    };
    placeShip(game, ship, launch);
    while (std::ranges::any_of(game.ships, isInTheWay)) {
        launch.along += gap;
        placeShip(game, ship, launch);
    }
    ship.holdSequence();
    ship.flight.isLate = true;
    return ship;
}

GameState withAnother(GameState game, const ShipDesign &design)
{
    if (game.surroundings != Surroundings::Space)
        throw InputError(SandboxText::tr("The ship is held on the stand. Let it fly free first"));
    if (std::ssize(game.ships) >= limits::ships)
        throw InputError(SandboxText::tr("There is room for at most %1 ships").arg(limits::ships));
    const std::vector<Planet::Site> &sites = game.catalogue->planet(game.planet).sites;
    const auto pad = std::ranges::find(sites, false, &Planet::Site::isRunway);
    const Launch &last = game.player().flight.launch;
    const Launch launch =
        last.landed || pad == sites.end() ? last : Launch{.along = pad->along, .landed = true};
    game.player().flight.helm = {};
    makePlayer(game, launchLate(game, design, launch).id);
    return game;
}

GameState switched(GameState game, int id)
{
    if (Ship &ship = game.ship(id); ship.flight.debris)
        revive(ship);
    game.player().flight.helm = {};
    makePlayer(game, id);
    return game;
}

GameState restarted(GameState game, ShipDesign design)
{
    const Ship old = game.player();
    if (std::ranges::none_of(game.ships, [](const Ship &ship) { return ship.flight.isLate; })) {
        if (design != old.wholeDesign())
            game.player().whole =
                std::make_shared<const ShipPlan>(std::move(design), *game.catalogue);
        return relaunched(
            game, game.ships,
            {.hoses = game.hoses, .surroundings = game.surroundings, .planet = game.planet});
    }
    game.removeShip(old.id);
    updateCouplings(game);
    launchLate(game, std::move(design), old.flight.launch).id = old.id;
    makePlayer(game, old.id);
    return game;
}

} // namespace

void Sandbox::permit(const GameState &, const Command &command) const
{
    if (!isOneOf<EditShip, SetTunable, Operate, RunSequence, SetThrottle, Repair, SetUnbreakable,
                 SetSurroundings, ConnectHose, DisconnectHoses, Steer, SetGroup, Engage, SetCourse,
                 RateEngines, Service, Relocate, Restart, Substitute, LaunchAnother, SwitchShip>(
            command))
        throw InputError(SandboxText::tr("That cannot be done in this kind of game"));
}

std::optional<GameState> Sandbox::after(const GameState &game, const Command &command) const
{
    if (const auto *relocate = std::get_if<Relocate>(&command))
        return relocated(game, *relocate);
    if (const auto *launch = std::get_if<LaunchAnother>(&command))
        return withAnother(game, launch->design);
    if (const auto *change = std::get_if<SwitchShip>(&command))
        return switched(game, change->ship);
    if (const auto *substitute = std::get_if<Substitute>(&command))
        return restarted(game, substitute->design);
    if (isOneOf<Restart>(command))
        return restarted(game, game.player().wholeDesign());
    return {};
}

} // namespace hardstart
