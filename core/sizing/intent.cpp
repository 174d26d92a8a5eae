#include "core/sizing/intent.h"

#include "core/parts/part_behaviour.h"
#include "core/sizing/engine_graph.h"
#include "core/sizing/sized_design.h"
#include "core/sizing/sizer.h"

#include <Eigen/Cholesky>

namespace hardstart {
namespace {

/// Stands for the wanted value in a complaint.
const QString wantedMark(QChar::ObjectReplacementCharacter);

class IntentFinder
{
    Q_DECLARE_TR_FUNCTIONS(Intent)

public:
    /// Throws OutOfReach.
    IntentFinder(const ShipPlan &plan, const Catalogue &catalogue, const Engine &engine)
        : m_plan(plan), m_catalogue(catalogue), m_engine(engine), m_graph(graphOf(plan, {&engine})),
          m_usual(withDefaults(plan, catalogue, {.nozzle = engine.name}))
    {
    }

    /// Throws OutOfReach.
    std::vector<Misfit> run() const
    {
        constexpr double leastSeverity = 0.2;
        const Eigen::Vector3d point = fit();
        const SizedDesign sized = sizedFor(point);
        std::vector<Misfit> misfits;
        for (const auto &[part, steps] : sized.working) {
            for (const Working &step : steps) {
                if (Misfit misfit =
                        misfitOf(part, step.tunable, sized.design.parts[part].tuning[step.tunable]);
                    misfit.severity > leastSeverity)
                    misfits.push_back(std::move(misfit));
            }
        }
        for (const auto &[id, working] : sized.pipeWorking) {
            const int pipe = m_plan.design.pipeIndex(id);
            const double bore = m_plan.design.pipes[pipe].bore;
            const double wanted = sized.design.pipes[pipe].bore;
            if (const double severity = 2 * std::log(wanted / bore) - pipeSlack;
                severity > leastSeverity) {
                const TunableSpec spec{
                    .quantity = Quantity::Length, .minimum = smallestBore, .maximum = largestBore};
                misfits.push_back(
                    {{},
                     id,
                     spec,
                     wanted,
                     tr("The pipe %1 is too narrow: %2, where the engine's flow needs %3.")
                         .arg(describePipe(pipe), spec.format(bore), wantedMark),
                     severity});
            }
        }
        for (Misfit &misfit : misfits)
            misfit.thrust = m_usual.thrust.value_or(0) * std::exp(point[0]);
        std::ranges::stable_sort(misfits, std::greater(), &Misfit::severity);
        return misfits;
    }

private:
    // By how much, in the logarithm of its area, each may be narrower than the sizer would make it.
    static constexpr double pipeSlack = 1.6;
    static constexpr double passageSlack = 0.5;

    /// `point` has the logarithms of the thrust, the pressure and the ratio, over their usual
    /// values.
    SizedDesign sizedFor(const Eigen::Vector3d &point) const
    {
        EngineGoals goals = m_usual;
        goals.thrust = goals.thrust.value_or(0) * std::exp(point[0]);
        goals.chamberPressure = goals.chamberPressure.value_or(0) * std::exp(point[1]);
        if (goals.mixtureRatio)
            *goals.mixtureRatio *= std::exp(point[2]);
        Cycle cycle(m_plan, m_catalogue, m_graph, goals);
        cycle.settle();
        return {cycle, {}, 0};
    }

    /// Whether a setting fixes the design point. Any other need only be large enough.
    bool isExact(int part, int tunable) const
    {
        const PartType &type = *m_plan.design.parts[part].type;
        const Capabilities &can = type.capabilities;
        const Quantity quantity = type.tunables[tunable].quantity;
        if (tunable == can.rating.index)
            return false;
        if (can.tank || can.supply) {
            const int source = m_graph.stageOf(part, FeedGraph::Stage::Kind::Source);
            return quantity == Quantity::Pressure &&
                   m_graph.nearestBelow(source, playing(FeedRole::Pump, FeedRole::Regulator))
                       .empty();
        }
        switch (type.behaviour->feedRole()) {
        case FeedRole::Nozzle:
        case FeedRole::Turbine:
            return quantity == Quantity::Length;
        case FeedRole::Pump:
            return quantity == Quantity::Length || quantity == Quantity::Pressure;
        case FeedRole::Burner:
            return quantity == Quantity::Length && tunable != can.bore.index &&
                   tunable != can.length.index;
        case FeedRole::Regulator:
            return quantity == Quantity::Pressure;
        case FeedRole::Reactor:
            return quantity == Quantity::Power;
        default:
            return false;
        }
    }

