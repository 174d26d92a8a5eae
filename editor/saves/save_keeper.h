#pragma once

#include "editor/saves/save_folder.h"

#include <future>

namespace hardstart {

/// Gives whatever a window has open a save folder of its own, and holds it against other windows.
/// Each function that reads or writes throws InputError.
class SaveKeeper
{
    Q_DECLARE_TR_FUNCTIONS(SaveKeeper)

public:
    struct Loaded {
        GameState game;
        QString path;
        QString remark; ///< what the player should know of it, if anything
    };

    explicit SaveKeeper(SaveFolder::Shelf shelf) : m_shelf(shelf) {}

    /// Empty until something has been saved or loaded.
    const std::optional<SaveFolder> &folder() const { return m_folder; }
    /// What is saved from now on is another run or flight.
    void release();

    /// Gives the new file.
    QString write(Save::Kind kind, const GameState &game);
    /// The same on another thread, unless the last is still under way. Throws for a failure of
    /// that.
    void writeSoon(Save::Kind kind, GameState game);

    /// Reads the first of these saves that opens, and goes on in their folder; or in a new one, if
    /// another window has that. Going back to an earlier save keeps the latest for good.
    Loaded load(const SaveFolder &folder, const std::vector<Save> &saves,
                const std::shared_ptr<const Catalogue> &catalogue);
    /// Waits for what is being written.
    void settle() const;

private:
    const SaveFolder &claimed();

    SaveFolder::Shelf m_shelf;
    std::optional<SaveFolder> m_folder;
    std::unique_ptr<QLockFile> m_lock;
    std::future<void> m_writing; ///< last, so that it ends while the lock is held
};

/// Throws InputError, also for a run's save that holds no run.
GameState readSave(SaveFolder::Shelf shelf, const Save &save,
                   const std::shared_ptr<const Catalogue> &catalogue);

} // namespace hardstart
