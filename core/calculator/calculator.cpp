#include "core/calculator/calculator.h"

#include "core/base/input_error.h"
#include "core/base/mailbox.h"
#include "core/calculator/diagnostics.h"
#include "core/calculator/triple_buffer.h"
#include "core/piloting/adaptive_stepper.h"
#include "core/piloting/horizon.h"
#include "core/scripting/script_clock.h"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace hardstart {
namespace {

using Clock = std::chrono::steady_clock;

constexpr double slowFrame = 0.2;    // s in scripts
constexpr double blameInterval = 30; // s

Clock::duration wallTime(double seconds)
{
    return std::chrono::duration_cast<Clock::duration>(std::chrono::duration<double>(seconds));
}

} // namespace

/// Works in frames: requests, then the ticks that are due, then a snapshot. A frame stops ticking
/// once it has taken a sixtieth of a second, so a heavy ship runs slow but stays responsive.
class Calculator::Worker
{
public:
    using Action = std::function<void()>;

    Worker(Calculator &owner, GameState game)
        : m_owner(owner), m_snapshots({.game = game, .paused = true}), m_game(std::move(game))
    {
    }

    // For the owner's thread.

    void start() { m_thread = std::thread(&Worker::run, this); }
    const Snapshot &snapshot() const { return m_snapshots.front(); }

    quint64 request(Action action)
    {
        const std::scoped_lock lock(m_mutex);
        m_requests.push_back(std::move(action));
        m_wake.notify_one();
        return ++m_requestsMade;
    }

    void stop()
    {
        {
            const std::scoped_lock lock(m_mutex);
            m_stopping = true;
        }
        m_wake.notify_one();
        m_thread.join();
    }

    // For actions, on the worker's thread.

    Game &game() { return m_game; }
    Diagnostician &diagnostician() { return m_diagnostician; }
    void setSpeed(double speed) { m_speed = speed; }

    void setPaused(bool paused)
    {
        if (m_paused && !paused)
            m_nextFrame = Clock::now();
        m_paused = paused;
    }

    void runTicks(int count)
    {
        while (count > 0 && !m_stopping) {
            const ScriptClock clock(wallTime(slowFrame),
                                    [this](const QString &script) { blame(script); });
            count -= tickForAFrame(count);
            if (count > 0)
                publish();
        }
    }

private:
    struct Refusal {
        quint64 request = 0;
        QString reason;
    };

    void run()
    {
        while (!m_stopping) {
            awaitWork();
            const bool wasWired = m_game.world().solvedPlumbing() != nullptr;
            const bool wasPaused = m_paused;
            const ScriptClock clock(wallTime(slowFrame),
                                    [this](const QString &script) { blame(script); });
            carryOutForAFrame();
            if (!m_paused && Clock::now() >= m_nextFrame) {
                if (wasPaused || (wasWired && !m_game.world().solvedPlumbing()))
                    publish(); // a start or an edit need not wait for a long tick
                haltingOnError([this] { runDueTicks(); });
            }
            publish();
        }
    }

    void blame(const QString &script)
    {
        if (Clock::now() < m_nextBlame)
            return;
        m_nextBlame = Clock::now() + wallTime(blameInterval);
        m_toOwner.post([this, script] { emit m_owner.slowedBy(script); });
    }

    /// Sleeps until there are requests, which it takes, or until the next frame.
    void awaitWork()
    {
        if (!m_backlog.empty())
            return;
        std::unique_lock lock(m_mutex);
        const auto isCalled = [this] { return m_stopping || !m_requests.empty(); };
        if (m_paused)
            m_wake.wait(lock, isCalled);
        else
            m_wake.wait_until(lock, m_nextFrame, isCalled);
        m_backlog.swap(m_requests);
    }

    /// What is left over waits for the next frame, so that a flood cannot starve the ticks.
    void carryOutForAFrame()
    {
        const Clock::time_point end = Clock::now() + wallTime(tickLength);
        for (; !m_backlog.empty() && Clock::now() < end; m_backlog.pop_front())
            carryOut(m_backlog.front());
    }

    void carryOut(const Action &action)
    {
        if (m_stopping)
            return;
        try {
            action();
        } catch (const InputError &error) {
            const std::scoped_lock lock(m_mutex);
            m_refusals.push_back({m_requestsDone + 1, error.message()});
        }
        ++m_requestsDone;
        m_stepper = AdaptiveStepper();
    }

    /// A step may build a ship, as Explorer's do, and a mod's part may refuse to be built.
    void haltingOnError(const Action &stepping)
    {
        try {
            stepping();
        } catch (const InputError &error) {
            m_paused = true;
            const std::scoped_lock lock(m_mutex);
            m_refusals.push_back({0, error.message()});
        }
    }

