#pragma once

#include <QString>

#include <mutex>
#include <thread>

namespace hardstart::cli {

/// Says on the standard error what a long command is doing, for as long as it exists. A terminal
/// gets one line that is kept up to date after the first second, and a log a line every 3 s.
class Progress
{
public:
    explicit Progress(QString doing);
    Q_DISABLE_COPY_MOVE(Progress)
    ~Progress() = default;

    /// From any thread.
    void say(const QString &doing);
    /// Adds "12 s of 60 s", for game time. It is cheap enough to call at every tick.
    void reach(double seconds, double ofSeconds = 0);
    /// Takes its line off the terminal, to make way for other output.
    void clear();

private:
    void report(const std::stop_token &stop);
    void erase();
    QString line(double waited) const;

    std::mutex m_mutex;
    QString m_doing;
    double m_reached = 0;    // s
    double m_whole = 0;      // s; 0 if it is not known
    qsizetype m_shown = 0;   ///< characters on the terminal's last line
    std::jthread m_reporter; ///< last, so that it ends first
};

} // namespace hardstart::cli
