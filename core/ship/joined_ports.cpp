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

QSet<int> pipesAmong(const ShipPlan &plan, const QSet<QString> &parts)
{
    const auto isOurs = [&](HexMap::Port port) {
        return parts.contains(plan.design.parts[port.part].id);
    };
    QSet<int> pipes;
    const auto isHeld = [&](Corner end, int pipe) {
        if (const QList<HexMap::Port> ports = plan.map.portsAt(end); !ports.isEmpty())
            return std::ranges::any_of(ports, isOurs);
        return std::ranges::any_of(plan.map.pipesAt(end), [&](int other) {
            return other != pipe && pipes.contains(other);
        });
    };

    std::vector<Corner> frontier;
    for (const PartDesign &part : plan.design.parts) {
        for (int port = 0; parts.contains(part.id) && port < std::ssize(part.type->ports); ++port)
            frontier.push_back(part.portCorner(port));
    }
    for (size_t next = 0; next < frontier.size(); ++next) {
        for (const int pipe : plan.map.pipesAt(frontier[next])) {
            if (pipes.contains(pipe))
                continue;
            pipes.insert(pipe);
            std::ranges::copy_if(plan.design.pipes[pipe].path, std::back_inserter(frontier),
                                 [&](Corner corner) { return plan.map.portsAt(corner).isEmpty(); });
        }
    }
    // Dropping a pipe that leads elsewhere may leave its branches hanging.
    for (bool dropped = true; dropped;) {
        dropped = false;
        for (const int pipe : pipes.values()) {
            const std::vector<Corner> &path = plan.design.pipes[pipe].path;
            if (!isHeld(path.front(), pipe) || !isHeld(path.back(), pipe))
                dropped = pipes.remove(pipe);
        }
    }
    return pipes;
}

} // namespace hardstart
