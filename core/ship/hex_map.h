#pragma once

#include "core/ship/design.h"

#include <QCoreApplication>
#include <QHash>

namespace hardstart {

/// Tiles may lie this far from [0, 0] in q and in r.
inline constexpr int coordinateLimit = 2000;

inline bool isOnGrid(Tile tile)
{
    return std::abs(tile.q) <= coordinateLimit && std::abs(tile.r) <= coordinateLimit;
}

/// As in a file: "[q, r]" and "[q, r, k]".
QString toText(Tile tile);
QString toText(Corner corner);

/// What is where in a design. Parts and pipes are named by their index in it.
class HexMap
{
    Q_DECLARE_TR_FUNCTIONS(HexMap)

public:
    struct Port {
        int part = 0;
        int port = 0;
    };

    HexMap() = default;
    /// Throws InputError where things overlap, a pipe has a gap or an id is used twice.
    explicit HexMap(const ShipDesign &design);

    // These take the next index, and throw as the constructor does.
    void addPart(const PartDesign &part);
    void addPipe(const std::vector<Corner> &path);
    /// Keeps the router off a corner that a pipe is going to use.
    void reserve(Corner corner) { m_pipesAt.insert(corner, -1); }

    /// Why a part cannot go there, for a player; empty if it can. A part with the same id is
    /// taken to be the one that moves.
    QString obstacle(const PartDesign &part) const;

    // Each gives -1 for none.
    int partIndex(const QString &id) const { return m_partIndex.value(id, -1); }
    int partAt(Tile tile) const { return m_partAt.value(tile, -1); }
    int pipeAcross(Tile tile) const { return m_pipeAcross.value(tile, -1); }

    QList<Port> portsAt(Corner corner) const { return m_portsAt.values(corner); }
    QList<int> pipesAt(Corner corner) const { return m_pipesAt.values(corner); }
    /// Whether no port and no pipe is there.
    bool isFree(Corner corner) const;
    /// Whether a pipe may go straight from one corner to the other.
    bool canJoin(Corner from, Corner to) const;

private:
    QStringList m_partIds;
    int m_pipeCount = 0;
    QHash<QString, int> m_partIndex;
    QHash<Tile, int> m_partAt;
    QHash<Tile, int> m_pipeAcross;
    QMultiHash<Corner, Port> m_portsAt;
    QMultiHash<Corner, int> m_pipesAt;
};

/// The listed hull, and that implied under parts and pipes.
std::set<Tile> wholeHull(const ShipDesign &design);

} // namespace hardstart
