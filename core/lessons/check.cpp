#include "core/lessons/check.h"

#include "core/missions/mission.h"

#include <QSet>

#include <algorithm>

namespace hardstart {
namespace {

QSet<Corner> portsCalled(const ShipDesign &design, const QString &parts, const QString &port)
{
    QSet<Corner> corners;
    for (const int index : partsCalled(design, parts)) {
        const PartDesign &part = design.parts[index];
        if (const int found = part.type->portIndex(port); found >= 0)
            corners << part.portCorner(found);
    }
    return corners;
}

bool pipesLead(const ShipPlan &plan, const QSet<Corner> &from, const QSet<Corner> &to)
{
    QList<Corner> waiting(from.begin(), from.end());
    QSet<int> followed;
    while (!waiting.isEmpty()) {
        const Corner corner = waiting.takeLast();
        if (to.contains(corner))
            return true;
        for (const int pipe : plan.map.pipesAt(corner)) {
            if (pipe < 0 || followed.contains(pipe))
                continue;
            followed << pipe;
            for (const Corner next : plan.design.pipes[pipe].path)
                waiting << next;
        }
    }
    return false;
}

double shaftMatesOf(const ShipPlan &plan, int part)
{
    for (const std::vector<int> &shaft : plan.shafts) {
        if (std::ranges::count(shaft, part) > 0)
            return static_cast<double>(shaft.size()) - 1;
    }
    return 0;
}

} // namespace

std::vector<int> partsCalled(const ShipDesign &design, const QString &typeOrTag)
{
    std::vector<int> found;
    for (int index = 0; index < std::ssize(design.parts); ++index) {
        const PartDesign &part = design.parts[index];
        if (part.type->name == typeOrTag || part.tags.contains(typeOrTag))
            found.push_back(index);
    }
    return found;
}

double Check::read(const GameState &game) const
{
    if (kind == Kind::Gauge)
        return readingOf({.reading = value, .to = to}, game);
    const Ship &ship = game.player();
    if (kind == Kind::Joined) {
        const ValuePath other(to);
        return pipesLead(*ship.plan, portsCalled(ship.design(), parts, value),
                         portsCalled(ship.design(), other.part, other.value))
                   ? 1
                   : 0;
    }
    const std::vector<int> found = partsCalled(ship.design(), parts);
    if (kind == Kind::Count)
        return static_cast<double>(found.size());

    std::vector<double> values;
    for (const int part : found) {
        if (kind == Kind::Shaft)
            values.push_back(shaftMatesOf(*ship.plan, part));
        else if (const std::optional<double> shown = ship.value(part, value))
            values.push_back(*shown);
    }
    if (values.empty())
        return std::numeric_limits<double>::quiet_NaN();
    const auto miss = [this](double shown) { return std::max(above - shown, shown - below); };
    return every ? std::ranges::max(values, {}, miss) : std::ranges::min(values, {}, miss);
}

bool Check::isMet(const GameState &game) const
{
    const double shown = read(game);
    return shown > above && shown < below;
}

bool areMet(const std::vector<Check> &checks, const GameState &game)
{
    return std::ranges::all_of(checks, [&](const Check &check) { return check.isMet(game); });
}

} // namespace hardstart
