#pragma once

#include "core/fluids/parcel.h"
#include "core/parts/value_handles.h"

#include <QMap>
#include <QString>

#include <optional>
#include <variant>
#include <vector>

namespace hardstart {

enum class PartStatus {
    Idle,
    Working,
    Flowing,
    Shut,
    Blocked,  ///< something pushes, but the flow has nowhere to go
    Isolated, ///< cut off from every tank and supply
    Empty,
    NoPower,
    Cavitating,
    Unsettled,
    Unlit,
    Burning,
    Stalled,
    NoAir,
    NearLimit,
    AtLimit, ///< a controller that cannot reach its target
    Stopped, ///< its script has erred
    ModMissing,
    Broken,
};

/// The fixed word, as in files and `run --json`.
QString statusName(PartStatus status);
/// Translated, for players.
QString statusLabel(PartStatus status);
/// Whether a player should be told without asking.
bool isWarning(PartStatus status);
/// The cause and the cure of a warning, translated; empty for any other status.
QString statusHelp(PartStatus status);

/// All that a script carries from one tick to the next.
struct ScriptState {
    using Memory = QMap<QString, std::variant<bool, double, QString>>;

    Memory memory;
    QString said;          ///< the lines of its last run that gave any, which are not repeated
    double powerShare = 1; ///< of the electricity that it last asked for
    bool clicked = false;  ///< since it last ran
    bool stopped = false;
    int line = 0; ///< where it stopped, if that is known

    bool operator==(const ScriptState &) const = default;
};

/// All that changes in a part as it runs. Plain values, which copy, hash and save.
struct PartState {
    std::vector<double> tuning;   ///< live: sequences, controllers and clicks change these
    std::vector<double> readings; ///< in the order of the type's
    std::vector<Parcel> stores;
    std::vector<double> pressures; // Pa, of its own nodes
    std::vector<double> flows;     // kg/s, as solved, through its elements
    std::vector<double> gains;     // J/kg that each element last added to what passed it
    Species liquid;                ///< to draw a level with
    Species gas;                   ///< to draw a tint or a plume with
    PartStatus status = PartStatus::Idle;
    bool broken = false;
    bool warned = false;   ///< a warning has been logged and its cause has not yet gone
    double dryMass = 0;    // kg
    double autoRating = 0; // Pa that it is built for, unless it states a rating
    std::optional<ScriptState> script;

    // These throw std::out_of_range for a value that the part does not have.
    double operator[](Tunable tunable) const { return tuning.at(tunable.index); }
    double operator[](Reading reading) const { return readings.at(reading.index); }
    double &operator[](Reading reading) { return readings.at(reading.index); }
    template <class Handle>
    double valueOr(Handle handle, double otherwise) const
    {
        return handle ? (*this)[handle] : otherwise;
    }

    bool isStopped() const { return script && script->stopped; }
    double fluidMass() const;

    bool operator==(const PartState &) const = default;
};

} // namespace hardstart
