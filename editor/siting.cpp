#include "editor/siting.h"

#include "core/base/input_error.h"
#include "core/parts/part_behaviour.h"
#include "core/ship/placing.h"
#include "editor/rerouting.h"

#include <QRegularExpression>

namespace hardstart {
namespace {

struct SitingText {
    Q_DECLARE_TR_FUNCTIONS(Siting)
};

/// The nearest first.
std::vector<Tile> tilesAround(Vec2 point, int reach)
{
    const Tile centre = Tile::at(point);
    std::vector<Tile> tiles;
    for (int q = -reach; q <= reach; ++q) {
        for (int r = -reach; r <= reach; ++r)
            tiles.push_back({centre.q + q, centre.r + r});
    }
    std::ranges::stable_sort(tiles, {},
                             [&](Tile tile) { return (tile.centre() - point).length(); });
    return tiles;
}

/// Whether it would join nothing, and move no pipe.
bool isClear(const ShipPlan &plan, const PartDesign &part)
{
    for (int port = 0; port < std::ssize(part.type->ports); ++port) {
        if (!plan.map.isFree(part.portCorner(port)))
            return false;
    }
    return plan.map.obstacle(part).isEmpty();
}

bool touchesAPart(const ShipPlan &plan, const PartDesign &part)
{
    return std::ranges::any_of(part.tiles(), [&](Tile tile) {
        for (int side = 0; side < 6; ++side) {
            if (plan.map.partAt(tile.neighbour(side)) >= 0)
                return true;
        }
        return false;
    });
}

/// Null if the type needs none, or there is none.
const PartDesign *hostFor(const ShipPlan &plan, const PartType &type, Vec2 point)
{
    const bool isJacket = type.behaviour->feedRole() == FeedRole::Jacket;
    const PartDesign *nearest = nullptr;
    const auto distanceTo = [&](const PartDesign &part) {
        return (part.placement.at.centre() - point).length();
    };
    for (const PartDesign &part : plan.design.parts) {
        const FeedRole role = part.type->behaviour->feedRole();
        const bool suits = role == FeedRole::Burner ? isJacket || type.capabilities.spark
                                                    : role == FeedRole::Reactor && isJacket;
        if (suits && (!nearest || distanceTo(part) < distanceTo(*nearest)))
            nearest = &part;
    }
    return nearest;
}

} // namespace

Edit placingNear(const ShipPlan &plan, const PartType &type, Vec2 point)
{
    constexpr int reach = 12; // tiles
    PartDesign part = plan.design.newPart(type, {});
    const PartDesign *host = hostFor(plan, type, point);
    std::vector<Tile> tiles;
    for (int side = 0; host && side < 6; ++side)
        tiles.push_back(host->placement.at.neighbour(side));
    // Its own ports need the tiles above and below it.
    std::ranges::stable_sort(tiles, {}, [&](Tile tile) {
        return std::pair(tile.q == host->placement.at.q, tile.centre().y);
    });
    for (const Tile tile : host ? tiles : tilesAround(point, reach)) {
        for (int turn = 0; turn < (host ? 6 : 1); ++turn) {
            part.placement = {tile, turn};
            if (isClear(plan, part) && (host || !touchesAPart(plan, part)))
                return placing(plan, part);
        }
    }
    throw InputError(SitingText::tr("There is no room for it there"));
}

Edit splicingInto(const ShipPlan &plan, const PartType &type, int pipe)
{
    constexpr double reach = 0.6; // m
    const PipeDesign &design = plan.design.pipes[pipe];
    const Vec2 middle = design.path[design.path.size() / 2].position();
    PartDesign part = plan.design.newPart(type, {});
    for (const Tile tile : tilesAround(middle, 3)) {
        part.placement = {tile};
        if (plan.map.partAt(tile) >= 0)
            continue;
        if (const std::optional<Edit> edit = splicing(plan, part, tile.centre(), reach, false);
            edit && edit->removePipes == std::vector{design.id})
            return *edit;
    }
    throw InputError(SitingText::tr("It cannot go into that pipe"));
}

Edit replacingPart(const ShipPlan &plan, int part, const PartType &type, const Catalogue &catalogue)
{
    static const QRegularExpression numbered(R"(-\d+$)");
    const PartDesign &old = plan.design.parts[part];
    const auto pipeLength = [](const ShipDesign &design) {
        size_t corners = 0;
        for (const PipeDesign &pipe : design.pipes)
            corners += pipe.path.size();
        return corners;
    };
    if (type.capabilities.tank.length)
        return replacingWithBarrel(plan, part, type, catalogue);
    std::optional<ShipDesign> best;
    QString refusal;
    // What pushes or steers must keep facing as it did.
    for (int turn = 0; turn < (type.role == Role::None ? 6 : 1); ++turn) {
        try {
            ShipDesign design = edited(
                plan.design, replacing(plan, part, type,
                                       {old.placement.at, wrapSixths(old.placement.turn + turn),
                                        old.placement.mirrored}));
            if (!best || pipeLength(design) < pipeLength(*best))
                best = std::move(design);
        } catch (const InputError &error) {
            refusal = error.message();
        }
    }
    if (!best)
        throw InputError(refusal);
    if (QString(old.id).remove(numbered) == ShipDesign().newPart(*old.type, {}).id)
        renameParts(*best, {{old.id, plan.design.newPart(type, {}).id}});
    return difference(plan.design, *best);
}

} // namespace hardstart
