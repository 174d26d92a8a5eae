#include "core/storage/launch_json.h"

namespace hardstart {

Launch readLaunch(const JsonNode &node)
{
    constexpr double largest = 1e12;
    const JsonFields fields = node.fields({"planet", "along_m", "altitude_m", "speed_m_s",
                                           "climb_m_s", "heading_rad", "orbiting", "landed"});
    const auto measure = [&](const char *key) {
        return fields[key] ? fields[key].measure(quantityOfName(QString(key)), -largest, largest)
                           : 0;
    };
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
    const auto setIfAny = [&]<class Value>(const char *key, const Value &value) {
        if (value != Value())
            object.insert(key, value);
    };
    setIfAny("planet", planet);
    setIfAny("along_m", launch.along);
    setIfAny("altitude_m", launch.altitude);
    setIfAny("speed_m_s", launch.velocity.x);
    setIfAny("climb_m_s", launch.velocity.y);
    setIfAny("heading_rad", launch.heading);
    setIfAny("orbiting", launch.orbiting);
    setIfAny("landed", launch.landed);
    return object;
}

} // namespace hardstart
