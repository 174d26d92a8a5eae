#pragma once

#include "core/calculator/calculator.h"
#include "core/calculator/diagnostics.h"
#include "core/piloting/adaptive_stepper.h"

#include <QTimer>

#include <chrono>
#include <deque>

namespace hardstart {

/// The calculator's side of its thread. It works in frames: requests, then the ticks that are due,
/// then a snapshot. A frame stops ticking once it has taken a sixtieth of a second, so a heavy ship
/// runs slow but stays responsive.
class CalculatorWorker : public QObject
{
public:
    using Action = std::function<void()>;

    CalculatorWorker(Calculator &owner, GameState start);

    void enqueue(Action request);
    /// After a failure, it does nothing until it is given a sound game.
    void resumeFrom(GameState sound);

    // For requests.
    void apply(const Command &command) { m_diagnostician.applyAndLog(m_game, command); }
    void setDiagnosing(bool diagnosing) { m_diagnostician.setActive(diagnosing); }
    void setSpeed(double speed) { m_speed = speed; }
    void setPaused(bool paused);
    void runTicks(int count);

private:
    using Clock = std::chrono::steady_clock;

    void scheduleFrame();
    /// Lets no exception out.
    void runFrameSafely();
    void runFrame();
    void carryOutRequests();
    void runDueTicks();
    void warpForAFrame();
    int tickForAFrame(int most);
    void pausingOnBadInput(const Action &stepping);
    void refuse(quint64 request, const QString &reason);
    void reportSlowScript(const QString &script);
    void publish();

    Calculator &m_owner;
    Outbox &m_outbox;
    QTimer m_timer{this};
    std::deque<Action> m_requests;
    Game m_game;
    AdaptiveStepper m_stepper;
    Diagnostician m_diagnostician;
    quint64 m_requestsDone = 0;
    bool m_hasFailed = false;
    bool m_paused = true;
    double m_speed = 1;
    double m_tickFraction = 0; ///< carried to the next frame at speeds such as 1.5
    Clock::time_point m_nextFrame;
    Clock::time_point m_nextSlowReport;
};

} // namespace hardstart
