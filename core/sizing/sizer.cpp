#include "core/sizing/sizer.h"

#include "core/base/parallel.h"
#include "core/sizing/design_point.h"
#include "core/sizing/engine_graph.h"
#include "core/sizing/findings.h"
#include "core/sizing/scaling.h"
#include "core/sizing/sequence_writer.h"

#include <atomic>

namespace hardstart {
namespace {

using Attempt = SizingAttempt;

constexpr double usualSag = 0.03;
constexpr double timePromised = 0.05;

class Sizer
{
    Q_DECLARE_TR_FUNCTIONS(Sizer)

public:
    Sizer(SizingTask task, std::function<void()> onFiring, int &firings)
        : m_task(std::move(task)), m_onFiring(std::move(onFiring)), m_firings(firings)
    {
    }

    /// `original` is the design before any tank grew. Throws OutOfReach, or NeedsRoom.
    SizingResult run(const ShipDesign &original)
    {
        Cycle first = designPointOf(m_task);
        std::optional<Attempt> best = bestStart(first);
        const bool hasTurbine = !m_task.graph.allThat(playing(FeedRole::Turbine)).empty();
        if (best && !best->isGood() && !best->onlySags() && hasTurbine) {
            constexpr double harder = 2;
            first.boostStart(harder);
            first.settle();
            if (std::optional<Attempt> boosted = bestStart(first);
                boosted && boosted->rank() < best->rank())
                best.emplace(*std::move(boosted));
        }
        if (!best || m_task.stop.stop_requested())
            return {};
        if (best->stray > Attempt::promised && !(m_task.goals.maySag && best->onlySags()))
            throw OutOfReach{whyNot(m_task, *best)};
        if (best->missesTime && best->proof.burnTime < m_task.goals.burnTime) {
            throw OutOfReach{tr("Its tanks could be made to last only %1. Use more of them, or "
                                "unlock their sizes.")
                                 .arg(formatValue(best->proof.burnTime, Quantity::Time))};
        }
        SizingResult result = resultOf(m_task, *best, original);
        addProof(result, best->proof);
        return result;
    }

    SizingResult draft(const ShipDesign &original, int style) const
    {
        const Cycle cycle = designPointOf(m_task);
        const SizedDesign sized(cycle, m_task.goals.burnTime, usualSag);
        const std::vector<StartStyle> styles = startStylesFor(m_task.graph);
        return resultOf(
            m_task,
            {cycle, sized,
             withSequences(cycle, m_task.engines, sized, styles[style % styles.size()])},
            original);
    }

private:
    /// Tries each way of starting, until one meets the goals with no warning. Empty if it is
    /// stopped.
    std::optional<Attempt> bestStart(const Cycle &cycle)
    {
        const std::vector<StartStyle> styles = startStylesFor(m_task.graph);
        std::optional<Attempt> best;
        const auto take = [&](Attempt attempt) {
            m_firings += attempt.firings;
            if (!best || attempt.rank() < best->rank())
                best.emplace(std::move(attempt));
            return !(best->isGood() && best->proof.warnings.empty()) && !best->onlySags();
        };
        // The first usually serves, so the others are not begun beside it.
        if (take(trim(cycle, styles.front(), m_task.stop))) {
            takeInOrder(
                styles.size() - 1, m_task.stop,
                [&](size_t index, const std::stop_token &stop) {
                    return trim(cycle, styles[index + 1], stop);
                },
                take);
        }
        return m_task.stop.stop_requested() ? std::nullopt : std::move(best);
    }

    Attempt fire(const Cycle &cycle, const StartStyle &style, std::optional<double> burnTime,
                 double sag, const std::stop_token &stop) const
    {
        const SizedDesign sized(cycle, burnTime, sag);
        m_onFiring();
        Attempt attempt{cycle, sized, withSequences(cycle, m_task.engines, sized, style)};
        try {
            attempt.proof = Proof::of(attempt.design, m_task.catalogue, m_task.engines,
                                      m_task.graph, m_task.goals, sized.duration, stop);
        } catch (const InputError &error) {
            throw OutOfReach{
                tr("The sizes that it needs cannot be built: %1").arg(error.message())};
        }
        if (attempt.proof.failure || attempt.proof.nozzles.empty())
            return attempt;
        attempt.missesTime =
            sized.duration < never && m_task.goals.burnTime &&
            std::abs(attempt.proof.burnTime / *m_task.goals.burnTime - 1) > timePromised;
        attempt.stray = 0;
        attempt.offset = 0;
        const auto judge = [&](const Proof::Spread &spread, std::optional<double> goal) {
            if (!goal)
                return;
            attempt.stray = std::max(attempt.stray, spread.strayFrom(*goal));
            attempt.spread = std::max(attempt.spread, spread.strayFrom(spread.middle()));
            attempt.offset = std::max(attempt.offset, std::abs(spread.middle() / *goal - 1));
        };
        for (const auto &[stage, nozzle] : attempt.proof.nozzles) {
            judge(nozzle.thrust, m_task.thrustOfEach());
            judge(nozzle.pressure, m_task.goals.chamberPressure);
            judge(nozzle.ratio, m_task.goals.mixtureRatio);
        }
        for (const auto &[stage, temperature] : attempt.proof.turbines)
            judge({temperature.middle(), temperature.middle()}, m_task.goals.turbineTemperature);
        return attempt;
    }

