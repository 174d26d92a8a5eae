#pragma once

#include "editor/test_firing.h"

#include <QMenu>

class QToolBar;

class QToolButton;

namespace hardstart {

/// Time, the sequences, the surroundings and repairs.
class RunMenu : public QMenu
{
    Q_OBJECT

public:
    RunMenu(Document &document, QWidget *window);

    void addTo(QToolBar *toolBar);

private:
    void addSequences();
    void addTime();
    void addRules();
    /// Posts a command that the player wants to see happen, and so also resumes.
    void begin(Command command);
    void showPace();
    void showWorld();

    Document &m_document;
    TestFiring m_firing;
    QList<QAction *> m_sequences;
    QAction *m_pause = nullptr;
    QAction *m_step = nullptr;
    QToolButton *m_standButton = nullptr; ///< names whichever stand the ship is on
    QAction *m_stand = nullptr;
    QAction *m_seaLevel = nullptr;
    QAction *m_space = nullptr;
    QAction *m_unbreakable = nullptr;
    QAction *m_repair = nullptr;
};

} // namespace hardstart
