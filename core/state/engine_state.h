#pragma once

#include "core/ship/design.h"

namespace hardstart {

struct SequenceProgress {
    struct Ramp {
        QString target;
        double value = 0;
        double remaining = 0; // s
    };

    static SequenceProgress finished(SequenceKind kind, const Sequences &sequences)
    {
        return {kind, static_cast<int>(sequences[kind].size())};
    }

    SequenceKind kind = SequenceKind::Start;
    int next = 0;      ///< the step being waited for; past the last when finished
    double waited = 0; // s since the step before
    std::vector<Ramp> ramps;
};

/// How an engine's valves and pumps must stand for each share of its full thrust, as a trial found.
struct ThrottleSchedule {
    /// Each point is a tenth of full thrust below the one before. Full thrust itself has none.
    static constexpr double spacing = 0.1;

    struct Control {
        QString setting;            ///< "part.tunable"
        std::vector<double> shares; ///< of its value at full thrust, by point
    };

    /// The least share of full thrust that it can hold.
    double lowest() const;
    /// Of a control's value at full thrust.
    static double shareAt(const Control &control, double level);

    std::vector<Control> controls;
    double fullPressure = 0; // Pa at its first nozzle
    bool isCurrent = false;  ///< it was found for the design as it now is
};

/// What has been asked of one engine, and how far it has got.
struct EngineState {
    QString name;
    SequenceProgress sequence;
    double demand = 1;          ///< share of full thrust
    double level = 1;           ///< the share for which its controls are now set
    bool isRunning = false;     ///< it has come up to pressure, and not since gone out
    bool needsSchedule = false; ///< its demand has changed, and its schedule is out of date
    ThrottleSchedule schedule;
};

} // namespace hardstart
