#pragma once

#include "core/calculator/outbox.h"

#include <QThread>

#include <array>

namespace hardstart {

class CalculatorWorker;

/// Runs the only mutable game on a QThread. Use it from the thread that made it: no
/// call waits for the other thread, except the destructor.
class Calculator : public QObject
{
    Q_OBJECT

public:
    static constexpr double slowestSpeed = 0.25;
    static constexpr double fastestSpeed = 16; ///< at which every tick is run
    /// Above the fastest speed time warps, in long steps. It drops back to normal speed before the
    /// ship meets anything or has a burn to make, and at any event.
    static constexpr double fastestWarp = 100'000;
    /// Those that a player can choose.
    static constexpr std::array<double, 12> speeds{
        slowestSpeed, 0.5, 1, 2, 4, 8, fastestSpeed, 50, 200, 1000, 10'000, fastestWarp};

    /// Starts paused.
    explicit Calculator(GameState game, QObject *parent = nullptr);
    ~Calculator() override;

    // Requests are carried out in order, between ticks. Each returns its serial number.
    quint64 post(Command command);
    quint64 setPaused(bool paused);
    quint64 setSpeed(double speed);
    /// Pauses, then runs this many ticks at once.
    quint64 step(int ticks = 1);
    /// Whether snapshots carry diagnostics.
    quint64 setDiagnosing(bool diagnosing);

    /// Stays valid and unchanged until just before the next published().
    const Snapshot &snapshot() const { return m_outbox.snapshots.front(); }

signals:
    /// There is a new snapshot. Those that came while this thread was busy are skipped.
    void published();
    /// Comes before the first snapshot at normal speed.
    void warpEnded();
    /// Scripts are holding up a tick, and this one most. Comes at most twice a minute.
    void slowedBy(const QString &script);
    /// The request is 0 if it was a tick that could not be run, and then it has paused.
    void refused(quint64 request, const QString &reason);
    /// A request or a tick has thrown something other than InputError, which is a fault of the
    /// program's. It has paused, and goes back to the game in the snapshot.
    void failed(const QString &cause);

private:
    friend class CalculatorWorker;

    quint64 request(std::function<void()> action);
    /// Announces all that the worker has left in the outbox.
    void deliver();
    void recover(const QString &cause);

    Outbox m_outbox;
    QThread m_thread;
    CalculatorWorker *m_worker; ///< deleted by its thread
    quint64 m_requestsMade = 0;
};

} // namespace hardstart
