#include "core/world/refit.h"

#include "core/parts/part_behaviour.h"
#include "core/units/names.h"
#include "core/world/line_transfer.h"
#include "core/world/ship_mass.h"

namespace hardstart {
namespace {

constexpr double leastRating = 2e5; // Pa

bool fits(const PartState &state, const PartState &blank)
{
    return state.tuning.size() == blank.tuning.size() &&
           state.readings.size() == blank.readings.size() &&
           state.stores.size() == blank.stores.size() &&
           state.pressures.size() == blank.pressures.size() &&
           state.flows.size() == blank.flows.size() &&
           state.script.has_value() == blank.script.has_value();
}

/// Gives the live tuning each designed value that has changed, and says whether one refills.
bool retune(std::vector<double> &live, const PartDesign &before, const PartDesign &after)
{
    bool refills = false;
    for (size_t i = 0; i < live.size(); ++i) {
        if (before.tuning[i] != after.tuning[i]) {
            live[i] = after.tuning[i];
            refills |= after.type->tunables[i].refills;
        }
    }
    return refills;
}

/// Fills in `result.ship.parts`, and gives which of them are blank and need their contents.
std::vector<bool> carryParts(const Ship &old, const QHash<QString, PartState> &states,
                             const QSet<QString> &renewed, const Catalogue &catalogue,
                             Refit &result)
{
    std::vector<bool> kept(old.parts.size());
    std::vector<bool> blank;
    for (const PartDesign &part : result.ship.design().parts) {
        PartState state = Part::blankState(*part.type, part.tuning);
        const int before = old.plan->map.partIndex(part.id);
        blank.push_back(false);
        if (const auto given = states.constFind(part.id); given != states.constEnd()) {
            if (!fits(*given, state)) {
                throw InputError(QCoreApplication::translate("World", "That is not a state of %1")
                                     .arg(inQuotes(part.id)));
            }
            state = *given;
            result.addedMass += state.fluidMass();
        } else if (before < 0 || old.design().parts[before].type != part.type) {
            blank.back() = true;
        } else {
            state.tuning = old.parts[before].tuning;
            if (retune(state.tuning, old.design().parts[before], part) ||
                renewed.contains(part.id)) {
                part.type->behaviour->duty(state.tuning, catalogue);
                blank.back() = true;
            } else {
                std::vector<double> tuning = std::move(state.tuning);
                state = old.parts[before];
                state.tuning = std::move(tuning);
                if (state.script && part.script != old.design().parts[before].script)
                    state.script.emplace();
                kept[before] = true;
            }
        }
        result.ship.parts.push_back(std::move(state));
    }
    for (size_t index = 0; index < old.parts.size(); ++index)
        result.spilledMass += kept[index] ? 0 : old.parts[index].fluidMass();
    return blank;
}

} // namespace

Refit refit(const Ship &ship, ShipDesign design, const QHash<QString, PartState> &states,
            const Catalogue &catalogue, const QSet<QString> &renewed)
{
    return refit(ship, std::make_shared<const ShipPlan>(std::move(design), catalogue), states,
                 catalogue, renewed);
}

Refit refit(const Ship &ship, std::shared_ptr<const ShipPlan> plan,
            const QHash<QString, PartState> &states, const Catalogue &catalogue,
            const QSet<QString> &renewed)
{
    Refit result{ship};
    Ship &next = result.ship;
    next.plan = std::move(plan);
    next.defaultRating = std::max({ship.defaultRating, next.plan->highestPressure, leastRating});
    next.parts.clear();
    const std::vector<bool> blank = carryParts(ship, states, renewed, catalogue, result);

    ShipServices services{.catalogue = &catalogue, .defaultRating = next.defaultRating};
    std::vector<Part> parts;
    parts.reserve(next.parts.size());
    for (size_t index = 0; index < next.parts.size(); ++index) {
        Part &part =
            parts.emplace_back(*next.design().parts[index].type, next.parts[index], services);
        if (blank[index]) {
            part.behaviour().fill(part);
            result.addedMass += part.state().fluidMass();
        }
        part.behaviour().observe(part);
    }

    const LineTransfer moved = transferLines(ship, next, catalogue.fluids);
    result.addedMass += moved.added;
    result.spilledMass += moved.spilled;
    result.gainedEnergy = energyIn(next, catalogue) - energyIn(ship, catalogue);
    const Weight weight = weigh(next, catalogue, parts);
    next.body.rebuild(weight.mass);
    next.flight.rating = {};
    result.swirl = weight.swirl;
    return result;
}

double energyIn(const Ship &ship, const Catalogue &catalogue)
{
    ShipServices services{.catalogue = &catalogue, .defaultRating = ship.defaultRating};
    double energy = 0;
    for (size_t index = 0; index < ship.parts.size(); ++index) {
        PartState state = ship.parts[index];
        energy += Part(*ship.design().parts[index].type, state, services).storedEnergy();
    }
    for (const LineContents &line : ship.lines)
        energy += line.energy();
    return energy;
}

} // namespace hardstart
