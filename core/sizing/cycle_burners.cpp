// How a Cycle mixes its burners.
#include "core/base/names.h"
#include "core/fluids/combustion.h"
#include "core/sizing/cycle.h"

namespace hardstart {
namespace {

double oxidiserShareOf(const FluidTable &fluids, const Parcel &parcel)
{
    const Propellants found(fluids, parcel, Propellants::Among::All);
    const double both = found.oxidiserMass + found.fuelMass;
    return both > 0 ? found.oxidiserMass / both : 0;
}

} // namespace

double Cycle::turbineTemperature(int turbine, const Substance *coolant) const
{
    constexpr double hotGas = 900;        // K, which uncooled blades stand
    constexpr double warmest = 600;       // K, well below a cooled wall
    constexpr double aboveCritical = 200; // K; any warmer, and the wall is slow to heat
    constexpr double spare = 350;         // K by which it could run hotter than is usual
    if (const double aim = m_points[turbine].aim.temperature; aim > 0)
        return aim;
    return (coolant ? std::min(warmest, coolant->criticalTemperature + aboveCritical) : hotGas) +
           (1 - m_margin) * spare;
}

/// A burner for a turbine is mixed for its temperature, and any other for the nozzle's ratio.
void Cycle::adjustBurner(int index)
{
    constexpr Range shares{0.002, 0.998};
    const Stage &stage = m_graph.stages[index];
    Point &point = m_points[index];
    const FluidTable &fluids = m_catalogue.fluids;
    const std::array kilograms{m_streams[stage.inlets[0]].kilogram(),
                               m_streams[stage.inlets[1]].kilogram()};
    Parcel both = kilograms[0];
    both.add(kilograms[1]);
    const Propellants found(fluids, both, Propellants::Among::All);
    if (found.ratio() == 0 || !fluids.reaction(found.oxidiser, found.fuel)) {
        throw OutOfReach{tr("%1 is fed %2 and %3, which do not burn together.")
                             .arg(inQuotes(partOf(index).id), fluids.label(kilograms[0].dominant()),
                                  fluids.label(kilograms[1].dominant()))};
    }
    double share = 0;
    if (m_graph.turbinesDrivenBy(index).empty()) {
        const int nozzle =
            m_graph
                .nearestBelow(
                    index, [](const Stage &each) { return each.isNozzle() && !each.isOverboard; })
                .at(0);
        const double ratio = m_points[nozzle].aim.ratio;
        const double first = oxidiserShareOf(fluids, kilograms[0]);
        const double second = oxidiserShareOf(fluids, kilograms[1]);
        share =
            first == second ? point.secondShare : (ratio / (1 + ratio) - first) / (second - first);
    } else {
        share = shareForTemperature(index, kilograms);
    }
    move(point.secondShare, std::clamp(share, shares.least, shares.most));
}

/// The gas is cooled with fuel, unless the main chamber takes it in as its oxidiser.
double Cycle::shareForTemperature(int index, const std::array<Parcel, 2> &kilograms)
{
    constexpr int halvings = 24;
    constexpr double leastBurnt = 0.3; // of the mass, to keep a flame
    const FluidTable &fluids = m_catalogue.fluids;
    Point &point = m_points[index];
    const auto holdsOxidiser = [&](int source) {
        return fluids.isOxidiser(sourceKilogram(source).dominant().fluid);
    };
    bool isLean = false;
    for (const int chamber : m_graph.nearestBelow(index, playing(FeedRole::Burner))) {
        const std::vector<int> &inlets = m_graph.stages[chamber].inlets;
        if (inlets.size() < 2)
            continue;
        const int own =
            std::ranges::count(m_graph.nearestInto(inlets[1], playing(FeedRole::Burner)), index) > 0
                ? 1
                : 0;
        const std::vector<int> others = m_graph.nearestInto(inlets[1 - own], &Stage::isSource);
        isLean = std::ranges::none_of(others, holdsOxidiser) ||
                 (own == 1 && !std::ranges::all_of(others, holdsOxidiser));
    }
    const bool secondIsLeaner =
        oxidiserShareOf(fluids, kilograms[1]) > oxidiserShareOf(fluids, kilograms[0]);
    point.diluent = isLean == secondIsLeaner ? 1 : 0;

    const double wanted = turbineTemperature(m_graph.turbinesDrivenBy(index).at(0), nullptr) /
                          (point.sizing ? point.sizing->flameShare : 1);
    const double pressure = m_needs[m_graph.stages[index].outlet];
    const auto isHotEnough = [&](double heating) {
        Parcel gas = kilograms.at(point.diluent).scaled(1 - heating);
        gas.add(kilograms.at(1 - point.diluent).scaled(heating));
        gas = burnt(fluids, gas);
        return fluids.state(gas, pressure).temperature >= wanted &&
               productsIn(fluids, gas, pressure).mass >= leastBurnt;
    };
    // The first share that is hot enough, coming from the cool side.
    double cool = 0;
    double hot = 0.01;
    while (hot < 1 && !isHotEnough(hot)) {
        cool = hot;
        hot = std::min(1.0, hot * 1.5);
    }
    for (int halving = 0; halving < halvings; ++halving) {
        const double middle = (cool + hot) / 2;
        (isHotEnough(middle) ? hot : cool) = middle;
    }
    return point.diluent == 0 ? hot : 1 - hot;
}

} // namespace hardstart
