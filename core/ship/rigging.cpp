#include "core/ship/rigging.h"

#include "core/base/names.h"
#include "core/parts/part_behaviour.h"
#include "core/ship/stages.h"

#include <algorithm>

namespace hardstart {
namespace {

enum class Sought { Valves, Tanks };

/// The nearest valves, or the tanks and supplies, from which fluid can reach some parts.
std::vector<int> upstreamOf(const std::vector<int> &parts, const ShipPlan &plan, Sought sought)
{
    const PipeLayout &layout = plan.layout;
    std::vector<std::vector<int>> joined(parts.empty() ? 0 : layout.junctions.size());
    for (size_t run = 0; !parts.empty() && run < layout.runs.size(); ++run) {
        joined[layout.runs[run].from].push_back(layout.runs[run].to);
        joined[layout.runs[run].to].push_back(layout.runs[run].from);
    }
    std::vector<int> open;
    const auto enter = [&](const std::vector<int> &junctions) {
        open.insert(open.end(), junctions.begin(), junctions.end());
    };
    for (const int part : parts)
        enter(layout.portJunctions[part]);

    std::set<int> found;
    std::vector<bool> seen(joined.size());
    while (!open.empty()) {
        const int junction = open.back();
        open.pop_back();
        if (seen[junction])
            continue;
        seen[junction] = true;
        enter(joined[junction]);
        for (const auto [part, port] : plan.map.portsAt(layout.junctions[junction].corner)) {
            const PartType &type = *plan.design.parts[part].type;
            const bool isSource = type.behaviour->wiring.hasReservoir();
            const bool isValve = type.ports.size() == 2 && type.capabilities.opening;
            if (!isSource && port == type.capabilities.inlet)
                continue;
            if (sought == Sought::Tanks ? isSource : isValve)
                found.insert(part);
            else if (!isSource)
                enter(layout.portJunctions[part]);
        }
    }
    return {found.begin(), found.end()};
}

/// Scripts and scenarios call them by name, so the names are translated only to be shown.
ControlGroups usualGroups(const ShipDesign &design)
{
    using enum ControlGroup::Action;
    const auto setsAPart = [&](const SequenceStep &step) {
        return design.partIndex(ValuePath(step.target).part) >= 0;
    };
    const bool sequenced = std::ranges::any_of(design.startSequence, setsAPart) &&
                           std::ranges::any_of(design.stopSequence, setsAPart);
    return {
        {QT_TRANSLATE_NOOP("data", "Engines"),
         {"engine"},
         {},
         {},
         Lever,
         sequenced,
         true,
         "Up",
         "Down"},
        {.name = QT_TRANSLATE_NOOP("data", "Gear"), .types = {"gear"}, .key = "G"},
        {.name = QT_TRANSLATE_NOOP("data", "Brakes"),
         .types = {"wheel"},
         .setting = "brake",
         .key = "B"},
        {.name = QT_TRANSLATE_NOOP("data", "Flaps"), .types = {"wing"}, .key = "V"},
        {.name = QT_TRANSLATE_NOOP("data", "Parachute"), .types = {"parachute"}, .key = "C"},
        {.name = QT_TRANSLATE_NOOP("data", "Next stage"), .types = {"decoupler"}, .key = "Return"}};
}

Rigging::Actuator actuatorOf(const PartDesign &part, int index)
{
    const PartType &type = *part.type;
    Rigging::Actuator actuator{.part = index,
                               .at = part.placement.at.centre(),
                               .oneWay = type.role == Role::Thruster,
                               .steer = type.capabilities.actuator.steer,
                               .authority = type.capabilities.actuator.authority,
                               .wound = type.capabilities.actuator.wound};
    if (type.role == Role::Gyro)
        actuator.twist = part.placement.mirrored ? -1 : 1;
    else
        actuator.push = part.placement.mapDirection(actuator.oneWay ? Vec2{0, 1} : Vec2{-1, 0});
    return actuator;
}

Rigging::Control controlOf(const ControlGroup &group, const ShipPlan &plan, bool isUsual)
{
    Rigging::Control control{group, membersOf(group, plan)};
    const auto isValve = [&](ValueRef member) {
        return static_cast<bool>(plan.design.parts[member.part].type->capabilities.opening);
    };
    control.throttles =
        group.action == ControlGroup::Action::Lever &&
        (group.sequenced || (isUsual && std::ranges::all_of(control.members, isValve)));
    const Sequence &steps = plan.design.startSequence;
    const auto setsAPart = [&](const SequenceStep &step) {
        return plan.map.partIndex(ValuePath(step.target).part) >= 0;
    };
    control.findsAnything = group.sequenced ? steps.empty() || std::ranges::any_of(steps, setsAPart)
                                            : !control.members.empty();
    return control;
}

bool isWorked(int part, const std::vector<Rigging::Control> &controls)
{
    return std::ranges::any_of(controls, [part](const Rigging::Control &control) {
        return std::ranges::count(control.members, part, &ValueRef::part) > 0;
    });
}

/// On a ship of several stages, the lever that runs the sequences also opens the valves of engines
/// that have none, such as boosters.
void addUnsequencedEngines(std::vector<Rigging::Control> &controls, const ShipPlan &plan)
{
    const auto lever = std::ranges::find_if(controls, [](const Rigging::Control &control) {
        return control.group.main && control.group.sequenced;
    });
    if (lever == controls.end() || plan.stages().isSequenced)
        return;
    for (const RocketStage &stage : plan.stages().list) {
        for (const int index : stage.engines) {
            const Engine &engine = plan.engines()[index];
            if (!plan.sequencesOf(engine.name).start.empty())
                continue;
            for (const int valve : upstreamOf(engine.nozzles, plan, Sought::Valves)) {
                if (!isWorked(valve, controls))
                    lever->members.push_back(
                        {valve, plan.design.parts[valve].type->capabilities.opening.index, true});
            }
        }
    }
}

std::vector<Rigging::Control> controlsOf(const ShipPlan &plan)
{
    const ControlGroups &own = plan.design.controls;
    std::vector<Rigging::Control> controls;
    for (const ControlGroup &group : own)
        controls.push_back(controlOf(group, plan, false));
    const std::vector<Rigging::Control> designed = controls;
    for (const ControlGroup &group : usualGroups(plan.design)) {
        Rigging::Control control = controlOf(group, plan, true);
        const auto isLeftOut = [&](ValueRef member) { return !isWorked(member.part, designed); };
        const auto clashes = [&](const ControlGroup &other) {
            return sameName(other.name, group.name) || (other.main && group.main);
        };
        if (std::ranges::count(own, group.key, &ControlGroup::key) > 0)
            control.group.key = {};
        if (control.findsAnything && std::ranges::all_of(control.members, isLeftOut) &&
            std::ranges::none_of(own, clashes))
            controls.push_back(std::move(control));
    }
    addUnsequencedEngines(controls, plan);
    return controls;
}

} // namespace

bool belongs(const PartDesign &part, const ControlGroup &group)
{
    const auto lists = [&](QStringView type) { return indexOfName(type, group.types) >= 0; };
    const Role role = part.type->role;
    if (!group.tag.isEmpty() && indexOfName(group.tag, part.tags) < 0)
        return false;
    if (group.types.isEmpty())
        return !group.tag.isEmpty();
    return lists(part.type->name) || (role == Role::Gear && lists(u"gear")) ||
           ((role == Role::Engine || role == Role::AirEngine) && lists(u"engine"));
}

std::vector<ValueRef> membersOf(const ControlGroup &group, const ShipPlan &plan)
{
    std::map<int, int> tunables; // by part
    std::vector<int> valveless;
    for (int index = 0; !group.sequenced && index < std::ssize(plan.design.parts); ++index) {
        const PartType &type = *plan.design.parts[index].type;
        if (!belongs(plan.design.parts[index], group))
            continue;
        const int tunable = group.setting.isEmpty()
                                ? type.operated
                                : indexOfName(group.setting, namesOf(type.tunables));
        if (tunable >= 0 && !type.tunables[tunable].refills &&
            type.tunables[tunable].kind != TunableSpec::Kind::Choice)
            tunables[index] = tunable;
        else if (group.setting.isEmpty() && type.role == Role::Engine)
            valveless.push_back(index);
    }
    for (const int valve : upstreamOf(valveless, plan, Sought::Valves))
        tunables[valve] = plan.design.parts[valve].type->capabilities.opening.index;

    std::vector<ValueRef> members;
    members.reserve(tunables.size());
    for (const auto &[part, tunable] : tunables)
        members.push_back({part, tunable, true});
    return members;
}

Rigging Rigging::of(const ShipPlan &plan)
{
    Rigging rigging;
    std::vector<int> thrusters;
    for (int index = 0; index < std::ssize(plan.design.parts); ++index) {
        const PartDesign &part = plan.design.parts[index];
        const PartType &type = *part.type;
        if (type.capabilities.actuator)
            rigging.actuators.push_back(actuatorOf(part, index));
        rigging.breathes |= type.role == Role::AirEngine;
        if (const std::optional<Barrel> shape = part.barrel())
            rigging.depth = std::max(rigging.depth, std::numbers::pi / 4 * shape->diameter());
        if (type.capabilities.nose && part.placement.turn == 0 &&
            !plan.hull.contains(part.placement.at + Tile{0, 1}))
            rigging.noses.push_back(index);
        if (type.role == Role::Gear) {
            rigging.feet.push_back({index, part.placement.at.centre(),
                                    part.placement.mapPoint(type.foot), type.capabilities.gear});
        } else if (type.role == Role::Thruster) {
            thrusters.push_back(index);
        } else if (type.role == Role::Shield &&
                   !plan.hull.contains(part.placement.map(Tile{0, -1}))) {
            rigging.shields.push_back(index);
        } else if (type.role == Role::DockingPort) {
            rigging.dockingPorts.push_back(index);
        } else if (type.role == Role::Decoupler) {
            rigging.decouplers.push_back(index);
        }
    }
    rigging.thrusterTanks = upstreamOf(thrusters, plan, Sought::Tanks);

    rigging.controls = controlsOf(plan);
    return rigging;
}

QStringList Rigging::groupNames() const
{
    QStringList names;
    for (const Control &control : controls)
        names << control.group.name;
    return names;
}

const Rigging::Control *Rigging::mainControl() const
{
    const auto found = std::ranges::find_if(controls, [](const Control &control) {
        return control.group.main && control.findsAnything;
    });
    return found == controls.end() ? nullptr : &*found;
}

} // namespace hardstart
