#pragma once

#include "core/calculator/snapshot.h"

#include <QObject>

namespace hardstart {

/// Runs the only mutable game on a thread of its own. Use it from the thread that made it: no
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

    /// Starts paused.
    explicit Calculator(WorldState world, QObject *parent = nullptr);
    ~Calculator() override;

    // Requests are carried out in order, between ticks. Each returns its serial number.
    quint64 post(Command command);
    quint64 load(WorldState world);
    quint64 setPaused(bool paused);
    quint64 setSpeed(double speed);
    /// Pauses, then runs this many ticks at once.
    quint64 step(int ticks = 1);
    /// Whether snapshots carry diagnostics.
    quint64 setDiagnosing(bool diagnosing);

    /// Stays valid and unchanged until just before the next published().
    const Snapshot &snapshot() const;

signals:
    /// There is a new snapshot. Those that came while this thread was busy are skipped.
    void published();
    /// Comes before the first snapshot at normal speed.
    void warpEnded();
    void refused(quint64 request, const QString &reason);

private:
    class Worker;

    std::unique_ptr<Worker> m_worker;
};

} // namespace hardstart
