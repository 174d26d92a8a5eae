#include "tests/support/water_network.h"

#include "core/circuit/disjoint_sets.h"

#include <QHash>
#include <QRandomGenerator>

#include <algorithm>

namespace hardstart::testing {
namespace {

/// The standard library's shuffle differs between implementations.
template <class Item>
void shuffle(std::vector<Item> &items, QRandomGenerator &random)
{
    for (int i = int(items.size()) - 1; i > 0; --i)
        std::swap(items[i], items[random.bounded(i + 1)]);
}

/// Grows the patch outward from one corner, and gives all the sides within it.
std::vector<WaterNetwork::Pipe> growHoneycomb(int count, std::vector<Corner> &corners)
{
    std::vector<WaterNetwork::Pipe> sides;
    corners = {Corner()};
    QHash<Corner, int> indexOf{{Corner(), 0}};
    for (int from = 0; from < std::ssize(corners); ++from) {
        for (const Tile tile : corners[from].tiles()) {
            const Corner next(tile, corners[from].indexIn(tile).value_or(0) + 1);
            if (!indexOf.contains(next) && std::ssize(corners) < count) {
                indexOf.insert(next, static_cast<int>(corners.size()));
                corners.push_back(next);
            }
            if (const int to = indexOf.value(next, -1); to > from)
                sides.push_back({from, to});
        }
    }
    return sides;
}

void tune(PartDesign &part, const QString &name, const QString &value)
{
    const int index = part.type->tunableIndex(name);
    part.tuning.at(index) = part.type->tunables.at(index).parse(value);
}

/// Outside the patch, so that only its liquid port touches a pipe.
PartDesign tankAt(Corner corner, const std::vector<Corner> &corners, const ShipDesign &design,
                  const PartType &type)
{
    for (const Tile tile : corner.tiles()) {
        for (int turn = 0; turn < 6; ++turn) {
            PartDesign tank = design.newPart(type, {tile, turn});
            const auto isOnTile = [tile](const PartDesign &part) {
                return part.placement.at == tile;
            };
            if (tank.portCorner(type.portIndex(u"liquid")) == corner &&
                std::ranges::count(corners, tank.portCorner(type.portIndex(u"gas"))) == 0 &&
                std::ranges::none_of(design.parts, isOnTile))
                return tank;
        }
    }
    throw std::logic_error("the network has no room for its tank");
}

} // namespace

WaterNetwork::WaterNetwork(Shape shape, int cornerCount, int supplyCount, quint32 seed)
    : tankCorner(cornerCount - 1)
{
    constexpr std::array bores{0.01, 0.015, 0.02, 0.03, 0.05};
    QRandomGenerator random(seed);
    std::vector<Pipe> sides = growHoneycomb(cornerCount, corners);
    shuffle(sides, random);

    circuit::DisjointSets joined(cornerCount);
    std::vector<Pipe> spare;
    for (Pipe &side : sides) {
        side.bore = bores[random.bounded(static_cast<int>(bores.size()))];
        (joined.join(side.from, side.to) ? pipes : spare).push_back(side);
    }
    shuffle(spare, random);
    if (shape == Shape::ShipLike)
        spare.resize(std::min<size_t>(spare.size(), cornerCount / 20));
    pipes.insert(pipes.end(), spare.begin(), spare.end());
    std::ranges::sort(pipes, {}, [](const Pipe &pipe) { return std::pair(pipe.from, pipe.to); });

    // A supply's port is corner 0 of its tile.
    std::vector<int> sites;
    for (int corner = 0; corner < tankCorner; ++corner) {
        if (corners[corner].index() == 0 && !corners[tankCorner].indexIn(corners[corner].tile()))
            sites.push_back(corner);
    }
    shuffle(sites, random);
    for (int i = 0; i < supplyCount; ++i)
        supplies.push_back({sites.at(i), 3e5 + random.bounded(3e5)});
}

ShipDesign WaterNetwork::design(const Catalogue &catalogue) const
{
    ShipDesign design;
    for (const Supply &supply : supplies) {
        PartDesign part =
            design.newPart(catalogue.partType("supply"), {corners[supply.corner].tile()});
        tune(part, "fluid", "water");
        part.tuning.at(part.type->tunableIndex(u"pressure_pa")) = supply.pressure;
        design.parts.push_back(part);
    }
    PartDesign tank = tankAt(corners[tankCorner], corners, design, catalogue.partType("tank"));
    tune(tank, "volume_m3", "0.2 m3");
    tune(tank, "liquid", "water");
    tune(tank, "fill", "70 %");
    tune(tank, "gas", "nitrogen");
    tune(tank, "pressure_pa", "9 bar");
    design.parts.push_back(tank);

    for (const Pipe &pipe : pipes) {
        PipeDesign laid =
            design.newPipe(catalogue.pipeKinds.front(), {corners[pipe.from], corners[pipe.to]});
        laid.bore = pipe.bore;
        laid.roughness = roughness;
        laid.liquid = catalogue.fluids.find("water");
        design.pipes.push_back(laid);
    }
    return design;
}

ShipDesign WaterNetwork::dryDesign(const Catalogue &catalogue, const QString &fluid) const
{
    ShipDesign dry = design(catalogue);
    for (PipeDesign &pipe : dry.pipes)
        pipe.liquid = noFluid;
    for (PartDesign &part : dry.parts) {
        if (part.type->capabilities.supply)
            tune(part, "fluid", fluid);
        else if (fluid != "water")
            tune(part, "fill", "0 %");
    }
    return dry;
}

GameState WaterNetwork::game(const std::shared_ptr<const Catalogue> &catalogue) const
{
    return GameState::withShip(catalogue, design(*catalogue), Surroundings::TestStand);
}

} // namespace hardstart::testing
