#pragma once

#ifdef __SANITIZE_THREAD__
#include <sanitizer/tsan_interface.h>
#endif

/// Qt is not built for the thread sanitizer, which so cannot see that Qt's event queues and
/// QThread::wait() put one thread's work before another's. These tell it. In other builds they do
/// nothing.
namespace hardstart::sanitizer {

#ifdef __SANITIZE_THREAD__
inline char qtLocks = 0; ///< its address stands for them all
inline void send()
{
    __tsan_release(&qtLocks);
}
inline void receive()
{
    __tsan_acquire(&qtLocks);
}
#else
inline void send() {}
inline void receive() {}
#endif

/// The last member of an object that Qt carries to another thread.
struct Handover {
    Handover() = default;
    Handover(const Handover &) { send(); }
    Handover(Handover &&) noexcept { send(); }
    Handover &operator=(const Handover &) = delete;
    Handover &operator=(Handover &&) = delete;
    ~Handover() { receive(); }
};

} // namespace hardstart::sanitizer
