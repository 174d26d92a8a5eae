#pragma once

#include "core/explorer/campaign.h"
#include "core/explorer/hail_book.h"
#include "core/explorer/order.h"

namespace hardstart::explorer {

/// That of the contact alongside, until it is answered.
std::optional<Hail> hailAlongside(const GameState &game);
/// What a choice needs, costs and gives, translated.
QString termsOf(const GameState &game, const Hail::Choice &choice);
/// Why the ship cannot make it, translated; empty if it can.
QString whyNot(const GameState &game, const Hail::Choice &choice);
void carryOut(GameState &game, const Answer &order);

} // namespace hardstart::explorer
