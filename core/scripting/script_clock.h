#pragma once

#include "core/scripting/script.h"

#include <QHash>

#include <chrono>
#include <functional>

namespace hardstart {

/// Times the scripts that its thread runs for as long as it lives, to name one that holds up a
/// tick while that tick is still under way. It changes nothing that they do.
class ScriptClock
{
public:
    using Duration = std::chrono::steady_clock::duration;

    /// `blame` gets the file of the slowest script, once, when all have taken over `patience`.
    ScriptClock(Duration patience, std::function<void(const QString &)> blame);
    ~ScriptClock();
    Q_DISABLE_COPY_MOVE(ScriptClock)

    /// Goes to this thread's clock, if it has one.
    static void count(const Script &script, Duration taken);

private:
    static ScriptClock *&ofThisThread();

    Duration m_left;
    std::function<void(const QString &)> m_blame;
    QHash<QString, Duration> m_taken; ///< by file
    ScriptClock *m_outer;
};

} // namespace hardstart
