#include "core/world/splitting.h"

#include "core/piloting/controls.h"
#include "core/ship/rigging.h"
#include "core/storage/limits.h"
#include "core/world/refit.h"

#include <algorithm>

namespace hardstart {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Splitting)
};

using Tiles = std::set<Tile>;

/// The tiles that can be reached from some seeds, by steps that `holds` allows.
template <typename Holds>
Tiles flood(const Tiles &hull, std::vector<Tile> open, const Holds &holds)
{
    Tiles reached(open.begin(), open.end());
    while (!open.empty()) {
        const Tile tile = open.back();
        open.pop_back();
        for (int side = 0; side < 6; ++side) {
            const Tile next = tile.neighbour(side);
            if (hull.contains(next) && holds(tile, next) && reached.insert(next).second)
                open.push_back(next);
        }
    }
    return reached;
}

/// Whether a stretch of pipe rests on these tiles, and on no others of the hull.
bool restsOn(Corner from, Corner to, const Tiles &own, const Tiles &hull)
{
    return std::ranges::all_of(from.tiles(), [&](Tile tile) {
        return !to.indexIn(tile) || !hull.contains(tile) || own.contains(tile);
    });
}

ShipDesign pieceOf(const ShipPlan &plan, const Tiles &own)
{
    ShipDesign piece = plan.design;
    piece.hull = own;
    std::erase_if(piece.parts,
                  [&](const PartDesign &part) { return !own.contains(part.placement.at); });
    std::erase_if(piece.notes, [&](const auto &note) {
        return plan.hull.contains(note.first) && !own.contains(note.first);
    });

    int nextId = piece.pipes.empty() ? 0 : piece.pipes.back().id + 1;
    piece.pipes.clear();
    std::vector<PipeDesign> stubs;
    for (const PipeDesign &pipe : plan.design.pipes) {
        for (auto start = pipe.path.begin(); start != pipe.path.end();) {
            auto end = start + 1;
            while (end != pipe.path.end() && restsOn(*(end - 1), *end, own, plan.hull))
                ++end;
            if (start == pipe.path.begin() && end == pipe.path.end()) {
                piece.pipes.push_back(pipe);
            } else if (end - start > 1) {
                PipeDesign &stub = stubs.emplace_back(pipe);
                stub.id = nextId++;
                stub.path.assign(start, end);
                stub.liquid = noFluid; // it keeps what is in it, and gains nothing
            }
            start = end;
        }
    }
    piece.pipes.insert(piece.pipes.end(), stubs.begin(), stubs.end());
    return piece;
}

/// Makes a new ship, last in the world, of some of a ship's tiles.
void split(WorldState &world, int shipId, Tiles dropped)
{
    const Ship whole = world.ships[world.shipIndex(shipId)];
    for (const PartDesign &part : whole.design().parts) { // no part is cut in two
        const bool goes = dropped.contains(part.placement.at);
        for (const Tile tile : part.tiles()) {
            if (goes)
                dropped.insert(tile);
            else
                dropped.erase(tile);
        }
    }
    Tiles kept;
    std::ranges::set_difference(whole.plan->hull, dropped, std::inserter(kept, kept.end()));

    std::vector<double> cutShares(whole.lines.size(), -1); // by junction: that neither piece holds
    const auto build = [&](ShipDesign design, double cargo) {
        Ship laden = whole;
        laden.cargo = cargo;
        Refit built = refit(laden, std::move(design), *world.catalogue, {.keepsRatings = true});
        world.ledger.supply(built.added);
        for (size_t junction = 0; junction < cutShares.size(); ++junction) {
            if (const double left = built.left[junction].mass(); left > 0)
                cutShares[junction] += left / whole.lines[junction].mass();
        }
        RigidBody &body = built.ship.body;
        body.angularMomentum = body.spin * body.mass.inertia() + built.swirl;
        return std::move(built.ship);
    };
    Ship rest = build(pieceOf(*whole.plan, kept), whole.cargo);
    if (!rest.whole)
        rest.whole = whole.plan;

    ShipDesign design = pieceOf(*whole.plan, dropped);
    if (!whole.flight.debris)
        design.name = Text::tr("Piece of %1").arg(design.name);
    design.startSequence = design.stopSequence = {};
    Ship debris = build(std::move(design), 0);
    debris.id = std::ranges::max(world.ships, {}, &Ship::id).id + 1;
    debris.whole = nullptr;
    debris.sequence = {};
    debris.flight = {.debris = true,
                     .situation = whole.flight.situation,
                     .skinTemperature = whole.flight.skinTemperature,
                     .steering = {.active = true}}; // so that its steering is let go
    if (const Rigging::Control *main = debris.plan->rigging().mainControl()) {
        setLevel(debris, *main, 0, [&](ValueRef tunable, double value) {
            debris.parts[tunable.part].tuning[tunable.index] = value;
        });
    }

    const auto follow = [&](int &id, const QString &part) {
        if (id == shipId && debris.plan->map.partIndex(part) >= 0)
            id = debris.id;
    };
    for (Hose &hose : world.hoses) {
        follow(hose.from.ship, hose.from.part);
        follow(hose.to.ship, hose.to.part);
    }
    for (Berth &berth : world.berths) {
        follow(berth.ship, berth.port);
        follow(berth.otherShip, berth.otherPort);
    }
    world.ships[world.shipIndex(shipId)] = std::move(rest);
    world.ships.push_back(std::move(debris));
    for (size_t junction = 0; junction < cutShares.size(); ++junction) {
        const double share = std::max(0.0, cutShares[junction]);
        world.ledger.expel(
            {share * whole.lines[junction].mass(), share * whole.lines[junction].energy()});
    }
}

