#pragma once

#include "core/base/queued_call.h"

#include <functional>
#include <thread>

namespace hardstart {

/// Runs one piece of work at a time off the window's thread. Starting another stops the last.
class Background
{
public:
    /// Carries a function back to the window's thread, unless the work has been stopped by then.
    using Reply = std::function<void(std::function<void()>)>;
    using Work = std::function<void(const std::stop_token &, const Reply &)>;

    void start(Work work)
    {
        m_thread = std::jthread([this, work = std::move(work)](const std::stop_token &stop) {
            work(stop, [&](std::function<void()> reply) {
                callQueued(&m_receiver, [stop, reply = std::move(reply)] {
                    if (!stop.stop_requested())
                        reply();
                });
            });
        });
    }
    void stop() { m_thread.request_stop(); }

private:
    QObject m_receiver;
    std::jthread m_thread; ///< last, so that it ends first
};

} // namespace hardstart
