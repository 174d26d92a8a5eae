#pragma once

#include "core/fluids/parcel.h"

#include <QString>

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
    Broken,
};

/// The fixed word, as in files and `run --json`.
QString statusName(PartStatus status);
/// Translated, for players.
QString statusLabel(PartStatus status);
/// Whether a player should be told without asking.
bool isWarning(PartStatus status);

/// All that changes in a part as it runs. Plain values, which copy, hash and save.
struct PartState {
    std::vector<double> tuning;   ///< live: sequences, controllers and clicks change these
    std::vector<double> readings; ///< in the order of the type's
    std::vector<Parcel> stores;
    std::vector<double> pressures; // Pa, of its own nodes
    std::vector<double> flows;     // kg/s, as solved, through its elements
    Species liquid;                ///< to draw a level with
    Species gas;                   ///< to draw a tint or a plume with
    PartStatus status = PartStatus::Idle;
    bool broken = false;
    bool warned = false; ///< a warning has been logged and its cause has not yet gone
    double dryMass = 0;  // kg

    double fluidMass() const;

    bool operator==(const PartState &) const = default;
};

} // namespace hardstart
