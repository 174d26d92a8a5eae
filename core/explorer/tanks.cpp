#include "core/explorer/tanks.h"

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
    if (part < 0 || ship.parts[part].broken || !ship.value(part, u"liquid_kg"))
        return {};
    const PartType &type = *ship.design().parts[part].type;
    const auto tuned = [&](QStringView name) {
        const int index = type.tunableIndex(name);
        return index < 0 ? 0 : ship.parts[part].tuning[index];
    };
    TankView tank;
    tank.m_fluids = &fluids;
    tank.m_volume = tuned(u"volume_m3");
    tank.m_load = {static_cast<FluidId>(tuned(u"liquid")) - 1, tuned(u"fill"),
                   static_cast<FluidId>(tuned(u"gas")) - 1, tuned(u"pressure_pa"),
                   tuned(u"temperature_k")};
    Vessel::Load &load = tank.m_load;
    if (tank.fluid() == noFluid)
        return {};
    if (load.temperature == 0) {
        load.temperature =
            load.liquid == noFluid ? roomTemperature : fluids[load.liquid].referenceTemperature;
    }
    tank.m_vessel = Vessel::holding(fluids, ship.parts[part].stores[0], tank.m_volume);
    return tank;
}

bool TankView::isWet() const
{
    return m_vessel.liquid.mass() > 0.01;
}

FluidId TankView::offered() const
{
    return (isWet() ? m_vessel.liquid : m_vessel.gas).dominant().fluid;
}

double TankView::available() const
{
    return (isWet() ? m_vessel.liquid : m_vessel.gas).mass();
}

double TankView::held() const
{
    return (m_load.liquid != noFluid ? m_vessel.liquid : m_vessel.gas).mass();
}

double TankView::capacity() const
{
    if (m_load.liquid == noFluid)
        return full().mass();
    // A liquid that has warmed takes more room.
    const double temperature = std::max(m_load.temperature, isWet() ? m_vessel.temperature : 0);
    return m_load.fill * m_volume / (*m_fluids)[m_load.liquid].saturation(temperature).liquidVolume;
}

Parcel TankView::draw(Parcel &contents, double mass) const
{
    // The hose's pump is cooled, so gas keeps its temperature.
    if (!isWet())
        return contents.take(mass);
    Parcel liquid = m_vessel.liquid;
    Parcel drawn = liquid.take(mass);
    subtract(contents, drawn);
    return drawn;
}

Parcel TankView::relieve(Parcel &contents) const
{
    constexpr double margin = 1.03;
    const double excess = 1 - margin * m_load.pressure / m_vessel.pressure;
    if (m_load.liquid == noFluid || m_vessel.gas.isEmpty() || excess <= 0)
        return {};
    Parcel vented = m_vessel.gas.scaled(excess / 2);
    subtract(contents, vented);
    return vented;
}

void drainTo(GameState &game, Ship &ship, int part, double share)
{
    constexpr int stages = 8; // so that the gas left behind expands gradually
    const FluidTable &fluids = game.catalogue->fluids;
    const std::optional<TankView> before = TankView::of(ship, part, fluids);
    for (int stage = 0; before && stage < stages; ++stage) {
        if (const std::optional<TankView> tank = TankView::of(ship, part, fluids))
            game.ledger.expel(Stock::of(
                tank->draw(ship.parts[part].stores[0], before->held() * (1 - share) / stages)));
    }
    takeStock(game, ship);
}

} // namespace hardstart::explorer
