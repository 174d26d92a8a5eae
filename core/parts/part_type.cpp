#include "core/parts/part_type.h"

#include "core/base/names.h"

#include <QCoreApplication>

#include <algorithm>

namespace hardstart {
namespace {

struct PartTypeText {
    Q_DECLARE_TR_FUNCTIONS(PartType)
};

template <typename Spec>
int indexIn(const std::vector<Spec> &specs, QStringView name)
{
    const auto found =
        std::ranges::find_if(specs, [name](const Spec &spec) { return spec.name == name; });
    return found == specs.end() ? -1 : static_cast<int>(found - specs.begin());
}

std::vector<double> valuesOf(const std::vector<TunableSpec> &tunables, double TunableSpec::*field)
{
    std::vector<double> values;
    values.reserve(tunables.size());
    for (const TunableSpec &tunable : tunables)
        values.push_back(tunable.*field);
    return values;
}

} // namespace

void TunableSpec::check(double value) const
{
    if (kind != Kind::Number) {
        if (value < minimum || value > maximum || value != std::floor(value))
            throw InputError(PartTypeText::tr("%1 is not one of its settings").arg(value));
        return;
    }
    if ((value >= minimum && value <= maximum) || (automatic && value == 0))
        return;
    throw InputError(PartTypeText::tr("%1 is out of range; it must be from %2 to %3")
                         .arg(formatValue(value, quantity), formatValue(minimum, quantity),
                              formatValue(maximum, quantity)));
}

double TunableSpec::parse(const QString &text) const
{
    if (kind == Kind::Choice) {
        const auto labelled = std::ranges::find_if(
            choices, [&](const Choice &choice) { return sameName(choice.label, text); });
        return labelled != choices.end() ? static_cast<int>(labelled - choices.begin())
                                         : findNamed(choices, text, label.toLower());
    }
    if (kind == Kind::Switch) {
        if (indexOfName(text, {"1", "on", "true", "yes", format(1)}) >= 0)
            return 1;
        if (indexOfName(text, {"0", "off", "false", "no", format(0)}) >= 0)
            return 0;
        throw InputError(PartTypeText::tr("%1 is neither on nor off").arg(inQuotes(text)));
    }
    if (automatic && indexOfName(text, {"auto", "automatic", format(0)}) >= 0)
        return 0;
    return measure(text, {}).value();
}

Measure TunableSpec::measure(const QString &text, const Unit &bare, const QLocale &locale) const
{
    Measure typed = parseMeasure(text, quantity, bare, locale);
    if (isDifference)
        typed.unit.offset = 0;
    check(typed.value());
    return typed;
}

QString TunableSpec::format(double value) const
{
    if (kind == Kind::Choice)
        return choices[static_cast<size_t>(value)].label;
    if (kind == Kind::Switch)
        return value > 0 ? PartTypeText::tr("On") : PartTypeText::tr("Off");
    return automatic && value == 0 ? PartTypeText::tr("Automatic") : formatValue(value, quantity);
}

int PartType::portIndex(QStringView portName) const
{
    return indexIn(ports, portName);
}

int PartType::tunableIndex(QStringView tunableName) const
{
    return indexIn(tunables, tunableName);
}

int PartType::readingIndex(QStringView readingName) const
{
    return indexIn(readings, readingName);
}

std::vector<double> PartType::initialTuning() const
{
    return valuesOf(tunables, &TunableSpec::initial);
}

std::vector<double> PartType::placedTuning() const
{
    return valuesOf(tunables, &TunableSpec::placed);
}

} // namespace hardstart
