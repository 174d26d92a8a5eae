#include "core/ship/ship_plan.h"

#include "core/base/limits.h"
#include "core/base/names.h"
#include "core/parts/part_behaviour.h"
#include "core/ship/outline.h"
#include "core/ship/rigging.h"
#include "core/ship/stages.h"

#include <algorithm>
#include <mutex>

namespace hardstart {
namespace {

struct ShipPlanText {
    Q_DECLARE_TR_FUNCTIONS(ShipPlan)
};

Duty checkedDuty(const PartDesign &part, const Catalogue &catalogue)
{
    try {
        if (part.tuning.size() != part.type->tunables.size())
            throw InputError(ShipPlanText::tr("its tuning does not fit its type"));
        for (size_t i = 0; i < part.tuning.size(); ++i) {
            try {
                part.type->tunables[i].check(part.tuning[i]);
            } catch (const InputError &error) {
                throw error.within(part.type->tunables[i].name);
            }
        }
        if (part.script.size() > (part.type->programmable ? limits::scriptLength : 0))
            throw InputError(ShipPlanText::tr("its script is longer than it can hold"));
        return part.type->behaviour->duty(part.tuning, catalogue);
    } catch (const InputError &error) {
        throw error.within(ShipPlanText::tr("part %1").arg(inQuotes(part.id)));
    }
}

void checkPipe(const PipeDesign &pipe, const FluidTable &fluids)
{
    if (!isPipeBore(pipe.bore)) {
        throw InputError(ShipPlanText::tr("A pipe's bore must be from %1 to %2")
                             .arg(formatValue(smallestBore, Quantity::Length),
                                  formatValue(largestBore, Quantity::Length)));
    }
    if (pipe.roughness < 0 || pipe.rating < 0 || pipe.temperature < 0)
        throw InputError(
            ShipPlanText::tr("A pipe's roughness, rating and temperature cannot be negative"));
    if (pipe.liquid != noFluid && pipe.temperature >= fluids[pipe.liquid].criticalTemperature) {
        throw InputError(ShipPlanText::tr("%1 in a pipe cannot be liquid at %2")
                             .arg(fluids[pipe.liquid].label,
                                  formatValue(pipe.temperature, Quantity::Temperature)));
    }
}

/// Sequences and controllers may not refill a part, which would make fuel from nothing.
const TunableSpec *drivenTunable(const ShipPlan &plan, const QString &path)
{
    const std::optional<ValueRef> target = plan.findTunable(path);
    if (!target)
        return nullptr;
    const TunableSpec &spec = plan.design.parts[target->part].type->tunables[target->index];
    if (spec.refills)
        throw InputError(
            ShipPlanText::tr("%1 cannot be changed while running").arg(inQuotes(path)));
    return &spec;
}

/// What no file could hold may not be built either, or its save would not open.
void checkCounts(const ShipDesign &design)
{
    qsizetype corners = 0;
    for (const PipeDesign &pipe : design.pipes)
        corners += std::ssize(pipe.path);
    const auto check = [](qsizetype count, qsizetype most, const QString &refusal) {
        if (count > most)
            throw InputError(refusal.arg(most));
    };
    check(std::ssize(design.parts), limits::parts,
          ShipPlanText::tr("A ship can have at most %1 parts"));
    check(std::ssize(design.pipes), limits::pipes,
          ShipPlanText::tr("A ship can have at most %1 pipes"));
    check(corners, limits::pathCorners,
          ShipPlanText::tr("A ship's pipes can have at most %1 corners"));
    check(std::ssize(design.hull), limits::hullTiles,
          ShipPlanText::tr("A ship can have at most %1 hull tiles"));
    check(std::max({std::ssize(design.notes), std::ssize(design.shafts),
                    std::ssize(design.startSequence), std::ssize(design.stopSequence)}),
          limits::listItems, ShipPlanText::tr("A ship can have at most %1 notes, shafts or steps"));
    qsizetype longest = std::max(design.name.size(), design.description.size());
    for (const auto &[tile, text] : design.notes)
        longest = std::max(longest, text.size());
    for (const PartDesign &part : design.parts) {
        for (const QString &text : part.tags)
            longest = std::max(longest, text.size());
        longest = std::max(longest, part.id.size());
    }
    for (const ControlGroup &group : design.controls)
        longest = std::max({longest, group.name.size(), group.tag.size(), group.setting.size()});
    check(longest, limits::textLength,
          ShipPlanText::tr("A name or a note can have at most %1 characters"));
}

void checkAutomation(const ShipPlan &plan)
{
    for (const Sequence *sequence : {&plan.design.startSequence, &plan.design.stopSequence}) {
        for (const SequenceStep &step : *sequence) {
            try {
                if (step.wait < 0 || step.ramp < 0)
                    throw InputError(ShipPlanText::tr("times cannot be negative"));
                if (std::max(step.wait, step.ramp) > limits::longestWait)
                    throw InputError(
                        ShipPlanText::tr("times cannot be over %1 s").arg(limits::longestWait));
                if (const TunableSpec *spec = drivenTunable(plan, step.target))
                    spec->check(step.value);
            } catch (const InputError &error) {
                throw error.within(
                    ShipPlanText::tr("the step that sets %1").arg(inQuotes(step.target)));
            }
        }
    }
    for (const PartDesign &part : plan.design.parts) {
        for (const LinkSpec &link : part.type->links) {
            const QString path = part.links.value(link.name);
            const TunableSpec *spec = link.writes ? drivenTunable(plan, path) : nullptr;
            if (spec && spec->kind != TunableSpec::Kind::Number) {
                throw InputError(ShipPlanText::tr("%1 cannot trim %2, which is not a number")
                                     .arg(inQuotes(part.id), inQuotes(path)));
            }
        }
    }
}

std::vector<std::vector<int>> touchingParts(const ShipDesign &design, const HexMap &map)
{
    std::vector<std::vector<int>> touching(design.parts.size());
    for (int part = 0; part < std::ssize(design.parts); ++part) {
        for (const Tile tile : design.parts[part].tiles()) {
            for (int side = 0; side < 6; ++side) {
                const int other = map.partAt(tile.neighbour(side));
                if (other >= 0 && other != part && std::ranges::count(touching[part], other) == 0)
                    touching[part].push_back(other);
            }
        }
        std::ranges::sort(touching[part]);
    }
    return touching;
}

std::vector<std::vector<int>> shaftGroups(const ShipDesign &design, const HexMap &map)
{
    std::vector<std::vector<int>> shafts;
    std::vector<bool> placed(design.parts.size());
    for (const QStringList &ids : design.shafts) {
        std::vector<int> members;
        for (const QString &id : ids) {
            const int part = map.partIndex(id);
            if (part < 0)
                continue;
            if (!design.parts[part].type->onShaft)
                throw InputError(ShipPlanText::tr("%1 cannot go on a shaft").arg(inQuotes(id)));
            if (placed[part])
                throw InputError(ShipPlanText::tr("%1 can be on only one shaft").arg(inQuotes(id)));
            placed[part] = true;
            members.push_back(part);
        }
        if (!members.empty())
            shafts.push_back(std::move(members));
    }
    for (int part = 0; part < std::ssize(design.parts); ++part) {
        if (!placed[part] &&
            (design.parts[part].type->capabilities.rotor || design.parts[part].type->onShaft))
            shafts.push_back({part});
    }
    return shafts;
}

QMap<QString, Sequences> sequencesByEngine(const ShipDesign &design, const HexMap &map)
{
    QMap<QString, Sequences> sequences{{QString(), {}}};
    const auto sort = [&](const Sequence &steps, Sequence Sequences::*kind) {
        for (const SequenceStep &step : steps) {
            if (step.engine.isEmpty() || map.partIndex(step.engine) >= 0)
                (sequences[step.engine].*kind).push_back(step);
        }
    };
    sort(design.startSequence, &Sequences::start);
    sort(design.stopSequence, &Sequences::stop);
    return sequences;
}

std::optional<ValueRef> find(const ShipPlan &plan, const QString &path, bool readingsToo)
{
    const qsizetype dot = path.lastIndexOf('.');
    const int part = dot < 0 ? -1 : plan.map.partIndex(path.first(dot));
    if (part < 0)
        return {};
    const PartType &type = *plan.design.parts[part].type;
    const QStringView name = QStringView(path).sliced(dot + 1);
    if (const int reading = readingsToo ? type.readingIndex(name) : -1; reading >= 0)
        return ValueRef{part, reading, false};
    if (const int tunable = type.tunableIndex(name); tunable >= 0)
        return ValueRef{part, tunable, true};
    return {};
}

} // namespace

ShipPlan::ShipPlan(ShipDesign checked, const Catalogue &catalogue)
    : design(std::move(checked)), map(design), usualPipe(&catalogue.pipeKinds.front())
{
    checkCounts(design);
    for (const PartDesign &part : design.parts)
        isOneWay.push_back(checkedDuty(part, catalogue).oneWayElements > 0);
    for (const PipeDesign &pipe : design.pipes)
        checkPipe(pipe, catalogue.fluids);
    checkAutomation(*this);

    layout = PipeLayout(design);
    hull = wholeHull(design);
    touching = touchingParts(design, map);
    shafts = shaftGroups(design, map);
    sequences = sequencesByEngine(design, map);
    ratings = Ratings::of(*this, catalogue);
}

struct ShipPlan::LazyResults {
    std::once_flag rigged;
    std::once_flag outlined;
    std::once_flag searched;
    std::once_flag staged;
    Stages stages;
    Rigging rigging;
    Outline outline;
    std::vector<Engine> engines;
    QHash<QString, const Engine *> enginesByNozzle;
};

std::shared_ptr<ShipPlan::LazyResults> ShipPlan::makeLazyResults()
{
    return std::make_shared<LazyResults>();
}

const Rigging &ShipPlan::rigging() const
{
    std::call_once(m_lazy->rigged, [this] { m_lazy->rigging = Rigging::of(*this); });
    return m_lazy->rigging;
}

const Outline &ShipPlan::outline() const
{
    std::call_once(m_lazy->outlined, [this] { m_lazy->outline = Outline::of(hull); });
    return m_lazy->outline;
}

const std::vector<Engine> &ShipPlan::engines() const
{
    std::call_once(m_lazy->searched, [this] {
        m_lazy->engines = findEngines(*this);
        for (const Engine &engine : m_lazy->engines) {
            for (const int nozzle : engine.nozzles)
                m_lazy->enginesByNozzle.insert(design.parts[nozzle].id, &engine);
        }
    });
    return m_lazy->engines;
}

const Stages &ShipPlan::stages() const
{
    std::call_once(m_lazy->staged, [this] { m_lazy->stages = Stages::of(*this); });
    return m_lazy->stages;
}

const Engine *ShipPlan::findEngine(const QString &nozzle) const
{
    return engines().empty() ? nullptr : m_lazy->enginesByNozzle.value(nozzle);
}

const Sequences &ShipPlan::sequencesOf(const QString &engine) const
{
    static const Sequences none;
    if (const auto own = sequences.constFind(engine); own != sequences.constEnd())
        return *own;
    const Engine *found = findEngine(engine);
    return found ? found->borrowed : none;
}

std::optional<ValueRef> ShipPlan::findValue(const QString &path) const
{
    return find(*this, path, true);
}

std::optional<ValueRef> ShipPlan::findTunable(const QString &path) const
{
    return find(*this, path, false);
}

double startingTemperature(const PipeDesign &pipe, const FluidTable &fluids)
{
    return pipe.temperature > 0 ? pipe.temperature : fluids[pipe.liquid].referenceTemperature;
}

double startingPressure(const PipeDesign &pipe, const FluidTable &fluids)
{
    if (pipe.liquid == noFluid)
        return 0;
    const double boils = fluids[pipe.liquid].vapourPressure(startingTemperature(pipe, fluids));
    return std::max(atmosphere, 1.5 * boils);
}

} // namespace hardstart
