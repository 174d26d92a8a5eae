// How a Cycle joins walls to their jackets, and gives chambers their films. A jacket takes heat
// from a wall that may lie downstream of it, so each goes by the other's last pass.
#include "core/sizing/cycle.h"

namespace hardstart {

std::vector<int> Cycle::touching(int stage, const FeedGraph::Test &test) const
{
    std::vector<int> found;
    for (const int part : m_plan.touching[m_graph.stages[stage].part]) {
        if (const int other = m_graph.stageOf(part); other >= 0 && test(m_graph.stages[other]))
            found.push_back(other);
    }
    return found;
}

std::vector<int> Cycle::wallsCooledBy(int jacket) const
{
    std::vector<int> walls =
        touching(jacket, playing(FeedRole::Burner, FeedRole::Reactor, FeedRole::Nozzle));
    std::erase_if(walls, [this](int wall) { return !m_points[wall].sizing; });
    return walls;
}

int Cycle::chamberOn(int nozzle) const
{
    for (const int chamber : touching(nozzle, playing(FeedRole::Burner))) {
        const Capabilities &can = partOf(chamber).type->capabilities;
        const std::vector<std::vector<int>> &junctions = m_plan.layout.portJunctions;
        if (can.burner.film && junctions[m_graph.stages[chamber].part][can.outlet] ==
                                   junctions[m_graph.stages[nozzle].part][0])
            return chamber;
    }
    return -1;
}

void Cycle::describeJacket(int index, Sizing &sizing) const
{
    constexpr double pumpedDrop = 0.35;  // of its pressure
    constexpr double pressedDrop = 0.15; // which a tank must be built to hold
    sizing.mostDrop =
        m_margin *
        (m_graph.nearestAbove(index, playing(FeedRole::Pump)).empty() ? pressedDrop : pumpedDrop);
    for (const int host : wallsCooledBy(index)) {
        if (const std::optional<Sizing> &wall = m_points[host].sizing)
            sizing.walls.push_back(wall->wall);
    }
    sizing.wantedHeat = heatWanted(index);
}

void Cycle::describeWall(int index, Sizing &sizing) const
{
    constexpr double coolestCore = 500; // K, below which a controller's target has not been set
    const Stage &stage = m_graph.stages[index];
    const int chamber = stage.isNozzle() ? chamberOn(index) : -1;
    const Point &point = m_points[index];
    sizing.film = std::max(point.film, point.automaticFilm);
    sizing.isFilmAutomatic = point.film <= point.automaticFilm;
    if (chamber >= 0) {
        if (const std::optional<Sizing> &above = m_points[chamber].sizing)
            sizing.film = above->film;
    }
    if (stage.role != FeedRole::Reactor) {
        sizing.wall.temperature = m_points[index].cooled.temperature;
    } else if (const int controller = controllerOf(index); controller >= 0) {
        const PartDesign &part = m_plan.design.parts[controller];
        const double target = part.tuning[part.type->capabilities.controller.target.index];
        sizing.wall.temperature = target > coolestCore ? target : 0;
    }
    for (const int jacket : touching(index, playing(FeedRole::Jacket))) {
        ++sizing.wall.jackets;
        const double wanted = heatWanted(jacket);
        if (wanted == 0)
            continue;
        sizing.wantedHeat += wanted;
        for (const int other : wallsCooledBy(jacket)) {
            const SteadyWall &cooled = m_points[other].cooled;
            sizing.wantedHeat -= other == index ? 0 : cooled.heat / std::max(1, cooled.jackets);
        }
    }
    sizing.wall.heat = m_points[index].cooled.heat;
}

/// W that a jacket must take, for its coolant to drive a turbine.
double Cycle::heatWanted(int jacket) const
{
    const std::optional<Sizing> &coolant = m_points[jacket].sizing;
    const std::vector<int> below = m_graph.nearestBelow(
        jacket, playing(FeedRole::Turbine, FeedRole::Burner, FeedRole::Reactor));
    const auto turbine = std::ranges::find(
        below, FeedRole::Turbine, [this](int stage) { return m_graph.stages[stage].role; });
    if (!coolant || turbine == below.end())
        return 0;
    const Parcel &cold = coolant->inlets[0].second;
    const FluidTable &fluids = m_catalogue.fluids;
    const double temperature = turbineTemperature(*turbine, &fluids[cold.dominant().fluid]);
    return fluids.enthalpy(cold, temperature, coolant->outletPressure) - cold.energy;
}

void Cycle::noteCooling(int jacket, const Sizing &sizing)
{
    const std::vector<int> hosts = wallsCooledBy(jacket);
    for (size_t wall = 0; wall < hosts.size(); ++wall) {
        SteadyWall &cooled = m_points[hosts[wall]].cooled;
        move(cooled.temperature, sizing.walls[wall].temperature);
        move(cooled.heat, sizing.walls[wall].heat);
        cooled = sizing.walls[wall];
    }
}

/// A chamber's film grows until neither it nor its throat is too hot.
void Cycle::adjustFilm(int chamber)
{
    constexpr double gain = 0.15;
    const auto strainOf = [this](int stage) {
        const std::optional<Sizing> &sizing = m_points[stage].sizing;
        return !sizing ? 0
                       : (sizing->wall.jackets > 0 ? m_points[stage].cooled : sizing->wall).strain;
    };
    double strain = strainOf(chamber);
    for (const int nozzle : touching(chamber, playing(FeedRole::Nozzle)))
        strain = std::max(strain, chamberOn(nozzle) == chamber ? strainOf(nozzle) : 0);
    double &film = m_points[chamber].film;
    move(film, std::clamp(film + gain * (strain - 1), 0.0, thickestFilm));

    // An automatic one adapts as the engine is throttled, so it is left to guard against boiling.
    Point &point = m_points[chamber];
    if (const std::optional<Sizing> &sizing = point.sizing) {
        const double wanted = automaticFilm(0, point.cooled.boilingRise / sizing->outletPressure);
        move(point.automaticFilm, wanted == 0 && point.automaticFilm < 1e-4
                                      ? 0
                                      : std::lerp(point.automaticFilm, wanted, gain));
    }
}

} // namespace hardstart
