#pragma once

#include "core/explorer/order.h"
#include "core/world/world_state.h"

/// What throws InputError may leave the world half changed: work on a copy.
namespace hardstart::explorer {

/// The store or trader alongside, if it will deal; else null.
const Contact *dealer(const WorldState &world);

// In credits, at a contact. A price never depends on what else is bought or sold.
int buyingPrice(const WorldState &world, const Contact &contact, const Item &item);
int sellingPrice(const WorldState &world, const Contact &contact, const Item &item);
int sellingPrice(const WorldState &world, const Contact &contact, const Goods &goods);
int mendingPrice(const WorldState &world, const Contact &contact, const Item &item);
/// To fill one of the player's tanks, or charge a battery; 0 for a full one or another part.
int refuellingPrice(const WorldState &world, const Contact &contact, int part);
/// For the liquid in one of the player's tanks.
int liquidPrice(const WorldState &world, const Contact &contact, int part);
/// What an item would fetch at an average store.
int usualWorth(const WorldState &world, const Item &item);
double fluidPrice(const QString &fluid); ///< for a kg, at an average store

void carryOut(WorldState &world, const Trade &order);
void carryOut(WorldState &world, const Refuel &order);
void carryOut(WorldState &world, const SellLiquid &order);
void carryOut(WorldState &world, const Mend &order);

/// What calling the salvor costs and gives, translated.
QString lastResort(const WorldState &world);
void carryOut(WorldState &world, const CallSalvor &order);

} // namespace hardstart::explorer
