#include "core/storage/tunable_json.h"

#include "core/base/names.h"

namespace hardstart {

QJsonValue tunableToJson(const TunableSpec &spec, double value)
{
    if (spec.kind == TunableSpec::Kind::Choice)
        return spec.choices.at(static_cast<size_t>(value)).name;
    if (spec.kind == TunableSpec::Kind::Switch && (value == 0 || value == 1))
        return value == 1;
    return value;
}

double tunableFromJson(const TunableSpec &spec, const JsonNode &node)
{
    const bool isSwitch = spec.kind == TunableSpec::Kind::Switch;
    if (spec.kind == TunableSpec::Kind::Choice || (isSwitch && node.value().isString())) {
        const QString word = node.text();
        return node.blame([&] { return spec.parse(word); });
    }
    if (spec.automatic && indexOfName(node.value().toString(), {"auto", "automatic"}) >= 0)
        return 0;
    if (node.value().isString())
        return node.blame(
            [&] { return spec.measure(node.value().toString(), {}, QLocale::c()).value(); });
    const double value = isSwitch ? static_cast<double>(node.flag()) : node.measure(spec.quantity);
    node.blame([&] { spec.check(value); });
    return value;
}

} // namespace hardstart
