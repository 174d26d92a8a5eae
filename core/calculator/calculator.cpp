#include "core/calculator/calculator.h"

#include "core/base/input_error.h"
#include "core/base/queued_call.h"
#include "core/calculator/worker.h"

#include <algorithm>

namespace hardstart {

Calculator::Calculator(GameState game, QObject *parent)
    : QObject(parent), m_outbox({.game = game, .paused = true}),
      m_worker(new CalculatorWorker(*this, std::move(game)))
{
    m_worker->moveToThread(&m_thread);
    connect(&m_thread, &QThread::finished, m_worker, &QObject::deleteLater);
    connect(m_worker, &QObject::destroyed, sanitizer::send);
    m_thread.setObjectName("calculator");
    m_thread.start();
}

Calculator::~Calculator()
{
    m_thread.requestInterruption();
    m_thread.quit();
    m_thread.wait();
    sanitizer::receive();
}

quint64 Calculator::request(std::function<void()> action)
{
    callQueued(m_worker, [worker = m_worker, action = std::move(action)]() mutable {
        worker->enqueue(std::move(action));
    });
    return ++m_requestsMade;
}

quint64 Calculator::post(Command command)
{
    return request([this, posted = std::move(command)] { m_worker->apply(posted); });
}

quint64 Calculator::setPaused(bool paused)
{
    return request([this, paused] { m_worker->setPaused(paused); });
}

quint64 Calculator::setSpeed(double speed)
{
    return request([this, speed] {
        if (std::isnan(speed))
            throw InputError(tr("the speed is not a number"));
        m_worker->setSpeed(std::clamp(speed, slowestSpeed, fastestWarp));
    });
}

quint64 Calculator::step(int ticks)
{
    return request([this, ticks] {
        m_worker->setPaused(true);
        m_worker->runTicks(ticks);
    });
}

quint64 Calculator::setDiagnosing(bool diagnosing)
{
    return request([this, diagnosing] { m_worker->setDiagnosing(diagnosing); });
}

void Calculator::deliver()
{
    m_outbox.isDeliveryQueued = false;
    std::unique_lock lock(m_outbox.mutex);
    while (!m_outbox.refusals.empty()) {
        const Outbox::Refusal refusal = m_outbox.refusals.takeFirst();
        lock.unlock();
        emit refused(refusal.request, refusal.reason);
        lock.lock();
    }
    const bool isNew = m_outbox.snapshots.acquire();
    lock.unlock();
    if (m_outbox.hasWarpEnded.exchange(false))
        emit warpEnded();
    if (isNew)
        emit published();
}

/// The last sound snapshot has been delivered by now, as its call was queued before this one.
void Calculator::recover(const QString &cause)
{
    callQueued(m_worker,
               [worker = m_worker, sound = snapshot().game] { worker->resumeFrom(sound); });
    emit failed(cause);
}

} // namespace hardstart
