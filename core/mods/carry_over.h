#pragma once

#include "core/modes/game_state.h"

/// Opening a ship with other mods than it was made with.
namespace hardstart {

/// The ids of the mods that a ship file needs and the catalogue lacks. None for a bad file.
QStringList modsMissingFrom(const Catalogue &catalogue, const QString &shipPath);

/// The catalogue with a placeholder for each mod that a ship file needs and it lacks; the same one
/// if there is none. Throws InputError if the file does not declare what it takes from them.
std::shared_ptr<const Catalogue> withPlaceholders(const std::shared_ptr<const Catalogue> &catalogue,
                                                  const QByteArray &shipFile);

/// Whether they differ at most in scripts and drawings, so that every index means the same in both.
bool declareTheSame(const Catalogue &a, const Catalogue &b);

/// The same world under another catalogue, with placeholders for the mods that are gone, and with
/// stopped scripts started again. Where a mod's part has changed, it drops the settings that no
/// longer fit, and restarts if its state does not. Throws InputError.
GameState carriedOver(const GameState &game, const std::shared_ptr<const Catalogue> &catalogue);

} // namespace hardstart
