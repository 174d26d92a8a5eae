#pragma once

#include <QCoreApplication>

#include <deque>
#include <functional>
#include <mutex>

namespace hardstart {

/// Takes calls from any thread, and makes them in order on its own. Qt's queued calls do the same,
/// but behind a lock that the thread sanitizer cannot see.
class Mailbox : public QObject
{
public:
    using QObject::QObject;
    using Call = std::function<void()>;

    void post(Call call)
    {
        const std::scoped_lock lock(m_mutex);
        m_calls.push_back(std::move(call));
        QCoreApplication::postEvent(this, new QEvent(QEvent::User));
    }

protected:
    void customEvent(QEvent * /*event*/) override
    {
        std::unique_lock lock(m_mutex);
        const Call call = std::move(m_calls.front());
        m_calls.pop_front();
        lock.unlock();
        call();
    }

private:
    std::mutex m_mutex;
    std::deque<Call> m_calls; ///< one for each event that is on its way
};

} // namespace hardstart
