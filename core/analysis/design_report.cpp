#include "core/analysis/design_report.h"

#include "core/analysis/feed_check.h"
#include "core/analysis/symptoms.h"
#include "core/base/names.h"
#include "core/piloting/adaptive_stepper.h"
#include "core/piloting/allocator.h"
#include "core/piloting/trial.h"
#include "core/ship/rigging.h"
#include "core/state/sequencer.h"

namespace hardstart {
namespace {

struct DesignReportText {
    Q_DECLARE_TR_FUNCTIONS(DesignReport)
};

constexpr double burningShare = 0.05; // of full thrust
constexpr double spentShare = 2e-4;
constexpr double leastThrust = 1e-6;   // N
constexpr double century = 3e9;        // s; a burn this long never ends
constexpr double startingTime = 120;   // s in which a ship must have made some thrust
constexpr double lullTime = 5;         // s without thrust that ends a burn
constexpr qint64 mostWork = 4'000'000; // steps times parts and junctions
constexpr double widestOffset = 0.02;  // m
/// A turbopump's start and a flame's last seconds turn on small differences, so a short burn is
/// ticked throughout.
constexpr qint64 exactTicks = 7200;

struct Sample {
    double dt = 0;
    Vec2 force;
    double torque = 0;
    double expelled = 0; // kg/s

    double thrust() const { return force.length(); }
};

/// Calls take(part, newtons in the ship's frame) for each part that makes thrust.
template <typename Take>
void forThrusters(const Ship &ship, const Take &take)
{
    for (int index = 0; index < std::ssize(ship.parts); ++index) {
        if (ship.capabilities(index).engine) {
            const PartDesign &part = ship.design().parts[index];
            take(part, part.placement.mapDirection({0, ship.thrustOf(index)}));
        }
    }
}

Sample sampleOf(const Ship &ship, double dt)
{
    Sample sample{dt, ship.force, 0, ship.expelledFlow};
    forThrusters(ship, [&](const PartDesign &part, Vec2 force) {
        sample.torque += cross(part.placement.at.centre() - ship.body.mass.centre(), force);
    });
    return sample;
}

/// Of all its sequences together, for telling when one has moved on.
int stepsTaken(const Ship &ship)
{
    int steps = 0;
    for (const RunningSequence &each : runningSequences(ship))
        steps += each.progress.kind == SequenceKind::Start ? each.progress.next : 0;
    return steps;
}

/// The burn of the ship between one drop and the next.
struct StageBurn {
    explicit StageBurn(const WorldState &world) : started(world), strongest(world.ships.front()) {}

