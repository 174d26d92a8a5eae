#include "editor/document.h"

#include "core/mods/carry_over.h"

#include <QSignalBlocker>

namespace hardstart {
namespace {

GameState emptyShip(std::shared_ptr<const Catalogue> catalogue)
{
    return GameState::withShip(std::move(catalogue), {.name = Document::tr("New ship")},
                               Surroundings::Space);
}

} // namespace

Document::Document(std::shared_ptr<const Catalogue> catalogue, QObject *parent)
    : QObject(parent), m_installed(std::move(catalogue)), m_catalogue(m_installed),
      m_session(emptyShip(m_installed))
{
    connect(&m_session, &Session::refused, this, &Document::refused);
    connect(&m_session, &Session::slowed, this, &Document::refused);
    connect(&m_prediction, &Prediction::refused, this, &Document::refused);
    connect(&m_history, &EditHistory::refused, this, &Document::refused);
    connect(&m_history.stack(), &QUndoStack::cleanChanged, &m_file, &DocumentFile::changed);
}

void Document::clear()
{
    openGame(emptyShip(m_installed));
}

void Document::openGame(GameState game, const QString &path)
{
    m_file.setPath(path);
    replace(std::move(game), Keeps::Nothing);
}

void Document::goBackTo(GameState game)
{
    replace(std::move(game), Keeps::History);
}

void Document::install(std::shared_ptr<const Catalogue> catalogue)
{
    m_retired.push_back(std::exchange(m_installed, std::move(catalogue)));
    GameState game = carriedOver(m_prediction.latestGame(), m_installed);
    const bool wasPaused = m_session.isPaused();
    const double speed = m_session.speed();
    if (declareTheSame(*game.catalogue, *m_catalogue)) {
        start(std::move(game));
        emit catalogueChanged();
        emit m_prediction.designChanged();
        emit m_session.published();
        emit m_session.refreshed();
    } else { // the history and the plots count readings and fluids by their old places
        const bool wasModified = m_history.isModified();
        const Subjects selected = m_selection.subjects();
        replace(std::move(game), Keeps::Ship);
        if (wasModified)
            m_history.stack().resetClean();
        m_selection.set(selected);
    }
    m_session.setSpeed(speed);
    m_session.setPaused(wasPaused);
}

void Document::start(GameState game)
{
    if (game.catalogue != m_catalogue)
        m_retired.push_back(std::exchange(m_catalogue, game.catalogue));
    m_session.start(std::move(game));
    m_prediction.reset();
}

void Document::replace(GameState game, Keeps keeps)
{
    const bool hasOtherCatalogue = game.catalogue != m_catalogue;
    start(std::move(game));
    {
        const QSignalBlocker untilReplaced(m_selection);
        m_selection.set({});
    }
    m_history.endGesture();
    if (keeps != Keeps::History)
        m_history.stack().clear();

    if (keeps != Keeps::Ship)
        emit opened();
    if (hasOtherCatalogue)
        emit catalogueChanged();
    emit replaced();
    emit m_prediction.designChanged();
    emit m_selection.changed();
    emit m_file.changed();
    m_session.announce();
}

} // namespace hardstart
