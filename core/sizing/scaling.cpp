#include "core/sizing/scaling.h"

#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/parts/part_behaviour.h"
#include "core/piloting/stand_firing.h"
#include "core/sizing/sized_design.h"

#include <ranges>

namespace hardstart {
namespace {

struct ScalingText {
    Q_DECLARE_TR_FUNCTIONS(Scaling)
};

/// The power of the factor by which a value of this kind grows.
double exponentOf(Quantity quantity)
{
    switch (quantity) {
    case Quantity::Length:
        return 0.5;
    case Quantity::Area:
    case Quantity::Volume:
    case Quantity::Mass:
    case Quantity::MassFlow:
    case Quantity::Force:
    case Quantity::Power:
    case Quantity::Energy:
        return 1;
    case Quantity::SpinRate: // which keeps a rim's speed, and a pump's specific speed
        return -0.5;
    case Quantity::Inertia:
        return 2;
    default:
        return 0;
    }
}

/// Wings, gear and the like have nothing to do with a flow.
bool grows(const PartType &type, const TunableSpec &spec)
{
    if (type.capabilities.tank) // whose only length is its insulation
        return spec.quantity != Quantity::Length;
    return !type.ports.empty() || type.onShaft || type.capabilities.battery;
}

} // namespace

ShipDesign scaled(const ShipPlan &plan, const ShipDesign &original, const Catalogue &catalogue,
                  double factor, const std::set<int> &parts, const std::set<int> &pipeIds,
                  const QStringList &kept)
{
    ShipDesign design = plan.design;
    const std::vector<std::vector<bool>> locked = locksOf(design, kept);
    const auto growthOf = [&](std::optional<ValueRef> value) {
        if (!value || !parts.contains(value->part))
            return 1.0;
        const PartType &type = *design.parts[value->part].type;
        if (!value->isTunable)
            return std::pow(factor, exponentOf(type.readings[value->index].quantity));
        const TunableSpec &spec = type.tunables[value->index];
        return grows(type, spec) && !locked[value->part][value->index]
                   ? std::pow(factor, exponentOf(spec.quantity))
                   : 1;
    };
    const auto grow = [](double &value, double growth) {
        value = growth == 1 ? value : toFourDigits(value * growth);
    };

    for (int index = 0; index < std::ssize(design.parts); ++index) {
        PartDesign &part = design.parts[index];
        for (int tunable = 0; tunable < std::ssize(part.tuning); ++tunable) {
            const TunableSpec &spec = part.type->tunables[tunable];
            double &value = part.tuning[tunable];
            value = original.parts[index].tuning.at(tunable);
            grow(value, growthOf(ValueRef{index, tunable, true}));
            if (spec.quantity == Quantity::SpinRate && value > 0)
                value = std::clamp(value, spec.minimum, spec.maximum);
            const Capabilities::Tank &tank = part.type->capabilities.tank;
            if (const std::optional<Barrel> shape = plan.design.parts[index].barrel()) {
                if (tunable == tank.length.index || tunable == tank.width.index)
                    value = tunable == tank.length.index ? shape->length : shape->width;
                if (tunable == tank.volume.index && value > shape->volume() &&
                    value <= spec.maximum)
                    throw NeedsRoom{index, part.type, value};
            } else if (tank && tunable == tank.volume.index && part.type->like.isEmpty()) {
                const PartType &roomy = tankFor(value, catalogue);
                const TunableSpec &volume = roomy.tunables[tunable];
                if (&roomy != part.type && (value > spec.maximum || value < spec.minimum) &&
                    value >= volume.minimum)
                    throw NeedsRoom{index, &roomy};
            }
            if (value != 0 && (value < spec.minimum || value > spec.maximum)) {
                throw OutOfReach{
                    ScalingText::tr("%1 would need “%2” to be %3, and it goes from %4 to %5.")
                        .arg(inQuotes(part.id), spec.label, spec.format(value),
                             spec.format(spec.minimum), spec.format(spec.maximum))};
            }
        }
        if (const Tunable target = part.type->capabilities.controller.target)
            grow(part.tuning[target.index],
                 growthOf(plan.findValue(part.links.value(part.type->links[0].name))));
    }
    for (PipeDesign &pipe : design.pipes) {
        // A pipe is no longer than it was, so this keeps its friction's drop.
        if (pipeIds.contains(pipe.id))
            pipe.bore = std::clamp(toFourDigits(pipe.bore * std::pow(factor, 0.4)), smallestBore,
                                   largestBore);
    }
    for (Sequence *sequence : {&design.startSequence, &design.stopSequence}) {
        for (SequenceStep &step : *sequence) {
            grow(step.value, growthOf(plan.findTunable(step.target)));
            if (step.condition)
                grow(step.condition->threshold, growthOf(plan.findValue(step.condition->reading)));
        }
    }
    return design;
}

std::vector<EngineGoals> goalsMissedByScaling(const ShipPlan &plan, const ShipDesign &copy,
                                              const std::shared_ptr<const Catalogue> &catalogue,
                                              double factor, const std::set<int> &parts,
                                              bool isTrimmed, const std::stop_token &stop)
{
    constexpr double tolerance = 0.01;
    const auto isScaled = [&](const Engine &engine) {
        const auto isChosen = [&](int part) { return parts.contains(part); };
        return std::ranges::all_of(engine.parts, isChosen) &&
               std::ranges::all_of(engine.stores, isChosen, &Engine::Store::part);
    };
    if (std::ranges::none_of(plan.engines(), isScaled))
        return {};
    StandFiring before(catalogue, plan.design, {}, 0, stop);
    StandFiring after(catalogue, copy, {}, 0, stop);
    bool ranBefore = false;
    runTogether([&] { ranBefore = before.runUp(); }, [&] { after.runUp(); });
    if (!ranBefore)
        return {};

    std::vector<EngineGoals> missed;
    for (const Engine &engine : plan.engines() | std::views::filter(isScaled)) {
        const int nozzle = engine.nozzles.front();
        const Capabilities &can = before.ship().capabilities(nozzle);
        const PartState &was = before.ship().parts[nozzle];
        const double thrust = factor * before.ship().thrustOf(engine);
        if (thrust <= 0 || !can.engine.chamberPressure)
            continue;
        const double pressure = was[can.engine.chamberPressure];
        const double thrustShare = after.ship().thrustOf(engine) / thrust;
        const double pressureShare =
            after.ship().parts[nozzle][can.engine.chamberPressure] / pressure;
        if (std::abs(thrustShare - 1) < tolerance && std::abs(pressureShare - 1) < tolerance)
            continue;
        const bool leans = isTrimmed && thrustShare > 0;
        EngineGoals &goals = missed.emplace_back(
            EngineGoals{.thrust = leans ? thrust / thrustShare : thrust,
                        .chamberPressure = leans ? pressure / pressureShare : pressure,
                        .maySag = true,
                        .nozzle = engine.name});
        if (was[can.mixtureRatio] > 0)
            goals.mixtureRatio = was[can.mixtureRatio];
    }
    return missed;
}

} // namespace hardstart
