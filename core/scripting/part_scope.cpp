#include "core/scripting/part_scope.h"

#include "core/base/names.h"
#include "core/parts/part_behaviour.h"

namespace hardstart::scripting {
namespace {

using namespace std::string_view_literals;

// Beyond any real machine, yet well within what the solver can carry.
constexpr double mostPressure = 1e9; // Pa
constexpr double mostFlow = 1e5;     // kg/s
constexpr double mostPower = 1e11;   // W
constexpr double mostArea = 1;       // m²

constexpr std::array globals{"elements"sv, "ports"sv,       "links"sv,   "wall"sv,
                             "shaft"sv,    "electricity"sv, "outside"sv, "fail"sv};

enum ElementFunction {
    Restrict,
    Conduct,
    HoldPressure,
    HoldFlow,
    Heat,
    Work,
    TouchWall,
    Convert,
    Burn,
    Decompose
};
constexpr std::array elementMembers{"restrict"sv, "conduct"sv,   "hold_pressure"sv, "hold_flow"sv,
                                    "heat"sv,     "work"sv,      "touch_wall"sv,    "convert"sv,
                                    "burn"sv,     "decompose"sv, "flow_kg_s"sv};

enum FragmentFunctionName { HeatWall, Radiate, Drive, Draw, Offer };

template <typename Specs>
int findIn(const Specs &specs, std::string_view key, const QString &what)
{
    const int index = indexIn(specs, key);
    return index >= 0 ? index : throw unknownName(what, toText(key), namesOf(specs));
}

PartStatus statusFrom(const Argument &value)
{
    QStringList names;
    for (int status = 0; status < static_cast<int>(PartStatus::NearLimit); ++status)
        names << statusName(static_cast<PartStatus>(status));
    const int index = indexOfName(value.text(), names);
    if (index < 0)
        throw unknownName(QCoreApplication::translate("PartScope", "status"), value.text(), names);
    return static_cast<PartStatus>(index);
}

} // namespace

Value readFluid(std::string_view key, const FluidState &fluid, double pressure,
                const FluidTable &fluids, const QStringList &others)
{
    static constexpr std::array names{"pressure_pa"sv,    "temperature_k"sv,
                                      "density_kg_m3"sv,  "vapour_pressure_pa"sv,
                                      "viscosity_pa_s"sv, "heat_capacity_j_kg_k"sv,
                                      "gas_share"sv,      "gamma"sv,
                                      "burnt"sv,          "fluid"sv};
    const std::array numbers{
        pressure,        fluid.temperature,  fluid.density,  fluid.vapourPressure,
        fluid.viscosity, fluid.heatCapacity, fluid.gasShare, fluid.gamma};
    const int index = findWord(key, names, others);
    if (index < std::ssize(numbers))
        return numbers[index];
    if (key == "burnt")
        return fluid.species.burnt;
    return fluid.isVacuum() ? Value() : Value(fluids[fluid.species.fluid].name);
}

QStringList PartScope::otherGlobals() const
{
    QStringList names;
    std::ranges::transform(globals, std::back_inserter(names), toText);
    return names;
}

Value PartScope::read(Handle object, std::string_view key)
{
    switch (object.kind) {
    case Globals:
        if (const int index = indexOf(key, globals); index >= 0)
            return Handle{Elements + index};
        break;
    case Elements:
        return Handle{Element,
                      m_access.elements[findIn(m_access.elements, key, tr("element"))].index};
    case Element: {
        const int member = findWord(key, elementMembers);
        return member > Decompose ? Value(part.solvedFlow(object.index))
                                  : Handle{FirstElementFunction + member, object.index};
    }
    case Ports:
        return Handle{Port, findIn(part.type().ports, key, tr("port"))};
    case Port:
        return readFluid(key, part.fluid(object.index), part.pressure(object.index), part.fluids());
    case Links: {
        const double *value = part.hookup.links[findIn(part.type().links, key, tr("link"))].first;
        return value ? Value(*value) : Value();
    }
    case Wall:
    case Shaft:
    case Electricity:
    case Outside:
        return readFragment(object.kind, key);
    default:
        break;
    }
    return ShipScope::read(object, key);
}

Value PartScope::readFragment(int kind, std::string_view key)
{
    if (kind == Wall) {
        needWall();
        return Handle{FragmentFunction,
                      HeatWall + findWord(key, std::array{"heat"sv, "radiate"sv})};
    }
    if (kind == Shaft) {
        needShaft();
        return Handle{FragmentFunction, Drive + findWord(key, std::array{"drive"sv})};
    }
    if (kind == Electricity) {
        const int member = findWord(key, std::array{"draw"sv, "offer"sv, "share"sv});
        return member == 2 ? Value(state.powerShare) : Handle{FragmentFunction, Draw + member};
    }
    const std::array numbers{part.ambientPressure(), part.airDensity(), part.acceleration.length()};
    return numbers[findWord(key,
                            std::array{"pressure_pa"sv, "density_kg_m3"sv, "acceleration_m_s2"sv})];
}

void PartScope::write(Handle object, std::string_view key, const Argument &value)
{
    if (object.kind == Links) {
        const int link = findIn(part.type().links, key, tr("link"));
        if (!part.type().links[link].writes)
            value.fail(tr("that link only reads"));
        const double number = value.number();
        if (const TunableSpec *range = part.hookup.links[link].second)
            m_orders.linkOutputs[link] = std::clamp(number, range->minimum, range->maximum);
    } else if (object.kind == AnyPart && object.index == ownIndex() && key == "status") {
        m_orders.status = statusFrom(value);
    } else {
        ShipScope::write(object, key, value);
    }
}

Value PartScope::call(Handle function, const Argument &first)
{
    if (function.kind >= FirstElementFunction)
        callElement(function.kind - FirstElementFunction, function.index, first);
    else if (function.kind == FragmentFunction)
        callFragment(function.index, first);
    else if (function.kind == Fail)
        m_orders.failure = first.text();
    else
        return ShipScope::call(function, first);
    return {};
}

circuit::Restriction PartScope::restrictionFrom(const Argument &table, int element) const
{
    static constexpr std::array keys{
        "area_m2"sv,         "boost_pa"sv,         "limit_pa"sv, "suction_floor_pa"sv,
        "suction_span_pa"sv, "back_pressure_pa"sv, "one_way"sv,  "turbine"sv};
    circuit::Restriction law;
    const std::array numbers{&law.area,         &law.boost,       &law.limit,
                             &law.suctionFloor, &law.suctionSpan, &law.backPressure};
    table.forFields(keys, [&](int key, const Argument &value) {
        if (key >= std::ssize(numbers))
            (key == std::ssize(numbers) ? law.oneWay : law.ellipse) = value.flag();
        else
            *numbers[key] =
                value.number(key == 1 ? -mostPressure : 0, key == 0 ? mostArea : mostPressure);
    });
    if (part.behaviour().wiring.elements[element].to.kind == Wiring::End::Kind::Ground) {
        law.backPressure += part.ambientPressure();
        law.oneWay |= law.backPressure > 0;
    }
    return law;
}

std::pair<double, circuit::Control> PartScope::sourceFrom(const Argument &table, int element,
                                                          std::string_view valueKey,
                                                          double most) const
{
    const std::array keys{valueKey, "gain"sv, "by_flow"sv, "by_drop"sv};
    double fixed = 0;
    circuit::Control control;
    table.forFields(keys, [&](int key, const Argument &value) {
        if (key < 2) {
            (key == 0 ? fixed : control.gain) =
                key == 0 ? value.number(-most, most) : value.number(-mostPressure, mostPressure);
            return;
        }
        const int other = value.handle(Element).index;
        if (other == element || control.exists())
            value.fail(tr("a source follows one other element"));
        control.element = part.elementId(other);
        control.kind =
            key == 2 ? circuit::Control::Kind::Flow : circuit::Control::Kind::PressureDrop;
    });
    return {fixed, control};
}

void PartScope::callElement(int function, int element, const Argument &first)
{
    Orders::Element &order = m_orders.elements[element];
    switch (function) {
    case Restrict:
        order.law = restrictionFrom(first, element);
        break;
    case Conduct:
        order.law = circuit::Conductance{first.number(0, 1)};
        break;
    case HoldPressure: {
        const auto [rise, control] = sourceFrom(first, element, "rise_pa", mostPressure);
        order.law = circuit::PressureSource{rise, control};
        break;
    }
    case HoldFlow: {
        const auto [flow, control] = sourceFrom(first, element, "flow_kg_s", mostFlow);
        if (flow < 0 &&
            part.behaviour().wiring.elements[element].to.kind == Wiring::End::Kind::Ground)
            first.fail(tr("nothing can flow in from outside"));
        order.law = circuit::FlowSource{flow, control};
        break;
    }
    case Heat:
        order.heat = first.number(-mostPower, mostPower);
        break;
    case Work:
        needShaft();
        order.work = first.number(-mostPressure, mostPressure);
        break;
    case TouchWall:
        needWall();
        order.effectiveness = first.number(0, 1);
        break;
    case Convert:
        order.convertFrom = part.fluids().find(first.text());
        order.convertTo = part.fluids().find(first.next().text());
        order.convertShare = first.next().next() ? first.next().next().number(0, 1) : 1;
        spent += 100;
        break;
    default:
        (function == Burn ? order.burns : order.decomposes) = true;
    }
}

void PartScope::callFragment(int function, const Argument &first)
{
    constexpr double largestRadiator = 1e4; // m²
    const std::array amounts{&m_orders.wallHeat, &m_orders.radiatingArea, &m_orders.shaftPower,
                             &m_orders.drawn, &m_orders.offered};
    *amounts[function] = first.number(function == HeatWall || function == Drive ? -mostPower : 0,
                                      function == Radiate ? largestRadiator : mostPower);
}

void PartScope::needWall() const
{
    if (!part.capabilities().wallTemperature)
        throw InputError(tr(R"(it has no wall; add "wall" to its "include")"));
}

void PartScope::needShaft() const
{
    if (!part.hookup.shaft)
        throw InputError(tr(R"(it has no rotor; add "shafted" to its "include")"));
}

} // namespace hardstart::scripting
