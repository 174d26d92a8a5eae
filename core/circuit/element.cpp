#include "core/circuit/element.h"

namespace hardstart::circuit {

void takeMediaFromNodes(Element &element, const std::vector<Medium> &media)
{
    if (auto *pipe = std::get_if<Pipe>(&element.law)) {
        pipe->forward = media[element.from];
        pipe->backward = media[element.to];
    }
}

const Control *controlOf(const Law &law)
{
    const Control *control = nullptr;
    if (const auto *pressureSource = std::get_if<PressureSource>(&law))
        control = &pressureSource->control;
    else if (const auto *flowSource = std::get_if<FlowSource>(&law))
        control = &flowSource->control;
    return control && control->exists() ? control : nullptr;
}

Role roleOf(const Law &law)
{
    using enum Role::Kind;
    if (const auto *restriction = std::get_if<Restriction>(&law)) {
        if (restriction->area <= 0)
            return {Absent};
        return {restriction->boost > 0 ? Driver : Passive};
    }
    if (std::holds_alternative<Pipe>(law))
        return {Passive};
    if (const auto *conductance = std::get_if<Conductance>(&law))
        return {conductance->value > 0 ? Passive : Absent};
    if (const auto *capacitance = std::get_if<Capacitance>(&law))
        return {capacitance->value > 0 ? Driver : Absent};
    if (const auto *cushion = std::get_if<Cushion>(&law))
        return {cushion->unit.exists() ? Driver : Absent};

    Role role{std::holds_alternative<circuit::PressureSource>(law) ? PressureSource : FlowSource};
    if (const Control *control = controlOf(law)) {
        role.controller = control->element;
        role.controlKind = control->kind;
    }
    return role;
}

} // namespace hardstart::circuit
