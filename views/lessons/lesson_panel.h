#pragma once

#include "views/lessons/lesson_session.h"

#include <QFrame>

class QBoxLayout;
class QLabel;
class QProgressBar;
class QPushButton;
class QScrollArea;

namespace hardstart {

/// The step in hand: what to do, how near each condition is, and the ways to get help.
class LessonPanel : public QFrame
{
    Q_OBJECT

public:
    explicit LessonPanel(LessonSession &session, QWidget *parent = nullptr);

signals:
    void browserWanted();
    void lessonChosen(const QString &path);

private:
    struct CheckRow {
        QLabel *mark = nullptr;
        QLabel *figure = nullptr;
    };

    QLayout *createButtons();
    void rebuild();
    void addChecks(QBoxLayout *layout, const Lesson::Step &step);
    void refresh();
    void refreshScore(const LessonRun &run);

    LessonSession &m_session;
    QLabel *m_title;
    QLabel *m_count;
    QProgressBar *m_steps;
    QScrollArea *m_scroll;
    QPushButton *m_hint = nullptr;
    QPushButton *m_show = nullptr;
    QPushButton *m_restart = nullptr;
    QPushButton *m_next = nullptr;
    // Made anew for each step.
    QList<CheckRow> m_checks;
    QList<QLabel *> m_hints;
    QProgressBar *m_held = nullptr;
    QLabel *m_trouble = nullptr;
    QLabel *m_score = nullptr;
};

} // namespace hardstart
