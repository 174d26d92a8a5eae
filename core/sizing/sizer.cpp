#include "core/sizing/sizer.h"

#include "core/analysis/design_report.h"
#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/fluids/combustion.h"
#include "core/sizing/engine_graph.h"
#include "core/sizing/proof.h"
#include "core/sizing/scaling.h"
#include "core/sizing/sequence_writer.h"

#include <atomic>

namespace hardstart {
namespace {

/// How near a goal must hold, throughout the steady burn. Ticks may differ a little from the
/// proof's long steps, and must still be within 2%.
constexpr double promised = 0.018;
constexpr double centred = 0.003; ///< how near the middle of its spread is brought
constexpr double usualSag = 0.03;
constexpr double timePromised = 0.05;
constexpr std::array margins{1.0, 0.7, 0.45};

class Sizer
{
    Q_DECLARE_TR_FUNCTIONS(Sizer)

public:
    Sizer(const ShipPlan &plan, std::shared_ptr<const Catalogue> catalogue,
          const EngineGoals &goals, std::stop_token stop, std::function<void()> onFiring,
          int &firings)
        : m_plan(plan), m_catalogue(std::move(catalogue)), m_goals(goals),
          m_engines(enginesToSize(plan, goals.nozzle)), m_graph(graphOf(plan, m_engines)),
          m_stop(std::move(stop)), m_onFiring(std::move(onFiring)), m_firings(firings)
    {
    }

    /// `original` is the design before any tank grew. Throws OutOfReach, or NeedsRoom.
    SizingResult run(const ShipDesign &original)
    {
        Cycle first = designPoint();
        std::optional<Attempt> best = bestStart(first);
        const bool hasTurbine = !m_graph.allThat(playing(FeedRole::Turbine)).empty();
        if (best && !best->isGood() && !best->onlySags() && hasTurbine) {
            constexpr double harder = 2;
            first.boostStart(harder);
            first.settle();
            if (std::optional<Attempt> boosted = bestStart(first);
                boosted && boosted->rank() < best->rank())
                best.emplace(*std::move(boosted));
        }
        if (!best || m_stop.stop_requested())
            return {};
        if (best->stray > promised && !(m_goals.maySag && best->onlySags()))
            throw OutOfReach{whyNot(*best)};
        if (best->missesTime && best->proof.burnTime < m_goals.burnTime) {
            throw OutOfReach{tr("Its tanks could be made to last only %1. Use more of them, or "
                                "unlock their sizes.")
                                 .arg(formatValue(best->proof.burnTime, Quantity::Time))};
        }
        SizingResult result = resultOf(*best, original);
        addProof(result, best->proof);
        return result;
    }

    SizingResult draft(const ShipDesign &original, int style) const
    {
        const Cycle cycle = designPoint();
        const SizedDesign sized(cycle, m_goals.burnTime, usualSag);
        const std::vector<StartStyle> styles = startStylesFor(m_graph);
        return resultOf(
            {cycle, sized, withSequences(cycle, m_engines, sized, styles[style % styles.size()])},
            original);
    }

private:
    struct Attempt {
        /// It starts and is centred on its goals, so no other start would do better.
        bool onlySags() const { return stray > promised && offset < 2 * centred; }
        bool isGood() const { return stray <= promised && !missesTime; }
        /// The least is the best.
        std::tuple<double, bool, qsizetype> rank() const
        {
            return {std::max(stray, promised), missesTime, proof.warnings.size()};
        }

        Cycle cycle;
        SizedDesign sized;
        ShipDesign design;
        Proof proof;
        double stray = never;  ///< the furthest that any reading gets from its goal, as a share
        double offset = never; ///< the same for the middle of each reading's spread
        double spread = 0;     ///< the same from that middle
        bool missesTime = false;
        int firings = 0; ///< that it took to find
    };

    /// Tries each way of starting, until one meets the goals with no warning. Empty if it is
    /// stopped.
    std::optional<Attempt> bestStart(const Cycle &cycle)
    {
        const std::vector<StartStyle> styles = startStylesFor(m_graph);
        std::optional<Attempt> best;
        const auto take = [&](Attempt attempt) {
            m_firings += attempt.firings;
            if (!best || attempt.rank() < best->rank())
                best.emplace(std::move(attempt));
            return !(best->isGood() && best->proof.warnings.empty()) && !best->onlySags();
        };
        // The first usually serves, so the others are not begun beside it.
        if (take(trim(cycle, styles.front(), m_stop))) {
            takeInOrder(
                styles.size() - 1, m_stop,
                [&](size_t index, const std::stop_token &stop) {
                    return trim(cycle, styles[index + 1], stop);
                },
                take);
        }
        return m_stop.stop_requested() ? std::nullopt : std::move(best);
    }

