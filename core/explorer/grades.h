#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/rule_book.h"

namespace hardstart::explorer {

/// Follows from the seed and the id that a part is found with.
double wearOf(qint64 seed, const QString &origin);
/// Of a part of any ship: the player's own record, or else as it would be found.
Grade gradeOf(const GameState &game, const Ship &ship, int part);
/// The index on a ship of the part that was found under an id; -1 if it is not fitted.
int indexOfOrigin(const GameState &game, const Ship &ship, const QString &origin);
/// Null for a common part.
const Gear *rarityOf(const QString &origin);
/// Frees a part that has seized, and opens what was choked.
void unseize(Grade &grade, PartDesign &part);
/// The same part, taken off.
Item itemOf(const GameState &game, const Ship &ship, int part);

/// The values that a tunable may be given. Controls are free. Sizes go from a quarter of what was
/// found to a little more, and less the more worn. The rest is fixed.
Range limitsOf(const Grade &grade, const PartDesign &part, int tunable);
/// Why a part that is `built` cannot be tuned as `wanted`; empty if it can.
QString misfit(const Grade &grade, const PartDesign &built, const PartDesign &wanted);
/// Gives the player's ship those limits, and the world all else that it takes from the run. Call it
/// when a run begins or is loaded, and after any change to the ship's design or its grades.
void applyCampaign(GameState &game);

int holdTiles(const Campaign &campaign);
int tilesIn(const std::vector<Item> &items);
/// Makes the ship as heavy as its hold and its goods.
void weighCargo(GameState &game);
void addGoods(std::vector<Goods> &list, const Goods &more);
/// Throws InputError, with `what` as the translated kind of thing, if it is not there.
Item takeItem(std::vector<Item> &items, const QString &id, const QString &what);
/// Throws InputError if the hold is overfull, and fuller than `tilesBefore`.
void checkHold(const Campaign &campaign, int tilesBefore);

} // namespace hardstart::explorer
