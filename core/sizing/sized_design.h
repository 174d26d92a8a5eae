#pragma once

#include "core/sizing/cycle.h"

namespace hardstart {

/// Thrown where a tank must be of another kind, or stretch, to have the volume that it needs.
struct NeedsRoom {
    int part = 0;
    const PartType *type = nullptr;
    double volume = 0; // m³, for one that stretches
};

/// The parts and pipes that a design point asks for, before any sequence is written.
struct SizedDesign {
    /// A setting that says how hard a part runs. The design has it off, and a sequence brings it
    /// up.
    struct Running {
        int stage = -1; ///< none for a motor
        int part = 0;
        double value = 0;
    };
    /// `burnTime` is in s, or empty to keep the tanks' sizes. A tank that nothing presses may lose
    /// `sag` of the pressure that it feeds. Throws OutOfReach, or NeedsRoom.
    SizedDesign(const Cycle &cycle, std::optional<double> burnTime, double sag);

    ShipDesign design;
    std::map<int, std::vector<Working>> working; ///< by part
    std::map<int, Working> pipeWorking;          ///< by pipe id
    std::vector<Running> running;
    double duration = never; // s that the tanks last, at the design's flow
};

/// The smallest of the game's own kinds of tank that can have this volume, in m³, or else the
/// largest.
const PartType &tankFor(double volume, const Catalogue &catalogue);
/// The design with a tank of that kind in place of one, as little further toward the nose as leaves
/// it room. Throws OutOfReach.
ShipDesign withLargerTank(const ShipPlan &plan, const NeedsRoom &tank, const Catalogue &catalogue);

/// Rounds to four significant digits, as a player would type it.
double toFourDigits(double value);

} // namespace hardstart
