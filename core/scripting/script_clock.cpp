#include "core/scripting/script_clock.h"

#include <algorithm>

namespace hardstart {

ScriptClock::ScriptClock(Duration patience, std::function<void(const QString &)> blame)
    : m_left(patience), m_blame(std::move(blame)), m_outer(std::exchange(ofThisThread(), this))
{
}

ScriptClock::~ScriptClock()
{
    ofThisThread() = m_outer;
}

ScriptClock *&ScriptClock::ofThisThread()
{
    thread_local ScriptClock *clock = nullptr;
    return clock;
}

void ScriptClock::count(const Script &script, Duration taken)
{
    ScriptClock *clock = ofThisThread();
    if (!clock || !clock->m_blame)
        return;
    clock->m_taken[script.file] += taken;
    clock->m_left -= taken;
    if (clock->m_left < Duration::zero())
        std::exchange(clock->m_blame, {})(std::ranges::max_element(clock->m_taken).key());
}

} // namespace hardstart
