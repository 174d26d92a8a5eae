#include "app/cli/progress.h"

#include "core/base/units.h"

#include <QCoreApplication>
#include <QTextStream>

#include <condition_variable>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace hardstart::cli {
namespace {

struct ProgressText {
    Q_DECLARE_TR_FUNCTIONS(Progress)
};

} // namespace

Progress::Progress(QString doing)
    : m_doing(std::move(doing)), m_reporter([this](const std::stop_token &stop) { report(stop); })
{
}

void Progress::say(const QString &doing)
{
    const std::scoped_lock lock(m_mutex);
    m_doing = doing;
    m_reached = m_whole = 0;
}

void Progress::reach(double seconds, double ofSeconds)
{
    const std::scoped_lock lock(m_mutex);
    m_reached = seconds;
    m_whole = ofSeconds;
}

void Progress::clear()
{
    const std::scoped_lock lock(m_mutex);
    erase();
}

void Progress::erase()
{
    if (m_shown > 0)
        QTextStream(stderr) << '\r' << QString(std::exchange(m_shown, 0), ' ') << '\r';
}

QString Progress::line(double waited) const
{
    if (m_whole > 0)
        return ProgressText::tr("%1: %2 of %3 so far")
            .arg(m_doing, formatSpan(m_reached), formatSpan(m_whole));
    if (m_reached > 0)
        return ProgressText::tr("%1: %2 so far").arg(m_doing, formatSpan(m_reached));
    return ProgressText::tr("%1 (%2)").arg(m_doing, formatSpan(waited));
}

void Progress::report(const std::stop_token &stop)
{
    const bool isTerminal = isatty(fileno(stderr)) != 0;
    const std::chrono::seconds interval(isTerminal ? 1 : 3);
    QTextStream errors(stderr);
    std::condition_variable_any wake;
    std::unique_lock lock(m_mutex);
    for (auto waited = interval;; waited += interval) {
        wake.wait_for(lock, stop, interval, [] { return false; });
        erase();
        if (stop.stop_requested())
            return;
        const QString text = "hardstart: " + line(static_cast<double>(waited.count()));
        errors << text << (isTerminal ? "" : "\n") << Qt::flush;
        m_shown = isTerminal ? text.size() : 0;
    }
}

} // namespace hardstart::cli
