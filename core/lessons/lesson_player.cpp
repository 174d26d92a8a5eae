#include "core/lessons/lesson_player.h"

#include "core/base/input_error.h"
#include "core/game/game.h"
#include "core/piloting/adaptive_stepper.h"

namespace hardstart {
namespace {

/// Gives the seconds that it took. A step is judged only once its moves are all made, so that the
/// next finds the design that it was written for.
double playStep(LessonRun &run, Game &game, const PlayRules &rules, double limit)
{
    const Lesson::Step &step = run.step();
    StepSolution moves(step);
    AdaptiveStepper stepper;
    double elapsed = 0; // s
    while (true) {
        if (const Lesson::Move *move = rules.idle ? nullptr : moves.next(game.state())) {
            game.apply(move->command(game.state()));
            stepper = AdaptiveStepper();
            continue;
        }
        if ((rules.idle || moves.isOver()) && run.observe(game.state()))
            return elapsed;
        if (elapsed >= limit)
            return elapsed;
        double longest = limit - elapsed;
        if (!rules.idle && moves.wait() > 0)
            longest = std::min(longest, moves.wait());
        if (step.hold > 0)
            longest = std::min(longest, step.hold);
        elapsed += stepper.step(game, rules.warp ? std::max(longest, tickLength) : tickLength);
    }
}

} // namespace

const Lesson::Move *StepSolution::next(const GameState &game)
{
    m_waited += std::max(game.time - m_time.value_or(game.time), 0.0);
    m_time = game.time;
    if (isOver() || wait() >= tickLength / 2 || !areMet((*m_moves)[m_next].when, game))
        return nullptr;
    m_waited = 0;
    return &(*m_moves)[m_next++];
}

LessonPlay play(LessonPlay from, const PlayRules &rules)
{
    LessonRun &run = from.run;
    Game game(std::move(from.game));
    double left = rules.seconds;
    try {
        while (!run.isWon() && run.stepsDone() < rules.steps) {
            const int before = run.stepsDone();
            left -= playStep(run, game, rules, std::min(run.lesson().timeLimit, left));
            if (run.stepsDone() == before)
                break;
        }
    } catch (const InputError &error) {
        GameState ended = game.state();
        ended.log(ended.player().id, {}, Event::Kind::Warning,
                  QCoreApplication::translate("Lesson", "A move of step %1 was refused: %2")
                      .arg(run.stepsDone() + 1)
                      .arg(error.message()));
        return {run, ended};
    }
    return {run, game.state()};
}

LessonPlay play(const Lesson &lesson, const PlayRules &rules)
{
    return play({LessonRun(lesson), lesson.game}, rules);
}

} // namespace hardstart
