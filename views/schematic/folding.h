#pragma once

#include "core/state/ship.h"

namespace hardstart::schematic {

/// A ship with only the first of each set of like engines. Like engines have the same parts
/// and settings, share their tanks or have like ones of their own, and are all firing or all not.
/// One with a broken part is like no other.
class Folding
{
public:
    Folding() = default;
    /// Leaves every engine in.
    explicit Folding(const Ship &ship);
    Folding(const Ship &ship, const Catalogue &catalogue);

    /// Whether it was made for a ship with this plan, these breakages and these engines firing.
    bool suits(const Ship &ship) const;
    /// The ship with only what is drawn. It is fit to be read, and not to be run.
    Ship fold(const Ship &ship) const;
    /// By an engine's name: how many it stands for, if more than itself.
    const QHash<QString, int> &counts() const { return m_counts; }

private:
    std::vector<int> standInsOf(const Ship &ship) const;

    std::shared_ptr<const ShipPlan> m_whole;
    std::shared_ptr<const ShipPlan> m_folded;
    std::vector<std::vector<int>> m_ownParts; ///< by engine: all that is left out with it
    std::vector<int> m_kinds;                 ///< by engine; empty if none is to be left out
    std::vector<int> m_standIns;              ///< by engine: the one that is drawn for it
    QHash<QString, int> m_counts;
};

} // namespace hardstart::schematic
