#include "core/storage/launch_json.h"

#include "core/base/json_layout.h"

namespace hardstart {

Launch readLaunch(const JsonNode &node, bool isNearAPlanet)
{
    constexpr double largest = 1e12;
    const JsonFields fields = node.fields({"planet", "along_m", "altitude_m", "speed_m_s",
                                           "climb_m_s", "heading_rad", "orbiting", "landed"});
    const auto measure = [&](const char *key) {
        return fields[key] ? fields[key].measure(quantityOfName(QString(key)), -largest, largest)
                           : 0;
    };
    if ((isNearAPlanet || fields["planet"]) && measure("altitude_m") < 0)
        fields["altitude_m"].measure(Quantity::Length, 0, largest);
    const auto flag = [&](const char *key) { return fields[key] && fields[key].flag(); };
    return {
        measure("along_m"),     measure("altitude_m"), {measure("speed_m_s"), measure("climb_m_s")},
        measure("heading_rad"), flag("orbiting"),      flag("landed")};
}

QString readPlanet(const JsonNode &node, const Catalogue &catalogue)
{
    if (!node)
        return {};
    const QString name = node.text().trimmed();
    return node.blame([&] { return catalogue.planet(name).name; });
}

QJsonObject launchToJson(const QString &planet, const Launch &launch)
{
    QJsonObject object;
    setIfAny(object, "planet", planet);
    setIfAny(object, "along_m", launch.along);
    setIfAny(object, "altitude_m", launch.altitude);
    setIfAny(object, "speed_m_s", launch.velocity.x);
    setIfAny(object, "climb_m_s", launch.velocity.y);
    setIfAny(object, "heading_rad", launch.heading);
    setIfAny(object, "orbiting", launch.orbiting);
    setIfAny(object, "landed", launch.landed);
    return object;
}

} // namespace hardstart
