#include "core/motion/splitting.h"

#include "core/base/limits.h"
#include "core/ship/rigging.h"
#include "core/state/control_groups.h"
#include "core/state/refit.h"

#include <algorithm>

namespace hardstart {
namespace {

struct SplittingText {
    Q_DECLARE_TR_FUNCTIONS(Splitting)
};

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

void shutDown(Ship &debris)
{
    const auto set = [&](ValueRef tunable, double value) {
        debris.parts[tunable.part].tuning[tunable.index] = value;
    };
    if (const Rigging::Control *main = debris.plan->rigging().mainControl())
        setLevel(debris, *main, 0, set);
    for (int part = 0; part < std::ssize(debris.parts); ++part) {
        const PartType &type = *debris.design().parts[part].type;
        if (const int setting = cutOffSetting(type); setting >= 0)
            set({part, setting, true}, type.tunables[setting].minimum);
    }
}

} // namespace

void split(WorldState &world, int shipId, Tiles dropped)
{
    const Ship whole = world.ship(shipId);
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
        design.name = SplittingText::tr("Piece of %1").arg(design.name);
    QSet<QString> ids;
    for (const PartDesign &part : design.parts)
        ids.insert(part.id);
    for (Sequence *sequence : {&design.startSequence, &design.stopSequence})
        *sequence = stepsFor(*sequence, ids);
    Ship debris = build(std::move(design), 0);
    debris.id = world.nextShipId++;
    debris.limits = {};
    debris.deposit = {};
    debris.whole = nullptr;
    debris.engines.clear();
    debris.holdSequence();
    debris.throttle = 1;
    debris.flight = {.launch = whole.flight.launch,
                     .body = whole.flight.body,
                     .debris = true,
                     .situation = whole.flight.situation,
                     .skinTemperature = whole.flight.skinTemperature,
                     .steering = {.active = true}}; // so that its steering is let go
    shutDown(debris);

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
    world.ship(shipId) = std::move(rest);
    world.ships.push_back(std::move(debris));
    for (size_t junction = 0; junction < cutShares.size(); ++junction) {
        const double share = std::max(0.0, cutShares[junction]);
        world.ledger.expel(
            {share * whole.lines[junction].mass(), share * whole.lines[junction].energy()});
    }
}

void revive(Ship &debris)
{
    debris.flight.debris = false;
    debris.flight.isLate = true;
    for (size_t part = 0; part < debris.parts.size(); ++part) {
        const PartDesign &design = debris.design().parts[part];
        if (const int setting = cutOffSetting(*design.type); setting >= 0)
            debris.parts[part].tuning[setting] = design.tuning[setting];
    }
}

int cutOffSetting(const PartType &type)
{
    const bool movesFluid = type.onShaft || (!type.ports.empty() && type.role != Role::DockingPort);
    return movesFluid ? type.operated : -1;
}

bool breakInto(WorldState &world, int shipId, std::vector<Tiles> pieces)
{
    if (pieces.size() < 2 || std::ssize(world.ships) + std::ssize(pieces) > limits::ships)
        return false;
    pieces.erase(std::ranges::max_element(pieces, {}, &Tiles::size));
    for (const Tiles &piece : pieces)
        split(world, shipId, piece);
    return true;
}

bool shedWreckage(WorldState &world, int shipId)
{
    const Ship ship = world.ship(shipId);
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
    if (!breakInto(world, shipId, std::move(pieces)))
        return false;
    world.log(shipId, {}, Event::Kind::Warning,
              SplittingText::tr(
                  "The ship has broken apart. Hull round a tank or a chamber holds it together."));
    return true;
}

bool removeDebris(WorldState &world, const std::function<bool(const Ship &)> &isLost)
{
    const size_t before = world.ships.size();
    for (size_t index = before; index-- > 0;) {
        if (const Ship &ship = world.ships[index]; ship.flight.debris && isLost(ship))
            world.removeShip(ship.id);
    }
    return world.ships.size() < before;
}

} // namespace hardstart
