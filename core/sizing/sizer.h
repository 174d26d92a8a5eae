#pragma once

#include "core/parts/catalogue.h"
#include "core/sizing/goals.h"

#include <stop_token>

namespace hardstart {

/// What sizing an engine came to. All its text is translated.
struct SizingResult {
    struct Change {
        QString part;     ///< empty for a pipe
        int pipe = -1;    ///< its id
        int tunable = -1; ///< of a part; none where it has become another type
        double from = 0;
        double to = 0;
        QString working;
        const PartType *oldType = nullptr;
    };
    /// One line of the pressure budget.
    struct Pressure {
        QString part;
        QString port; ///< a burner's injector; otherwise empty
        QString fluid;
        double flow = 0;   // kg/s
        double inlet = 0;  // Pa
        double outlet = 0; // Pa
    };
    /// In the middle of the test firing, for the first main nozzle or for them all.
    struct Reached {
        double thrust = 0;             // N
        double chamberPressure = 0;    // Pa
        double mixtureRatio = 0;       ///< 0 with one propellant
        double specificImpulse = 0;    // s
        double burnTime = 0;           // s
        double turbineTemperature = 0; // K; 0 with no turbine
    };

    bool isMet() const { return refusal.isEmpty(); }
    /// The part's id, or "pipe 3".
    QString nameOf(const Change &change) const;
    /// The setting's label, and its old and new values.
    std::array<QString, 3> describe(const Change &change) const;
    /// What the test firing gave, in a sentence.
    QString summary() const;

    EngineGoals goals; ///< with the defaults that were taken
    QString refusal;   ///< which goal cannot be met, and why; the rest is then empty
    ShipDesign design;
    std::vector<Change> changes;
    bool hasNewSequences = false;
    std::vector<Pressure> budget; ///< upstream first
    Reached reached;
    QStringList warnings; ///< from the last test firing
    int firings = 0;
};

/// The goals with a default for the thrust, the pressure and any mixture ratio, to suit the layout
/// and its propellants. Throws OutOfReach if there is no engine, and InputError for an unknown
/// nozzle.
EngineGoals withDefaults(const ShipPlan &plan, const Catalogue &catalogue, EngineGoals goals);

/// Sizes an engine's plumbing, writes its sequences, and fires a copy until it meets the goals to
/// 2%. `onFiring` is called before each firing, on any thread. If it is stopped, the result means
/// nothing. Throws InputError for an unknown name among the goals.
SizingResult sizeEngine(const ShipPlan &plan, const std::shared_ptr<const Catalogue> &catalogue,
                        const EngineGoals &goals, const std::stop_token &stop = {},
                        const std::function<void(int firing)> &onFiring = {});

/// The same design point, with no firing: quick, and within about a tenth of the goals. A turbopump
/// may not start in the way that `style` picks, from 0 up. Its result has nothing reached.
SizingResult draftEngine(const ShipPlan &plan, const std::shared_ptr<const Catalogue> &catalogue,
                         const EngineGoals &goals, int style = 0);

/// Sizes these parts and pipes for `factor` times the flow, at the same pressures; see scaled().
/// Tanks become larger kinds where they must. An engine that then misses its thrust or its
/// pressure, as size changes every efficiency, is sized afresh for them.
SizingResult scaleEngine(const ShipPlan &plan, const std::shared_ptr<const Catalogue> &catalogue,
                         double factor, const std::set<int> &parts, const std::set<int> &pipeIds,
                         const QStringList &kept = {}, const std::stop_token &stop = {});

/// Every type, setting and pipe bore that differs between two designs with the same parts.
std::vector<SizingResult::Change> changesBetween(const ShipDesign &from, const ShipDesign &to);

} // namespace hardstart
