#include "core/sizing/findings.h"

#include "core/analysis/design_report.h"
#include "core/base/names.h"

namespace hardstart {
namespace {

struct FindingsText {
    Q_DECLARE_TR_FUNCTIONS(Sizer)
};

QString likelyCause(const SizingTask &task, const SizingAttempt &attempt)
{
    if (attempt.onlySags() && attempt.proof.lastThrust > attempt.proof.thrust.middle())
        return FindingsText::tr(
            "It is still coming up to full power at 20 s. A lower turbine temperature, "
            "or a lighter propellant, warms through sooner.");
    if (attempt.onlySags()) {
        return task.goals.burnTime
                   ? FindingsText::tr(
                         "A tank's pressure falls as it empties. Press it from a bottle through "
                         "a regulator, or use a larger tank or a shorter burn.")
                   : FindingsText::tr(
                         "A tank's pressure falls as it empties. Give a burn time, so that the "
                         "tanks are sized too.");
    }
    WorldState world = WorldState::withShip(task.catalogue, attempt.design, Surroundings::Space);
    for (const Problem &problem : reportOn(world, world.ships.front().id, task.stop).problems) {
        const int stage = task.graph.stageOf(task.plan.map.partIndex(problem.part));
        if (stage >= 0 ? !task.graph.stages[stage].isNozzle() : attempt.offset > 0.5)
            return problem.part.isEmpty()
                       ? problem.message
                       : FindingsText::tr("%1: %2").arg(problem.part, problem.message);
    }
    return task.goals.kept.isEmpty()
               ? FindingsText::tr("A lower chamber pressure may bring it within reach.")
               : FindingsText::tr("The settings that are locked may not allow it.");
}

void addToBudget(const SizingTask &task, SizingResult &result, const Cycle &cycle, int index)
{
    const FeedGraph::Stage &stage = task.graph.stages[index];
    const Cycle::Point &point = cycle.at(index);
    const PartDesign &part = cycle.partOf(index);
    const FluidTable &fluids = task.catalogue->fluids;
    if (stage.kind == FeedGraph::Stage::Kind::Source) {
        result.budget.push_back({part.id,
                                 {},
                                 fluids.label(cycle.streamIn(stage.outlet).second.dominant()),
                                 point.flow,
                                 point.sourcePressure,
                                 point.sourcePressure});
    }
    if (!point.sizing)
        return;
    for (size_t inlet = 0; inlet < stage.inlets.size(); ++inlet) {
        const Stream &stream = point.sizing->inlets[inlet];
        result.budget.push_back(
            {part.id,
             stage.inlets.size() > 1 ? part.type->ports[stage.inletPorts[inlet]].label : QString(),
             fluids.label(point.sizing->fluidAt(static_cast<int>(inlet)).species), stream.flow(),
             cycle.streamIn(stage.inlets[inlet]).pressure, point.sizing->outletPressure});
    }
}

} // namespace

QString whyNot(const SizingTask &task, const SizingAttempt &attempt)
{
    const Proof &proof = attempt.proof;
    if (proof.failure) {
        return FindingsText::tr("In a test firing, %1 failed after %2. %3")
            .arg(inQuotes(proof.failure->part), formatValue(proof.failure->time, Quantity::Time),
                 proof.failure->message);
    }
    if (proof.nozzles.empty()) {
        return FindingsText::tr(
                   "Its tanks last only %1 at that thrust, which is too short for it to start. "
                   "Ask for a longer burn, so that they are made larger.")
            .arg(formatValue(attempt.sized.duration, Quantity::Time));
    }
    QStringList strays;
    const auto describe = [&](const QString &name, const Proof::Spread &spread,
                              std::optional<double> goal, Quantity quantity) {
        if (goal && spread.strayFrom(*goal) > SizingAttempt::promised) {
            strays << FindingsText::tr("%1 was from %2 to %3, for a goal of %4")
                          .arg(name, formatValue(spread.least, quantity),
                               formatValue(spread.most, quantity), formatValue(*goal, quantity));
        }
    };
    for (const auto &[stage, nozzle] : proof.nozzles) {
        if (!strays.isEmpty())
            break;
        describe(FindingsText::tr("the thrust"), nozzle.thrust, task.thrustOfEach(),
                 Quantity::Force);
        describe(FindingsText::tr("the chamber pressure"), nozzle.pressure,
                 task.goals.chamberPressure, Quantity::Pressure);
        describe(FindingsText::tr("the mixture ratio"), nozzle.ratio, task.goals.mixtureRatio,
                 Quantity::Number);
    }
    for (const auto &[stage, temperature] : proof.turbines)
        describe(FindingsText::tr("the turbine's temperature"), temperature,
                 task.goals.turbineTemperature, Quantity::Temperature);
    return FindingsText::tr("In a test firing, %1.").arg(strays.join("; ")) + ' ' +
           likelyCause(task, attempt);
}

SizingResult resultOf(const SizingTask &task, const SizingAttempt &attempt,
                      const ShipDesign &before)
{
    SizingResult result{.goals = task.goals,
                        .design = attempt.design,
                        .changes = changesBetween(before, attempt.design),
                        .hasNewSequences = attempt.design.startSequence != before.startSequence ||
                                           attempt.design.stopSequence != before.stopSequence};
    for (SizingResult::Change &change : result.changes) {
        change.working = change.oldType ? FindingsText::tr("to hold what the burn takes")
                                        : FindingsText::tr("until its sequence runs");
        if (change.pipe >= 0) {
            change.working = attempt.sized.pipeWorking.at(change.pipe).text();
        } else if (const auto steps = attempt.sized.working.find(before.partIndex(change.part));
                   steps != attempt.sized.working.end()) {
            if (const auto step =
                    std::ranges::find(steps->second, change.tunable, &Working::tunable);
                step != steps->second.end())
                change.working = step->text();
        }
    }
    for (int stage = 0; stage < std::ssize(task.graph.stages); ++stage)
        addToBudget(task, result, attempt.cycle, stage);
    return result;
}

void addProof(SizingResult &result, const Proof &proof)
{
    const Proof::Nozzle &first = proof.nozzles.begin()->second;
    result.reached = {proof.thrust.middle(),
                      first.pressure.middle(),
                      first.ratio.middle(),
                      proof.specificImpulse,
                      proof.burnTime,
                      proof.turbines.empty() ? 0 : proof.turbines.begin()->second.middle()};
    for (const Event &event : proof.warnings)
        result.warnings << (event.part.isEmpty()
                                ? event.message
                                : FindingsText::tr("%1: %2").arg(event.part, event.message));
}

} // namespace hardstart