    /// With the widest margins that have one. If none has, says what pressure would.
    Cycle designPoint() const
    {
        const auto solved = [&](double pressure) {
            EngineGoals goals = m_goals;
            goals.chamberPressure = pressure;
            for (size_t index = 0;; ++index) {
                try {
                    Cycle cycle(m_plan, *m_catalogue, m_graph, goals, margins.at(index));
                    cycle.solve();
                    return cycle;
                } catch (const OutOfReach &) {
                    if (index + 1 == margins.size())
                        throw;
                }
            }
        };
        constexpr int halvings = 6;
        constexpr double safeShare = 0.95; // as a real firing falls a little short
        const double asked = m_goals.chamberPressure.value_or(0);
        try {
            return solved(asked);
        } catch (const OutOfReach &fault) {
            double reached = 0;
            double failed = asked;
            for (int halving = 0; halving < halvings && !m_stop.stop_requested(); ++halving) {
                const double middle = (reached + failed) / 2;
                try {
                    solved(middle);
                    reached = middle;
                } catch (const OutOfReach &) {
                    failed = middle;
                }
            }
            if (reached == 0)
                throw;
            const double rounded = QString::number(safeShare * reached, 'g', 2).toDouble();
            throw OutOfReach{tr("%1 This layout reaches a chamber pressure of about %2.")
                                 .arg(fault.message, formatValue(rounded, Quantity::Pressure))};
        }
    }

    Attempt fire(const Cycle &cycle, const StartStyle &style, std::optional<double> burnTime,
                 double sag, const std::stop_token &stop) const
    {
        const SizedDesign sized(cycle, burnTime, sag);
        m_onFiring();
        Attempt attempt{cycle, sized, withSequences(cycle, m_engines, sized, style)};
        try {
            attempt.proof = Proof::of(attempt.design, m_catalogue, m_engines, m_graph, m_goals,
                                      sized.duration, stop);
        } catch (const InputError &error) {
            throw OutOfReach{
                tr("The sizes that it needs cannot be built: %1").arg(error.message())};
        }
        if (attempt.proof.failure || attempt.proof.nozzles.empty())
            return attempt;
        attempt.missesTime =
            sized.duration < never && m_goals.burnTime &&
            std::abs(attempt.proof.burnTime / *m_goals.burnTime - 1) > timePromised;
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
            judge(nozzle.thrust, thrustOfEach());
            judge(nozzle.pressure, m_goals.chamberPressure);
            judge(nozzle.ratio, m_goals.mixtureRatio);
        }
        for (const auto &[stage, temperature] : attempt.proof.turbines)
            judge({temperature.middle(), temperature.middle()}, m_goals.turbineTemperature);
        return attempt;
    }

    double thrustOfEach() const
    {
        return m_goals.thrust.value_or(0) / static_cast<double>(m_graph.mainNozzles().size());
    }

    /// Fires, moves each aim by the ratio of its goal to its reading, and fires again.
    Attempt trim(Cycle cycle, const StartStyle &style, const std::stop_token &stop) const
    {
        constexpr int mostFirings = 14;
        constexpr int shaftFirings = 3;
        constexpr double timeTolerance = 0.01;
        std::optional<double> burnTime = m_goals.burnTime;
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
            const double timeRatio =
                burnTime && attempt.sized.duration < never
                    ? m_goals.burnTime.value_or(0) / std::max(attempt.proof.burnTime, tickLength)
                    : 1;
            const bool isCentred = attempt.offset < centred;
            const double spread = attempt.spread;
            const bool sags = spread > promised - centred &&
                              attempt.proof.lastThrust < attempt.proof.thrust.middle();
            const bool isDone = isCentred &&
                                (attempt.proof.warnings.empty() || firing >= shaftFirings) &&
                                std::abs(timeRatio - 1) < timeTolerance && (!sags || !burnTime);
            // One that runs at first and breaks later may only be running too hard.
            const bool hasStarted =
                attempt.proof.thrust.most >= Proof::stalledShare * m_goals.thrust.value_or(0);
            failures += attempt.proof.failure ? 1 : 0;
            const bool isLost = !hasStarted || failures > mostFailures ||
                                firing + 1 == mostFirings || stop.stop_requested();
            // Where a reading moves much more than its aim, whole corrections would only swing it
            // about.
            if (attempt.offset > slowProgress * std::exchange(lastOffset, attempt.offset) &&
                attempt.offset > promised)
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
            sag *= sags ? std::max(0.3, 0.8 * (promised - centred) / spread) : 1;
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
            aim.thrust *= factor(thrustOfEach(), nozzle.thrust);
            aim.pressure *= factor(m_goals.chamberPressure.value_or(0), nozzle.pressure);
            if (m_goals.mixtureRatio)
                aim.ratio *= factor(*m_goals.mixtureRatio, nozzle.ratio);
        }
        for (const auto &[stage, temperature] : proof.turbines) {
            if (m_goals.turbineTemperature)
                cycle.aimOf(stage).temperature *= factor(*m_goals.turbineTemperature, temperature);
        }
    }

