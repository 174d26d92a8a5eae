#pragma once

#include "tests/support/rig.h"

#include <QRandomGenerator>

namespace hardstart::testing {

/// Seeded ships of any parts, with any tuning and any fluids, plumbed anyhow. One in ten is
/// an example instead, and one in ten is large and full of liquid.
class RandomShip
{
public:
    /// With a catalogue, many of its parts are from the mods in that.
    explicit RandomShip(int seed, std::shared_ptr<const Catalogue> mods = {})
        : m_random(seed), m_mods(std::move(mods))
    {
    }

    GameState game();
    /// It may be refused.
    Command anyCommand(const GameState &state);
    /// Gives one random command.
    void meddleWith(Game &game);

private:
    template <typename List>
    const auto &anyOf(const List &list)
    {
        return list[m_random.bounded(static_cast<int>(list.size()))];
    }

    double anyValue(const TunableSpec &spec);
    Edit anyPart(const ShipDesign &design, const Catalogue &catalogue);
    Edit anyPipe(const Ship &ship, const Catalogue &catalogue);
    Command anyFlying(const GameState &state);

    QRandomGenerator m_random;
    std::shared_ptr<const Catalogue> m_mods;
    FluidId m_flooding = noFluid; ///< what all the pipes of a large ship start with
};

/// What is wrong: a value that is not finite, a negative mass or an open ledger. Empty if nothing.
QString faultIn(const Firing &firing);

} // namespace hardstart::testing
