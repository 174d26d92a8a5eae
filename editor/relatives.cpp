#include "editor/relatives.h"

#include "editor/operations.h"

namespace hardstart {
namespace {

/// Parts and pipes by index.
struct Found {
    std::set<int> parts;
    std::set<int> pipes;

    Subjects before(const ShipPlan &plan, const Subjects &given)
    {
        for (const Subject &subject : given) {
            if (const PartDesign *part = partOf(plan, subject))
                parts.erase(plan.map.partIndex(part->id));
            else if (const PipeDesign *pipe = pipeOf(plan, subject))
                pipes.erase(plan.design.pipeIndex(pipe->id));
        }
        Subjects all;
        for (const int pipe : pipes)
            all.emplace_back(PipeRef{plan.design.pipes[pipe].id});
        for (const int part : parts)
            all.emplace_back(PartRef{plan.design.parts[part].id});
        all.insert(all.end(), given.begin(), given.end());
        return all;
    }
};

Subjects flood(const ShipPlan &plan, const Subjects &subjects, bool throughParts)
{
    Found found;
    std::vector<Corner> frontier;
    const auto reachPipe = [&](int index) {
        if (found.pipes.insert(index).second)
            std::ranges::copy(plan.design.pipes[index].path, std::back_inserter(frontier));
    };
    const auto reachPart = [&](const QString &id) {
        if (!throughParts)
            return;
        const QStringList together = shaftMates(plan, id) << id;
        for (const QString &each : together) {
            const int index = plan.map.partIndex(each);
            if (!found.parts.insert(index).second)
                continue;
            const PartDesign &part = plan.design.parts[index];
            for (const PortSpec &port : part.type->ports)
                frontier.push_back(part.portCorner(part.type->portIndex(port.name)));
        }
    };
    for (const Subject &subject : subjects) {
        if (const PartDesign *part = partOf(plan, subject))
            reachPart(part->id);
        else if (const PipeDesign *pipe = pipeOf(plan, subject))
            reachPipe(plan.design.pipeIndex(pipe->id));
        else if (const auto *corner = std::get_if<Corner>(&subject))
            frontier.push_back(*corner);
    }
    while (!frontier.empty()) {
        const Corner corner = frontier.back();
        frontier.pop_back();
        std::ranges::for_each(plan.map.pipesAt(corner), reachPipe);
        for (const HexMap::Port port : plan.map.portsAt(corner))
            reachPart(plan.design.parts[port.part].id);
    }
    return found.before(plan, subjects);
}

/// The index of the pipe that runs between the twins of this one's ends; -1 for none.
int twinOf(const ShipPlan &plan, const PipeDesign &pipe)
{
    const std::optional<Corner> first = twinOf(plan, pipe.path.front());
    const std::optional<Corner> last = twinOf(plan, pipe.path.back());
    if (!first || !last)
        return -1;
    for (const int index : plan.map.pipesAt(*first)) {
        const std::vector<Corner> &path = plan.design.pipes[index].path;
        if (std::minmax(path.front(), path.back()) == std::minmax(*first, *last))
            return index;
    }
    return -1;
}

} // namespace

Subjects withWholeRuns(const ShipPlan &plan, const Subjects &subjects)
{
    return flood(plan, subjects, false);
}

Subjects withConnected(const ShipPlan &plan, const Subjects &subjects)
{
    return flood(plan, subjects, true);
}

Subjects withAlike(const ShipPlan &plan, const Subjects &subjects)
{
    QSet<QString> tags;
    QSet<const PartType *> types;
    for (const Subject &subject : subjects) {
        if (const PartDesign *part = partOf(plan, subject)) {
            tags.unite({part->tags.begin(), part->tags.end()});
            types.insert(part->type);
        }
    }
    Found found;
    for (int index = 0; index < std::ssize(plan.design.parts); ++index) {
        const PartDesign &part = plan.design.parts[index];
        if (tags.isEmpty() ? types.contains(part.type)
                           : tags.intersects({part.tags.begin(), part.tags.end()}))
            found.parts.insert(index);
    }
    return found.before(plan, subjects);
}

Subjects withTwins(const ShipPlan &plan, const Subjects &subjects)
{
    Found found;
    for (const Subject &subject : subjects) {
        if (const PartDesign *part = partOf(plan, subject)) {
            if (const PartDesign *twin = twinOf(plan, *part))
                found.parts.insert(plan.map.partIndex(twin->id));
        } else if (const PipeDesign *pipe = pipeOf(plan, subject)) {
            if (const int twin = twinOf(plan, *pipe); twin >= 0)
                found.pipes.insert(twin);
        }
    }
    return found.before(plan, subjects);
}

const PartDesign *twinOf(const ShipPlan &plan, const PartDesign &part)
{
    const Tile tile = part.placement.at.mirrored();
    const int index = plan.map.partAt(tile);
    const PartDesign *other = index < 0 ? nullptr : &plan.design.parts[index];
    return other && other->type == part.type && other->placement.at == tile ? other : nullptr;
}

std::optional<Corner> twinOf(const ShipPlan &plan, Corner corner)
{
    const QList<HexMap::Port> ports = plan.map.portsAt(corner);
    for (const HexMap::Port port : ports) {
        if (const PartDesign *twin = twinOf(plan, plan.design.parts[port.part]))
            return twin->portCorner(port.port);
    }
    return ports.isEmpty() ? std::optional(corner.mirrored()) : std::nullopt;
}

} // namespace hardstart
