#pragma once

#include "core/explorer/campaign.h"
#include "core/fluids/vessel.h"

namespace hardstart::explorer {

/// One of a ship's tanks, seen from outside the plumbing.
class TankView
{
public:
    /// Pa below which a hose can draw no more gas.
    static constexpr double heelPressure = 3e5;

    /// Empty for any other part, and for a broken tank.
    static std::optional<TankView> of(const Ship &ship, int part, const FluidTable &fluids);

    /// What it is built to hold: its liquid, or else its gas.
    FluidId fluid() const { return m_load.liquid != noFluid ? m_load.liquid : m_load.gas; }
    /// What a hose would get: its liquid, or once that is gone its gas.
    FluidId offered() const;
    double drawable() const; // kg of that
    double held() const;     // kg of what it is built to hold
    double capacity() const; // kg of that, as designed
    double room() const { return std::max(0.0, capacity() - held()); }
    /// Its contents when freshly filled.
    Parcel full() const { return Vessel::contentsOf(*m_fluids, m_load, m_volume); }
    const Vessel &vessel() const { return m_vessel; }
    double loadTemperature() const { return m_load.temperature; }
    double loadPressure() const { return m_load.pressure; }
    bool isWet() const;

    /// Changes `contents`, which must be this tank's store, after which the view is stale.
    Parcel draw(Parcel &contents, double mass) const;

private:
    const FluidTable *m_fluids = nullptr;
    Vessel::Load m_load;
    double m_volume = 0; // m³
    Vessel m_vessel;
};

/// Lets out the gas that presses a tank's liquid.
void ventPressurant(GameState &game, Ship &ship, int part);
/// Leaves a tank with this share of what it holds.
void drainTo(GameState &game, Ship &ship, int part, double share);

} // namespace hardstart::explorer
