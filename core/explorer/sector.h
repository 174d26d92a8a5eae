#pragma once

#include "core/world/world_state.h"

/// The sector is a row of bands, each further out than the last, with a few contacts in each.
namespace hardstart::explorer {

/// A typed seed: a whole number is itself, and any other text gives one. Case and spaces round it
/// make no difference.
quint32 seedFrom(const QString &typed);

/// The start of a run. Throws InputError for an unknown difficulty.
WorldState newRun(std::shared_ptr<const Catalogue> catalogue, quint32 seed,
                  const QString &difficulty);

/// Adds one contact, made from the seed and its place in the sector. `haste`, from 0 to 1, is how
/// much quicker than the pace the player has come, and betters what is found.
void addContact(WorldState &world, Contact::Kind kind, int band, int lane, double haste);

/// The first band that lies outward of the player.
int nextBand(const WorldState &world);
/// Reveals the bands ahead and forgets those behind. Says whether ships came or went.
bool updateSector(WorldState &world);

} // namespace hardstart::explorer
