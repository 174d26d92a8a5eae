#pragma once

#include "core/lessons/lesson.h"

#include <QCoreApplication>

namespace hardstart {

/// How far a learner has got. It only looks at the world, and is no part of it.
class LessonRun
{
    Q_DECLARE_TR_FUNCTIONS(LessonRun)

public:
    /// The lesson must outlive it.
    explicit LessonRun(const Lesson &lesson, int step = 0);

    const Lesson &lesson() const { return *m_lesson; }
    int stepsDone() const { return m_done; }
    bool isWon() const { return m_done >= std::ssize(m_lesson->steps); }
    /// The one in hand, or the last once all are done.
    const Lesson::Step &step() const;
    /// s for which the step's checks have lasted.
    double held() const { return m_held; }
    /// The best so far. A challenge that has been won goes on being judged.
    std::optional<double> score() const { return m_score; }

    /// Call with each new state. True if it ends a step or betters the score.
    bool observe(const GameState &game);
    /// Why the step cannot end as things stand, and the cure; empty if nothing is amiss.
    QString trouble(const GameState &game) const;

private:
    QString brokenRule(const GameState &game) const;

    const Lesson *m_lesson;
    QStringList m_allowed; ///< part types
    int m_done;
    double m_held = 0;
    double m_time = 0; // s, of the last state
    bool m_wasMet = false;
    std::shared_ptr<const ShipPlan> m_plan;
    std::optional<double> m_score;
};

} // namespace hardstart
