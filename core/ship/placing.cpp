#include "core/ship/placing.h"

#include "core/base/input_error.h"
#include "core/base/names.h"
#include "core/ship/router.h"

#include <QSet>

namespace hardstart {
namespace {

/// A pipe is cut into legs wherever it meets a port or another pipe. Only the ends of a leg
/// matter to the plumbing, so a leg in trouble can be routed again between them.
class Refitter
{
    Q_DECLARE_TR_FUNCTIONS(Refitter)

public:
    Refitter(const ShipPlan &plan, std::vector<PartDesign> parts, const Placement &motion)
        : m_plan(plan), m_parts(std::move(parts)), m_motion(motion)
    {
    }
    /// For a part that takes the place of another. `newPorts` is by the old part's corners.
    Refitter(const ShipPlan &plan, const PartDesign &part, QHash<Corner, Corner> newPorts)
        : m_plan(plan), m_parts{part}, m_newPorts(std::move(newPorts))
    {
    }

    Edit edit()
    {
        mapParts();
        cutLegs();
        layLegs();
        return joinLegs();
    }

private:
    enum class Fate { Stays, Carried, Routed };

    struct Leg {
        int pipe = 0;
        std::vector<Corner> path;
        Fate fate = Fate::Stays;
    };

    void mapParts();
    bool isCarriedPort(Corner corner) const;
    QSet<int> carriedPipes() const;
    void cutLegs();
    bool isObstructed(const Leg &leg) const;
    void layLegs();
    Edit joinLegs() const;

