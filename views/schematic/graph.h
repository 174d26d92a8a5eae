#pragma once

#include "core/ship/ship_plan.h"
#include "views/schematic/symbols.h"

namespace hardstart::schematic {

struct PortRef {
    int part = -1;
    int port = 0;

    bool operator==(const PortRef &) const = default;
};

/// All that a layout depends on. It holds no hex positions and no live values, so equal graphs
/// may keep one layout.
struct Graph {
    struct Node {
        const Symbol *symbol = nullptr;
        int portCount = 0;
        QSizeF labelSize; // px
        int host = -1;    ///< the part that it is drawn against

        bool operator==(const Node &) const = default;
    };
    /// Ports that pipes join to one another. An exhaust with a host is spoken for by that host's
    /// last port, and is in no net.
    struct Net {
        std::vector<PortRef> ports; ///< the first feeds the rest, or is fed by them
        std::vector<bool> gives;    ///< by place in `ports`: fluid is meant to come out of it

        bool operator==(const Net &) const = default;
    };

    Graph() = default;
    explicit Graph(const ShipPlan &plan);

    bool operator==(const Graph &) const = default;

    std::vector<Node> nodes; ///< by part
    std::vector<Net> nets;   ///< each of two ports or more
    std::vector<std::vector<int>> shafts;
};

/// By junction: a number that is the same for all those that pipes join.
std::vector<int> junctionGroups(const PipeLayout &layout);

} // namespace hardstart::schematic
