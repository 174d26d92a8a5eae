#pragma once

#include "core/lessons/lesson_player.h"
#include "editor/document.h"

namespace hardstart {

/// Takes a document through a lesson. It ends when another ship is opened.
class LessonSession : public QObject
{
    Q_OBJECT

public:
    explicit LessonSession(Document &document, QObject *parent = nullptr);

    Document &document() const { return m_document; }
    /// Null outside a lesson.
    const LessonRun *run() const { return m_run ? &*m_run : nullptr; }
    /// Whether the step in hand is done from the cockpit.
    bool isFlown() const;
    bool isShowing() const { return m_demonstration.has_value(); }
    /// Whether "show me" has had a hand in this ship, so that its results are not the player's.
    bool wasHelped() const { return m_wasHelped; }
    int hintsGiven() const { return m_hintsGiven; }

    void begin(Lesson lesson);
    /// The ship stays, to play with.
    void leave();
    void hint();
    /// Opens the ship as the recorded solution has it when this step begins, which can always be
    /// finished, whatever became of the player's own.
    void restartStep();
    /// Does that, and then makes the step's moves one by one.
    void showMe();

signals:
    /// Begun, left, restarted, or moved on.
    void stepChanged();
    /// Anything else that the panel tells.
    void changed();

private:
    void openAt(int step);
    void observe();
    void demonstrate();

    Document &m_document;
    std::unique_ptr<const Lesson> m_lesson;
    std::optional<LessonRun> m_run;
    std::optional<LessonPlay> m_reference; ///< the furthest that the solution has been played
    std::optional<StepSolution> m_demonstration;
    QTimer m_beat;
    int m_beatsToWait = 0;
    int m_hintsGiven = 0;
    bool m_wasHelped = false;
    bool m_isOpening = false;
};

} // namespace hardstart