    WorldState started; ///< once its part of the sequence has run
    Ship strongest;
    std::vector<Sample> samples;
};

/// The strongest second; or the strongest third of a very short burn, or 300th of a long one. Sorts
/// the samples.
Vec2 heldForce(std::vector<Sample> &samples)
{
    std::ranges::sort(samples, std::greater(), &Sample::thrust);
    if (samples.empty() || samples.front().thrust() < leastThrust)
        return {};
    double wholeImpulse = 0;
    for (const Sample &sample : samples)
        wholeImpulse += sample.thrust() * sample.dt;
    double held = 0;
    double given = 0;
    return std::ranges::find_if(samples,
                                [&](const Sample &sample) {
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
        const Vec2 force = heldForce(stage.samples);
        double impulse = 0;
        double angularImpulse = 0;
        for (const Sample &sample : stage.samples) {
            if (force == Vec2{} || sample.thrust() < burningShare * force.length())
                break;
            report.burnTime += sample.dt;
            impulse += sample.thrust() * sample.dt;
            angularImpulse += sample.torque * sample.dt;
            expelled += sample.expelled * sample.dt;
        }
        wholeImpulse += impulse;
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

DesignReport reportOn(const WorldState &state, int shipId, const std::stop_token &stop)
{
    constexpr double noticeableGain = 1.05;
    WorldState copy = trialOf(state, state.ship(shipId));
    copy.standPressure = state.surroundings == Surroundings::SeaLevel ? atmosphere : 0;
    Trial trial(std::move(copy));
    const Ship whole = trial.subject();
    const Rigging &rigging = whole.plan->rigging();
    // A craft with controls of its own is flown by hand, not by a start sequence.
    if (const Rigging::Control *main = rigging.mainControl();
        main && !whole.design().controls.empty() &&
        (main->group.sequenced || whole.design().startSequence.empty()))
        trial.setGroup(main->group.name, 1);
    DesignReport report{.mass = whole.mass(), .centreOfMass = whole.body.mass.centre()};
    report.isAtSeaLevel = state.surroundings == Surroundings::SeaLevel;
    const qint64 mostSteps =
        std::max<qint64>(600, mostWork / (20 + std::ssize(whole.parts) + std::ssize(whole.lines)));

    AdaptiveStepper stepper(std::min(exactTicks, mostSteps / 3));
    Symptoms symptoms(trial.state());
    std::vector<StageBurn> stages{StageBurn(trial.state())};
    double time = 0;
    double lull = 0;
    bool hasBurnt = false;
    bool hadCues = true;
    for (qint64 steps = 1;; ++steps) {
        if (stop.stop_requested())
            return {};
        const double dt = stepper.step(trial, century);
        time += dt;
        const Ship &ship = trial.subject();
        const bool hasDropped = ship.plan != stages.back().strongest.plan;
        StageBurn &stage = stages.back();
        stage.samples.push_back(sampleOf(ship, dt));
        symptoms.observe(trial.state(), dt);
        if (hasDropped) {
            stages.emplace_back(trial.state()).strongest.force = {};
            lull = 0;
            continue;
        }
        if (ship.thrust() > noticeableGain * stage.strongest.thrust())
            stage.strongest = ship;
        const bool hasCues = hasCuesLeft(ship);
        const bool hasActed =
            (hadCues && !hasCues) || stepsTaken(ship) != stepsTaken(stage.started.ships.front());
        hadCues = hasCues;
        if (hasActed && !symptoms.isOver())
            stage.started = trial.state();

        const double strongest = stage.strongest.thrust();
        hasBurnt |= strongest > leastThrust;
        lull = ship.thrust() > std::max(leastThrust, spentShare * strongest) ? 0 : lull + dt;
        if (!hasCues && lull > (hasBurnt ? lullTime : startingTime))
            break;
        if (time >= century || steps >= mostSteps) {
            // Only a supply can give a ship so many times its own mass.
            constexpr double endlessMasses = 1000;
            const bool isEndless = time >= century || trial.state().ledger.mass.expelled >
                                                          endlessMasses * whole.mass();
            if (ship.thrust() > burningShare * strongest)
                report.ending =
                    isEndless ? DesignReport::Ending::Endless : DesignReport::Ending::Unknown;
            break;
        }
    }

    const Ship &spent = trial.subject();
    const Ship &strongest = summarise(stages, report).strongest;
    report.deltaV = spent.deltaV - whole.deltaV;
    report.finalMass = spent.mass();
    report.scripted = runsScript(spent);
    report.firstOut = symptoms.firstOut();
    report.problems = feedProblems(stages, symptoms);
    symptoms.addProblems(report.problems);
    checkGroups(whole.design(), report.problems);
    const bool isSteered =
        rigging.breathes || std::abs(report.torque) < mostTorque(strongest, -report.torque) / 2;
    if (std::abs(report.offset()) > widestOffset && !isSteered)
        report.problems.push_back(offCentre(report, strongest));
    else if (!isSteered)
        checkHeading(report, strongest);
    report.thrustPoint = thrustPointOf(strongest);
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

std::vector<std::pair<QString, QString>> DesignReport::lines() const
{
    const auto total = [this](const QString &text) {
        if (ending == Ending::Endless)
            return DesignReportText::tr("never ends");
        return ending == Ending::Unknown ? DesignReportText::tr("over %1").arg(text) : text;
    };
    return {{DesignReportText::tr("Delta-v"), total(formatValue(deltaV, Quantity::Speed))},
            {DesignReportText::tr("Burn time"), total(duration(burnTime))},
            {isAtSeaLevel ? DesignReportText::tr("Thrust at sea level")
                          : DesignReportText::tr("Thrust in a vacuum"),
             formatValue(thrust(), Quantity::Force)},
            {DesignReportText::tr("Specific impulse"),
             DesignReportText::tr("%1 s").arg(QLocale().toString(specificImpulse, 'f', 1))},
            {DesignReportText::tr("Runs out first"),
             firstOut.isEmpty() ? DesignReportText::tr("nothing") : firstOut},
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
