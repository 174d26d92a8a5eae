#include "core/sizing/review.h"

#include "core/analysis/engine_figures.h"
#include "core/base/names.h"
#include "core/base/parallel.h"
#include "core/parts/part_behaviour.h"
#include "core/piloting/stand_firing.h"
#include "core/piloting/throttle_rating.h"
#include "core/sizing/intent.h"

namespace hardstart {
namespace {

/// Parts that are wrong in just the same way, as a pair of exhausts may be, are put right together.
std::vector<Misfit> withTwins(const Misfit &misfit, std::vector<Misfit> all)
{
    std::erase_if(all, [&](const Misfit &other) {
        return other.complaint != misfit.complaint || other.severity != misfit.severity;
    });
    for (Misfit &twin : all)
        twin.wanted = misfit.wanted;
    return all;
}

/// Fires copies of one engine, to find the fewest changes that make it run well.
class Diagnosis
{
    Q_DECLARE_TR_FUNCTIONS(Diagnosis)

public:
    Diagnosis(const WorldState &state, const Ship &ship, const Engine &engine, std::stop_token stop)
        : m_catalogue(state.catalogue), m_ship(ship), m_engine(engine),
          m_alone(withOnly(*ship.plan, engine)), m_stop(std::move(stop))
    {
    }

    static Problem silence(const Engine &engine)
    {
        return {engine.name, tr("It makes no thrust.")};
    }

    /// What is plainest about how it runs badly, with these changes made; none if it runs well.
    std::optional<Problem> symptom(const std::vector<Misfit> &changes = {}) const
    {
        return fire(changes, m_stop).symptom;
    }

    /// Empty if none were found. `troubled` is the part that shows the symptom.
    std::vector<Misfit> causes(const QString &troubled) const
    {
        constexpr size_t likeliest = 2;
        constexpr size_t mostSuspects = 8;
        std::vector<Misfit> all = misfitsOf(*m_ship.plan, *m_catalogue, m_engine);
        std::vector<Misfit> cure;
        takeInOrder(
            all.size(), m_stop,
            [&](size_t index, const std::stop_token &stop) {
                const Misfit &suspect = all[index];
                if (index >= mostSuspects && suspect.part != troubled)
                    return std::vector<Misfit>();
                // The rest of the engine need not have the sizer's own margins, so the likeliest
                // are tried nearby too.
                return bestCure(index < likeliest ? suspect.variants() : std::vector{suspect}, all,
                                stop);
            },
            [&](std::vector<Misfit> found) {
                cure = std::move(found);
                return cure.empty();
            });
        if (!cure.empty())
            return cure;
        if (all.size() < 2 || symptom(all))
            return {};
        for (size_t index = all.size(); index-- > 0 && !m_stop.stop_requested();) {
            std::vector<Misfit> fewer = all;
            fewer.erase(fewer.begin() + static_cast<ptrdiff_t>(index));
            if (!symptom(fewer))
                all = std::move(fewer);
        }
        return all;
    }

private:
    struct Outcome {
        std::optional<Problem> symptom;
        double thrust = 0; // N
    };

    Outcome fire(const std::vector<Misfit> &changes, const std::stop_token &stop) const
    {
        ShipDesign design = m_alone;
        for (const Misfit &change : changes)
            design = cured(std::move(design), change.cure());
        try {
            StandFiring firing(m_catalogue, std::move(design), m_ship.limits, 0, stop);
            firing.runUp();
            return {symptomOf(firing), firing.ship().thrust()};
        } catch (const InputError &error) {
            return {Problem{{}, error.message()}};
        }
    }

    /// Of the values that make it run well, the first that gives about the thrust which the rest of
    /// it suits, or else the nearest. Empty if there is none.
    std::vector<Misfit> bestCure(const std::vector<Misfit> &variants,
                                 const std::vector<Misfit> &all, const std::stop_token &stop) const
    {
        constexpr double nearEnough = 0.2; // in the logarithm of the thrust
        std::vector<Misfit> best;
        double leastMiss = std::numeric_limits<double>::infinity();
        for (const Misfit &variant : variants) {
            std::vector<Misfit> alike = withTwins(variant, all);
            const Outcome outcome = fire(alike, stop);
            if (outcome.symptom)
                continue;
            if (const double miss = std::abs(std::log(outcome.thrust / variant.thrust));
                miss < leastMiss) {
                leastMiss = miss;
                best = std::move(alike);
            }
            if (leastMiss < nearEnough)
                break;
        }
        return best;
    }

