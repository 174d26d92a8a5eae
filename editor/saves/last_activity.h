#pragma once

#include "editor/document.h"
#include "editor/saves/save_folder.h"

namespace hardstart {

/// What the player was last doing, in any window.
struct LastActivity {
    /// Records a ship or a lesson that is being left. A run records itself, by its saves. Edits
    /// that the player has chosen to discard are left out. Throws InputError.
    static void note(const Document &document, const QString &lesson);
    /// Empty if there has been none.
    static std::optional<LastActivity> find();

    std::optional<SaveFolder> folder; ///< for a run, or a flight that was last quicksaved
    QString name;                     ///< for any other
    QString path;                     ///< the lesson, or the player's own file, if any
    QString copy;                     ///< the ship as it was left; empty to open `path` afresh
    QDateTime date;
};

} // namespace hardstart
