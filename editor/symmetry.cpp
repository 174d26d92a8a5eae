#include "editor/symmetry.h"

#include "core/base/input_error.h"
#include "core/ship/placing.h"
#include "editor/assembly.h"
#include "editor/relatives.h"
#include "editor/rerouting.h"

namespace hardstart {
namespace {

struct Symmetry {
    Q_DECLARE_TR_FUNCTIONS(Symmetry)
};

/// One edit, and then whatever `second` makes of the plan that it leaves.
template <typename Second>
Edit followedBy(const Document &document, const Edit &first, Second second)
{
    const ShipPlan between(edited(document.design(), first), *document.catalogue());
    try {
        return difference(document.design(), edited(between.design, second(between)));
    } catch (const InputError &error) {
        throw error.within(Symmetry::tr("On the other side"));
    }
}

bool isClear(const HexMap &map, const std::vector<Corner> &path)
{
    for (size_t end = 1; end < path.size(); ++end) {
        if (!map.canJoin(path[end - 1], path[end]) || (end > 1 && !map.isFree(path[end - 1])))
            return false;
    }
    return true;
}

} // namespace

Edit withTwinPart(const Document &document, const Edit &placement, Vec2 point, double reach)
{
    const PartDesign &part = placement.putParts.front();
    return followedBy(document, placement, [&](const ShipPlan &plan) {
        if (twinOf(plan, part))
            return Edit();
        PartDesign twin = plan.design.newPart(*part.type, reflection.map(part.placement));
        twin.tuning = part.tuning;
        twin.tags = part.tags;
        twin.script = part.script;
        // Of the two ways into a pipe, the twin of a spliced part takes the one that mirrors it.
        std::optional<Edit> spliced;
        for (const bool reversed : {true, false}) {
            if (!placement.removePipes.empty() &&
                (!spliced || spliced->putParts.front().placement != twin.placement))
                spliced = splicing(plan, twin, {-point.x, point.y}, reach, reversed);
        }
        return spliced ? *spliced : placing(plan, twin);
    });
}

Edit withTwinPipe(const Document &document, const PipeDesign &pipe,
                  const std::vector<Corner> &corners)
{
    return followedBy(document, {.putPipes = {pipe}}, [&](const ShipPlan &plan) {
        std::vector<Corner> stops;
        for (const Corner corner : corners) {
            const std::optional<Corner> twin = twinOf(plan, corner);
            if (!twin)
                return Edit();
            stops.push_back(*twin);
        }
        const bool isOwnTwin = std::minmax(stops.front(), stops.back()) ==
                               std::minmax(corners.front(), corners.back());
        if (isOwnTwin || withTwins(plan, {PipeRef{pipe.id}}).size() > 1)
            return Edit();

        PipeDesign twin = pipe;
        twin.id = pipe.id + 1;
        std::ranges::transform(pipe.path, twin.path.begin(), &Corner::mirrored);
        if (twin.path.front() != stops.front() || twin.path.back() != stops.back() ||
            !isClear(plan.map, twin.path)) {
            const auto taken = [&](Corner waypoint) { return !plan.map.isFree(waypoint); };
            stops.erase(std::remove_if(stops.begin() + 1, stops.end() - 1, taken), stops.end() - 1);
            twin.path = routeThrough(plan.map, stops);
        }
        if (twin.path.size() < 2)
            throw InputError(Symmetry::tr("there is no way through"));
        return Edit{.putPipes = {twin}};
    });
}

Edit withTwinsMoved(const Document &document, const Edit &move, const QStringList &parts,
                    const Placement &motion)
{
    QStringList twins;
    for (const QString &id : parts) {
        const PartDesign *twin = twinOf(document.plan(), *partOf(document.plan(), PartRef{id}));
        if (twin && !parts.contains(twin->id))
            twins << twin->id;
    }
    if (twins.isEmpty())
        return move;
    return followedBy(document, move, [&](const ShipPlan &plan) {
        return moving(plan, twins, reflection.map(motion.map(reflection)));
    });
}

Edit withTwinAssembly(const Document &document, const Edit &insertion, const ShipDesign &assembly)
{
    const auto allOnSide = [&](int side) {
        return std::ranges::all_of(assembly.parts, [side](const PartDesign &part) {
            return part.placement.at.q * side > 0;
        });
    };
    if (!allOnSide(1) && !allOnSide(-1))
        return insertion;
    return followedBy(document, insertion, [&](const ShipPlan &plan) {
        return inserting(plan, moved(assembly, reflection));
    });
}

} // namespace hardstart