    /// Ticks that do not fit in their frame are dropped: there is no backlog to race through.
    void runDueTicks()
    {
        const Clock::duration period = wallTime(tickLength / std::min(m_speed, 1.0));
        m_nextFrame = std::max(m_nextFrame + period, Clock::now() - period);
        if (m_speed > fastestSpeed) {
            warpForAFrame();
            return;
        }
        const double due = m_tickFraction + std::max(m_speed, 1.0);
        m_tickFraction = due - std::floor(due);
        tickForAFrame(static_cast<int>(due));
    }

    void warpForAFrame()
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
                m_warpEnded = true;
                return;
            }
        }
    }

    /// Runs at least one tick and at most `most`, and says how many.
    int tickForAFrame(int most)
    {
        const Clock::time_point end = Clock::now() + wallTime(tickLength);
        int count = 0;
        do {
            m_game.step();
        } while (++count < most && Clock::now() < end);
        return count;
    }

    void publish()
    {
        Snapshot &next = m_snapshots.back();
        next.game = m_game.state();
        next.profile = m_game.world().profile();
        next.lastRequest = m_requestsDone;
        next.diagnostics = nullptr;
        haltingOnError([&] { next.diagnostics = m_diagnostician.examine(m_game, m_paused); });
        next.paused = m_paused;
        next.speed = m_speed;
        m_snapshots.publish();
        if (!m_deliveryQueued.exchange(true))
            m_toOwner.post([this] { deliver(); });
    }

    /// On the owner's thread. A refusal is announced before the snapshot that counts it as done.
    void deliver()
    {
        m_deliveryQueued = false;
        std::unique_lock lock(m_mutex);
        while (!m_refusals.empty()) {
            const Refusal refusal = m_refusals.takeFirst();
            lock.unlock();
            emit m_owner.refused(refusal.request, refusal.reason);
            lock.lock();
        }
        const bool isNew = m_snapshots.acquire();
        lock.unlock();
        if (m_warpEnded.exchange(false))
            emit m_owner.warpEnded();
        if (isNew)
            emit m_owner.published();
    }

    Calculator &m_owner;
    Mailbox m_toOwner;
    std::thread m_thread; ///< not a QThread, whose joining the thread sanitizer cannot see
    TripleBuffer<Snapshot> m_snapshots;
    std::atomic<bool> m_deliveryQueued = false;
    std::atomic<bool> m_stopping = false;
    std::atomic<bool> m_warpEnded = false;

    std::mutex m_mutex; ///< guards the next three, and is never held during any work
    std::deque<Action> m_requests;
    QList<Refusal> m_refusals;
    quint64 m_requestsMade = 0;
    std::condition_variable m_wake;

    // The worker's thread alone uses the rest.
    std::deque<Action> m_backlog;
    Game m_game;
    AdaptiveStepper m_stepper;
    Diagnostician m_diagnostician;
    quint64 m_requestsDone = 0;
    bool m_paused = true;
    double m_speed = 1;
    double m_tickFraction = 0; ///< carried to the next frame at speeds such as 1.5
    Clock::time_point m_nextFrame;
    Clock::time_point m_nextBlame;
};

Calculator::Calculator(GameState game, QObject *parent)
    : QObject(parent), m_worker(std::make_unique<Worker>(*this, std::move(game)))
{
    m_worker->start();
}

Calculator::~Calculator()
{
    m_worker->stop();
}

quint64 Calculator::post(Command command)
{
    return m_worker->request([this, posted = std::move(command)] {
        m_worker->diagnostician().applyAndLog(m_worker->game(), posted);
    });
}

quint64 Calculator::setPaused(bool paused)
{
    return m_worker->request([this, paused] { m_worker->setPaused(paused); });
}

quint64 Calculator::setSpeed(double speed)
{
    return m_worker->request([this, speed] {
        if (std::isnan(speed))
            throw InputError(tr("the speed is not a number"));
        m_worker->setSpeed(std::clamp(speed, slowestSpeed, fastestWarp));
    });
}

quint64 Calculator::step(int ticks)
{
    return m_worker->request([this, ticks] {
        m_worker->setPaused(true);
        m_worker->runTicks(ticks);
    });
}

quint64 Calculator::setDiagnosing(bool diagnosing)
{
    return m_worker->request(
        [this, diagnosing] { m_worker->diagnostician().setActive(diagnosing); });
}

const Snapshot &Calculator::snapshot() const
{
    return m_worker->snapshot();
}

} // namespace hardstart
