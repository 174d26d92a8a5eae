#pragma once

#include <QElapsedTimer>

#include <array>
#include <numeric>

namespace hardstart {

/// Wall time and problem size, which are no part of the game's state.
struct WorldProfile {
    /// The stages of a step, in order.
    enum Stage { Wiring, Sequences, Elements, Newton, Transport, Parts, StageCount };

    std::array<double, StageCount> stageSeconds{}; ///< over all steps
    qint64 steps = 0;
    qint64 solves = 0; ///< more than steps, where a forecast was wrong
    int unknowns = 0;  ///< in the last step

    double solveSeconds() const { return stageSeconds[Elements] + stageSeconds[Newton]; }
    double tickSeconds() const { return std::reduce(stageSeconds.begin(), stageSeconds.end()); }
};

/// Counts its own life toward a stage.
class StageTimer
{
public:
    StageTimer(WorldProfile &profile, WorldProfile::Stage stage)
        : m_profile(profile), m_stage(stage)
    {
        m_timer.start();
    }
    Q_DISABLE_COPY_MOVE(StageTimer)
    ~StageTimer()
    {
        m_profile.stageSeconds[m_stage] += static_cast<double>(m_timer.nsecsElapsed()) / 1e9;
    }

private:
    WorldProfile &m_profile;
    WorldProfile::Stage m_stage;
    QElapsedTimer m_timer;
};

} // namespace hardstart
