#include "core/analysis/design_report.h"

#include "core/analysis/burnout.h"
#include "core/analysis/feed_check.h"
#include "core/analysis/flight_check.h"
#include "core/base/names.h"
#include "core/piloting/allocator.h"
#include "core/ship/rigging.h"

namespace hardstart {
namespace {

struct DesignReportText {
    Q_DECLARE_TR_FUNCTIONS(DesignReport)
};

constexpr double widestOffset = 0.02; // m
/// The most in the first seconds of a stage's burn, by which time it has started.
double firstThrustToWeight(const std::vector<BurnSample> &samples)
{
    constexpr double startingShare = 0.3; // of its greatest thrust
    constexpr double patience = 3;        // s
    const double greatest =
        samples.empty() ? 0 : std::ranges::max(samples, {}, &BurnSample::thrust).thrust();
    double most = 0;
    double burnt = 0;
    double weight = 0;
    for (auto sample = samples.begin(); sample != samples.end() && burnt < patience; ++sample) {
        most = std::max(most, sample->thrust());
        weight = burnt == 0 ? sample->weight : weight;
        burnt += sample->thrust() > startingShare * greatest ? sample->dt : 0;
    }
    return weight > 0 ? most / weight : 0;
}

/// The strongest second; or the strongest third of a very short burn, or 300th of a long one. Sorts
/// the samples.
Vec2 heldForce(std::vector<BurnSample> &samples)
{
    std::ranges::sort(samples, std::greater(), &BurnSample::thrust);
    if (samples.empty() || samples.front().thrust() < leastThrust)
        return {};
    double wholeImpulse = 0;
    for (const BurnSample &sample : samples)
        wholeImpulse += sample.thrust() * sample.dt;
    double held = 0;
    double given = 0;
    return std::ranges::find_if(samples,
                                [&](const BurnSample &sample) {
                                    held += sample.dt;
                                    given += sample.thrust() * sample.dt;
                                    return given >= wholeImpulse / (held >= 1 ? 300 : 3);
                                })
        ->force;
}

/// Each stage burns for as long as it gives a fair share of its own thrust. The force and the
/// torque are those of the strongest, which this gives.
const StageBurn &summarise(std::vector<StageBurn> &stages, DesignReport &report)
{
    const StageBurn *strongest = &stages.front();
    double wholeImpulse = 0;
    double expelled = 0;
    for (StageBurn &stage : stages) {
        StageFigures &figures = stage.figures;
        figures.number = static_cast<int>(&stage - stages.data());
        figures.thrustToWeight = firstThrustToWeight(stage.samples);
        const Vec2 force = heldForce(stage.samples);
        double impulse = 0;
        double angularImpulse = 0;
        for (const BurnSample &sample : stage.samples) {
            if (force == Vec2{} || sample.thrust() < burningShare * force.length())
                break;
            figures.burnTime += sample.dt;
            impulse += sample.thrust() * sample.dt;
            angularImpulse += sample.torque * sample.dt;
            expelled += sample.expelled * sample.dt;
        }
        wholeImpulse += impulse;
        report.burnTime += figures.burnTime;
        if (impulse > 0) {
            const double torque = force.length() * angularImpulse / impulse;
            figures.thrust = force.length();
            figures.steering = std::min(mostTorque(stage.strongest, 1) + torque,
                                        mostTorque(stage.strongest, -1) - torque);
            report.stages.push_back(figures);
        }
        if (force.length() > report.thrust()) {
            strongest = &stage;
            report.force = force;
            report.torque = force.length() * angularImpulse / impulse;
        }
    }
    report.specificImpulse = expelled > 0 ? wholeImpulse / (expelled * standardGravity) : 0;
    return *strongest;
}

/// Each part is judged in the last stage that has it.
Problems feedProblems(const std::vector<StageBurn> &stages, const Symptoms &symptoms)
{
    Problems problems;
    for (auto stage = stages.begin(); stage != stages.end(); ++stage) {
        const auto next = stage + 1;
        for (const Problem &problem :
             checkFeeds(stage->started, symptoms.usesOn(stage->started.ships.front()))) {
            if (next == stages.end() || next->strongest.plan->map.partIndex(problem.part) < 0)
                problems.push_back(problem);
        }
    }
    return problems;
}

QString toTheMillimetre(double metres)
{
    return DesignReportText::tr("%1 m").arg(
        QLocale().toString(std::round(metres * 1e3) / 1e3 + 0.0, 'f', 3));
}

QString duration(double seconds)
{
    const double hours = seconds / 3600;
    if (hours < 2)
        return formatValue(seconds, Quantity::Time);
    return hours < 48
               ? DesignReportText::tr("%1 hours").arg(formatValue(hours, Quantity::Number))
               : DesignReportText::tr("%1 days").arg(formatValue(hours / 24, Quantity::Number));
}

/// For a figure that adds up over the burn.
QString totalText(DesignReport::Ending ending, const QString &soFar)
{
    if (ending == DesignReport::Ending::Endless)
        return DesignReportText::tr("never ends");
    return ending == DesignReport::Ending::Unknown ? DesignReportText::tr("over %1").arg(soFar)
                                                   : soFar;
}

Problem offCentre(const DesignReport &report, const Ship &burning)
{
    Problem problem{
        {},
        DesignReportText::tr("The thrust line misses the centre of mass by %1, so the ship will "
                             "spin. Move the nozzle, or move mass to the other side.")
            .arg(toTheMillimetre(std::abs(report.offset())))};
    double worst = 0;
    forThrusters(burning, [&](const PartDesign &part, Vec2 force) {
        const double share =
            cross(part.placement.at.centre() - report.centreOfMass, force) / report.torque;
        if (share > worst)
            std::tie(worst, problem.part) = std::pair(share, part.id);
    });
    return problem;
}

/// With nothing to steer it, the least offset turns a ship round in the end.
void checkHeading(DesignReport &report, const Ship &burning)
{
    constexpr double lostAngle = 0.5; // rad
    const double seconds =
        std::sqrt(2 * lostAngle * burning.body.mass.inertia() / std::abs(report.torque));
    if (seconds < report.burnTime) {
        report.cautions << DesignReportText::tr(
                               "It cannot hold its heading: flown free, it starts to tumble after "
                               "about %1, and so gains "
                               "far less than this delta-v. Give a nozzle a gimbal, or add "
                               "thrusters or a reaction wheel, and use the autopilot.")
                               .arg(formatSpan(std::max(1.0, seconds)));
    }
}

/// The point of the thrust line that is nearest to the ship's origin.
Vec2 thrustPointOf(const Ship &burning)
{
    Vec2 total;
    double moment = 0;
    forThrusters(burning, [&](const PartDesign &part, Vec2 force) {
        total += force;
        moment += cross(part.placement.at.centre(), force);
    });
    return total == Vec2{} ? Vec2{} : Vec2{total.y, -total.x} * (moment / dot(total, total));
}

/// Names each group whose parts are there, but have no such setting as it works.
void checkGroups(const ShipDesign &design, Problems &problems)
{
    for (const ControlGroup &group : design.controls) {
        std::set<const PartType *> types;
        for (const PartDesign &part : design.parts) {
            if (!group.sequenced && !group.setting.isEmpty() && belongs(part, group))
                types.insert(part.type);
        }
        QStringList known;
        for (const PartType *type : types)
            known << namesOf(type->tunables);
        known.sort();
        known.removeDuplicates();
        if (!known.isEmpty() && indexOfName(group.setting, known) < 0) {
            const InputError cause =
                unknownName(DesignReportText::tr("setting"), group.setting, known);
            problems.push_back({{},
                                DesignReportText::tr("The control group %1 works nothing: %2")
                                    .arg(inQuotes(group.name), cause.message())});
        }
    }
}

} // namespace

DesignReport reportOn(const WorldState &state, int shipId, const std::stop_token &stop,
                      const OnBurnt &onBurnt)
{
    const Ship &whole = state.ship(shipId);
    Burnout burnout(state, whole);
    DesignReport report{.mass = whole.mass(), .centreOfMass = whole.body.mass.centre()};
    report.isAtSeaLevel = state.surroundings == Surroundings::SeaLevel;
    report.climbs = burnout.ascent().isInAir();
    std::optional<DesignReport::Ending> ending;
    while (!ending) {
        if (stop.stop_requested())
            return {};
        ending = burnout.step();
        if (onBurnt)
            onBurnt(burnout.time());
    }

    const Ship &spent = burnout.ship();
    std::vector<StageBurn> stages = burnout.takeStages();
    const Ship &strongest = summarise(stages, report).strongest;
    report.ending = *ending;
    for (const StageFigures &stage : report.stages)
        report.deltaV += stage.deltaV;
    report.finalMass = spent.mass();
    report.mostDynamicPressure = burnout.ascent().mostDynamicPressure();
    report.scripted = runsScript(spent);
    report.firstOut = burnout.symptoms().firstOut();
    report.problems = feedProblems(stages, burnout.symptoms());
    burnout.symptoms().addProblems(report.problems);
    for (const StageBurn &stage : stages)
        checkExhausts(stage.strongest, report.problems);
    checkGroups(whole.design(), report.problems);
    checkDecouplers(whole, report.problems);
    const bool isSteered = whole.plan->rigging().breathes ||
                           std::abs(report.torque) < mostTorque(strongest, -report.torque) / 2;
    if (std::abs(report.offset()) > widestOffset && !isSteered)
        report.problems.push_back(offCentre(report, strongest));
    else if (!isSteered)
        checkHeading(report, strongest);
    report.thrustPoint = thrustPointOf(strongest);
    checkFlight(state, whole, report);
    return report;
}

QString DesignReport::verdict() const
{
    if (thrust() == 0) {
        return DesignReportText::tr(
            "No fault was found, but a copy made no thrust. It is fired in space, by its "
            "start sequence alone.");
    }
    if (ending == Ending::Unknown && scripted) {
        return DesignReportText::tr(
            "A copy showed no fault, and was still burning. A script keeps the trial's "
            "steps short, so it could not follow the burn to its end.");
    }
    return ending == Ending::Spent
               ? DesignReportText::tr("A copy fired from start to finish with no fault.")
               : DesignReportText::tr("A copy showed no fault, and was still burning.");
}

QString DesignReport::deltaVText() const
{
    return totalText(ending, formatValue(deltaV, Quantity::Speed));
}

QString DesignReport::burnTimeText() const
{
    return totalText(ending, duration(burnTime));
}

std::vector<std::pair<QString, QString>> DesignReport::lines(const QString &firstOutName) const
{
    const QString &spent = firstOutName.isEmpty() ? firstOut : firstOutName;
    return {{DesignReportText::tr("Delta-v"), deltaVText()},
            {DesignReportText::tr("Burn time"), burnTimeText()},
            {isAtSeaLevel ? DesignReportText::tr("Thrust at sea level")
             : climbs     ? DesignReportText::tr("Greatest thrust on the climb")
                          : DesignReportText::tr("Thrust in a vacuum"),
             formatValue(thrust(), Quantity::Force)},
            {DesignReportText::tr("Specific impulse"),
             DesignReportText::tr("%1 s").arg(QLocale().toString(specificImpulse, 'f', 1))},
            {DesignReportText::tr("Runs out first"),
             firstOut.isEmpty() ? DesignReportText::tr("nothing") : spent},
            {DesignReportText::tr("Mass"), formatValue(mass, Quantity::Mass)},
            {DesignReportText::tr("Mass when spent"), formatValue(finalMass, Quantity::Mass)},
            {DesignReportText::tr("Centre of mass"),
             DesignReportText::tr("x %1, y %2")
                 .arg(toTheMillimetre(centreOfMass.x), toTheMillimetre(centreOfMass.y))},
            {DesignReportText::tr("Thrust line misses it by"), toTheMillimetre(std::abs(offset()))},
            {DesignReportText::tr("Torque"), DesignReportText::tr("%1 N·m").arg(QLocale().toString(
                                                 std::round(torque * 10) / 10 + 0.0, 'f', 1))}};
}

} // namespace hardstart
