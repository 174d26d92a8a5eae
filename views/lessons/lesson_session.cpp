#include "views/lessons/lesson_session.h"

#include "core/base/input_error.h"
#include "views/lessons/progress.h"
#include "views/settings/settings.h"

#include <QScopedValueRollback>

namespace hardstart {
namespace {

constexpr int beatLength = 50;  // ms
constexpr int beatsToMove = 16; // long enough to see each move

} // namespace

LessonSession::LessonSession(Document &document, QObject *parent)
    : QObject(parent), m_document(document)
{
    m_beat.setInterval(beatLength);
    connect(&m_beat, &QTimer::timeout, this, &LessonSession::demonstrate);
    connect(&document.session(), &Session::published, this, &LessonSession::observe);
    connect(&document, &Document::replaced, this, [this] {
        if (!m_isOpening)
            leave();
    });
}

bool LessonSession::isFlown() const
{
    return m_run && std::ranges::all_of(m_run->step().solution, [](const Lesson::Move &move) {
               return move.light.control == "cockpit";
           });
}

void LessonSession::begin(Lesson lesson)
{
    leave();
    m_lesson = std::make_unique<const Lesson>(std::move(lesson));
    openAt(0);
}

void LessonSession::leave()
{
    if (!m_run)
        return;
    m_demonstration.reset();
    m_reference.reset();
    m_run.reset();
    emit stepChanged();
}

void LessonSession::hint()
{
    if (!m_run || m_hintsGiven >= m_run->step().hints.size())
        return;
    ++m_hintsGiven;
    emit changed();
}

void LessonSession::openAt(int step)
{
    if (!m_reference || m_reference->run.stepsDone() > step)
        m_reference = LessonPlay{LessonRun(*m_lesson), m_lesson->game};
    const LessonPlay reference = play(*m_reference, {.steps = step});
    m_reference = reference;
    m_demonstration.reset();
    m_run.reset();
    {
        const QScopedValueRollback opening(m_isOpening, true);
        m_document.openGame(reference.game);
    }
    m_run.emplace(*m_lesson, reference.run.stepsDone());
    m_hintsGiven = 0;
    m_wasHelped = false;
    m_document.session().setPaused(false);
    emit stepChanged();
}

void LessonSession::restartStep()
{
    if (m_run)
        openAt(m_run->isWon() ? 0 : m_run->stepsDone());
}

void LessonSession::showMe()
{
    if (!m_run || m_run->isWon())
        return;
    const int step = m_run->stepsDone();
    openAt(step);
    m_document.session().setPaused(true);
    m_demonstration.emplace(m_lesson->steps[step]);
    m_wasHelped = true;
    m_beatsToWait = beatsToMove;
    m_beat.start();
    emit changed();
}

/// The world stands still between moves, so that they come as close together as recorded.
void LessonSession::demonstrate()
{
    if (!m_demonstration) {
        m_beat.stop();
        return;
    }
    if (!m_document.session().isCaughtUp() || --m_beatsToWait > 0)
        return;
    const GameState &game = m_document.snapshot().game;
    const Lesson::Move *move = m_demonstration->next(game);
    if (!move) {
        if (m_demonstration->isOver()) {
            m_demonstration.reset();
            emit changed();
        }
        if (m_document.session().isPaused())
            m_document.session().setPaused(false);
        return;
    }
    m_beatsToWait = beatsToMove;
    try {
        const Command command = move->command(game);
        m_document.session().setPaused(true);
        if (const auto *editing = std::get_if<EditShip>(&command))
            m_document.history().apply(editing->edit, tr("Show me"));
        else
            m_document.session().post(command);
    } catch (const InputError &error) {
        emit m_document.refused(error.message());
    }
    if (!move->light.parts.isEmpty())
        m_document.selection().set({PartRef{move->light.parts.front()}});
}

void LessonSession::observe()
{
    if (!m_run || m_demonstration)
        return;
    // Work done ahead of its turn may end several steps at once.
    for (int before = m_run->stepsDone(); m_run && m_run->observe(m_document.snapshot().game);) {
        const bool counts = !m_lesson->score || !m_wasHelped;
        if (m_run->isWon() && counts)
            progress::markDone(*m_lesson);
        if (const std::optional<double> score = m_run->score(); score && counts)
            progress::offer(*m_lesson, *score);
        if (m_run->isWon() && m_run->stepsDone() != before) {
            if (const QString fault = settings::flush(); !fault.isEmpty())
                emit m_document.refused(fault);
        }
        if (m_run->stepsDone() == before) {
            emit changed();
            return;
        }
        before = m_run->stepsDone();
        m_hintsGiven = 0;
        emit stepChanged();
    }
}

} // namespace hardstart