    const ShipPlan &m_plan;
    std::vector<PartDesign> m_parts;
    Placement m_motion;
    QHash<Corner, Corner> m_newPorts; // in place of a motion
    QSet<int> m_moved;                // part indices in the old plan
    QSet<Corner> m_claimed;           // where ports with pipes have moved to
    HexMap m_map;
    std::vector<Leg> m_legs;
};

void Refitter::mapParts()
{
    for (const PartDesign &part : m_parts)
        m_moved.insert(m_plan.map.partIndex(part.id));
    for (int index = 0; index < std::ssize(m_plan.design.parts); ++index) {
        if (!m_moved.contains(index))
            m_map.addPart(m_plan.design.parts[index]);
    }
    for (const PartDesign &part : m_parts) {
        if (const QString obstacle = m_map.obstacle(part); !obstacle.isEmpty())
            throw InputError(obstacle);
        m_map.addPart(part);
    }
}

bool Refitter::isCarriedPort(Corner corner) const
{
    const QList<HexMap::Port> ports = m_plan.map.portsAt(corner);
    return !ports.isEmpty() && std::ranges::all_of(ports, [this](HexMap::Port port) {
        return m_moved.contains(port.part);
    });
}

/// The networks of pipe whose ports are all on moved parts.
QSet<int> Refitter::carriedPipes() const
{
    QSet<int> carried;
    QSet<int> seen;
    for (int first = 0; first < std::ssize(m_plan.design.pipes); ++first) {
        if (seen.contains(first))
            continue;
        seen.insert(first);
        QList<int> network{first};
        bool pulled = false;
        bool held = false;
        for (qsizetype next = 0; next < network.size(); ++next) {
            for (const Corner corner : m_plan.design.pipes[network[next]].path) {
                if (!m_plan.map.portsAt(corner).isEmpty()) {
                    (isCarriedPort(corner) ? pulled : held) = true;
                    continue;
                }
                for (const int pipe : m_plan.map.pipesAt(corner)) {
                    if (!seen.contains(pipe))
                        network << *seen.insert(pipe);
                }
            }
        }
        if (pulled && !held)
            carried.unite({network.begin(), network.end()});
    }
    return carried;
}

void Refitter::cutLegs()
{
    const QSet<int> carried = m_newPorts.isEmpty() ? carriedPipes() : QSet<int>();
    for (int pipe = 0; pipe < std::ssize(m_plan.design.pipes); ++pipe) {
        const std::vector<Corner> &path = m_plan.design.pipes[pipe].path;
        auto start = path.begin();
        for (auto end = start + 1; end != path.end(); ++end) {
            if (end + 1 != path.end() && m_plan.map.portsAt(*end).isEmpty() &&
                m_plan.map.pipesAt(*end).size() < 2)
                continue;
            Leg leg{pipe, {start, end + 1}, carried.contains(pipe) ? Fate::Carried : Fate::Stays};
            for (Corner &corner : leg.path) {
                const bool atPort = isCarriedPort(corner);
                if (!atPort && leg.fate != Fate::Carried)
                    continue;
                const Corner was =
                    std::exchange(corner, m_newPorts.value(corner, m_motion.map(corner)));
                if (atPort)
                    m_claimed.insert(corner);
                if (leg.fate == Fate::Stays && corner != was)
                    leg.fate = Fate::Routed;
            }
            m_legs.push_back(std::move(leg));
            start = end;
        }
    }
}

bool Refitter::isObstructed(const Leg &leg) const
{
    for (size_t index = 1; index < leg.path.size(); ++index) {
        const Corner corner = leg.path[index];
        const std::optional<Edge> edge = Edge::between(leg.path[index - 1], corner);
        const std::optional<Tile> crossed = edge ? edge->crossedTile() : std::nullopt;
        if (crossed && m_map.partAt(*crossed) >= 0)
            return true;
        const bool taken =
            leg.fate == Fate::Carried ? !m_map.isFree(corner) : m_claimed.contains(corner);
        if (taken && index + 1 < leg.path.size())
            return true;
    }
    return false;
}

void Refitter::layLegs()
{
    for (const Leg &leg : m_legs) {
        m_map.reserve(leg.path.front());
        m_map.reserve(leg.path.back());
    }
    for (const Fate fate : {Fate::Stays, Fate::Carried, Fate::Routed}) {
        for (Leg &leg : m_legs) {
            if (leg.fate != fate)
                continue;
            if (fate != Fate::Routed && isObstructed(leg)) {
                leg.fate = Fate::Routed;
                continue;
            }
            if (fate == Fate::Routed && leg.path.front() == leg.path.back()) {
                leg.path.resize(1);
                continue;
            }
            if (fate == Fate::Routed)
                leg.path = route(m_map, leg.path.front(), leg.path.back());
            if (leg.path.empty())
                throw InputError(tr("A pipe would have no way through"));
            m_map.addPipe(leg.path);
        }
    }
}

Edit Refitter::joinLegs() const
{
    Edit result{.putParts = m_parts};
    for (auto leg = m_legs.begin(); leg != m_legs.end();) {
        const int index = leg->pipe;
        PipeDesign pipe = m_plan.design.pipes[index];
        pipe.path = {leg->path.front()};
        for (; leg != m_legs.end() && leg->pipe == index; ++leg)
            pipe.path.insert(pipe.path.end(), leg->path.begin() + 1, leg->path.end());
        // Two ports that have come to touch need no pipe.
        if (pipe.path.size() < 2)
            result.removePipes.push_back(pipe.id);
        else if (pipe != m_plan.design.pipes[index])
            result.putPipes.push_back(std::move(pipe));
    }
    return result;
}

/// Notes on moved parts go with them, unless that would put two on one tile.
Notes notesAfter(const ShipPlan &plan, const QStringList &parts, const Placement &motion)
{
    Notes notes;
    for (const auto &[tile, text] : plan.design.notes) {
        const int part = plan.map.partAt(tile);
        const bool carried = part >= 0 && parts.contains(plan.design.parts[part].id);
        notes.emplace(carried ? motion.map(tile) : tile, text);
    }
    return notes.size() == plan.design.notes.size() ? notes : plan.design.notes;
}

/// The port of a new type that does the job of an old one's: that of the same name, or else the
/// one in the same place among as many. -1 if there is none.
int matchingPort(const PartType &from, int port, const PartType &to)
{
    const int named = to.portIndex(from.ports[port].name);
    return named < 0 && from.ports.size() == to.ports.size() ? port : named;
}

void inheritSettings(PartDesign &part, const PartDesign &old)
{
    for (size_t index = 0; index < part.tuning.size(); ++index) {
        const TunableSpec &spec = part.type->tunables[index];
        const int was = old.type->tunableIndex(spec.name);
        if (was < 0 || old.type->tunables[was].kind != spec.kind)
            continue;
        const double value = old.tuning[was];
        if (spec.kind != TunableSpec::Kind::Choice) {
            part.tuning[index] =
                spec.automatic && value == 0 ? 0 : std::clamp(value, spec.minimum, spec.maximum);
            continue;
        }
        const QString &choice = old.type->tunables[was].choices[static_cast<size_t>(value)].name;
        if (const int same = indexOfName(choice, namesOf(spec.choices)); same >= 0)
            part.tuning[index] = same;
    }
}

/// Puts a part in the place of the one with its index, and takes that one's pipes to its own ports.
Edit exchanging(const ShipPlan &plan, int index, const PartDesign &part)
{
    const PartDesign &old = plan.design.parts[index];
    const PartType &type = *part.type;
    QHash<Corner, Corner> newPorts;
    for (int port = 0; port < std::ssize(old.type->ports); ++port) {
        if (const int match = matchingPort(*old.type, port, type); match >= 0)
            newPorts.insert(old.portCorner(port), part.portCorner(match));
    }
    Edit edit = Refitter(plan, part, newPorts).edit();

    // A port that met another with no pipe between them needs one, if it has moved.
    ShipDesign design = edited(plan.design, edit);
    for (int port = 0; port < std::ssize(old.type->ports); ++port) {
        const Corner was = old.portCorner(port);
        if (newPorts.value(was, was) == was || plan.map.portsAt(was).size() < 2)
            continue;
        const std::vector<Corner> path = route(HexMap(design), newPorts[was], was);
        if (path.empty())
            throw InputError(Refitter::tr("A pipe would have no way through"));
        design.pipes.push_back(design.newPipe(*plan.usualPipe, path));
    }
    for (QStringList &shaft : design.shafts) {
        if (!type.onShaft)
            shaft.removeAll(old.id);
    }
    return difference(plan.design, design);
}

void setShape(PartDesign &tank, const Barrel &shape)
{
    const Capabilities::Tank &can = tank.type->capabilities.tank;
    tank.tuning[can.length.index] = shape.length;
    tank.tuning[can.width.index] = shape.width;
    tank.tuning[can.volume.index] = shape.volume();
}

/// With all that lies above a tank moved up by some tiles.
ShipDesign liftedAbove(const ShipPlan &plan, const PartDesign &tank, int tiles)
{
    const double top =
        std::ranges::max(tank.tiles(), {}, [](Tile tile) { return tile.centre().y; }).centre().y;
    if (tiles == 0)
        return plan.design;
    QStringList above;
    for (const PartDesign &part : plan.design.parts) {
        if (part.centre().y > top)
            above << part.id;
    }
    ShipDesign design = edited(plan.design, moving(plan, above, {{0, tiles}}));
    for (const Tile tile : std::exchange(design.hull, {}))
        design.hull.insert(tile.centre().y > top ? tile + Tile{0, tiles} : tile);
    return design;
}

} // namespace

Edit replacing(const ShipPlan &plan, int index, const PartType &type, const Placement &placement)
{
    const PartDesign &old = plan.design.parts[index];
    PartDesign part{old.id, old.order, &type, placement, type.placedTuning(), {}, old.tags};
    inheritSettings(part, old);
    return exchanging(plan, index, part);
}

Edit replacingWithBarrel(const ShipPlan &plan, int index, const PartType &type,
                         const Catalogue &catalogue)
{
    constexpr int slenderest = 5; // tiles of length for each of width
    const PartDesign &old = plan.design.parts[index];
    PartDesign part{old.id, old.order, &type, {old.placement.at}, type.placedTuning(),
                    {},     old.tags};
    inheritSettings(part, old);
    const double volume = part.tuning[type.capabilities.tank.volume.index];
    Barrel shape{2, -1};
    do {
        setShape(part, {2, shape.width + 2});
        shape = shapeToHold(part, volume);
    } while (shape.length > slenderest * shape.width && shape.width < 9);
    setShape(part, shape);
    const std::vector<Tile> was = old.tiles();
    const auto [foot, head] =
        std::ranges::minmax(was, {}, [](Tile tile) { return tile.centre().y; });
    part.placement.at = foot - shape.foot();
    const int growth = std::max(0, shape.length - (head.r - foot.r + 1));
    const ShipPlan lifted(liftedAbove(plan, old, growth), catalogue);
    return difference(plan.design, edited(lifted.design, exchanging(lifted, index, part)));
}

Barrel shapeToHold(const PartDesign &tank, double volume)
{
    const Capabilities::Tank &can = tank.type->capabilities.tank;
    const double longest = tank.type->tunables[can.length.index].maximum;
    const double widest = tank.type->tunables[can.width.index].maximum;
    Barrel shape = tank.barrel().value_or(Barrel());
    while (shape.volume() < volume && shape.length < longest)
        ++shape.length;
    while (shape.volume() < volume && shape.width < widest)
        ++shape.width;
    return shape;
}

Edit stretching(const ShipPlan &plan, int index, const Barrel &shape, const Catalogue &catalogue)
{
    const PartDesign &old = plan.design.parts[index];
    const Barrel was = old.barrel().value_or(shape);
    const auto shifted = [&](Tile by) {
        PartDesign part = old;
        setShape(part, shape);
        part.placement.at = old.placement.map(by);
        return part;
    };
    const PartDesign onItsFoot = shifted(was.foot() - shape.foot());
    for (const PartDesign &part : {onItsFoot, shifted({}), shifted(was.head() - shape.head())}) {
        const auto isTaken = [&](Tile tile) {
            return plan.map.partAt(tile) >= 0 && plan.map.partAt(tile) != index;
        };
        if (std::ranges::none_of(part.tiles(), isTaken))
            return exchanging(plan, index, part);
    }
    if (old.placement.turn != 0 || shape.length <= was.length)
        return exchanging(plan, index, onItsFoot); // which says what is in the way
    const ShipPlan lifted(liftedAbove(plan, old, shape.length - was.length), catalogue);
    return difference(plan.design, edited(lifted.design, exchanging(lifted, index, onItsFoot)));
}

Edit placing(const ShipPlan &plan, const PartDesign &part)
{
    return Refitter(plan, std::vector{part}, Placement()).edit();
}

Edit moving(const ShipPlan &plan, const QStringList &parts, const Placement &motion)
{
    std::vector<PartDesign> moved;
    for (const QString &id : parts) {
        moved.push_back(plan.design.parts[plan.map.partIndex(id)]);
        moved.back().placement = motion.map(moved.back().placement);
    }
    Edit edit = Refitter(plan, std::move(moved), motion).edit();
    edit.notes = notesAfter(plan, parts, motion);
    return edit;
}

Placement turnAbout(Tile pivot, int sixths)
{
    return {pivot - pivot.turned(sixths), wrapSixths(sixths)};
}

Placement mirrorAbout(Tile pivot)
{
    return {pivot - pivot.mirrored(), 0, true};
}

} // namespace hardstart
