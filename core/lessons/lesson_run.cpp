#include "core/lessons/lesson_run.h"

#include <algorithm>

namespace hardstart {

LessonRun::LessonRun(const Lesson &lesson, int step)
    : m_lesson(&lesson), m_allowed(lesson.palette), m_done(step)
{
    for (const PartDesign &part : lesson.game.player().design().parts)
        m_allowed << part.type->name;
}

const Lesson::Step &LessonRun::step() const
{
    return isWon() ? m_lesson->steps.back() : m_lesson->steps[m_done];
}

bool LessonRun::observe(const GameState &game)
{
    const std::shared_ptr<const ShipPlan> &plan = game.player().plan;
    // An edit can refill a tank, so it begins the count again, as a restart does.
    const bool isSameFiring = game.time >= m_time && plan == m_plan;
    const bool isMet = areMet(step().when, game) && brokenRule(game).isEmpty();
    m_held = isMet && m_wasMet && isSameFiring ? m_held + game.time - m_time : 0;
    m_wasMet = isMet;
    m_time = game.time;
    m_plan = plan;
    if (!isMet || m_held < step().hold)
        return false;

    m_held = 0;
    m_wasMet = false;
    bool isNews = !isWon();
    if (isNews)
        ++m_done;
    if (const std::optional<Lesson::Score> &score = m_lesson->score; score && isWon()) {
        const double figure = score->figure.read(game);
        if (std::isfinite(figure) && (!m_score || score->beats(figure, *m_score))) {
            m_score = figure;
            isNews = true;
        }
    }
    return isNews;
}

QString LessonRun::brokenRule(const GameState &game) const
{
    if (game.surroundings != m_lesson->game.surroundings || game.planet != m_lesson->game.planet)
        return tr("The ship is not where the lesson put it. Restart the step to bring it back.");
    if (game.player().flight.situation == Situation::Crashed)
        return tr("The ship is lost. Restart the step to try again.");
    if (!m_lesson->score)
        return {};
    if (game.unbreakable)
        return tr("A challenge does not count while parts are unbreakable.");
    for (const PartDesign &part : game.player().design().parts) {
        if (!m_allowed.contains(part.type->name))
            return tr("%1 is not allowed in this challenge. Delete it.").arg(part.id);
    }
    return {};
}

QString LessonRun::trouble(const GameState &game) const
{
    if (QString rule = brokenRule(game); !rule.isEmpty())
        return rule;
    if (areMet(step().when, game))
        return {};
    const Ship &ship = game.player();
    const Ship &given = m_lesson->game.player();
    for (size_t index = 0; index < ship.parts.size(); ++index) {
        if (ship.parts[index].broken) {
            return tr("%1 has broken. Mend the cause, then press Restart on the toolbar for new "
                      "parts and full tanks.")
                .arg(ship.design().parts[index].id);
        }
    }
    for (const PartDesign &part : given.design().parts) {
        if (!m_lesson->palette.contains(part.type->name) &&
            partsCalled(ship.design(), part.type->name).size() <
                partsCalled(given.design(), part.type->name).size()) {
            return tr("A part that the lesson gave you is gone (%1). Undo with Ctrl+Z, or restart "
                      "the step.")
                .arg(part.type->label);
        }
    }
    constexpr double dregs = 0.1; // of what a tank began with
    for (int index = 0; index < std::ssize(ship.parts); ++index) {
        const QString &id = ship.design().parts[index].id;
        const int was = given.plan->map.partIndex(id);
        if (was < 0)
            continue;
        const bool heldLiquid = given.liquidIn(was) > 0;
        if (heldLiquid ? ship.liquidIn(index) < dregs * given.liquidIn(was)
                       : ship.gasIn(index) < dregs * given.gasIn(was))
            return tr("%1 is nearly empty. Restart on the toolbar fills it again.").arg(id);
    }
    return {};
}

} // namespace hardstart