    /// The logarithm of a setting over its sized value; for a length, of the area.
    double excessOf(int part, int tunable, double wanted) const
    {
        const PartDesign &design = m_plan.design.parts[part];
        return (design.type->tunables[tunable].quantity == Quantity::Length ? 2 : 1) *
               std::log(design.tuning[tunable] / wanted);
    }

    /// Of each size and exact setting, and then of the ratio from its usual value.
    Eigen::VectorXd residualsAt(const Eigen::Vector3d &point) const
    {
        constexpr double ratioWeight = 1.5;
        constexpr double looseWeight = 0.15; // enough to settle a tie
        const SizedDesign sized = sizedFor(point);
        std::vector<double> residuals;
        for (const auto &[part, steps] : sized.working) {
            for (int tunable = 0; tunable < std::ssize(m_plan.design.parts[part].tuning);
                 ++tunable) {
                const auto step = std::ranges::find(steps, tunable, &Working::tunable);
                const bool isLength =
                    m_plan.design.parts[part].type->tunables[tunable].quantity == Quantity::Length;
                const double weight = step == steps.end()      ? 0
                                      : isExact(part, tunable) ? 1
                                      : isLength               ? looseWeight
                                                               : 0;
                const double excess =
                    weight > 0 ? weight * excessOf(part, tunable, step->wanted) : 0;
                residuals.push_back(std::isfinite(excess) ? excess : 0);
            }
        }
        residuals.push_back(ratioWeight * point[2]);
        return Eigen::Map<Eigen::VectorXd>(residuals.data(), std::ssize(residuals));
    }

    /// Makes the sum of the residuals' sizes least. Unlike that of their squares, it is not pulled
    /// by the few that are wrong.
    Eigen::Vector3d fit() const
    {
        constexpr int rounds = 6;
        constexpr int reweightings = 40;
        constexpr double nudge = 0.05;
        constexpr double smallestResidual = 0.02;
        const Eigen::Vector3d longestStep(3, 0.7, 0.3);
        Eigen::Vector3d point = Eigen::Vector3d::Zero();
        for (int round = 0; round < rounds; ++round) {
            const Eigen::VectorXd residuals = residualsAt(point);
            Eigen::MatrixXd slopes(residuals.size(), 3);
            for (int axis = 0; axis < 3; ++axis)
                slopes.col(axis) =
                    (residualsAt(point + nudge * Eigen::Vector3d::Unit(axis)) - residuals) / nudge;
            Eigen::Vector3d step = Eigen::Vector3d::Zero();
            for (int pass = 0; pass < reweightings; ++pass) {
                const Eigen::VectorXd weights = (residuals + slopes * step)
                                                    .cwiseAbs()
                                                    .cwiseMax(smallestResidual)
                                                    .cwiseInverse();
                const Eigen::MatrixXd weighted = weights.asDiagonal() * slopes;
                step =
                    -(slopes.transpose() * weighted).ldlt().solve(weighted.transpose() * residuals);
            }
            point += step.cwiseMin(longestStep).cwiseMax(-longestStep);
            if (step.cwiseAbs().maxCoeff() < smallestResidual)
                break;
        }
        return point;
    }

