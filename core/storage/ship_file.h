#pragma once

#include "core/modes/game_state.h"

/// The ship file, as described in docs/file-format.md. Each function throws InputError with the
/// file, the place in it and the cause.
namespace hardstart {

enum class SavedState { Resume, Ignore };

/// Gives the world saved in the file, or a new one if the file holds only a design. A design
/// that states no surroundings gets `surroundings`.
GameState loadShip(const QString &path, const std::shared_ptr<const Catalogue> &catalogue,
                   Surroundings surroundings, SavedState state = SavedState::Resume);
GameState parseShip(const QByteArray &json, const std::shared_ptr<const Catalogue> &catalogue,
                    Surroundings surroundings, SavedState state = SavedState::Resume);

/// The player's ship, with its whole state once time has passed.
QByteArray writeShip(const GameState &game);
/// The same, once it has been read back. Whatever goes to a file is written so.
QByteArray provenShip(const GameState &game);
/// Replaces the file atomically: on failure the old one is untouched.
void saveShip(const QString &path, const GameState &game);

/// Equal for two worlds exactly when they would save the same, in any language: the wording of
/// events and goals, and the names of ships and places, are left out.
QString stateHash(const GameState &game);

struct Example {
    QString path; ///< for loadShip
    QString name; ///< translated
    QString description;
    QString id;   ///< by which it is found
    QString icon; ///< of a lesson: a part type
};

/// The engines that come with the game, simplest first.
std::vector<Example> examples();
/// Real engines at their full size, on supplies.
std::vector<Example> realEngines();
/// Whole craft, with steering and controls.
std::vector<Example> exampleCraft();
/// Scenario files, easiest first.
std::vector<Example> scenarios();
/// The files in one folder of each mod: "ships", "scenarios" or "lessons".
std::vector<Example> fromMods(const Catalogue &catalogue, const QString &folder);
/// The path of a ship that comes with the game, whatever files lie in the working folder.
QString builtInShip(const QString &name);
/// For what a player has typed: the path itself if there is such a file, or else that of the
/// example so named: "cold-gas", or with a catalogue "mod:name".
QString findShip(const QString &pathOrName, const Catalogue &catalogue = {});
QString findScenario(const QString &pathOrName, const Catalogue &catalogue = {});

} // namespace hardstart
