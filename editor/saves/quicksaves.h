#pragma once

#include "editor/document.h"
#include "editor/saves/save_keeper.h"

namespace hardstart {

/// Saves and restores the flight that a document holds, apart from the player's own file. Each
/// function throws InputError.
class Quicksaves : public QObject
{
    Q_OBJECT

public:
    explicit Quicksaves(Document &document, QObject *parent = nullptr);

    void save();
    /// This flight's, or if it has none those of the flight last saved. Empty if there is none.
    std::optional<SaveFolder> latest() const;
    /// Whether the first of these is the last quicksave, with no edit since that loading it would
    /// lose.
    bool keepsTheDesign(const SaveFolder &folder, const std::vector<Save> &saves) const;
    /// Opens it paused.
    void load(const SaveFolder &folder, const std::vector<Save> &saves);

private:
    Document &m_document;
    SaveKeeper m_keeper{SaveFolder::Shelf::Flights};
    std::shared_ptr<const ShipPlan> m_saved; ///< whole, as last saved or loaded
    QString m_savedPath;
    bool m_isLoading = false;
};

} // namespace hardstart
