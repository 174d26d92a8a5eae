#pragma once

#include "views/schematic/assembly.h"

#include <QLine>
#include <QPolygon>

#include <stop_token>

/// Lengths here are in grid steps.
namespace hardstart::schematic {

/// A stretch of a net between pins and forks.
struct Line {
    int net = 0;
    PortRef port;             ///< at its first point; its part is -1 if both ends are forks
    QPolygon points;          ///< its ends and its bends
    std::vector<QPoint> hops; ///< where it runs level across another line

    bool operator==(const Line &) const = default;
};

struct Routing {
    std::vector<Line> lines;
    std::vector<QPoint> forks;
    int clashes = 0; ///< points that two nets share other than by crossing, for lack of room

    bool operator==(const Routing &) const = default;
};

/// Draws each net as a tree of right-angled lines, by A* round the symbols (which are by part).
/// Lines cross only where both run straight. Gives nothing if it is stopped.
Routing routeLines(const Graph &graph, const std::vector<PlacedSymbol> &symbols,
                   const std::vector<QLine> &shafts, QSize pitch, const std::stop_token &stop);

} // namespace hardstart::schematic
