#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/order.h"

/// What throws InputError may leave the world half changed: work on a copy.
namespace hardstart::explorer {

/// The store or trader alongside, if it will deal; else null.
const Contact *dealer(const GameState &game);

// In credits, at a contact. A price never depends on what else is bought or sold.
int buyingPrice(const GameState &game, const Contact &contact, const Item &item);
int sellingPrice(const GameState &game, const Contact &contact, const Item &item);
int sellingPrice(const GameState &game, const Contact &contact, const Goods &goods);
int mendingPrice(const GameState &game, const Contact &contact, const Item &item);
/// To fill one of the player's tanks, or charge a battery; 0 for a full one or another part.
int refuellingPrice(const GameState &game, const Contact &contact, int part);
/// For the liquid in one of the player's tanks.
int liquidPrice(const GameState &game, const Contact &contact, int part);
/// What an item would fetch at an average store.
int usualWorth(const GameState &game, const Item &item);
int kitPrice(const GameState &game, const Contact &contact);
double fluidPrice(const QString &fluid); ///< for a kg, at an average store

void carryOut(GameState &game, const Trade &order);
void carryOut(GameState &game, const Refuel &order);
void carryOut(GameState &game, const SellLiquid &order);
void carryOut(GameState &game, const Mend &order);

/// What calling the salvor costs and gives, translated.
QString lastResort(const GameState &game);
void carryOut(GameState &game, const CallSalvor &order);

} // namespace hardstart::explorer
