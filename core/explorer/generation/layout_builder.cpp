#include "core/explorer/generation/layout_builder.h"

#include "core/base/names.h"
#include "core/explorer/attachment.h"
#include "core/ship/router.h"

#include <QCoreApplication>

namespace hardstart::explorer {
namespace {

struct LayoutBuilderText {
    Q_DECLARE_TR_FUNCTIONS(LayoutBuilder)
};

/// Tiles by their distance from one, nearest first.
std::vector<Tile> spiral(Tile centre, int rings)
{
    std::vector<Tile> tiles{centre};
    for (int ring = 1; ring <= rings; ++ring) {
        Tile tile = centre;
        for (int step = 0; step < ring; ++step)
            tile = tile.neighbour(4);
        for (int step = 0; step < 6 * ring; ++step)
            tiles.push_back(tile = tile.neighbour(step / ring));
    }
    return tiles;
}

int tunableIn(const PartDesign &part, const QString &name)
{
    return findNamed(part.type->tunables, name, LayoutBuilderText::tr("tunable"));
}

/// Thrusters go to these in turn: the first six can push and turn every way.
struct Station {
    bool left = false;
    bool top = false;
    bool inward = false;
};
constexpr std::array<Station, 8> stations{{{true, true, true},
                                           {false, true, true},
                                           {true, false, true},
                                           {false, false, true},
                                           {true, false, false},
                                           {false, false, false},
                                           {true, true, false},
                                           {false, true, false}}};

void putThrusters(LayoutBuilder &builder, const std::vector<PartDesign> &thrusters, Dice &dice)
{
    const auto [low, high] = builder.bounds();
    const double arm = std::max({-low.x, high.x, 1.2}) + 0.75 * (1 + dice.below(2));
    const double top = high.y - dice.within({0, 1.5});
    const double bottom = low.y + dice.within({0.5, 2});
    for (size_t i = 0; i < thrusters.size(); ++i) {
        const Station station = stations[i % stations.size()];
        PartDesign part = thrusters[i];
        const int turn = station.inward ? (station.top ? 1 : 2) : (station.top ? 3 : 0);
        part.placement = {.turn = wrapSixths(station.left ? -turn : turn),
                          .mirrored = station.left};
        const double inset = station.inward ? 2 * hexHeight : 0;
        builder.put(part, {station.left ? -arm : arm, station.top ? top - inset : bottom + inset});
    }
}

void plumbSteering(LayoutBuilder &builder, const std::vector<PartDesign> &steering,
                   const PartDesign &regulator)
{
    const Corner supply = builder.port(regulator.id, "outlet");
    std::array<std::multimap<double, Corner>, 2> sides; // from the top down
    for (const PartDesign &part : steering) {
        if (part.type->capabilities.tank) {
            builder.join(builder.port(part.id, "gas"), builder.port(regulator.id, "inlet"), 0.008,
                         tuned(part, "pressure_pa"));
        } else if (part.id != regulator.id && part.type->capabilities.inlet >= 0) {
            const Corner inlet = builder.port(part.id, "inlet");
            sides[inlet.position().x < 0 ? 0 : 1].emplace(-inlet.position().y, inlet);
        }
    }
    for (const auto &side : sides) {
        Corner from = supply;
        for (const Corner inlet : side | std::views::values)
            builder.join(std::exchange(from, inlet), inlet, 0.016,
                         1.5 * tuned(regulator, "set_pressure_pa"));
    }
}

std::optional<ShipDesign> tryOutfit(const ShipDesign &drive, const std::vector<PartDesign> &gear,
                                    const Catalogue &catalogue, Dice &dice)
{
    LayoutBuilder builder(drive, catalogue, dice);
    const auto [low, high] = builder.bounds();
    std::vector<PartDesign> steering;
    std::vector<PartDesign> thrusters;
    const PartDesign *regulator = nullptr;
    double side = dice.chance(0.5) ? 1 : -1;
    for (const PartDesign &part : gear) {
        const bool steers = part.tags.contains(steeringTag);
        if (steers)
            steering.push_back(part);
        if (steers && part.type->capabilities.setPressure)
            regulator = &part;
        if (steers && part.type->role == Role::Thruster) {
            thrusters.push_back(part);
        } else if (part.type->capabilities.tank) { // heavy, so on the line of thrust
            builder.put(part, {0, builder.bounds().second.y + hexHeight});
        } else {
            side = -side;
            builder.scatter(part, {side * 1.5, high.y - dice.share() * (high.y - low.y) / 3});
        }
    }
    putThrusters(builder, thrusters, dice);
    if (regulator)
        plumbSteering(builder, steering, *regulator);
    return builder.finish();
}

} // namespace

LayoutBuilder::LayoutBuilder(ShipDesign design, const Catalogue &catalogue, Dice &dice)
    : m_design(std::move(design)), m_map(m_design), m_catalogue(catalogue), m_dice(dice)
{
}

std::pair<Vec2, Vec2> LayoutBuilder::bounds() const
{
    Vec2 low;
    Vec2 high;
    for (const PartDesign &part : m_design.parts) {
        for (const Tile tile : part.tiles()) {
            const Vec2 at = tile.centre();
            low = {std::min(low.x, at.x), std::min(low.y, at.y)};
            high = {std::max(high.x, at.x), std::max(high.y, at.y)};
        }
    }
    return {low, high};
}

bool LayoutBuilder::hasRoom(const PartDesign &part) const
{
    for (const Tile tile : part.tiles()) {
        for (int side = 0; side < 6; ++side) {
            if (m_map.partAt(tile.neighbour(side)) >= 0 || !m_map.isFree({tile, side}))
                return false;
        }
    }
    return m_map.obstacle(part).isEmpty();
}

void LayoutBuilder::put(PartDesign part, Vec2 goal)
{
    part.order = m_design.parts.empty() ? 0 : m_design.parts.back().order + 1;
    std::multimap<double, Tile> tiles;
    for (const Tile tile : spiral(Tile::at(goal), 12)) {
        // It would sooner move fore or aft than sideways, which keeps a ship balanced.
        const Vec2 offset = tile.centre() - goal;
        tiles.emplace(Vec2{2.5 * offset.x, offset.y}.length(), tile);
    }
    for (const Tile tile : tiles | std::views::values) {
        part.placement.at = tile;
        if (hasRoom(part))
            break;
    }
    m_map.addPart(part);
    m_design.parts.push_back(std::move(part));
}

void LayoutBuilder::scatter(PartDesign part, Vec2 goal)
{
    part.placement = {.turn = part.type->ports.empty() ? 0 : m_dice.below(6)};
    put(std::move(part), goal);
}

Corner LayoutBuilder::port(const QString &part, const QString &name) const
{
    const PartDesign &found = m_design.parts.at(m_map.partIndex(part));
    return found.portCorner(findNamed(found.type->ports, name, LayoutBuilderText::tr("port")));
}

void LayoutBuilder::join(Corner from, Corner to, double bore, double rating)
{
    PipeDesign &pipe =
        m_wanted.emplace_back(m_design.newPipe(m_catalogue.pipeKinds.front(), {from, to}));
    pipe.bore = bore;
    pipe.rating = rating;
}

std::optional<ShipDesign> LayoutBuilder::finish()
{
    for (PipeDesign &pipe : m_wanted) {
        pipe.id = m_design.pipes.empty() ? 0 : m_design.pipes.back().id + 1;
        pipe.path = route(m_map, pipe.path.front(), pipe.path.back());
        if (pipe.path.empty())
            return {};
        m_map.addPipe(pipe.path);
        m_design.pipes.push_back(pipe);
    }
    return m_design;
}

PartDesign madePart(const Catalogue &catalogue, const QString &type, const QString &id,
                    const QMap<QString, double> &values, const QMap<QString, QString> &choices)
{
    PartDesign part{.id = id, .type = &catalogue.partType(type)};
    part.tuning = part.type->initialTuning();
    for (const auto &[name, value] : values.asKeyValueRange())
        tune(part, name, value);
    for (const auto &[name, choice] : choices.asKeyValueRange())
        tune(part, name, part.type->tunables[tunableIn(part, name)].parse(choice));
    return part;
}

void tune(PartDesign &part, const QString &tunable, double value)
{
    const int index = tunableIn(part, tunable);
    const TunableSpec &spec = part.type->tunables[index];
    part.tuning[index] = std::clamp(value, spec.minimum, spec.maximum);
}

double tuned(const PartDesign &part, const QString &tunable)
{
    return part.tuning[tunableIn(part, tunable)];
}

QString portName(const ShipDesign &design, const HexMap &map, Corner corner)
{
    const QList<HexMap::Port> ports = map.portsAt(corner);
    if (ports.isEmpty())
        return {};
    const PartDesign &part = design.parts[ports.front().part];
    return part.id + '.' + part.type->ports[ports.front().port].name;
}

ShipDesign withFeedsCut(ShipDesign design)
{
    QSet<Corner> ports;
    for (const PartDesign &part : design.parts) {
        for (int port = 0; part.type->capabilities.tank && port < std::ssize(part.type->ports);
             ++port)
            ports.insert(part.portCorner(port));
    }
    std::erase_if(design.pipes, [&](const PipeDesign &pipe) {
        return ports.contains(pipe.path.front()) || ports.contains(pipe.path.back());
    });
    return design;
}

ShipDesign outfitted(const ShipDesign &drive, const std::vector<PartDesign> &gear,
                     const Catalogue &catalogue, Dice &dice)
{
    for (int attempt = 0; attempt < 50; ++attempt) {
        if (std::optional<ShipDesign> design = tryOutfit(drive, gear, catalogue, dice))
            return braced(*std::move(design));
    }
    throw InputError(LayoutBuilderText::tr("No way was found to lay the ship out"));
}

ShipDesign driveOf(const ShipDesign &ship)
{
    ShipDesign drive = ship;
    QSet<Corner> foreign;
    std::erase_if(drive.parts, [&](const PartDesign &part) {
        const bool isForeign = !part.tags.contains(driveTag);
        for (int port = 0; isForeign && port < std::ssize(part.type->ports); ++port)
            foreign.insert(part.portCorner(port));
        return isForeign;
    });
    std::erase_if(drive.pipes, [&](const PipeDesign &pipe) {
        return foreign.contains(pipe.path.front()) || foreign.contains(pipe.path.back());
    });
    drive.hull.clear();
    drive.notes.clear();
    return drive;
}

} // namespace hardstart::explorer
