#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/rule_book.h"

/// Real harm to a ship's parts and pipes, which the simulation then shows as it will.
namespace hardstart::explorer {

bool canHave(const ShipDesign &design, int part, const FaultKind &kind, const FluidTable &fluids);
/// Whether a spare in the part's place cures it.
bool spoilsPart(const FaultKind &kind);
/// Up to `count` faults for a drive, each of another kind and in another part.
std::vector<Fault> chooseFaults(const ShipDesign &drive, const FluidTable &fluids, int count,
                                const std::function<bool(const FaultKind &)> &suits, Dice &dice);
/// Does the harm, and adds the fault to the run's. Gives where it is, in the ship's frame.
Vec2 inflict(GameState &game, int shipId, Fault fault);
/// Whether a ship has the part, and the part still has the harm.
bool isPresent(const GameState &game, const Ship &ship, const Fault &fault);
/// A port by "origin.port"; empty if its part is not fitted.
std::optional<HexMap::Port> findPort(const GameState &game, const Ship &ship, const QString &end);

} // namespace hardstart::explorer
