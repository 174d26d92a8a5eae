#pragma once

#include "tests/support/rig.h"

#include <QRandomGenerator>

namespace hardstart::testing {

/// Seeded ships of any parts, with any tuning and any fluids, plumbed anyhow.
class RandomShip
{
public:
    /// With a catalogue, many of its parts are from the mods in that.
    explicit RandomShip(int seed, std::shared_ptr<const Catalogue> mods = {})
        : m_random(seed), m_mods(std::move(mods))
    {
    }

    WorldState world();
    /// Gives one random command, which may be refused.
    void meddleWith(World &world);

private:
    template <typename List>
    const auto &anyOf(const List &list)
    {
        return list[m_random.bounded(static_cast<int>(list.size()))];
    }

    double anyValue(const TunableSpec &spec);
    Edit anyPart(const ShipDesign &design, const Catalogue &catalogue);
    Edit anyPipe(const Ship &ship, const Catalogue &catalogue);
    Command anyCommand(const WorldState &state);

    QRandomGenerator m_random;
    std::shared_ptr<const Catalogue> m_mods;
};

/// What is wrong: a value that is not finite, a negative mass or an open ledger. Empty if nothing.
QString faultIn(const Firing &firing);

} // namespace hardstart::testing
