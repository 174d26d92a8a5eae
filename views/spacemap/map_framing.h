#pragma once

#include "views/spacemap/forecast.h"

/// What the spacemap keeps in view.
namespace hardstart {

/// The ship, its target and its track, or else where it has been.
std::vector<Vec2> placesOfJourney(Forecast forecast, const QList<QPointF> &trail);
/// The ship at docking range.
std::vector<Vec2> placesOfShip(const Ship &ship);
/// The planet with its sites, and every contact.
std::vector<Vec2> placesOfEverything(const GameState &game);

/// rad by which to turn the map. Below orbit it keeps the ground beneath the ship.
double mapTurn(const GameState &game);
/// Fits places in view, with room round them for labels.
void framePlaces(Camera &camera, const std::vector<Vec2> &places);

} // namespace hardstart
