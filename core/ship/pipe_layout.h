#pragma once

#include "core/ship/design.h"

#include <QHash>

namespace hardstart {

/// A design's pipes, merged in series into runs between junctions. A junction is a port, a
/// fork or an end.
struct PipeLayout {
    struct Junction {
        Corner corner;
        double volume = 0; // m³: half of each run that ends here, and each port's stub
        double rating = 0; // Pa, the lowest stated by a pipe here; 0 if none states one
    };
    /// All of a run that has one bore and roughness.
    struct Section {
        double bore = 0;      // m
        double roughness = 0; // m
        double length = 0;    // m
    };
    struct Run {
        int from = 0; ///< junction
        int to = 0;
        std::vector<Section> sections;
        Corner afterFrom; ///< the next corner, which tells it from the other runs there
        Corner beforeTo;
    };
    /// The stretch from one corner of a pipe's path to the next.
    struct Segment {
        int run = 0;
        bool reversed = false; ///< the path goes against the run
        double volume = 0;     // m³
        double fromShare = 0;  ///< of that volume, held by the run's `from` junction
    };
    /// Either a junction, or a point on a run.
    struct CornerPlace {
        int junction = -1;
        int run = -1;
        double along = 0; ///< the share of the run's pressure drop that lies before it
    };

    /// m³ inside each port, so that ports which touch without a pipe still hold a sample.
    static constexpr double portVolume = 2e-7;

    PipeLayout() = default;
    explicit PipeLayout(const ShipDesign &design);

    std::vector<Junction> junctions;
    std::vector<Run> runs;
    std::vector<std::vector<Segment>> segments;  ///< by pipe index, along its path
    std::vector<std::vector<int>> portJunctions; ///< by part index and port
    QHash<Corner, CornerPlace> corners;
};

} // namespace hardstart
