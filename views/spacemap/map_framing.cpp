#include "views/spacemap/map_framing.h"

#include "core/piloting/instruments.h"

#include <QPolygonF>

namespace hardstart {
namespace {

void addCircle(std::vector<Vec2> &places, Vec2 centre, double radius)
{
    for (int step = 0; step < 16; ++step)
        places.push_back(centre + Vec2{radius, 0}.rotated(step * std::numbers::pi / 8));
}

} // namespace

std::vector<Vec2> placesOfJourney(Forecast forecast, const QList<QPointF> &trail)
{
    const GameState &game = forecast.game;
    const Ship &ship = forecast.ship;
    std::vector<Vec2> places;
    addCircle(places, ship.body.position,
              game.here().hasGround() && !forecast.target ? 150 : ship.reach() + 5);
    if (const std::optional<Motion> target = targetOf(game, ship)) {
        addCircle(places, target->position, forecast.target ? forecast.target->reach() + 5 : 0);
        forecast.suitTo(6 * (target->position - ship.body.position).length());
    } else if (!game.here().isRound()) {
        std::ranges::transform(trail, std::back_inserter(places), toVec2);
    }
    if (forecast.isRelative || !game.here().hasGround()) {
        for (const Burn &burn : forecast.burns)
            places.push_back(forecast.at(burn.time));
    } else if (isAloft(game)) {
        const std::vector<Vec2> ahead = forecast.places();
        places.insert(places.end(), ahead.begin(), ahead.end());
    }
    return places;
}

std::vector<Vec2> placesOfShip(const Ship &ship)
{
    std::vector<Vec2> places;
    addCircle(places, ship.body.position, 3 * ship.reach() + 10);
    return places;
}

std::vector<Vec2> placesOfEverything(const GameState &game)
{
    const Planet &planet = game.here();
    std::vector<Vec2> places;
    addCircle(places, game.player().body.position, 1000);
    if (planet.isRound())
        addCircle(places, {}, planet.radius + planet.airTop);
    for (const Planet *moon : game.sky().moonsOf(planet))
        addCircle(places, moon->motionAt(game.time).position, moon->influence);
    if (const Planet *parent = game.sky().parentOf(planet))
        addCircle(places, -planet.motionAt(game.time).position, parent->radius);
    for (const Planet::Site &site : planet.sites) {
        for (const double end : {-0.5, 0.5})
            places.push_back(planet.place(site.along + end * site.length, 0));
    }
    for (const Ship *contact : contactsOf(game))
        places.push_back(contact->body.position);
    return places;
}

double mapTurn(const GameState &game)
{
    const Planet &planet = game.here();
    const RigidBody &body = game.player().body;
    if (!planet.isRound() || body.position.length() > 1.5 * planet.radius ||
        Orbit(body.motion(), planet.gravity().mu).periapsis > 0.9 * planet.radius)
        return 0;
    return -planet.up(body.position).heading();
}

void framePlaces(Camera &camera, const std::vector<Vec2> &places)
{
    QPolygonF turned;
    for (const Vec2 place : places)
        turned << toPoint(place.rotated(camera.turn()));
    const QRectF area = turned.boundingRect();
    const double margin = 0.15;
    camera.frame(area.adjusted(-margin * area.width(), -margin * area.height(),
                               margin * area.width(), margin * area.height()));
}

} // namespace hardstart
