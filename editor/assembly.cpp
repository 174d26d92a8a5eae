#include "editor/assembly.h"

#include "core/base/input_error.h"
#include "core/ship/joined_ports.h"
#include "core/storage/ship_file.h"

#include <QRegularExpression>

namespace hardstart {
namespace {

struct Assembly {
    Q_DECLARE_TR_FUNCTIONS(Assembly)
};

using Ids = QSet<QString>;

Ids idsIn(const ShipDesign &design)
{
    Ids ids;
    for (const PartDesign &part : design.parts)
        ids.insert(part.id);
    return ids;
}

/// Interleaves two sequences by time. From its first condition on, `added` comes last, so that a
/// copy which never meets that condition cannot hold up the steps that were there before.
Sequence interleaved(Sequence own, Sequence added)
{
    constexpr double perSecond = 1e9; // rounding to this keeps 0.3 - 0.1 from showing in a file
    Sequence result;
    auto next = added.begin();
    for (SequenceStep &step : own) {
        for (; next != added.end() && !next->condition && next->wait < step.wait; ++next) {
            step.wait = std::round((step.wait - next->wait) * perSecond) / perSecond;
            result.push_back(*next);
        }
        if (next != added.end())
            next->wait =
                std::max(std::round((next->wait - step.wait) * perSecond) / perSecond, 0.0);
        result.push_back(step);
        for (; next != added.end() && !next->condition && next->wait == 0; ++next)
            result.push_back(*next);
    }
    result.insert(result.end(), next, added.end());
    return result;
}

/// Each engine's steps are interleaved with those of the same engine only.
Sequence merged(const Sequence &own, const Sequence &added)
{
    QStringList engines;
    for (const Sequence *sequence : {&own, &added}) {
        for (const SequenceStep &step : *sequence)
            engines << step.engine;
    }
    engines.removeDuplicates();
    Sequence result;
    for (const QString &engine : engines)
        std::ranges::move(interleaved(stepsOf(own, engine), stepsOf(added, engine)),
                          std::back_inserter(result));
    return result;
}

/// By old id: "valve" or "valve-2" becomes the first of "valve-2", "valve-3"… that is free.
QHash<QString, QString> freshIds(const ShipDesign &ship, const ShipDesign &assembly)
{
    static const QRegularExpression numbered(R"(-\d+$)");
    const Ids taken = idsIn(ship);
    Ids used = taken + idsIn(assembly);
    QHash<QString, QString> ids;
    for (const PartDesign &part : assembly.parts) {
        if (!taken.contains(part.id))
            continue;
        const QString stem = QString(part.id).remove(numbered) + '-';
        int number = 2;
        while (used.contains(stem + QString::number(number)))
            ++number;
        ids.insert(part.id, *used.insert(stem + QString::number(number)));
    }
    return ids;
}

/// A free port or a pipe's loose end may land on the ship's plumbing, and joins it. Nothing else
/// may touch.
void checkRoom(const ShipPlan &plan, const ShipDesign &assembly)
{
    HexMap map = plan.map;
    for (const PartDesign &part : assembly.parts)
        map.addPart(part);
    for (const PipeDesign &pipe : assembly.pipes) {
        for (const Corner corner : pipe.path) {
            const bool isEnd = corner == pipe.path.front() || corner == pipe.path.back();
            const bool atOwnPort = map.portsAt(corner).size() > plan.map.portsAt(corner).size();
            if (!plan.map.isFree(corner) && (!isEnd || atOwnPort))
                throw InputError(Assembly::tr("Its pipes would run into the ship's plumbing"));
        }
        map.addPipe(pipe.path);
    }
}

} // namespace

ShipDesign excerpt(const ShipPlan &plan, const Subjects &chosen)
{
    Ids ids;
    QSet<int> pipes;
    for (const Subject &subject : chosen) {
        if (const PartDesign *part = partOf(plan, subject))
            ids.insert(part->id);
        else if (const PipeDesign *pipe = pipeOf(plan, subject))
            pipes.insert(plan.design.pipeIndex(pipe->id));
    }
    pipes.unite(pipesAmong(plan, ids));

    const ShipDesign &ship = plan.design;
    ShipDesign assembly{.startSequence = stepsFor(ship.startSequence, ids),
                        .stopSequence = stepsFor(ship.stopSequence, ids)};
    for (PartDesign part : ship.parts) {
        if (!ids.contains(part.id))
            continue;
        part.links.removeIf([&](QMap<QString, QString>::iterator link) {
            return !ids.contains(ValuePath(link.value()).part);
        });
        for (const Tile tile : part.tiles()) {
            if (const auto note = ship.notes.find(tile); note != ship.notes.end())
                assembly.notes.insert(*note);
        }
        assembly.parts.push_back(std::move(part));
    }
    for (int pipe = 0; pipe < std::ssize(ship.pipes); ++pipe) {
        if (pipes.contains(pipe))
            assembly.pipes.push_back(ship.pipes[pipe]);
    }
    for (QStringList shaft : ship.shafts) {
        shaft.removeIf([&](const QString &id) { return !ids.contains(id); });
        if (shaft.size() > 1)
            assembly.shafts.push_back(shaft);
    }
    // Bare hull and loose notes cannot be selected, so they go with the ship as a whole.
    if (!ids.isEmpty() && ids.size() == std::ssize(ship.parts)) {
        assembly.hull = ship.hull;
        assembly.notes = ship.notes;
    }
    return assembly;
}

Tile handleOf(const ShipDesign &assembly)
{
    std::vector<Vec2> points;
    points.reserve(assembly.parts.size() + 2 * assembly.pipes.size());
    for (const PartDesign &part : assembly.parts)
        points.push_back(part.placement.at.centre());
    for (const PipeDesign &pipe : assembly.pipes)
        points.insert(points.end(), {pipe.path.front().position(), pipe.path.back().position()});
    if (points.empty())
        return {};
    const auto [left, right] = std::ranges::minmax(points, {}, &Vec2::x);
    const auto [bottom, top] = std::ranges::minmax(points, {}, &Vec2::y);
    return Tile::at({(left.x + right.x) / 2, (bottom.y + top.y) / 2});
}

Edit inserting(const ShipPlan &plan, ShipDesign assembly)
{
    ShipDesign ship = plan.design;
    renameParts(assembly, freshIds(ship, assembly));
    checkRoom(plan, assembly);

    // Deleted parts may have left steps and shafts behind, under the ids that now arrive.
    const Ids ids = idsIn(assembly);
    for (Sequence *sequence : {&ship.startSequence, &ship.stopSequence}) {
        dropSteps(*sequence, [&](const SequenceStep &step) {
            return ids.contains(ValuePath(step.target).part);
        });
    }
    for (QStringList &shaft : ship.shafts)
        shaft.removeIf([&](const QString &id) { return ids.contains(id); });
    std::erase(ship.shafts, QStringList());

    for (PartDesign &part : assembly.parts) {
        part.order = ship.parts.empty() ? 0 : ship.parts.back().order + 1;
        part.stage = 0; // which counted the stages of another ship
        ship.parts.push_back(std::move(part));
    }
    for (PipeDesign &pipe : assembly.pipes) {
        pipe.id = ship.pipes.empty() ? 0 : ship.pipes.back().id + 1;
        ship.pipes.push_back(std::move(pipe));
    }
    ship.hull.merge(assembly.hull);
    ship.notes.merge(assembly.notes);
    std::ranges::move(assembly.shafts, std::back_inserter(ship.shafts));
    ship.startSequence = merged(ship.startSequence, assembly.startSequence);
    ship.stopSequence = merged(ship.stopSequence, assembly.stopSequence);
    return difference(plan.design, ship);
}

QByteArray writeAssembly(const ShipDesign &assembly,
                         const std::shared_ptr<const Catalogue> &catalogue)
{
    return writeShip(GameState::withShip(catalogue, assembly, Surroundings::TestStand));
}

ShipDesign readAssembly(const QByteArray &text, const std::shared_ptr<const Catalogue> &catalogue)
{
    ShipDesign assembly = parseShip(text, catalogue, Surroundings::TestStand).player().design();
    if (assembly.parts.empty() && assembly.pipes.empty())
        throw InputError(Assembly::tr("it has no parts and no pipes"));
    return assembly;
}

} // namespace hardstart
