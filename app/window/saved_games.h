#pragma once

#include "editor/saves/last_activity.h"
#include "editor/saves/quicksaves.h"

class QWidget;

namespace hardstart {

class Expedition;
class FileMenu;

/// The commands that save and load runs and flights, and that continue whatever was last done. They
/// ask what they need to, and say what goes wrong.
class SavedGames : public QObject
{
    Q_OBJECT

public:
    SavedGames(Expedition &expedition, FileMenu *files, QWidget *window);

    /// A run gets a save that stays.
    void quicksave();
    void quickload();
    void browse();

    /// Call as the window or the ship is being left for good, with the file of any open lesson.
    void noteLeaving(const QString &lesson);
    /// One line for the title screen.
    QString describe(const LastActivity &last) const;
    void resume(const LastActivity &last);

signals:
    void saved(const QString &message);

private:
    void load(const SaveFolder &folder, const std::vector<Save> &saves);

    Expedition &m_expedition;
    Document &m_document;
    FileMenu *m_files;
    QWidget *m_window;
    Quicksaves m_quicksaves;
};

} // namespace hardstart
