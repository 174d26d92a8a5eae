#include "core/state/control_groups.h"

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

bool isDecoupler(const Ship &ship, ValueRef member)
{
    return ship.design().parts[member.part].type->role == Role::Decoupler;
}

} // namespace

double levelOf(const Ship &ship, const Rigging::Control &control)
{
    const double whenOn = control.throttles ? ship.throttle : 1;
    if (control.group.sequenced)
        return ship.sequence.kind == SequenceKind::Start ? whenOn : 0;
    double sum = 0;
    for (const ValueRef member : control.members) {
        const auto [off, on] = rangeOf(ship, member);
        const double share = std::clamp((ship.value(member) - off) / (on - off), 0.0, 1.0);
        if (share == 0 && isDecoupler(ship, member))
            return 0; // there is a stage still to drop
        sum += share;
    }
    if (control.throttles)
        return sum > 0 ? whenOn : 0;
    return control.members.empty() ? 0 : sum / static_cast<double>(control.members.size());
}

void setLevel(Ship &ship, const Rigging::Control &control, double level, const Retune &retune)
{
    constexpr double sameHeight = 0.1; // m
    const SequenceKind kind = level > 0 ? SequenceKind::Start : SequenceKind::Stop;
    if (control.group.sequenced && ship.sequence.kind != kind)
        beginSequence(ship, kind);
    if (control.throttles && level > 0)
        setThrottle(ship, level);

    const auto heightOf = [&](ValueRef member) {
        return ship.design().parts[member.part].placement.at.centre().y;
    };
    double lowest = never;
    for (const ValueRef member : control.members) {
        if (isDecoupler(ship, member) && ship.value(member) == 0)
            lowest = std::min(lowest, heightOf(member));
    }
    for (const ValueRef member : control.members) {
        if (isDecoupler(ship, member) && (level == 0 || heightOf(member) > lowest + sameHeight))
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
