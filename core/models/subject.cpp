#include "core/models/subject.h"

#include "core/base/arithmetic.h"

#include <QObject>

namespace hardstart {
namespace {

constexpr double faintestSpin = 1e-5; // rad/s: one turn in a week

std::vector<Measurement> measureShip(const Ship &ship)
{
    constexpr double faintestSpeed = 1e-5; // m/s, as of a craft settling on its springs
    const double speed = ship.body.velocity.length();
    return {{QObject::tr("Mass"), Quantity::Mass, ship.mass()},
            {QObject::tr("Thrust"), Quantity::Force, ship.thrust()},
            {QObject::tr("Outflow"), Quantity::MassFlow, ship.expelledFlow},
            {QObject::tr("Specific impulse"), Quantity::Time, ship.specificImpulse()},
            {QObject::tr("Delta-v so far"), Quantity::Speed, ship.deltaV},
            {QObject::tr("Speed"), Quantity::Speed, speed < faintestSpeed ? 0 : speed},
            {QObject::tr("Spin"), Quantity::SpinRate,
             std::abs(ship.body.spin) < faintestSpin ? 0 : ship.body.spin},
            {QObject::tr("Mixture ratio"), Quantity::Number, ship.mixtureRatio()}};
}

std::vector<Measurement> measurePart(const PartType &type, const PartState &state)
{
    std::vector<Measurement> result;
    for (size_t index = 0; index < type.readings.size(); ++index) {
        if (const ReadingSpec &spec = type.readings[index]; !spec.hidden)
            result.push_back({spec.label, spec.quantity, state.readings[index]});
    }
    return result;
}

} // namespace

QString formatReading(double value, Quantity quantity)
{
    const bool mayBeTiny = quantity == Quantity::MassFlow || quantity == Quantity::Volume ||
                           quantity == Quantity::Area;
    const double least = mayBeTiny ? 1e-9 : quantity == Quantity::Force ? 1e-4 : 1e-6; // SI
    const bool isTrace = std::abs(value) < least;
    return formatValue(isTrace ? 0 : value, quantity);
}

const PartDesign *partOf(const ShipPlan &plan, const Subject &subject)
{
    const auto *part = std::get_if<PartRef>(&subject);
    const int index = part ? plan.map.partIndex(part->id) : -1;
    return index < 0 ? nullptr : &plan.design.parts[index];
}

const PipeDesign *pipeOf(const ShipPlan &plan, const Subject &subject)
{
    const auto *pipe = std::get_if<PipeRef>(&subject);
    const int index = pipe ? plan.design.pipeIndex(pipe->id) : -1;
    return index < 0 ? nullptr : &plan.design.pipes[index];
}

bool exists(const ShipPlan &plan, const Subject &subject)
{
    if (const auto *corner = std::get_if<Corner>(&subject))
        return !plan.map.isFree(*corner);
    return std::holds_alternative<WholeShip>(subject) || partOf(plan, subject) ||
           pipeOf(plan, subject);
}

QString subjectName(const Subject &subject)
{
    if (const auto *part = std::get_if<PartRef>(&subject))
        return part->id;
    if (const auto *pipe = std::get_if<PipeRef>(&subject))
        return QObject::tr("pipe %1").arg(pipe->id);
    if (const auto *corner = std::get_if<Corner>(&subject))
        return QObject::tr("corner %1, %2, %3")
            .arg(corner->tile().q)
            .arg(corner->tile().r)
            .arg(corner->index());
    return QObject::tr("ship");
}

std::optional<FlowReading> flowIn(const Ship &ship, const Subject &subject)
{
    if (const PipeDesign *pipe = pipeOf(*ship.plan, subject)) {
        if (pipe->path.size() == 1)
            return ship.cornerReading(pipe->path.front());
        return ship.segmentReading(ship.design().pipeIndex(pipe->id), 0);
    }
    if (const auto *corner = std::get_if<Corner>(&subject))
        return ship.cornerReading(*corner);
    return std::nullopt;
}

std::vector<Measurement> measure(const Ship &ship, const Subject &subject)
{
    if (std::holds_alternative<WholeShip>(subject))
        return measureShip(ship);
    if (const PartDesign *part = partOf(*ship.plan, subject))
        return measurePart(*part->type, ship.parts[ship.plan->map.partIndex(part->id)]);
    const std::optional<FlowReading> flow = flowIn(ship, subject);
    if (!flow)
        return {};

    std::vector<Measurement> result;
    if (const PipeDesign *pipe = pipeOf(*ship.plan, subject)) {
        const auto pressureAt = [&](Corner corner) {
            return ship.cornerReading(corner).value_or(FlowReading{}).pressure;
        };
        result = {{QObject::tr("Start pressure"), Quantity::Pressure, pressureAt(pipe->path[0])},
                  {QObject::tr("End pressure"), Quantity::Pressure, pressureAt(pipe->path.back())},
                  {QObject::tr("Flow speed"), Quantity::Speed, flow->speed}};
    } else {
        result = {{QObject::tr("Pressure"), Quantity::Pressure, flow->pressure}};
    }
    result.push_back({QObject::tr("Mass flow"), Quantity::MassFlow, flow->flow});
    result.push_back({QObject::tr("Temperature"), Quantity::Temperature, flow->fluid.temperature});
    return result;
}

std::optional<PartStatus> statusOf(const Ship &ship, const Subject &subject)
{
    if (const PartDesign *part = partOf(*ship.plan, subject))
        return ship.parts[ship.plan->map.partIndex(part->id)].status;
    const std::optional<FlowReading> flow = flowIn(ship, subject);
    return flow ? std::optional(flow->status) : std::nullopt;
}

Choices valueChoices(const PartType &type, ValueFilter filter)
{
    Choices choices;
    const bool all = filter == ValueFilter::All;
    for (const ReadingSpec &reading : type.readings) {
        if (all && !reading.hidden)
            choices.push_back({reading.name, reading.label});
    }
    for (const TunableSpec &tunable : type.tunables) {
        // A reading hides a tunable of the same name.
        const bool hidden = all && type.readingIndex(tunable.name) >= 0;
        const bool fits =
            filter != ValueFilter::Trimmable || tunable.kind == TunableSpec::Kind::Number;
        if (!hidden && fits && !tunable.contents && !tunable.refills)
            choices.push_back({tunable.name, tunable.label});
    }
    return choices;
}

Choices partChoices(const ShipDesign &design, ValueFilter filter)
{
    Choices choices;
    for (const PartDesign &part : design.parts) {
        if (!valueChoices(*part.type, filter).empty())
            choices.push_back({part.id, part.id});
    }
    std::ranges::sort(choices, {}, &TunableSpec::Choice::name);
    return choices;
}

Quantity quantityOf(const ShipPlan &plan, const QString &path)
{
    const std::optional<ValueRef> ref = plan.findValue(path);
    if (!ref)
        return Quantity::Number;
    const PartType &type = *plan.design.parts[ref->part].type;
    return ref->isTunable ? type.tunables[ref->index].quantity : type.readings[ref->index].quantity;
}

Unit unitOnShow(const TunableSpec &spec, double value)
{
    // With no number on show, as for "Automatic", take a unit that suits the range.
    return displayUnit(spec.automatic && value == 0 ? std::sqrt(spec.minimum * spec.maximum)
                                                    : value,
                       spec.quantity);
}

double parseAsShown(const TunableSpec &spec, const QString &text, const Unit &unit)
{
    if (spec.automatic && text.trimmed().isEmpty())
        return 0;
    const auto isNumber = [](QChar character) { return character.isNumber(); };
    if (spec.kind != TunableSpec::Kind::Number || std::ranges::none_of(text, isNumber))
        return spec.parse(text);
    if (const std::optional<double> value = workedOut(text, spec.quantity, unit)) {
        spec.check(*value);
        return *value;
    }
    return spec.measure(text, unit).value();
}

} // namespace hardstart
