#include "core/explorer/rules/trimming.h"

#include "core/base/names.h"
#include "core/explorer/grades.h"
#include "core/explorer/rules/repairs.h"
#include "core/piloting/rating.h"
#include "core/sizing/sizer.h"
#include "core/state/editing.h"

namespace hardstart::explorer {
namespace {

struct TrimmingText {
    Q_DECLARE_TR_FUNCTIONS(Trimming)
};

/// Every setting that cannot be changed, and the speeds that its rotors were built for.
QStringList fixedSettings(const GameState &game)
{
    const Ship &ship = game.player();
    QStringList kept;
    for (int index = 0; index < std::ssize(ship.parts); ++index) {
        const PartDesign &part = ship.design().parts[index];
        const Grade grade = gradeOf(game, ship, index);
        for (int tunable = 0; tunable < std::ssize(part.tuning); ++tunable) {
            if (const Range limits = limitsOf(grade, part, tunable);
                limits.least == limits.most ||
                tunable == part.type->capabilities.rotor.ratedSpeed.index)
                kept << part.id + '.' + part.type->tunables[tunable].name;
        }
    }
    return kept;
}

/// Keeps a draft's sizes within their limits. Gives why it cannot be built, if that takes more than
/// a little.
QString fitToLimits(const GameState &game, ShipDesign &draft)
{
    constexpr double leeway = 1.03;
    constexpr double overRating = 1.2;
    const Ship &ship = game.player();
    const std::vector<double> pressures = ShipPlan(draft, *game.catalogue).ratings.parts;
    for (int index = 0; index < std::ssize(ship.parts); ++index) {
        const PartDesign &built = ship.design().parts[index];
        const Grade grade = gradeOf(game, ship, index);
        for (int tunable = 0; tunable < std::ssize(built.tuning); ++tunable) {
            const TunableSpec &spec = built.type->tunables[tunable];
            const Range limits = limitsOf(grade, built, tunable);
            double &value = draft.parts[index].tuning[tunable];
            if (value > leeway * limits.most && limits.most > 0) {
                return TrimmingText::tr("%1 holds it back: its %2 goes no higher than %3.")
                    .arg(inQuotes(game.nameOf(built.id)), spec.label, spec.format(limits.most));
            }
            value = value == built.tuning[tunable] ? value
                                                   : std::clamp(value, limits.least, limits.most);
        }
        const double rating = ship.parts[index].valueOr(ship.capabilities(index).rating, 0);
        if (rating > 0 &&
            pressures[index] > overRating * std::max(rating, ship.plan->ratings.parts[index]))
            return TrimmingText::tr("%1 holds it back: it is rated for %2.")
                .arg(inQuotes(game.nameOf(built.id)), formatValue(rating, Quantity::Pressure));
    }
    return {};
}

/// N, in a trial.
double thrustAfter(GameState game, const Edit &edit)
{
    editShip(game, {game.playerId, edit});
    return rateEngines(game, game.player()).thrust.length();
}

/// For a draft that falls short when it is fired: the part that takes most of its pressure.
QString starvedReason(const GameState &game, const SizingResult &draft)
{
    const auto drop = [&](const SizingResult::Pressure &line) {
        const Capabilities &can =
            draft.design.parts[draft.design.partIndex(line.part)].type->capabilities;
        return can.engine || can.setPressure || can.rotor ? 0 : line.inlet - line.outlet;
    };
    return TrimmingText::tr(
               "%1 holds it back: the feed has too little pressure to drive more through it.")
        .arg(inQuotes(game.nameOf(std::ranges::max(draft.budget, {}, drop).part)));
}

} // namespace

Trim trimEngine(const GameState &game)
{
    constexpr double provenShare = 0.88;
    const Ship &ship = game.player();
    const std::vector<const Dossier *> engines = fittedEngines(game);
    if (engines.empty())
        throw InputError(TrimmingText::tr("The ship has no engine whose design is known"));
    const Dossier &dossier = *engines.back();
    const PartDesign &nozzle = ship.design().parts[indexOfOrigin(game, ship, dossier.nozzle)];
    EngineGoals goals{.nozzle = nozzle.id, .kept = fixedSettings(game)};
    if (const Tunable areaRatio = nozzle.type->capabilities.engine.areaRatio)
        goals.areaRatio = nozzle.tuning[areaRatio.index];
    QString limit;
    for (const double thrust : {2.0, 1.7, 1.4, 1.25, 1.1, 1.0, 0.85, 0.7, 0.5, 0.35, 0.2, 0.1}) {
        QString nearest;
        for (const double pressure : {1.0, 0.7, 0.4}) {
            goals.thrust = thrust * dossier.thrust;
            goals.chamberPressure = pressure * dossier.pressure;
            SizingResult draft = draftEngine(*ship.plan, game.catalogue, goals);
            QString reason =
                draft.isMet() ? fitToLimits(game, draft.design) : game.withNames(draft.refusal);
            if (reason.isEmpty()) {
                // Its own sequences are known to start it.
                draft.design.startSequence = ship.design().startSequence;
                draft.design.stopSequence = ship.design().stopSequence;
                const Edit edit = difference(ship.design(), draft.design);
                if (const double reached = thrustAfter(game, edit);
                    reached > provenShare * thrust * dossier.thrust)
                    return {edit, reached, limit};
                reason = starvedReason(game, draft);
            }
            nearest = nearest.isEmpty() ? reason : nearest;
        }
        limit = nearest;
    }
    throw InputError(limit);
}

} // namespace hardstart::explorer