    /// Fires, moves each aim by the ratio of its goal to its reading, and fires again.
    Attempt trim(Cycle cycle, const StartStyle &style, const std::stop_token &stop) const
    {
        constexpr int mostFirings = 14;
        constexpr int shaftFirings = 3;
        constexpr double timeTolerance = 0.01;
        std::optional<double> burnTime = m_task.goals.burnTime;
        constexpr int mostFailures = 2;
        constexpr double slowProgress = 0.6;
        constexpr double dampedGain = 0.55;
        double gain = 1;
        double lastOffset = never;
        int failures = 0;
        double sag = usualSag;
        std::optional<Attempt> best;
        for (int firing = 0;; ++firing) {
            Attempt attempt = fire(cycle, style, burnTime, sag, stop);
            const double timeRatio = burnTime && attempt.sized.duration < never
                                         ? m_task.goals.burnTime.value_or(0) /
                                               std::max(attempt.proof.burnTime, tickLength)
                                         : 1;
            const bool isCentred = attempt.offset < Attempt::centred;
            const double spread = attempt.spread;
            const bool sags = spread > Attempt::promised - Attempt::centred &&
                              attempt.proof.lastThrust < attempt.proof.thrust.middle();
            const bool isDone = isCentred &&
                                (attempt.proof.warnings.empty() || firing >= shaftFirings) &&
                                std::abs(timeRatio - 1) < timeTolerance && (!sags || !burnTime);
            // One that runs at first and breaks later may only be running too hard.
            const bool hasStarted =
                attempt.proof.thrust.most >= Proof::stalledShare * m_task.goals.thrust.value_or(0);
            failures += attempt.proof.failure ? 1 : 0;
            const bool isLost = !hasStarted || failures > mostFailures ||
                                firing + 1 == mostFirings || stop.stop_requested();
            // Where a reading moves much more than its aim, whole corrections would only swing it
            // about.
            if (attempt.offset > slowProgress * std::exchange(lastOffset, attempt.offset) &&
                attempt.offset > Attempt::promised)
                gain = dampedGain;
            const bool trimsShafts =
                !isDone && !isLost && firing < shaftFirings && correctShafts(cycle, attempt.proof);
            const bool trimsTime = !trimsShafts && !attempt.proof.failure;
            if (trimsShafts)
                lastOffset = never;
            else if (!isDone && !isLost)
                correctAims(cycle, attempt.proof, gain);
            if (!best || attempt.rank() <= best->rank())
                best.emplace(std::move(attempt));
            best->firings = firing + 1;
            if (isDone || isLost)
                return *std::move(best);
            if (burnTime && trimsTime)
                *burnTime *= std::pow(std::clamp(timeRatio, 0.7, 1.4), gain);
            sag *= sags ? std::max(0.3, 0.8 * (Attempt::promised - Attempt::centred) / spread) : 1;
            try {
                cycle.settle();
                SizedDesign(cycle, burnTime, sag);
            } catch (const OutOfReach &) { // the last that could be built must serve
                return *std::move(best);
            }
        }
    }

    /// The pumps are sized for their rated speed, so the shafts are put right first. Says whether
    /// any was off.
    static bool correctShafts(Cycle &cycle, const Proof &proof)
    {
        constexpr double tolerance = 0.035;
        constexpr double powerExponent = 1.2;
        bool wasOff = false;
        for (const auto &[stage, speed] : proof.speeds) {
            if (std::abs(speed.middle() - 1) > tolerance) {
                cycle.aimOf(stage).drive *=
                    std::pow(std::clamp(speed.middle(), 0.7, 1.4), powerExponent);
                wasOff = true;
            }
        }
        return wasOff;
    }

