#pragma once

#include "core/calculator/calculator.h"

#include <QTimer>

namespace hardstart {

namespace explorer {
struct Campaign;
}

/// The game that is running: its calculator, its pace and its latest snapshot.
class Session : public QObject
{
    Q_OBJECT

public:
    /// Starts paused.
    explicit Session(GameState game);

    /// Hands another game to a new calculator, paused and at normal speed. Nothing is signalled
    /// until announce().
    void start(GameState game);
    /// Signals all that start() has changed.
    void announce();

    const Snapshot &snapshot() const { return m_calculator->snapshot(); }
    /// The run of Explorer that is open; else null.
    const explorer::Campaign *campaign() const;
    /// Whether the snapshot shows everything that has been asked for.
    bool isCaughtUp() const { return snapshot().lastRequest >= m_lastRequest; }

    /// For commands that leave the design alone. Prediction sends the others.
    void post(Command command);
    void setPaused(bool paused);
    bool isPaused() const { return m_paused; }
    void setSpeed(double speed);
    double speed() const { return m_speed; }
    /// Pauses, then runs this many ticks.
    void step(int ticks = 1);
    /// Whether snapshots carry diagnostics, for this game and those started later.
    void setDiagnosing(bool diagnosing);

signals:
    /// There is a new snapshot.
    void published();
    /// As published(), but no more often than a person can read numbers.
    void refreshed();
    /// Paused or resumed, or a new speed.
    void paceChanged();
    /// A command or a tick could not be carried out.
    void refused(const QString &reason);
    void slowed(const QString &advice);
    /// See Calculator::failed().
    void failed(const QString &cause);

private:
    std::unique_ptr<Calculator> m_calculator;
    quint64 m_lastRequest = 0;
    bool m_paused = true;
    bool m_diagnosing = false;
    double m_speed = 1;
    QTimer m_refreshTimer;
};

} // namespace hardstart
