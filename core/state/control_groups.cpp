#include "core/state/control_groups.h"

#include "core/ship/stages.h"
#include "core/state/throttle.h"

#include <algorithm>

namespace hardstart {
namespace {

/// A valve that is designed part open opens no further.
std::pair<double, double> rangeOf(const Ship &ship, ValueRef member)
{
    const PartDesign &part = ship.design().parts[member.part];
    const TunableSpec &spec = part.type->tunables[member.index];
    const double designed = part.tuning[member.index];
    const bool isOpening = member.index == part.type->capabilities.opening.index;
    return {spec.minimum, isOpening && designed > spec.minimum ? designed : spec.maximum};
}

/// Without the engines of later stages, unless it has no others.
std::vector<ValueRef> activeMembers(const Ship &ship, const Rigging::Control &control)
{
    std::vector<ValueRef> members = control.members;
    std::erase_if(members,
                  [&](ValueRef member) { return ship.plan->stages().isWaiting(member.part); });
    return members.empty() && !control.group.sequenced ? control.members : members;
}

bool isDecoupler(const Ship &ship, ValueRef member)
{
    return ship.design().parts[member.part].type->role == Role::Decoupler;
}

void fireAndHandOver(Ship &ship, const std::vector<int> &decouplers, const Retune &retune)
{
    const Stages &stages = ship.plan->stages();
    const RocketStage *next = stages.next();
    if (next && !stages.isSequenced &&
        std::ranges::find_first_of(decouplers, next->decouplers) != decouplers.end()) {
        Staging &staging = ship.flight.staging;
        staging = {.throttle = staging.lighting.isEmpty() ? mainLevelOf(ship) : staging.throttle};
        for (const int engine : next->engines) {
            if (staging.throttle > 0)
                staging.lighting << ship.plan->engines()[engine].name;
        }
    }
    for (const int part : decouplers)
        retune({part, ship.capabilities(part).decoupler.fired.index, true}, 1);
}

/// Those of a group's that belong to the earliest stage, or else the lowest of those that free
/// nothing.
std::vector<int> decouplersDue(const Ship &ship, const Rigging::Control &control)
{
    const std::vector<RocketStage> &stages = ship.plan->stages().list;
    std::map<std::pair<ptrdiff_t, long>, std::vector<int>> byTurn;
    for (const ValueRef member : control.members) {
        if (!isDecoupler(ship, member) || ship.value(member) > 0)
            continue;
        const auto stage = std::ranges::find_if(stages, [&](const RocketStage &each) {
            return std::ranges::count(each.decouplers, member.part) > 0;
        });
        const double height = ship.design().parts[member.part].placement.at.centre().y;
        byTurn[{stage - stages.begin(),
                stage == stages.end() ? std::lround(2 * height / hexHeight) : 0}]
            .push_back(member.part);
    }
    return byTurn.empty() ? std::vector<int>() : byTurn.begin()->second;
}

/// Whether the first stage has yet to be lit, so that dropping it cannot be what is meant.
bool isOnThePad(const Ship &ship)
{
    const RocketStage *next = ship.plan->stages().next();
    return ship.flight.situation != Situation::Flying && ship.deltaV == 0 && next &&
           !next->droppedEngines.empty() && ship.plan->rigging().mainControl() &&
           mainLevelOf(ship) == 0;
}

} // namespace

double mainLevelOf(const Ship &ship)
{
    const Rigging::Control *main = ship.plan->rigging().mainControl();
    return main ? levelOf(ship, *main) : 0;
}

void dropStage(Ship &ship, const Retune &retune)
{
    if (const RocketStage *next = ship.plan->stages().next())
        fireAndHandOver(ship, next->decouplers, retune);
}

double levelOf(const Ship &ship, const Rigging::Control &control)
{
    const double whenOn = control.throttles ? ship.throttle : 1;
    if (control.group.sequenced)
        return ship.sequence.kind == SequenceKind::Start ? whenOn : 0;
    const std::vector<ValueRef> members = activeMembers(ship, control);
    double sum = 0;
    for (const ValueRef member : members) {
        const auto [off, on] = rangeOf(ship, member);
        const double share = std::clamp((ship.value(member) - off) / (on - off), 0.0, 1.0);
        if (share == 0 && isDecoupler(ship, member))
            return 0; // there is a stage still to drop
        sum += share;
    }
    if (control.throttles)
        return sum > 0 ? whenOn : 0;
    return members.empty() ? 0 : sum / static_cast<double>(members.size());
}

void setLevel(Ship &ship, const Rigging::Control &control, double level, const Retune &retune)
{
    if (level == 0 && control.group.main)
        ship.flight.staging.lighting.clear();
    const SequenceKind kind = level > 0 ? SequenceKind::Start : SequenceKind::Stop;
    if (control.group.sequenced && ship.sequence.kind != kind)
        beginSequence(ship, kind);
    if (control.throttles && level > 0)
        setThrottle(ship, level);

    if (const std::vector<int> due = decouplersDue(ship, control); level > 0 && !due.empty()) {
        if (const Rigging::Control *main = ship.plan->rigging().mainControl();
            main != &control && isOnThePad(ship))
            setLevel(ship, *main, 1, retune);
        else
            fireAndHandOver(ship, due, retune);
    }
    for (const ValueRef member : activeMembers(ship, control)) {
        if (isDecoupler(ship, member))
            continue;
        const PartType &type = *ship.design().parts[member.part].type;
        const bool isSwitch = type.tunables[member.index].kind == TunableSpec::Kind::Switch;
        const auto [off, on] = rangeOf(ship, member);
        dropRamps(ship, member);
        if (control.throttles && level > 0) {
            const QString setting =
                ship.design().parts[member.part].id + '.' + type.tunables[member.index].name;
            retune(member, throttled(ship, setting, on));
        } else {
            retune(member, std::lerp(off, on, isSwitch ? std::round(level) : level));
        }
    }
}

} // namespace hardstart
