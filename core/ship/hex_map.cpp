#include "core/ship/hex_map.h"

#include "core/base/names.h"

#include <QSet>
#include <QVarLengthArray>

#include <algorithm>

namespace hardstart {

QString toText(Tile tile)
{
    return QString("[%1, %2]").arg(tile.q).arg(tile.r);
}

QString toText(Corner corner)
{
    return QString("[%1, %2, %3]").arg(corner.tile().q).arg(corner.tile().r).arg(corner.index());
}

HexMap::HexMap(const ShipDesign &design)
{
    for (const PartDesign &part : design.parts)
        addPart(part);
    QSet<int> pipeIds;
    for (const PipeDesign &pipe : design.pipes) {
        if (pipeIds.contains(pipe.id))
            throw InputError(tr("two pipes have the id %1").arg(pipe.id));
        pipeIds.insert(pipe.id);
        addPipe(pipe.path);
    }
    for (const Tile tile : design.hull) {
        if (!isOnGrid(tile))
            throw InputError(tr("the hull at %1 is off the grid").arg(toText(tile)));
    }
    for (const auto &[tile, text] : design.notes) {
        if (!isOnGrid(tile))
            throw InputError(tr("the note at %1 is off the grid").arg(toText(tile)));
    }
}

void HexMap::addPart(const PartDesign &part)
{
    if (part.id.isEmpty())
        throw InputError(tr("a part needs an id"));
    if (m_partIndex.contains(part.id))
        throw InputError(tr("two parts have the id %1").arg(inQuotes(part.id)));
    if (const QString reason = obstacle(part); !reason.isEmpty())
        throw InputError(reason);

    const int index = static_cast<int>(m_partIds.size());
    m_partIds << part.id;
    m_partIndex.insert(part.id, index);
    for (const Tile tile : part.tiles())
        m_partAt.insert(tile, index);
    for (int port = 0; port < std::ssize(part.type->ports); ++port)
        m_portsAt.insert(part.portCorner(port), {index, port});
}

void HexMap::addPipe(const std::vector<Corner> &path)
{
    if (path.empty())
        throw InputError(tr("a pipe needs at least one corner"));
    std::vector<Tile> crossed;
    for (size_t i = 0; i < path.size(); ++i) {
        if (std::ranges::none_of(path[i].tiles(), isOnGrid))
            throw InputError(tr("the pipe at %1 is off the grid").arg(toText(path[i])));
        if (i == 0)
            continue;
        const std::optional<Edge> edge = Edge::between(path[i - 1], path[i]);
        if (!edge) {
            throw InputError(
                tr("a pipe has a gap between %1 and %2").arg(toText(path[i - 1]), toText(path[i])));
        }
        if (const std::optional<Tile> tile = edge->crossedTile()) {
            if (const int part = partAt(*tile); part >= 0) {
                throw InputError(tr("a pipe cuts across %1 at %2")
                                     .arg(inQuotes(m_partIds[part]), toText(*tile)));
            }
            crossed.push_back(*tile);
        }
    }

    const int index = m_pipeCount++;
    for (const Tile tile : crossed)
        m_pipeAcross.insert(tile, index);
    for (const Corner corner : path) {
        if (m_pipesAt.value(corner, -1) != index) // the latest, so a loop is listed once
            m_pipesAt.insert(corner, index);
    }
}

QString HexMap::obstacle(const PartDesign &part) const
{
    const int itself = partIndex(part.id);
    for (const Tile tile : part.tiles()) {
        if (!isOnGrid(tile))
            return tr("%1 is off the grid at %2").arg(inQuotes(part.id), toText(tile));
        if (const int other = partAt(tile); other >= 0 && other != itself) {
            return tr("%1 overlaps %2 at %3")
                .arg(inQuotes(part.id), inQuotes(m_partIds[other]), toText(tile));
        }
        if (pipeAcross(tile) >= 0)
            return tr("a pipe cuts across %1 at %2").arg(inQuotes(part.id), toText(tile));
    }
    return {};
}

bool HexMap::isFree(Corner corner) const
{
    return !m_pipesAt.contains(corner) && !m_portsAt.contains(corner);
}

bool HexMap::canJoin(Corner from, Corner to) const
{
    const std::optional<Edge> edge = Edge::between(from, to);
    if (!edge)
        return false;
    const std::optional<Tile> crossed = edge->crossedTile();
    return !crossed || partAt(*crossed) < 0;
}

std::set<Tile> wholeHull(const ShipDesign &design)
{
    QSet<Tile> hull(design.hull.begin(), design.hull.end());
    for (const PartDesign &part : design.parts) {
        for (const Tile tile : part.tiles())
            hull.insert(tile);
    }
    std::vector<Edge> sides;
    for (const PipeDesign &pipe : design.pipes) {
        for (size_t i = 1; i < pipe.path.size(); ++i) {
            const std::optional<Edge> edge = Edge::between(pipe.path[i - 1], pipe.path[i]);
            if (!edge)
                continue;
            if (const std::optional<Tile> crossed = edge->crossedTile())
                hull.insert(*crossed);
            else
                sides.push_back(*edge);
        }
    }
    // A pipe along a side rests on the hull of either tile. With neither it gets both, so that
    // a symmetric ship has a symmetric hull.
    std::set<Tile> whole(hull.begin(), hull.end());
    for (const Edge &side : sides) {
        QVarLengthArray<Tile, 2> beside;
        for (const Tile tile : side.first().tiles()) {
            if (side.second().indexIn(tile))
                beside.push_back(tile);
        }
        if (!hull.contains(beside[0]) && !hull.contains(beside[1]))
            whole.insert(beside.begin(), beside.end());
    }
    return whole;
}

} // namespace hardstart
