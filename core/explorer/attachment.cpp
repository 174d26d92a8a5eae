#include "core/explorer/attachment.h"

#include "core/base/names.h"
#include "core/ship/hex_map.h"

namespace hardstart::explorer {
namespace {

/// Takes out of `hull` the tiles that hang together with one of them.
std::vector<Tile> takePiece(std::set<Tile> &hull, Tile start)
{
    constexpr int reach = 2; // tiles
    std::vector<Tile> piece{start};
    hull.erase(start);
    for (size_t next = 0; next < piece.size(); ++next) {
        for (int q = -reach; q <= reach; ++q) {
            for (int r = -reach; r <= reach; ++r) {
                const Tile near = piece[next] + Tile{q, r};
                if (distance({}, {q, r}) <= reach && hull.erase(near) > 0)
                    piece.push_back(near);
            }
        }
    }
    return piece;
}

} // namespace

void checkAttached(const ShipDesign &before, const ShipDesign &after)
{
    std::set<Tile> loose = wholeHull(after);
    std::vector<const PartDesign *> placed;
    bool hasAnchor = false;
    for (const PartDesign &part : after.parts) {
        const bool stays =
            std::ranges::count(before.parts, part.placement, &PartDesign::placement) > 0;
        if (stays)
            takePiece(loose, part.placement.at);
        else
            placed.push_back(&part);
        hasAnchor |= stays;
    }
    if (!hasAnchor && !placed.empty())
        takePiece(loose, placed.front()->placement.at);
    for (const PartDesign *part : placed) {
        if (loose.contains(part->placement.at)) {
            throw InputError(
                QCoreApplication::translate(
                    "Attachment",
                    "%1 would float free. Put it beside the ship, or paint hull out to it first")
                    .arg(inQuotes(part->id)));
        }
    }
}

ShipDesign braced(ShipDesign design)
{
    while (!design.parts.empty()) {
        std::set<Tile> loose = wholeHull(design);
        const std::vector<Tile> body = takePiece(loose, design.parts.front().placement.at);
        if (loose.empty())
            break;
        const Tile from = *loose.begin();
        const Tile to = std::ranges::min(body, {}, [&](Tile tile) { return distance(tile, from); });
        const int steps = distance(from, to);
        for (int step = 1; step < steps; ++step)
            design.hull.insert(
                Tile::at(from.centre() + (to.centre() - from.centre()) * (1.0 * step / steps)));
    }
    return design;
}

} // namespace hardstart::explorer
