#include "core/analysis/flow_studies.h"

#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/parts/part_behaviour.h"
#include "core/piloting/adaptive_stepper.h"
#include "core/piloting/trial.h"

#include <QSet>

namespace hardstart {
namespace {

constexpr qint64 startupTicks = 1800; // a turbopump is up to speed by then

/// A run or a part's element that carries fluid, the way that it flows. Nodes are junctions, then
/// one for each chamber; -1 is a tank, a supply or the outside.
struct Link {
    int from = -1;
    int to = -1;
    double flow = 0;
    PathStage stage;
};

std::vector<Link> linksOf(const Ship &ship)
{
    std::vector<Link> links;
    const auto add = [&links](Link link) {
        if (link.flow < 0)
            link = {link.to,
                    link.from,
                    -link.flow,
                    {link.stage.part, link.stage.outletPressure, link.stage.inletPressure}};
        if (link.flow > stillFlow)
            links.push_back(link);
    };
    const PipeLayout &layout = ship.plan->layout;
    for (size_t index = 0; index < layout.runs.size(); ++index) {
        const PipeLayout::Run &run = layout.runs[index];
        add({run.from,
             run.to,
             ship.runs[index].solved,
             {{}, ship.lines[run.from].pressure, ship.lines[run.to].pressure}});
    }
    for (size_t part = 0; part < ship.parts.size(); ++part) {
        const PartDesign &design = ship.design().parts[part];
        const Wiring &wiring = design.type->behaviour->wiring;
        const auto place = [&](Wiring::End end) -> std::pair<int, double> {
            if (end.kind == Wiring::End::Kind::Port) {
                const int junction = layout.portJunctions[part][end.index];
                return {junction, ship.lines[junction].pressure};
            }
            if (end.kind == Wiring::End::Kind::Ground)
                return {-1, 0};
            return {wiring.hasReservoir() ? -1 : static_cast<int>(ship.lines.size() + part),
                    ship.parts[part].pressures[end.index]};
        };
        for (size_t i = 0; i < wiring.elements.size(); ++i) {
            const auto [from, inlet] = place(wiring.elements[i].from);
            const auto [to, outlet] = place(wiring.elements[i].to);
            if (wiring.elements[i].carriesFluid)
                add({from, to, ship.parts[part].flows[i], {design.id, inlet, outlet}});
        }
    }
    return links;
}

QString strongestThruster(const Ship &ship)
{
    QString id;
    double most = 0;
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        if (const double thrust = ship.thrustOf(part); thrust > most)
            std::tie(most, id) = std::pair(thrust, ship.design().parts[part].id);
    }
    return id;
}

} // namespace

std::vector<PathStage> pressurePath(const Ship &ship, const QString &through)
{
    const QString id = through.isEmpty() ? strongestThruster(ship) : through;
    const std::vector<Link> links = linksOf(ship);
    // The largest flow into and out of each node, and through the part.
    QHash<int, const Link *> into;
    QHash<int, const Link *> outOf;
    const Link *start = nullptr;
    const auto keepLarger = [](const Link *&kept, const Link &link) {
        if (!kept || link.flow > kept->flow)
            kept = &link;
    };
    for (const Link &link : links) {
        keepLarger(into[link.to], link);
        keepLarger(outOf[link.from], link);
        if (link.stage.part == id && !id.isEmpty())
            keepLarger(start, link);
    }
    if (!start)
        return {};

    std::vector<const Link *> chain{start};
    QSet<const Link *> seen{start, nullptr}; // a ring ends where it began
    const auto extend = [&](const QHash<int, const Link *> &next, int Link::*end) {
        while (chain.back()->*end >= 0 && !seen.contains(next.value(chain.back()->*end))) {
            chain.push_back(next.value(chain.back()->*end));
            seen.insert(chain.back());
        }
    };
    extend(into, &Link::from);
    std::ranges::reverse(chain);
    extend(outOf, &Link::to);

    std::vector<PathStage> stages;
    for (const Link *link : chain) {
        if (!stages.empty() && stages.back().part == link->stage.part)
            stages.back().outletPressure = link->stage.outletPressure;
        else
            stages.push_back(link->stage);
    }
    return stages;
}

std::optional<PumpCurve> pumpCurve(const Ship &ship, int part)
{
    const PartBehaviour &behaviour = *ship.design().parts[part].type->behaviour;
    const PartState &state = ship.parts[part];
    if (!behaviour.riseAt(state, {}, 0))
        return {};
    const std::vector<int> &ports = ship.plan->layout.portJunctions[part];
    const LineContents &inlet = ship.lines[ports[0]];
    const auto riseAt = [&](double flow) {
        return behaviour.riseAt(state, inlet.fluid, flow).value_or(0);
    };

    PumpCurve curve{
        .workingPoint = {state.flows[0], ship.lines[ports[1]].pressure - inlet.pressure}};
    if (riseAt(0) <= 0)
        return curve;
    constexpr int intervals = 40;
    const double runOut = std::sqrt(riseAt(0) / (riseAt(0) - riseAt(1))); // the droop is a parabola
    for (int i = 0; i <= intervals; ++i)
        curve.points.push_back(
            {runOut * i / intervals, std::max(0.0, riseAt(runOut * i / intervals))});
    return curve;
}

void Sweep::run(const std::shared_ptr<const Catalogue> &catalogue, const ShipPlan &plan,
                const std::function<void(const Point &)> &found, const std::stop_token &stop) const
{
    const std::optional<ValueRef> swept = plan.findTunable(tunable);
    if (!swept)
        throw InputError(
            QCoreApplication::translate("Sweep", "There is no %1").arg(inQuotes(tunable)));
    const auto fire = [&](size_t step, const std::stop_token &isOver) {
        Point point{std::lerp(from, to, steps > 1 ? static_cast<double>(step) / (steps - 1) : 0)};
        ShipDesign design = plan.design;
        design.retune(swept->part, swept->index, point.value);
        WorldState start;
        try {
            start = WorldState::withShip(catalogue, std::move(design), Surroundings::TestStand);
        } catch (const InputError &) {
            return point;
        }
        PartLimits &kept = start.ships.front().limits;
        kept = limits;
        if (const auto own = kept.find(plan.design.parts[swept->part].id); own != kept.end()) {
            Range &range = own->at(swept->index);
            range = {std::min(range.least, point.value), std::max(range.most, point.value)};
        }
        Trial trial(std::move(start));
        const WorldState &state = trial.state();
        for (AdaptiveStepper stepper(startupTicks); seconds - state.time > tickLength / 2;) {
            if (isOver.stop_requested())
                return point;
            stepper.step(trial, std::max(tickLength, seconds - state.time));
        }
        point.reading = read(trial.subject());
        point.failed = std::ranges::count(state.events, Event::Kind::Failure, &Event::kind) > 0;
        return point;
    };
    takeInOrder(std::max(steps, 0), stop, fire, [&](const Point &point) {
        found(point);
        return true;
    });
}

} // namespace hardstart
