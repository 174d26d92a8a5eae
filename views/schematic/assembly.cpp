#include "views/schematic/assembly.h"

#include <array>

namespace hardstart::schematic {
namespace {

using Role = Symbol::Role;

/// From the centre of a host to that of a wrap or a badge.
constexpr int guestOffset = 3;

QRect boxOf(QSize reach)
{
    return {QPoint(-reach.width(), -reach.height()), QPoint(reach.width(), reach.height())};
}

PlacedSymbol posed(const Graph &graph, int part, const Symbol::Pose &pose)
{
    const Symbol &symbol = *graph.nodes[part].symbol;
    PlacedSymbol placed{.part = part, .box = boxOf(symbol.reach)};
    std::array<int, 4> taken{};
    for (const Side side : pose.sides) {
        const QPoint out = stepToward(side);
        const int depth = out.x() != 0 ? symbol.reach.width() : symbol.reach.height();
        const int aside = std::array{0, -1, 1}[taken[static_cast<int>(side)]++ % 3];
        placed.pins.push_back({out * depth + out.transposed() * aside, side, depth});
    }
    if (symbol.turns && !pose.sides.empty())
        placed.facing = pose.sides.back();
    return placed;
}

PlacedSymbol inFirstPose(const Graph &graph, int part)
{
    const Graph::Node &node = graph.nodes[part];
    return posed(graph, part, node.symbol->posesFor(node.portCount).front());
}

std::vector<int> guestsOf(const Graph &graph, int host, Role role)
{
    std::vector<int> guests;
    for (int part = 0; part < std::ssize(graph.nodes); ++part) {
        if (graph.nodes[part].host == host && graph.nodes[part].symbol->role == role)
            guests.push_back(part);
    }
    return guests;
}

/// Coolant enters low down and leaves high up, against the exhaust's flow.
PlacedSymbol wrapOn(Side flank, int part, bool leavesUpward)
{
    const QPoint out = stepToward(flank);
    const Pin outlet =
        leavesUpward ? Pin{{0, -2}, Side::North, 1} : Pin{out + QPoint(0, -1), flank, 1};
    const PlacedSymbol wrap{
        .part = part, .box = boxOf({1, 2}), .pins = {{out + QPoint(0, 1), flank, 1}, outlet}};
    return wrap.translated(out * guestOffset);
}

/// Adds the poses in which the wrap is on `flank`, and any tap and the first badge opposite it.
void addPoses(Assembly &assembly, const Graph &graph, int lead, const Symbol::Pose &way, Side flank)
{
    Assembly::Pose pose{{posed(graph, lead, way)}, way.cost};
    const QPoint away = stepToward(opposite(flank));
    PlacedSymbol exhaust = pose.symbols.front();
    for (const int part : guestsOf(graph, lead, Role::Exhaust)) {
        Pin &throat = pose.symbols.front().pins.back();
        exhaust = inFirstPose(graph, part);
        exhaust = exhaust.translated(throat.at - exhaust.pins.front().at);
        throat = {throat.at + away * 2, opposite(flank), 2};
        pose.symbols.push_back(exhaust);
    }
    QPoint corner(away.x() * guestOffset, -guestOffset);
    for (const int part : guestsOf(graph, lead, Role::Badge)) {
        pose.symbols.push_back(inFirstPose(graph, part).translated(corner));
        corner.rx() *= -1;
    }
    const std::vector<int> wraps = guestsOf(graph, exhaust.part, Role::Wrap);
    if (wraps.empty()) {
        assembly.poses.push_back(pose);
        return;
    }
    for (const bool leavesUpward : {true, false}) {
        assembly.poses.push_back(pose);
        assembly.poses.back().symbols.push_back(
            wrapOn(flank, wraps.front(), leavesUpward).translated(exhaust.centre));
    }
}

bool isFed(const Graph &graph, int part)
{
    for (const Graph::Net &net : graph.nets) {
        for (size_t index = 0; index < net.ports.size(); ++index) {
            if (net.ports[index].part == part && !net.gives[index] &&
                std::ranges::count(net.gives, true) > 0)
                return true;
        }
    }
    return false;
}

Assembly::Height heightOf(const Graph &graph, int lead)
{
    for (const std::vector<int> &shaft : graph.shafts) {
        if (std::ranges::count(shaft, lead) > 0)
            return Assembly::Height::Any;
    }
    const Role role = graph.nodes[lead].symbol->role;
    if (role == Role::Store)
        return isFed(graph, lead) ? Assembly::Height::High : Assembly::Height::Top;
    if (role == Role::Exhaust || !guestsOf(graph, lead, Role::Exhaust).empty())
        return Assembly::Height::Bottom;
    return Assembly::Height::Any;
}

} // namespace

PlacedSymbol PlacedSymbol::translated(QPoint offset) const
{
    PlacedSymbol moved = *this;
    moved.centre += offset;
    moved.box.translate(offset);
    for (Pin &pin : moved.pins)
        pin.at += offset;
    return moved;
}

std::vector<Assembly> assemble(const Graph &graph)
{
    std::vector<Assembly> assemblies;
    for (int part = 0; part < std::ssize(graph.nodes); ++part) {
        const Graph::Node &node = graph.nodes[part];
        if (node.host >= 0)
            continue;
        Assembly assembly{node.symbol, heightOf(graph, part)};
        for (const Symbol::Pose &way : node.symbol->posesFor(node.portCount)) {
            addPoses(assembly, graph, part, way, Side::West);
            if (assembly.poses.back().symbols.size() > 1)
                addPoses(assembly, graph, part, way, Side::East);
        }
        assemblies.push_back(std::move(assembly));
    }
    return assemblies;
}

} // namespace hardstart::schematic
