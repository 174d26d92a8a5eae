#pragma once

#include "core/base/range.h"
#include "core/ship/ship_plan.h"

#include <array>
#include <optional>

namespace hardstart {

/// What a player wants of an engine. What is left empty gets a default that suits the plumbing.
struct EngineGoals {
    std::optional<double> thrust;          // N, of all the engines together
    std::optional<double> chamberPressure; // Pa, at each main nozzle
    std::optional<double> mixtureRatio;    ///< likewise
    std::optional<double> areaRatio;
    std::optional<double> turbineTemperature; // K
    std::optional<double> burnTime;           // s; without it, tanks keep their sizes
    double ambientPressure = 0;               // Pa
    bool maySag = false;     ///< goals need hold only on the whole, as tanks lose pressure
    QString nozzle;          ///< the id of one engine's; empty for all
    QStringList kept;        ///< "part" or "part.tunable", to be left alone
    std::set<int> keptPipes; ///< likewise, by id
};

/// What may be asked for, in SI.
namespace goal_ranges {
inline constexpr Range thrust{0.01, 1e8};
inline constexpr Range chamberPressure{1e4, 1e8};
inline constexpr Range mixtureRatio{0.1, 100};
inline constexpr Range areaRatio{1, 500};
inline constexpr Range turbineTemperature{50, 2500};
inline constexpr Range burnTime{2, 1e5};
inline constexpr Range ambientPressure{0, 1e7};
inline constexpr Range scale{1e-4, 1e4};
} // namespace goal_ranges

/// One goal: its option on the command line, its key in JSON, and the range that it may have.
struct GoalSpec {
    const char *option;
    const char *key;
    std::optional<double> EngineGoals::*member;
    Quantity quantity;
    Range range;
};

inline constexpr std::array goalSpecs{
    GoalSpec{"thrust", "thrust_n", &EngineGoals::thrust, Quantity::Force, goal_ranges::thrust},
    GoalSpec{"chamber-pressure", "chamber_pressure_pa", &EngineGoals::chamberPressure,
             Quantity::Pressure, goal_ranges::chamberPressure},
    GoalSpec{"mixture-ratio", "mixture_ratio", &EngineGoals::mixtureRatio, Quantity::Number,
             goal_ranges::mixtureRatio},
    GoalSpec{"area-ratio", "area_ratio", &EngineGoals::areaRatio, Quantity::Number,
             goal_ranges::areaRatio},
    GoalSpec{"turbine-temperature", "turbine_temperature_k", &EngineGoals::turbineTemperature,
             Quantity::Temperature, goal_ranges::turbineTemperature},
    GoalSpec{"burn-time", "burn_time_s", &EngineGoals::burnTime, Quantity::Time,
             goal_ranges::burnTime}};

/// By part and tunable: whether it is among those kept. Throws InputError for an unknown name.
std::vector<std::vector<bool>> locksOf(const ShipDesign &design, const QStringList &kept);

/// Thrown where the plumbing cannot do what is asked. Its message says why, and is translated.
struct OutOfReach {
    QString message;
};

} // namespace hardstart
