#include "core/ship/joined_ports.h"

namespace hardstart {

std::vector<HexMap::Port> portsJoinedTo(const ShipPlan &plan, HexMap::Port port)
{
    std::vector<HexMap::Port> found;
    std::vector<Corner> open{plan.design.parts[port.part].portCorner(port.port)};
    QSet<int> followed;
    QSet<Corner> seen{open.front()};
    while (!open.empty()) {
        const Corner corner = open.back();
        open.pop_back();
        for (const HexMap::Port other : plan.map.portsAt(corner)) {
            if (other.part != port.part || other.port != port.port)
                found.push_back(other);
        }
        for (const int pipe : plan.map.pipesAt(corner)) {
            if (followed.contains(pipe))
                continue;
            followed.insert(pipe);
            for (const Corner next : plan.design.pipes[pipe].path) {
                if (!seen.contains(next)) {
                    seen.insert(next);
                    open.push_back(next);
                }
            }
        }
    }
    return found;
}

} // namespace hardstart
