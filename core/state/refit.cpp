#include "core/state/refit.h"

#include "core/base/names.h"
#include "core/parts/part_behaviour.h"
#include "core/state/line_transfer.h"
#include "core/state/ship_mass.h"
#include "core/state/throttle.h"

namespace hardstart {
namespace {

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

/// Where a part of the new design comes from.
struct Origin {
    int kept = -1;        ///< the old part whose state it carries on
    bool isBlank = false; ///< it needs its contents
};

/// Fills in the parts of `next`.
std::vector<Origin> carryParts(const Ship &old, Ship &next, const RefitOrders &orders,
                               const Catalogue &catalogue)
{
    std::vector<Origin> origins;
    next.parts.clear();
    for (const PartDesign &part : next.design().parts) {
        PartState &state = next.parts.emplace_back(Part::blankState(*part.type, part.tuning));
        Origin &origin = origins.emplace_back();
        const int before = old.plan->map.partIndex(part.id);
        if (const auto given = orders.states.constFind(part.id);
            given != orders.states.constEnd()) {
            if (!fits(*given, state)) {
                throw InputError(QCoreApplication::translate("World", "That is not a state of %1")
                                     .arg(inQuotes(part.id)));
            }
            state = *given;
            continue;
        }
        origin.isBlank = true;
        if (before < 0 || old.design().parts[before].type != part.type)
            continue;
        std::vector<double> tuning = orders.renewed.value(part.id, old.parts[before].tuning);
        state.autoRating = old.parts[before].autoRating;
        if (retune(tuning, old.design().parts[before], part) || orders.renewed.contains(part.id)) {
            part.type->behaviour->duty(tuning, catalogue);
        } else {
            origin = {.kept = before};
            state = old.parts[before];
            if (state.script && part.script != old.design().parts[before].script)
                state.script.emplace();
        }
        state.tuning = std::move(tuning);
    }
    return origins;
}

/// No edit makes a part or a pipe too weak for the pressure that it was already holding.
void rate(Ship &ship, bool keepsRatings)
{
    const ShipPlan &plan = *ship.plan;
    const auto build = [&](double &rating, double reach, double held) {
        rating = std::max(reach, keepsRatings ? rating : std::min(rating, held));
    };
    for (size_t junction = 0; junction < ship.lines.size(); ++junction) {
        LineContents &line = ship.lines[junction];
        build(line.autoRating, plan.ratings.junctions[junction], line.pressure);
    }
    for (size_t part = 0; part < ship.parts.size(); ++part) {
        PartState &state = ship.parts[part];
        double held = state.pressures.empty() ? 0 : std::ranges::max(state.pressures);
        for (const int junction : plan.layout.portJunctions[part])
            held = std::max(held, ship.lines[junction].pressure);
        build(state.autoRating, plan.ratings.parts[part], held);
    }
}

} // namespace

Refit refit(const Ship &ship, ShipDesign design, const Catalogue &catalogue,
            const RefitOrders &orders)
{
    return refit(ship, std::make_shared<const ShipPlan>(std::move(design), catalogue), catalogue,
                 orders);
}

Refit refit(const Ship &ship, std::shared_ptr<const ShipPlan> plan, const Catalogue &catalogue,
            const RefitOrders &orders)
{
    Refit result{ship};
    Ship &next = result.ship;
    next.plan = std::move(plan);
    const std::vector<Origin> origins = carryParts(ship, next, orders, catalogue);
    LineTransfer moved = transferLines(ship, next, catalogue.fluids);
    if (next.plan != ship.plan)
        carryThrottles(ship, next);
    result.added = moved.added;
    result.left = std::move(moved.left);
    rate(next, orders.keepsRatings);

    ShipServices services{.catalogue = &catalogue};
    std::vector<Part> parts;
    parts.reserve(next.parts.size());
    std::vector<bool> isKept(ship.parts.size());
    for (size_t index = 0; index < next.parts.size(); ++index) {
        Part &part =
            parts.emplace_back(*next.design().parts[index].type, next.parts[index], services);
        if (origins[index].isBlank)
            part.behaviour().fill(part);
        part.behaviour().observe(part);
        if (const int kept = origins[index].kept; kept >= 0) {
            isKept[kept] = true;
            PartState old = ship.parts[kept];
            result.added.energy += Part(part.type(), old, services).energyToRebuild(part.built());
        } else {
            result.added += {part.state().fluidMass(), part.storedEnergy()};
        }
    }
    for (size_t index = 0; index < ship.parts.size(); ++index) {
        if (!isKept[index])
            result.removed +=
                stockIn(*ship.design().parts[index].type, ship.parts[index], catalogue);
    }

    const Weight weight = weigh(next, catalogue, parts);
    next.body.rebuild(weight.mass);
    next.flight.rating = {};
    result.swirl = weight.swirl;
    return result;
}

Stock stockIn(const PartType &type, PartState state, const Catalogue &catalogue)
{
    ShipServices services{.catalogue = &catalogue};
    return {state.fluidMass(), Part(type, state, services).storedEnergy()};
}

Stock stockIn(const Ship &ship, const Catalogue &catalogue)
{
    Stock stock;
    for (size_t index = 0; index < ship.parts.size(); ++index)
        stock += stockIn(*ship.design().parts[index].type, ship.parts[index], catalogue);
    for (const LineContents &line : ship.lines)
        stock += {line.mass(), line.energy()};
    return stock;
}

} // namespace hardstart
