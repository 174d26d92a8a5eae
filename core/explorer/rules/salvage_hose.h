#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/order.h"

/// A hose with its own pump and dip tube, which drains a tank whatever its pressure, and in free
/// fall. While it runs, the two ships are one circuit.
namespace hardstart::explorer {

/// What the hose could move for an order: 0 kg if nothing.
struct PumpLoad {
    FluidId fluid = noFluid;
    double mass = 0; // kg
};
PumpLoad pumpLoad(const GameState &game, const Pump &order);

/// s that an order should take: to rig the hose, and for its pump to drive the fluid through it. An
/// electric pump in the hold lends its power.
double hoseTime(const GameState &game, const Pump &order);

/// Every order that would move something from the tanks of one ship to those of another.
std::vector<Pump> possiblePumps(const GameState &game, int fromShip, int toShip);

void carryOut(GameState &game, const Pump &order);
/// Counts what each hose has carried in a step, and takes off those that are done or out of reach.
/// Says whether any has come or gone.
bool runHoses(GameState &game, double dt);
/// s until the first hose is done, at its present rate.
double untilPumped(const Campaign &campaign);

} // namespace hardstart::explorer