/// Empty if the cut does not free anything.
Tiles tilesBelow(const Ship &ship, int decoupler)
{
    const Placement &placement = ship.design().parts[decoupler].placement;
    const Vec2 up = placement.mapDirection({0, 1});
    const double halfSpan = ship.value(decoupler, u"span_m").value_or(0) / 2;
    const auto isBelow = [&](Tile tile) {
        return dot(tile.centre() - placement.at.centre(), up) < -hexHeight / 4;
    };
    const auto holds = [&](Tile one, Tile other) {
        const Vec2 middle = (one.centre() + other.centre()) / 2 - placement.at.centre();
        return isBelow(one) == isBelow(other) || std::abs(cross(middle, up)) > halfSpan;
    };
    const Tiles &hull = ship.plan->hull;
    std::vector<Tile> seeds;
    for (const Tile tile : hull) {
        for (int side = 0; side < 6 && isBelow(tile); ++side) {
            if (hull.contains(tile.neighbour(side)) && !holds(tile, tile.neighbour(side)))
                seeds.push_back(tile);
        }
    }
    const Tiles below = flood(hull, seeds, holds);
    return below.contains(placement.at) ? Tiles() : below;
}

bool fire(WorldState &world, size_t shipIndex, int decoupler)
{
    constexpr double partingSpeed = 1.5; // m/s
    Ship &ship = world.ships[shipIndex];
    const PartDesign part = ship.design().parts[decoupler];
    ship.setReading(decoupler, u"spent", 1);
    const Tiles below = tilesBelow(ship, decoupler);
    if (below.empty() || std::ssize(world.ships) >= limits::ships) {
        world.log(ship.id, part.id, Event::Kind::Warning,
                  Text::tr("Fired, but nothing came free. Its span must reach right across the "
                           "hull, with something below it."));
        return false;
    }
    const Vec2 point = ship.body.toSpace(part.placement.at.centre());
    const Vec2 up = part.placement.mapDirection({0, 1}).rotated(ship.body.heading);
    world.log(ship.id, part.id, Event::Kind::Notice, Text::tr("Stage dropped."));
    split(world, ship.id, below);

    RigidBody &upper = world.ships[shipIndex].body;
    RigidBody &lower = world.ships.back().body;
    if (lower.mass.mass > 0) {
        const double impulse =
            partingSpeed / (upper.mobility(point, up) + lower.mobility(point, up));
        upper.strike(up * impulse, point);
        lower.strike(-up * impulse, point);
    }
    return true;
}

} // namespace

bool fireDecouplers(WorldState &world)
{
    for (size_t index = 0; index < world.ships.size(); ++index) {
        const Ship &ship = world.ships[index];
        for (const int part : ship.plan->rigging().decouplers) {
            const bool isDue = ship.value(part, u"fired") > ship.value(part, u"spent");
            if (isDue && !ship.parts[part].broken && fire(world, index, part))
                return true; // any others go in the steps that follow
        }
    }
    return false;
}

bool shedWreckage(WorldState &world, int shipId)
{
    const Ship ship = world.ships[world.shipIndex(shipId)];
    Tiles torn;
    for (size_t part = 0; part < ship.parts.size(); ++part) {
        if (ship.parts[part].broken && !ship.parts[part].stores.empty())
            std::ranges::copy(ship.design().parts[part].tiles(), std::inserter(torn, torn.end()));
    }
    const auto always = [](Tile, Tile) { return true; };
    Tiles loose = flood(ship.plan->hull, {torn.begin(), torn.end()}, always);
    std::erase_if(loose, [&](Tile tile) { return torn.contains(tile); });

    std::vector<Tiles> pieces;
    while (!loose.empty()) {
        pieces.push_back(flood(loose, {*loose.begin()}, always));
        for (const Tile tile : pieces.back())
            loose.erase(tile);
    }
    if (pieces.size() < 2 || std::ssize(world.ships) + std::ssize(pieces) > limits::ships)
        return false;
    pieces.erase(std::ranges::max_element(pieces, {}, &Tiles::size));
    for (const Tiles &piece : pieces)
        split(world, shipId, piece);
    world.log(
        shipId, {}, Event::Kind::Warning,
        Text::tr("The ship has broken apart. Hull round a tank or a chamber holds it together."));
    return true;
}

bool sweepDebris(WorldState &world)
{
    constexpr double outOfSight = 3000; // m
    const auto lost = std::ranges::find_if(world.ships, [&](const Ship &ship) {
        if (!ship.flight.debris || ship.id == world.ships.front().id)
            return false;
        const double away = (ship.body.position - world.ships.front().body.position).length();
        return away > outOfSight &&
               (world.campaign || ship.flight.situation == Situation::Crashed ||
                world.airAround(ship).density > 0);
    });
    if (lost == world.ships.end())
        return false;
    world.removeShip(lost->id);
    return true;
}

} // namespace hardstart
