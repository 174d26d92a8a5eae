#include "core/lessons/lesson_player.h"

#include "core/units/input_error.h"
#include "core/world/strider.h"

namespace hardstart {
namespace {

/// Gives the seconds that it took. A step is judged only once its moves are all made, so that the
/// next finds the design that it was written for.
double playStep(LessonRun &run, World &world, const PlayRules &rules, double limit)
{
    const Lesson::Step &step = run.step();
    StepSolution moves(step);
    Strider strider;
    double elapsed = 0; // s
    while (true) {
        if (const Lesson::Move *move = rules.idle ? nullptr : moves.next(world.state())) {
            world.apply(move->command(world.state()));
            strider = Strider();
            continue;
        }
        if ((rules.idle || moves.isOver()) && run.observe(world.state()))
            return elapsed;
        if (elapsed >= limit)
            return elapsed;
        double longest = limit - elapsed;
        if (!rules.idle && moves.wait() > 0)
            longest = std::min(longest, moves.wait());
        if (step.hold > 0)
            longest = std::min(longest, step.hold);
        elapsed += strider.step(world, rules.warp ? std::max(longest, tickLength) : tickLength);
    }
}

} // namespace

const Lesson::Move *StepSolution::next(const WorldState &world)
{
    m_waited += std::max(world.time - m_time.value_or(world.time), 0.0);
    m_time = world.time;
    if (isOver() || wait() >= tickLength / 2 || !areMet((*m_moves)[m_next].when, world))
        return nullptr;
    m_waited = 0;
    return &(*m_moves)[m_next++];
}

LessonPlay play(LessonPlay from, const PlayRules &rules)
{
    LessonRun &run = from.run;
    World world(std::move(from.world));
    double left = rules.seconds;
    try {
        while (!run.isWon() && run.stepsDone() < rules.steps) {
            const int before = run.stepsDone();
            left -= playStep(run, world, rules, std::min(run.lesson().timeLimit, left));
            if (run.stepsDone() == before)
                break;
        }
    } catch (const InputError &error) {
        WorldState ended = world.state();
        ended.log(ended.ships.front().id, {}, Event::Kind::Warning,
                  QCoreApplication::translate("Lesson", "A move of step %1 was refused: %2")
                      .arg(run.stepsDone() + 1)
                      .arg(error.message()));
        return {run, ended};
    }
    return {run, world.state()};
}

LessonPlay play(const Lesson &lesson, const PlayRules &rules)
{
    return play({LessonRun(lesson), lesson.world}, rules);
}

} // namespace hardstart
