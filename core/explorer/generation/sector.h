#pragma once

#include "core/explorer/campaign.h"

/// The sector is a row of bands, each further out than the last, with a few contacts in each.
namespace hardstart::explorer {

/// A typed seed: a whole number is itself, and any other text gives one. Case and spaces round it
/// make no difference.
quint32 seedFrom(const QString &typed);

/// The start of a run. Throws InputError for an unknown difficulty or starting ship.
GameState newRun(std::shared_ptr<const Catalogue> catalogue, DriveExamples examples, quint32 seed,
                 const QString &difficulty, const QString &start);

/// Adds one contact, made from the seed and its place in the sector. `haste`, from 0 to 1, is how
/// much quicker than the pace the player has come, and betters what is found.
void addContact(GameState &game, Contact::Kind kind, int band, int lane, double haste);

/// Adds the Gate, a little way off and drifting with the player.
void addGate(GameState &game);

/// The first band that lies outward of the player.
int nextBand(const GameState &game);
/// Reveals the bands ahead and forgets those behind. Says whether ships came or went. If a
/// contact cannot be built it throws InputError, and no part of its band is left behind.
bool updateSector(GameState &game);

} // namespace hardstart::explorer
