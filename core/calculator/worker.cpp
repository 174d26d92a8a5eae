#include "core/calculator/worker.h"

#include "core/base/input_error.h"
#include "core/base/queued_call.h"
#include "core/piloting/horizon.h"
#include "core/scripting/script_clock.h"

#include <QScopeGuard>

#include <algorithm>

namespace hardstart {
namespace {

constexpr double slowFrame = 0.2;         // s in scripts
constexpr double slowReportInterval = 30; // s

std::chrono::nanoseconds wallTime(double seconds)
{
    return std::chrono::duration_cast<std::chrono::nanoseconds>(
        std::chrono::duration<double>(seconds));
}

bool isStopping()
{
    return QThread::currentThread()->isInterruptionRequested();
}

} // namespace

CalculatorWorker::CalculatorWorker(Calculator &owner, GameState start)
    : m_owner(owner), m_outbox(owner.m_outbox), m_game(std::move(start))
{
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    connect(&m_timer, &QTimer::timeout, this, &CalculatorWorker::runFrameSafely);
}

void CalculatorWorker::enqueue(Action request)
{
    m_requests.push_back(std::move(request));
    if (m_requests.size() == 1)
        scheduleFrame();
}

void CalculatorWorker::resumeFrom(GameState sound)
{
    m_game = Game(std::move(sound));
    m_stepper = AdaptiveStepper();
    m_hasFailed = false;
    m_timer.start(0);
}

void CalculatorWorker::scheduleFrame()
{
    using std::chrono::milliseconds;
    if (m_hasFailed)
        return;
    if (!m_requests.empty())
        m_timer.start(0);
    else if (!m_paused)
        m_timer.start(
            std::max(milliseconds(0), std::chrono::ceil<milliseconds>(m_nextFrame - Clock::now())));
}

/// A game that has thrown may be half changed, so it is never published.
void CalculatorWorker::runFrameSafely()
{
    QString cause;
    try {
        runFrame();
        scheduleFrame();
        return;
    } catch (const std::exception &error) {
        cause = QString::fromLocal8Bit(error.what());
    } catch (...) {
        cause = Calculator::tr("an unknown error");
    }
    m_hasFailed = true;
    m_paused = true;
    m_diagnostician.setActive(false); // which may be what threw
    callQueued(&m_owner, [&owner = m_owner, cause] { owner.recover(cause); });
}

void CalculatorWorker::runFrame()
{
    const bool wasWired = m_game.world().solvedPlumbing() != nullptr;
    const bool wasPaused = m_paused;
    const ScriptClock clock(wallTime(slowFrame),
                            [this](const QString &script) { reportSlowScript(script); });
    carryOutRequests();
    if (!m_paused && Clock::now() >= m_nextFrame) {
        if (wasPaused || (wasWired && !m_game.world().solvedPlumbing()))
            publish(); // a start or an edit need not wait for a long tick
        pausingOnBadInput([this] { runDueTicks(); });
    }
    publish();
}

/// What is left over waits for the next frame, so that a flood cannot starve the ticks.
void CalculatorWorker::carryOutRequests()
{
    const Clock::time_point end = Clock::now() + wallTime(tickLength);
    while (!m_requests.empty() && Clock::now() < end && !isStopping()) {
        const Action request = std::move(m_requests.front());
        m_requests.pop_front();
        const auto countAsDone = qScopeGuard([this] { ++m_requestsDone; });
        try {
            request();
        } catch (const InputError &error) {
            refuse(m_requestsDone + 1, error.message());
        }
        m_stepper = AdaptiveStepper();
    }
}

void CalculatorWorker::setPaused(bool paused)
{
    if (m_paused && !paused)
        m_nextFrame = Clock::now();
    m_paused = paused;
}

void CalculatorWorker::runTicks(int count)
{
    while (count > 0 && !isStopping()) {
        const ScriptClock clock(wallTime(slowFrame),
                                [this](const QString &script) { reportSlowScript(script); });
        count -= tickForAFrame(count);
        if (count > 0)
            publish();
    }
}

/// Ticks that do not fit in their frame are dropped: there is no backlog to race through.
void CalculatorWorker::runDueTicks()
{
    const Clock::duration period = wallTime(tickLength / std::min(m_speed, 1.0));
    m_nextFrame = std::max(m_nextFrame + period, Clock::now() - period);
    if (m_speed > Calculator::fastestSpeed) {
        warpForAFrame();
        return;
    }
    const double due = m_tickFraction + std::max(m_speed, 1.0);
    m_tickFraction = due - std::floor(due);
    tickForAFrame(static_cast<int>(due));
}

void CalculatorWorker::warpForAFrame()
{
    constexpr double notice = 3; // s that a pilot gets
    const GameState &state = m_game.state();
    const qint64 events = state.eventCount;
    const Clock::time_point end = Clock::now() + wallTime(tickLength);
    for (double left = m_speed * tickLength; left >= tickLength && Clock::now() < end;) {
        const double clear = untilEvent(state, state.player()) - notice;
        if (clear >= tickLength)
            left -= m_stepper.step(m_game, std::min(left, clear));
        if (clear < tickLength || state.eventCount != events) {
            m_speed = 1;
            m_outbox.hasWarpEnded = true;
            return;
        }
    }
}

/// Runs at least one tick and at most `most`, and says how many.
int CalculatorWorker::tickForAFrame(int most)
{
    const Clock::time_point end = Clock::now() + wallTime(tickLength);
    int count = 0;
    do {
        m_game.step();
        ++count;
    } while (count < most && Clock::now() < end);
    return count;
}

/// A step may build a ship, as Explorer's do, and a mod's part may refuse to be built.
void CalculatorWorker::pausingOnBadInput(const Action &stepping)
{
    try {
        stepping();
    } catch (const InputError &error) {
        m_paused = true;
        refuse(0, error.message());
    }
}

void CalculatorWorker::refuse(quint64 request, const QString &reason)
{
    const std::scoped_lock lock(m_outbox.mutex);
    m_outbox.refusals.push_back({request, reason});
}

void CalculatorWorker::reportSlowScript(const QString &script)
{
    if (Clock::now() < m_nextSlowReport)
        return;
    m_nextSlowReport = Clock::now() + wallTime(slowReportInterval);
    callQueued(&m_owner, [&owner = m_owner, script] { emit owner.slowedBy(script); });
}

void CalculatorWorker::publish()
{
    Snapshot &next = m_outbox.snapshots.back();
    next.game = m_game.state();
    next.profile = m_game.world().profile();
    next.lastRequest = m_requestsDone;
    next.diagnostics = nullptr;
    pausingOnBadInput([&] { next.diagnostics = m_diagnostician.examine(m_game, m_paused); });
    next.paused = m_paused;
    next.speed = m_speed;
    m_outbox.snapshots.publish();
    if (!m_outbox.isDeliveryQueued.exchange(true))
        callQueued(&m_owner, [&owner = m_owner] { owner.deliver(); });
}

} // namespace hardstart
