#include "core/parts/types/chamber.h"

#include "core/parts/fragments/flow_part.h"
#include "core/parts/fragments/hot_wall.h"
#include "core/parts/media.h"

#include <QVarLengthArray>

namespace hardstart {

void Chamber::size(Sizing &sizing) const
{
    Stream gas{{}, sizing.outletPressure};
    for (int port = 0; port < m_outlet; ++port)
        gas.second.add(sizing.inlets[port].second);
    gas.second = react(sizing.fluids(), gas.second);
    FluidState flame = sizing.fluids().state(gas.second, gas.pressure);
    sizeBore(sizing, boreOfArea(areaToPass(gas.flow(), flame, 0)));
    gas.pressure += std::pow(gas.flow() / areaOfBore(sizing[m_bore]), 2) / (2 * flame.density);
    flame = sizing.fluids().state(gas.second, gas.pressure);

    QVarLengthArray<FluidState, 2> feeds;
    for (int port = 0; port < m_outlet; ++port) {
        sizing.inlets[port].pressure = std::max(sizing.inlets[port].pressure, 1.01 * gas.pressure);
        sizing.setBore(m_injectors[port], port, gas.pressure);
        feeds.push_back(sizing.fluidAt(port));
    }
    const Spray spray = sprayOf(sizing.fluids(), feeds, gas.pressure);
    if (m_burner.film) {
        sizing.set(m_burner.film, sizing.isFilmAutomatic ? 0 : sizing.film,
                   tr("as much as keeps the walls from harm"));
        sizing.film = sizing[m_burner.film] > 0 ? sizing[m_burner.film] : sizing.film;
    }
    sizeLength(sizing, flame, gas.flow(), spray.burningTime(flame, gas.flow()));

    const double stay = flame.density * areaOfBore(sizing[m_bore]) * sizing[m_length] / gas.flow();
    const double efficiency =
        efficiencyOf(sizing.fluids(), spray, gas.second, flame,
                     stay / spray.burningTime(flame, gas.flow()), sizing.film);
    sizing.flameShare = efficiency * efficiency;
    gas.second.energy -=
        (1 - sizing.flameShare) * gas.flow() * flame.heatCapacity * flame.temperature;
    sizing.outflow = gas.second;
    sizing.outflow.energy -= sizeLiner(sizing, liner(sizing.tuning()), gas);
}

void Chamber::sizeBore(Sizing &sizing, double throat) const
{
    constexpr double leastPreburner = 0.05; // m
    constexpr Range contractions{2.5, 12};
    const double contraction =
        std::clamp(8 * std::pow(100 * throat, -0.6) + 1.25, contractions.least, contractions.most);
    const double width = std::sqrt(contraction) * throat;
    if (sizing.drivesTurbine && width < leastPreburner)
        sizing.set(m_bore, leastPreburner, tr("room for what pools in it before it lights"));
    else
        sizing.set(m_bore, width, "D = d·√εc",
                   {{"d", throat, Quantity::Length}, {"εc", contraction}});
}

void Chamber::sizeLength(Sizing &sizing, const FluidState &flame, double flow,
                         double burningTime) const
{
    constexpr double stays = 8; // burning times, which leave 1% unburnt
    constexpr double mostSlenderness = 8;
    const double bore = sizing[m_bore];
    const double shortest = sizing.drivesTurbine ? 1.2 * bore : bore / 2;
    const double length = stays * burningTime * flow / (flame.density * areaOfBore(bore));
    if (length < shortest)
        sizing.set(m_length, shortest, sizing.drivesTurbine ? "L = 1.2·D" : "L = D/2",
                   {{"D", bore, Quantity::Length}});
    else
        sizing.set(m_length, length, "L = 8·t·ṁ/(ρ·A)",
                   {{"t", burningTime, Quantity::Time},
                    {"ṁ", flow, Quantity::MassFlow},
                    {"ρ", flame.density, Quantity::Number, "kg/m³"},
                    {"A", areaOfBore(bore), Quantity::Area}});
    const double wall = sizing.wall.temperature;
    if (sizing.wantedHeat <= 0 || wall == 0)
        return;
    const double perLength =
        GasHeating::of(sizing.fluids(), flame, flow, liner(sizing.tuning()), wall, sizing.film)
            .at(wall) /
        sizing[m_length];
    if (perLength > 0 && sizing.wantedHeat > perLength * sizing[m_length]) {
        sizing.set(
            m_length, std::min(sizing.wantedHeat / perLength, mostSlenderness * bore), "L = Q/q",
            {{"Q", sizing.wantedHeat, Quantity::Power}, {"q", perLength, Quantity::Power, "/m"}});
    }
}

} // namespace hardstart
