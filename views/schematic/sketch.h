#pragma once

#include "views/schematic/assembly.h"

#include <array>

namespace hardstart::schematic {

/// Grid steps between the centres of neighbouring cells.
inline constexpr QSize cellPitch(12, 9);

/// Assemblies that lines and shafts join into one piece.
struct Cluster {
    struct End {
        int assembly = 0;
        int symbol = 0; ///< within a pose
        int port = 0;
    };
    /// From the hub of a net to one of its other ports, or back: the way fluid is meant to go.
    struct Link {
        End from;
        End to;
        int net = 0;
        double weight = 1; ///< less where it will share some of its length
    };

    std::vector<const Assembly *> assemblies;
    std::vector<Link> links;
    std::vector<std::vector<int>> shafts;
    std::vector<std::vector<int>> linksAt; ///< by assembly
    std::vector<int> shaftOf;              ///< by assembly; -1 for none
};

struct GridSlot {
    QPoint cell;
    int pose = 0;
};

/// A quick estimate of how badly a cluster would read, in grid steps of line. Each link is drawn
/// with the best of a few simple shapes, and pays for its length, bends and crossings.
class Sketch
{
public:
    struct Move {
        int assembly = 0;
        GridSlot slot;
    };

    Sketch(const Cluster &cluster, std::vector<GridSlot> gridSlots);

    const std::vector<GridSlot> &gridSlots() const { return m_slots; }
    double cost() const { return m_cost; }
    Pin pinAt(const Cluster::End &end, const GridSlot &slot) const;

    /// Makes the moves if they add less than `allowance` to the cost.
    bool attempt(const std::vector<Move> &moves, double allowance);

private:
    struct Track {
        std::array<QPoint, 6> points; ///< pin, doorstep, two corners, doorstep, pin
        QRect bounds;
        int net = 0; ///< negative for a shaft
        double ownCost = 0;
        bool laid = false;
    };

    // Each takes things off the sheet or puts them on, and gives the cost that they bear there.
    double lift(const std::vector<Move> &moves);
    double lay(const std::vector<Move> &moves, double limit);
    double seatCost(int assembly) const;
    double conflictCost(const Track &track) const;
    double layLink(int link);
    double layShaft(int shaft);
    void sit(int assembly, const GridSlot &slot);
    void listTracksOf(const std::vector<Move> &moves);

    const Cluster &m_cluster;
    std::vector<GridSlot> m_slots;
    std::vector<QRect> m_bounds; ///< by assembly; null while it is lifted
    std::vector<std::vector<int>> m_twins;
    std::vector<Track> m_tracks; ///< links, then shafts
    std::vector<int> m_affected; ///< tracks
    std::vector<Track> m_oldTracks;
    std::vector<GridSlot> m_oldSeats;
    double m_cost = 0;
};

} // namespace hardstart::schematic
