#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/order.h"

/// A hose with its own pump and dip tube, which empties a tank whatever its pressure, and in free
/// fall. It goes straight from tank to tank, and is no part of the circuit.
namespace hardstart::explorer {

/// What the hose could move for an order: 0 kg if nothing.
struct PumpLoad {
    FluidId fluid = noFluid;
    double mass = 0; // kg
};
PumpLoad pumpLoad(const GameState &game, const Pump &order);

/// s that an order takes: to rig the hose, and for its pump to drive the fluid through it. An
/// electric pump in the hold lends its power.
double hoseTime(const GameState &game, const Pump &order);

/// Every order that would move something from the tanks of one ship to those of another.
std::vector<Pump> possiblePumps(const GameState &game, int fromShip, int toShip);

void carryOut(GameState &game, const Pump &order);
/// Moves what each hose carries in a step, and ends those that are done or out of reach.
void runHoses(GameState &game, double dt);

} // namespace hardstart::explorer
