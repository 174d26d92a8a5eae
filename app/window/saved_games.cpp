#include "app/window/saved_games.h"

#include "app/window/actions.h"
#include "app/window/file_menu.h"
#include "core/base/input_error.h"
#include "core/base/names.h"
#include "editor/explorer/expedition.h"
#include "views/saves/save_browser.h"
#include "views/widgets/dialogs.h"

namespace hardstart {

using Shelf = SaveFolder::Shelf;

SavedGames::SavedGames(Expedition &expedition, FileMenu *files, QWidget *window)
    : QObject(window), m_expedition(expedition), m_document(expedition.document()), m_files(files),
      m_window(window), m_quicksaves(m_document)
{
    const QList commands{
        addCommand(files, "quicksave", tr("Quic&ksave"), {tr("Shift+F5")}, [this] { quicksave(); }),
        addCommand(files, "quickload", tr("Quick&load"), {tr("Shift+F6")}, [this] { quickload(); }),
        addCommand(files, "saved-games", tr("Saved &Games…"), {}, [this] { browse(); })};
    files->insertSection(commands);
    files->setRunKeeper([this] { return m_expedition.save(Save::Kind::Timed); });
    connect(files, &FileMenu::runSaveWanted, this, &SavedGames::quicksave);
}

void SavedGames::quicksave()
{
    if (m_document.campaign()) {
        if (m_expedition.save(Save::Kind::Kept))
            emit saved(m_expedition.isOnTrial()
                           ? tr("The run is saved as it was before this trial.")
                           : tr("The run is saved."));
        return;
    }
    try {
        m_quicksaves.save();
        emit saved(tr("Quicksaved."));
    } catch (const InputError &error) {
        complain(m_window, tr("Cannot quicksave"), error.message());
    }
}

void SavedGames::quickload()
{
    const bool isRun = m_document.campaign() != nullptr;
    const std::optional<SaveFolder> folder = isRun ? m_expedition.folder() : m_quicksaves.latest();
    std::vector<Save> saves = folder ? folder->resumable() : std::vector<Save>();
    std::erase_if(saves, [](const Save &save) { return save.kind == Save::Kind::Timed; });
    if (!folder || saves.empty())
        emit m_document.refused(tr("Nothing has been quicksaved yet."));
    else
        load(*folder, saves);
}

void SavedGames::browse()
{
    m_expedition.save(Save::Kind::Timed); // so that the list has this moment
    SaveBrowser browser(m_document.installed(), m_window);
    if (browser.exec() != QDialog::Accepted)
        return;
    if (const std::optional<SaveBrowser::Choice> choice = browser.choice())
        load(choice->folder, choice->saves);
}

void SavedGames::load(const SaveFolder &folder, const std::vector<Save> &saves)
{
    try {
        if (folder.shelf() == Shelf::Flights) {
            if (m_quicksaves.keepsTheDesign(folder, saves) || m_files->mayDiscard())
                m_quicksaves.load(folder, saves);
            return;
        }
        // Saving the run that is being left may clear out the very save that is wanted.
        const bool isSameRun = m_expedition.folder() == folder;
        if (isSameRun || m_files->mayDiscard())
            m_expedition.load(folder, saves);
    } catch (const InputError &error) {
        complain(m_window, tr("Cannot load the save"), error.message());
    }
}

void SavedGames::noteLeaving(const QString &lesson)
{
    try {
        LastActivity::note(m_document, lesson);
    } catch (const InputError &error) {
        complain(m_window, tr("Cannot keep your place"), error.message());
    }
}

QString SavedGames::describe(const LastActivity &last) const
{
    const QString date = QLocale().toString(last.date.toLocalTime(), QLocale::ShortFormat);
    const std::vector<Save> saves = last.folder ? last.folder->resumable() : std::vector<Save>();
    if (!last.folder || saves.empty())
        return oneLine(last.name).left(40) + " · " + date;
    const SaveSummary summary =
        SaveSummary::of(last.folder->shelf(), saves.front(), m_document.installed());
    QStringList words{oneLine(summary.ship).left(40), summary.place, date};
    words.removeAll(QString());
    return words.join(" · ");
}

void SavedGames::resume(const LastActivity &last)
{
    if (last.folder) {
        load(*last.folder, last.folder->resumable());
    } else if (last.copy.isEmpty()) {
        m_files->open(last.path);
    } else {
        try {
            m_document.file().resume(last.copy, last.path);
        } catch (const InputError &error) {
            complain(m_window, tr("Cannot load the save"), error.message());
        }
    }
}

} // namespace hardstart