    QString whyNot(const Attempt &attempt) const
    {
        const Proof &proof = attempt.proof;
        if (proof.failure) {
            return tr("In a test firing, %1 failed after %2. %3")
                .arg(inQuotes(proof.failure->part),
                     formatValue(proof.failure->time, Quantity::Time), proof.failure->message);
        }
        if (proof.nozzles.empty()) {
            return tr("Its tanks last only %1 at that thrust, which is too short for it to start. "
                      "Ask for a longer burn, so that they are made larger.")
                .arg(formatValue(attempt.sized.duration, Quantity::Time));
        }
        QStringList strays;
        const auto describe = [&](const QString &name, const Proof::Spread &spread,
                                  std::optional<double> goal, Quantity quantity) {
            if (goal && spread.strayFrom(*goal) > promised) {
                strays << tr("%1 was from %2 to %3, for a goal of %4")
                              .arg(name, formatValue(spread.least, quantity),
                                   formatValue(spread.most, quantity),
                                   formatValue(*goal, quantity));
            }
        };
        for (const auto &[stage, nozzle] : proof.nozzles) {
            if (!strays.isEmpty())
                break;
            describe(tr("the thrust"), nozzle.thrust, thrustOfEach(), Quantity::Force);
            describe(tr("the chamber pressure"), nozzle.pressure, m_goals.chamberPressure,
                     Quantity::Pressure);
            describe(tr("the mixture ratio"), nozzle.ratio, m_goals.mixtureRatio, Quantity::Number);
        }
        for (const auto &[stage, temperature] : proof.turbines)
            describe(tr("the turbine's temperature"), temperature, m_goals.turbineTemperature,
                     Quantity::Temperature);
        return tr("In a test firing, %1.").arg(strays.join("; ")) + ' ' + likelyCause(attempt);
    }

    QString likelyCause(const Attempt &attempt) const
    {
        if (attempt.onlySags() && attempt.proof.lastThrust > attempt.proof.thrust.middle())
            return tr("It is still coming up to full power at 20 s. A lower turbine temperature, "
                      "or a lighter propellant, warms through sooner.");
        if (attempt.onlySags()) {
            return m_goals.burnTime
                       ? tr("A tank's pressure falls as it empties. Press it from a bottle through "
                            "a regulator, or use a larger tank or a shorter burn.")
                       : tr("A tank's pressure falls as it empties. Give a burn time, so that the "
                            "tanks are sized too.");
        }
        WorldState world = WorldState::withShip(m_catalogue, attempt.design, Surroundings::Space);
        for (const Problem &problem : reportOn(world, world.ships.front().id, m_stop).problems) {
            const int stage = m_graph.stageOf(m_plan.map.partIndex(problem.part));
            if (stage >= 0 ? !m_graph.stages[stage].isNozzle() : attempt.offset > 0.5)
                return problem.part.isEmpty() ? problem.message
                                              : tr("%1: %2").arg(problem.part, problem.message);
        }
        return m_goals.kept.isEmpty() ? tr("A lower chamber pressure may bring it within reach.")
                                      : tr("The settings that are locked may not allow it.");
    }

    SizingResult resultOf(const Attempt &attempt, const ShipDesign &before) const
    {
        SizingResult result{.goals = m_goals,
                            .design = attempt.design,
                            .changes = changesBetween(before, attempt.design),
                            .hasNewSequences =
                                attempt.design.startSequence != before.startSequence ||
                                attempt.design.stopSequence != before.stopSequence};
        for (SizingResult::Change &change : result.changes) {
            change.working =
                change.oldType ? tr("to hold what the burn takes") : tr("until its sequence runs");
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
        for (int stage = 0; stage < std::ssize(m_graph.stages); ++stage)
            addToBudget(result, attempt.cycle, stage);
        return result;
    }

    static void addProof(SizingResult &result, const Proof &proof)
    {
        const Proof::Nozzle &first = proof.nozzles.begin()->second;
        result.reached = {proof.thrust.middle(),
                          first.pressure.middle(),
                          first.ratio.middle(),
                          proof.specificImpulse,
                          proof.burnTime,
                          proof.turbines.empty() ? 0 : proof.turbines.begin()->second.middle()};
        for (const Event &event : proof.warnings)
            result.warnings << (event.part.isEmpty() ? event.message
                                                     : tr("%1: %2").arg(event.part, event.message));
    }

    void addToBudget(SizingResult &result, const Cycle &cycle, int index) const
    {
        const FeedGraph::Stage &stage = m_graph.stages[index];
        const Cycle::Point &point = cycle.at(index);
        const PartDesign &part = cycle.partOf(index);
        const FluidTable &fluids = m_catalogue->fluids;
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
                 stage.inlets.size() > 1 ? part.type->ports[stage.inletPorts[inlet]].label
                                         : QString(),
                 fluids.label(point.sizing->fluidAt(static_cast<int>(inlet)).species),
                 stream.flow(), cycle.streamIn(stage.inlets[inlet]).pressure,
                 point.sizing->outletPressure});
        }
    }

    const ShipPlan &m_plan;
    std::shared_ptr<const Catalogue> m_catalogue;
    EngineGoals m_goals;
    std::vector<const Engine *> m_engines;
    FeedGraph m_graph;
    std::stop_token m_stop;
    std::function<void()> m_onFiring;
    int &m_firings; ///< not counting any that ran ahead and were not needed
};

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
        return Sizer(roomy, catalogue, taken, stop, count, firings).run(plan.design);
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
        return Sizer(roomy, catalogue, withDefaults(roomy, *catalogue, goals), {}, {}, firings)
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
