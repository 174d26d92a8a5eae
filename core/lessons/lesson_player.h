#pragma once

#include "core/lessons/lesson_run.h"

namespace hardstart {

/// Gives out the moves of a step's solution as each falls due.
class StepSolution
{
public:
    /// The step must outlive it.
    explicit StepSolution(const Lesson::Step &step) : m_moves(&step.solution) {}

    bool isOver() const { return m_next >= m_moves->size(); }
    /// s until the next move's wait is over; not above zero if it is.
    double wait() const { return isOver() ? 0 : (*m_moves)[m_next].wait - m_waited; }
    /// Call with each new state. Null while no move is due.
    const Lesson::Move *next(const GameState &game);

private:
    const std::vector<Lesson::Move> *m_moves;
    size_t m_next = 0;
    double m_waited = 0;          // s
    std::optional<double> m_time; // s, of the last state
};

struct LessonPlay {
    LessonRun run;
    GameState game;
};

struct PlayRules {
    bool idle = false;                                        ///< makes no move
    bool warp = true;                                         ///< takes long steps where it can
    double seconds = std::numeric_limits<double>::infinity(); ///< in all
    int steps = std::numeric_limits<int>::max();              ///< stops when so many are done
};

/// Plays on until the lesson is won or a step runs out of time. A move that is refused is logged
/// and ends the play.
LessonPlay play(LessonPlay from, const PlayRules &rules = {});
/// From the beginning.
LessonPlay play(const Lesson &lesson, const PlayRules &rules = {});

} // namespace hardstart
