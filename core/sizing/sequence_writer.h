#pragma once

#include "core/sizing/sized_design.h"

namespace hardstart {

/// How gently a turbopump is brought up. Until its shaft is turning, some valves are only part
/// open.
struct StartStyle {
    double chamberShare = 1; ///< for the propellant that reaches the main chamber last
    double heatingShare = 1; ///< for that which heats a turbine's gas
    double coolingShare = 1; ///< for that which cools it
    double speedShare = 0;   ///< of the shaft's rated speed, at which they open fully
    double ramp = 0.3;       // s in which they do
};

/// The styles worth trying on an engine, the likeliest first.
std::vector<StartStyle> startStylesFor(const FeedGraph &graph);

/// Gives each engine a start and a stop sequence of its own. Steps that set other things are kept.
ShipDesign withSequences(const Cycle &cycle, const std::vector<const Engine *> &engines,
                         const SizedDesign &sized, const StartStyle &style);

} // namespace hardstart