    std::optional<Problem> symptomOf(const StandFiring &firing) const
    {
        const Ship &ship = firing.ship();
        const Engine *engine = ship.plan->findEngine(m_engine.name);
        const std::optional<Event> alarm = firing.firstAlarm();
        if (alarm && alarm->kind == Event::Kind::Failure)
            return Problem{alarm->part,
                           tr("%1 fails %2 into the start.")
                               .arg(nameOf(alarm->part), formatValue(alarm->time, Quantity::Time))};
        if (!engine || ship.thrustOf(*engine) == 0)
            return silence(m_engine);
        for (const int part : engine->parts) {
            const QString &id = ship.design().parts[part].id;
            if (ship.design().parts[part].type->behaviour->feedRole() == FeedRole::Burner &&
                ship.parts[part].status == PartStatus::Unlit)
                return Problem{id, tr("%1 does not stay alight.").arg(nameOf(id))};
            if (ship.parts[part].status == PartStatus::AtLimit)
                return Problem{id, tr("%1 cannot reach its target.").arg(nameOf(id))};
        }
        for (const Figure &figure : figuresOf(ship, *engine, *m_catalogue)) {
            if (figure.isFaulty()) {
                const QString part = figure.part.isEmpty() ? m_engine.name : figure.part;
                return Problem{part, tr("At %1, “%2” is %3, where %4.")
                                         .arg(inQuotes(part), figure.label, figure.text(),
                                              figure.usualText())};
            }
        }
        if (alarm)
            return Problem{alarm->part,
                           tr("%1 warns: %2").arg(nameOf(alarm->part), alarm->message)};
        return {};
    }

    static QString nameOf(const QString &part)
    {
        return part.isEmpty() ? tr("A pipe") : inQuotes(part);
    }

    std::shared_ptr<const Catalogue> m_catalogue;
    const Ship &m_ship;
    const Engine &m_engine;
    ShipDesign m_alone;
    std::stop_token m_stop;
};

/// Says whether the engine runs well.
bool review(const Diagnosis &diagnosis, const Ship &ship, const Engine &engine, Problems &problems)
{
    const std::optional<Problem> symptom = diagnosis.symptom();
    if (!symptom)
        return true;
    const auto isAboutIt = [&](const Problem &problem) {
        const auto isPart = [&](const QString &id) {
            const int part = ship.plan->map.partIndex(id);
            return engine.owns(part) ||
                   std::ranges::count(engine.stores, part, &Engine::Store::part) > 0;
        };
        return isPart(problem.part) || std::ranges::any_of(problem.starved, isPart) ||
               problem.isInAPipe;
    };
    const std::vector<Misfit> causes = diagnosis.causes(symptom->part);
    if (causes.empty()) {
        // One that was never lit is no fault of its sizes, and the report has said all that there
        // is.
        if (std::ranges::none_of(problems, isAboutIt) && *symptom != Diagnosis::silence(engine))
            problems.push_back(
                {symptom->part,
                 symptom->message + ' ' +
                     Diagnosis::tr("Size Engine can choose sizes that suit each other.")});
        return false;
    }
    std::erase_if(problems,
                  [&](const Problem &problem) { return !problem.cure && isAboutIt(problem); });
    Problems found;
    for (const Misfit &cause : causes) {
        if (std::ranges::count(problems, std::optional(cause.cure()), &Problem::cure) == 0)
            found.push_back({cause.part,
                             found.empty() ? cause.cause() + ' ' + symptom->message : cause.cause(),
                             {},
                             cause.cure()});
    }
    problems.insert(
        std::ranges::find_if(problems, [](const Problem &problem) { return !problem.cure; }),
        found.begin(), found.end());
    return false;
}

} // namespace

DesignReport reviewOf(const WorldState &state, int shipId, const std::stop_token &stop,
                      const OnBurnt &onBurnt)
{
    // Each search fires dozens of copies. The next engines get theirs once these are cured.
    constexpr int mostSearches = 4;
    int searches = 0;
    DesignReport report = reportOn(state, shipId, stop, onBurnt);
    const Ship &ship = state.ship(shipId);
    std::vector<const Engine *> sound;
    for (const Engine &engine : ship.plan->engines()) {
        const bool hasNozzle =
            ship.design().parts[engine.nozzles.front()].type->behaviour->feedRole() ==
            FeedRole::Nozzle;
        const bool isKnown = std::ranges::any_of(
            sound, [&](const Engine *other) { return areAlike(*ship.plan, *other, engine); });
        if (!hasNozzle || isKnown || searches == mostSearches || stop.stop_requested())
            continue;
        if (review(Diagnosis(state, ship, engine, stop), ship, engine, report.problems))
            sound.push_back(&engine);
        else
            ++searches;
    }
    return report;
}

} // namespace hardstart