    void correctAims(Cycle &cycle, const Proof &proof, double gain) const
    {
        const auto factor = [gain](double goal, const Proof::Spread &spread) {
            return std::pow(std::clamp(goal / spread.middle(), 0.7, 1.4), gain);
        };
        for (const auto &[stage, nozzle] : proof.nozzles) {
            Cycle::Aim &aim = cycle.aimOf(stage);
            aim.thrust *= factor(m_task.thrustOfEach(), nozzle.thrust);
            aim.pressure *= factor(m_task.goals.chamberPressure.value_or(0), nozzle.pressure);
            if (m_task.goals.mixtureRatio)
                aim.ratio *= factor(*m_task.goals.mixtureRatio, nozzle.ratio);
        }
        for (const auto &[stage, temperature] : proof.turbines) {
            if (m_task.goals.turbineTemperature)
                cycle.aimOf(stage).temperature *=
                    factor(*m_task.goals.turbineTemperature, temperature);
        }
    }

    SizingTask m_task;
    std::function<void()> m_onFiring;
    int &m_firings; ///< not counting any that ran ahead and were not needed
};

SizingTask taskOf(const ShipPlan &plan, const std::shared_ptr<const Catalogue> &catalogue,
                  const EngineGoals &goals, const std::stop_token &stop)
{
    const std::vector<const Engine *> engines = enginesToSize(plan, goals.nozzle);
    return {plan, catalogue, goals, engines, graphOf(plan, engines), stop};
}

/// Starts the work again each time that it finds a tank too small. A refusal is given as the
/// result.
SizingResult withRoom(const ShipPlan &plan, const Catalogue &catalogue,
                      const std::function<SizingResult(const ShipPlan &)> &work)
{
    try {
        for (auto roomy = std::make_unique<const ShipPlan>(plan.design, catalogue);;) {
            try {
                return work(*roomy);
            } catch (const NeedsRoom &tank) {
                roomy = std::make_unique<const ShipPlan>(withLargerTank(*roomy, tank, catalogue),
                                                         catalogue);
            }
        }
    } catch (const OutOfReach &fault) {
        return {.refusal = fault.message};
    }
}

} // namespace

SizingResult sizeEngine(const ShipPlan &plan, const std::shared_ptr<const Catalogue> &catalogue,
                        const EngineGoals &goals, const std::stop_token &stop,
                        const std::function<void(int)> &onFiring)
{
    EngineGoals taken = goals;
    int firings = 0;
    std::atomic<int> begun = 0;
    const auto count = [&] {
        if (onFiring)
            onFiring(begun++);
    };
    SizingResult result = withRoom(plan, *catalogue, [&](const ShipPlan &roomy) {
        taken = withDefaults(roomy, *catalogue, goals);
        return Sizer(taskOf(roomy, catalogue, taken, stop), count, firings).run(plan.design);
    });
    result.goals = taken;
    result.firings = firings;
    return result;
}

SizingResult draftEngine(const ShipPlan &plan, const std::shared_ptr<const Catalogue> &catalogue,
                         const EngineGoals &goals, int style)
{
    return withRoom(plan, *catalogue, [&](const ShipPlan &roomy) {
        int firings = 0;
        return Sizer(taskOf(roomy, catalogue, withDefaults(roomy, *catalogue, goals), {}), {},
                     firings)
            .draft(plan.design, style);
    });
}

SizingResult scaleEngine(const ShipPlan &plan, const std::shared_ptr<const Catalogue> &catalogue,
                         double factor, const std::set<int> &parts, const std::set<int> &pipeIds,
                         const QStringList &kept, const std::stop_token &stop)
{
    SizingResult result = withRoom(plan, *catalogue, [&](const ShipPlan &roomy) {
        return SizingResult{
            .design = scaled(roomy, plan.design, *catalogue, factor, parts, pipeIds, kept)};
    });
    if (!result.isMet())
        return result;
    for (const bool isTrimmed : {false, true}) {
        const std::vector<EngineGoals> missed =
            goalsMissedByScaling(plan, result.design, catalogue, factor, parts, isTrimmed, stop);
        bool hasChanged = false;
        for (EngineGoals goals : missed) {
            goals.kept = kept;
            const SizingResult trimmed =
                sizeEngine(ShipPlan(result.design, *catalogue), catalogue, goals, stop);
            if (stop.stop_requested())
                return {};
            if (trimmed.isMet()) {
                result.design = trimmed.design;
                hasChanged = true;
            }
        }
        if (!hasChanged)
            break;
    }
    result.changes = changesBetween(plan.design, result.design);
    return result;
}

} // namespace hardstart
