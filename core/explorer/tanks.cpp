#include "core/explorer/tanks.h"

#include "core/parts/fragments/tank_stores.h"
#include "core/state/editing.h"

namespace hardstart::explorer {
namespace {

void subtract(Parcel &contents, const Parcel &part)
{
    for (const Parcel::Component &component : part.components())
        contents.remove(component.species, component.mass);
    contents.energy -= part.energy;
}

} // namespace

std::optional<TankView> TankView::of(const Ship &ship, int part, const FluidTable &fluids)
{
    if (part < 0 || ship.parts[part].broken || !ship.capabilities(part).tank)
        return {};
    const Capabilities::Tank &settings = ship.capabilities(part).tank;
    const PartState &state = ship.parts[part];
    TankView tank;
    tank.m_fluids = &fluids;
    tank.m_volume = state[settings.volume];
    tank.m_load = {static_cast<FluidId>(state[settings.liquid]) - 1, state[settings.fill],
                   static_cast<FluidId>(state[settings.gas]) - 1, state[settings.pressure],
                   state[settings.temperature]};
    Vessel::Load &load = tank.m_load;
    if (tank.fluid() == noFluid)
        return {};
    if (load.temperature == 0) {
        load.temperature =
            load.liquid == noFluid ? roomTemperature : fluids[load.liquid].referenceTemperature;
    }
    tank.m_vessel = Vessel::holding(fluids, allInTank(state), tank.m_volume);
    return tank;
}

bool TankView::isWet() const
{
    return m_vessel.liquid.parcel.mass() > 0.05;
}

FluidId TankView::offered() const
{
    return (isWet() ? m_vessel.liquid : m_vessel.gas).parcel.dominant().fluid;
}

double TankView::drawable() const
{
    if (isWet())
        return m_vessel.liquid.parcel.mass();
    return m_vessel.gas.parcel.mass() *
           (1 - heelPressure / std::max(heelPressure, m_vessel.pressure));
}

double TankView::held() const
{
    return (m_load.liquid != noFluid ? m_vessel.liquid : m_vessel.gas).parcel.mass();
}

double TankView::capacity() const
{
    if (m_load.liquid == noFluid)
        return full().mass();
    // A liquid that has warmed takes more room.
    const double temperature =
        std::max(m_load.temperature, isWet() ? m_vessel.liquid.temperature : 0);
    return m_load.fill * m_volume /
           (*m_fluids)[m_load.liquid].liquid(temperature, m_load.pressure).volume;
}

Parcel TankView::draw(Parcel &contents, double mass) const
{
    // It is drawn slowly, so gas keeps its temperature.
    if (!isWet())
        return contents.take(mass);
    Parcel liquid = m_vessel.liquid.parcel;
    Parcel drawn = liquid.take(mass);
    subtract(contents, drawn);
    return drawn;
}

void ventPressurant(GameState &game, Ship &ship, int part)
{
    const FluidTable &fluids = game.catalogue->fluids;
    const std::optional<TankView> tank = TankView::of(ship, part, fluids);
    if (!tank)
        return;
    const Vessel::Layer &liquid = tank->vessel().liquid;
    const double volume = ship.parts[part][ship.capabilities(part).tank.volume];
    PartState vented = ship.parts[part];
    stirTank(vented) = Vessel::contentsOf(
        fluids, {tank->offered(), liquid.volume / volume, noFluid, 0, liquid.temperature}, volume);
    replaceState(game, ship, part, std::move(vented));
    refreshReadingsAndMass(game, ship);
}

void drainTo(GameState &game, Ship &ship, int part, double share)
{
    constexpr int stages = 8; // so that the gas left behind expands gradually
    const FluidTable &fluids = game.catalogue->fluids;
    const std::optional<TankView> before = TankView::of(ship, part, fluids);
    for (int stage = 0; before && stage < stages; ++stage) {
        if (const std::optional<TankView> tank = TankView::of(ship, part, fluids))
            game.ledger.expel(Stock::of(
                tank->draw(stirTank(ship.parts[part]), before->held() * (1 - share) / stages)));
    }
    refreshReadingsAndMass(game, ship);
}

} // namespace hardstart::explorer
