#pragma once

#include "core/explorer/campaign.h"

/// The trial at the Rim: a least thrust, a long burn, a relight, and the Gate on thrusters.
namespace hardstart::explorer {

/// At each stop. Fixes from five, spread over the sector, give the Gate's bearing.
void takeFix(GameState &game);
/// Whether the ship is in the Rim, and has the Gate's bearing.
bool mayEscape(const GameState &game);
/// Null until it is in sight.
const Contact *gateOf(const GameState &game);
/// The burns, from now, that would pass the stages that are left. Needs the rating of the engines.
std::vector<Burn> escapeBurns(const GameState &game);
/// m/s that those take.
double escapeDeltaV(const GameState &game);
/// Why the ship cannot make them, translated; empty if it can.
QString whyNoEscape(const GameState &game);
/// What the present stage asks, translated.
QString escapeTask(const GameState &game);
/// Moves the trial on after a step. Says whether the Gate has come into sight.
bool runEscape(GameState &game, double dt);

} // namespace hardstart::explorer
