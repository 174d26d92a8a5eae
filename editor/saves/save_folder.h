#pragma once

#include "core/modes/game_state.h"

#include <QDateTime>
#include <QLockFile>

namespace hardstart {

/// A ship file that the game keeps in the player's data folder.
struct Save {
    enum class Kind {
        Timed,      ///< written every few seconds, and on leaving; the last two stay
        Checkpoint, ///< an arrival, a departure or a quicksave; the last five stay
        Kept,       ///< stays until the player deletes it
        Ending,     ///< likewise; how a run ended
    };

    QString path;
    Kind kind = Kind::Kept;
    QDateTime date;
};

/// The saves of one run of Explorer, or of one flight. Each is a new file, so writing one can harm
/// no other.
class SaveFolder
{
public:
    enum class Shelf { Runs, Flights };

    /// One that has no saves yet, and that no other window will choose.
    explicit SaveFolder(Shelf shelf);
    /// Those that hold a save, the last written first.
    static std::vector<SaveFolder> all(Shelf shelf);
    static QString pathOf(Shelf shelf);

    Shelf shelf() const { return m_shelf; }
    /// Newest first.
    std::vector<Save> saves() const;
    /// Those that can be played on from.
    std::vector<Save> resumable() const;

    /// Null if another window has it. Throws InputError if the folder cannot be written.
    std::unique_ptr<QLockFile> lock() const;
    /// Also clears out the saves that this one outdates, and gives its path. Throws InputError.
    QString write(Save::Kind kind, const GameState &game) const;
    /// Makes a save one that stays.
    static void keep(const Save &save);
    /// Throws InputError, also if a window has it open.
    void remove() const;

    bool operator==(const SaveFolder &) const = default;

private:
    SaveFolder(Shelf shelf, const QString &name);

    Shelf m_shelf;
    QString m_path;
};

} // namespace hardstart