    Misfit misfitOf(int part, int tunable, double wanted) const
    {
        constexpr double lastResort =
            0.21; // for what has no size, and so is tried after all that has
        const PartDesign &design = m_plan.design.parts[part];
        const TunableSpec &spec = design.type->tunables[tunable];
        const double value = design.tuning[tunable];
        const QString now = spec.format(value);
        Misfit misfit{design.id, -1, spec, wanted};
        if (value == wanted)
            return misfit;
        if (spec.kind == TunableSpec::Kind::Choice || wanted == 0) {
            misfit.severity = lastResort;
            misfit.complaint =
                tr("“%1” is %2, where this engine needs %3.").arg(spec.label, now, wantedMark);
            return misfit;
        }
        const double excess = excessOf(part, tunable, wanted);
        const bool isLength = spec.quantity == Quantity::Length;
        const bool mayBeTooGreat = isExact(part, tunable) || spec.quantity == Quantity::Share;
        misfit.severity =
            mayBeTooGreat ? std::abs(excess) : -excess - (isLength ? passageSlack : 0);
        if (!mayBeTooGreat && excess > 0 && spec.quantity != Quantity::Length)
            misfit.severity = std::min(excess, lastResort);
        QString text = excess < 0
                           ? tr("“%1” is too low: %2, where the rest of this engine suits %3.")
                           : tr("“%1” is too high: %2, where the rest of this engine suits %3.");
        if (isLength && std::ranges::count(m_engine.exhausts, part) > 0) {
            text = excess < 0 ? tr("The turbine's exhaust is too narrow: “%1” is %2, where the "
                                   "rest of this engine suits %3.")
                              : tr("The turbine's exhaust is too wide: “%1” is %2, where the rest "
                                   "of this engine suits %3.");
        } else if (isLength) {
            text = excess < 0
                       ? tr("“%1” is too small: %2, where the rest of this engine suits %3.")
                       : tr("“%1” is too large: %2, where the rest of this engine suits %3.");
        }
        misfit.complaint = text.arg(spec.label, now, wantedMark);
        return misfit;
    }

    QString describePipe(int pipe) const
    {
        const auto endName = [&](Corner corner) {
            const QList<HexMap::Port> ports = m_plan.map.portsAt(corner);
            return ports.isEmpty() ? toText(corner) : m_plan.design.parts[ports.front().part].id;
        };
        const std::vector<Corner> &path = m_plan.design.pipes[pipe].path;
        return tr("from %1 to %2").arg(endName(path.front()), endName(path.back()));
    }

    const ShipPlan &m_plan;
    const Catalogue &m_catalogue;
    const Engine &m_engine;
    FeedGraph m_graph;
    EngineGoals m_usual;
};

} // namespace

Cure Misfit::cure() const
{
    const QString label =
        pipe < 0 ? IntentFinder::tr("Set “%1” to %2").arg(spec.label, spec.format(wanted))
                 : IntentFinder::tr("Widen the pipe to %1").arg(spec.format(wanted));
    return {part, pipe, spec.name, wanted, label};
}

QString Misfit::cause() const
{
    return QString(complaint).replace(wantedMark, spec.format(wanted));
}

std::vector<Misfit> Misfit::variants() const
{
    std::vector<Misfit> all{*this};
    if (spec.kind != TunableSpec::Kind::Number || wanted == 0)
        return all;
    for (const double factor : {0.8, 1.25, 0.6, 1.6}) {
        const double value =
            wanted * (spec.quantity == Quantity::Length ? std::sqrt(factor) : factor);
        all.emplace_back(*this).wanted =
            std::clamp(toFourDigits(value), spec.minimum, spec.maximum);
    }
    return all;
}

std::vector<Misfit> misfitsOf(const ShipPlan &plan, const Catalogue &catalogue,
                              const Engine &engine)
{
    try {
        return IntentFinder(plan, catalogue, engine).run();
    } catch (const OutOfReach &) {
        return {};
    }
}

ShipDesign cured(ShipDesign design, const Cure &cure)
{
    if (const int pipe = design.pipeIndex(cure.pipe); pipe >= 0)
        design.pipes[pipe].bore = cure.value;
    const int part = design.partIndex(cure.part);
    if (const int tunable = part < 0 ? -1 : design.parts[part].type->tunableIndex(cure.setting);
        tunable >= 0)
        design.parts[part].tuning[tunable] = cure.value;
    return design;
}

} // namespace hardstart
