#include "core/circuit/element.h"

#include "core/base/overloaded.h"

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
    return std::visit(Overloaded{
                          [&](const Restriction &) -> const Control * { return nullptr; },
                          [&](const Pipe &) -> const Control * { return nullptr; },
                          [&](const Conductance &) -> const Control * { return nullptr; },
                          [&](const Capacitance &) -> const Control * { return nullptr; },
                          [&](const Cushion &) -> const Control * { return nullptr; },
                          [&](const PressureSource &source) -> const Control * {
                              return source.control.exists() ? &source.control : nullptr;
                          },
                          [&](const FlowSource &source) -> const Control * {
                              return source.control.exists() ? &source.control : nullptr;
                          },
                      },
                      law);
}

Role roleOf(const Law &law)
{
    using Kind = Role::Kind;
    const auto sourceRole = [](Kind kind, const Control &control) {
        return control.exists() ? Role{kind, control.element, control.kind} : Role{kind};
    };
    return std::visit(Overloaded{
                          [&](const Restriction &restriction) -> Role {
                              if (restriction.area <= 0)
                                  return {Kind::Absent};
                              return {restriction.boost > 0 ? Kind::Driver : Kind::Passive};
                          },
                          [&](const Pipe &) -> Role { return {Kind::Passive}; },
                          [&](const Conductance &conductance) -> Role {
                              return {conductance.value > 0 ? Kind::Passive : Kind::Absent};
                          },
                          [&](const Capacitance &capacitance) -> Role {
                              return {capacitance.value > 0 ? Kind::Driver : Kind::Absent};
                          },
                          [&](const Cushion &cushion) -> Role {
                              return {cushion.unit.exists() ? Kind::Driver : Kind::Absent};
                          },
                          [&](const PressureSource &source) -> Role {
                              return sourceRole(Kind::PressureSource, source.control);
                          },
                          [&](const FlowSource &source) -> Role {
                              return sourceRole(Kind::FlowSource, source.control);
                          },
                      },
                      law);
}

} // namespace hardstart::circuit
