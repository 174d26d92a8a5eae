#include "editor/saves/quicksaves.h"

#include <QScopedValueRollback>

namespace hardstart {
namespace {

/// With any stages that it has dropped.
std::shared_ptr<const ShipPlan> wholePlanOf(const GameState &game)
{
    const Ship &ship = game.player();
    return ship.whole ? ship.whole : ship.plan;
}

} // namespace

Quicksaves::Quicksaves(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    connect(&document, &Document::opened, this, [this] {
        m_saved.reset();
        if (!m_isLoading)
            m_keeper.release();
    });
}

void Quicksaves::save()
{
    const GameState game = m_document.prediction().latestGame();
    m_savedPath = m_keeper.write(Save::Kind::Checkpoint, game);
    m_saved = wholePlanOf(game);
}

std::optional<SaveFolder> Quicksaves::latest() const
{
    if (m_keeper.folder() && !m_keeper.folder()->saves().empty())
        return m_keeper.folder();
    const std::vector<SaveFolder> all = SaveFolder::all(SaveFolder::Shelf::Flights);
    return all.empty() ? std::nullopt : std::optional(all.front());
}

bool Quicksaves::keepsTheDesign(const SaveFolder &folder, const std::vector<Save> &saves) const
{
    return m_keeper.folder() == folder && !saves.empty() && saves.front().path == m_savedPath &&
           m_saved && m_saved->design == wholePlanOf(m_document.prediction().latestGame())->design;
}

void Quicksaves::load(const SaveFolder &folder, const std::vector<Save> &saves)
{
    const bool isSameShip = keepsTheDesign(folder, saves);
    SaveKeeper::Loaded loaded = m_keeper.load(folder, saves, m_document.installed());
    const std::shared_ptr<const ShipPlan> plan = wholePlanOf(loaded.game);
    const QScopedValueRollback loading(m_isLoading, true);
    if (isSameShip)
        m_document.goBackTo(std::move(loaded.game));
    else
        m_document.openGame(std::move(loaded.game));
    m_saved = plan;
    m_savedPath = loaded.path;
    if (!loaded.remark.isEmpty())
        emit m_document.refused(loaded.remark);
}

} // namespace hardstart
