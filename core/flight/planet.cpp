#include "core/flight/planet.h"

#include "core/base/data_file.h"
#include "core/base/names.h"

#include <algorithm>

namespace hardstart {

std::vector<Planet> Planet::loadAll(const QString &path)
{
    std::vector<Planet> all;
    const QJsonArray entries = readDataFile(path);
    for (const auto &entry : entries) {
        const QJsonObject data = entry.toObject();
        Planet planet{.name = data["planet"].toString(),
                      .label = dataText(data["name"]),
                      .description = dataText(data["description"]),
                      .radius = data["radius_m"].toDouble(),
                      .surfaceGravity = dataNumber(data, "gravity_m_s2"),
                      .surfaceAir = {data["air_kg_m3"].toDouble(), data["air_pa"].toDouble()},
                      .scaleHeight = data["scale_height_m"].toDouble(1),
                      .airTop = data["air_top_m"].toDouble(),
                      .hillHeight = dataNumber(data, "hill_height_m"),
                      .hillLength = dataNumber(data, "hill_length_m"),
                      .groundColour = dataColour(data["ground_colour"]),
                      .skyColour = dataColour(data["sky_colour"])};
        for (const auto &item : data["sites"].toArray()) {
            const QJsonObject site = item.toObject();
            planet.sites.push_back({site["site"].toString(), dataText(site["name"]),
                                    site["runway"].toBool(), dataNumber(site, "along_m"),
                                    dataNumber(site, "length_m")});
        }
        all.push_back(std::move(planet));
    }
    for (int index = 0; index < std::ssize(all); ++index) {
        const QJsonObject orbit = entries[index].toObject()["orbit"].toObject();
        if (orbit.isEmpty())
            continue;
        Planet &moon = all[index];
        moon.parent = findNamed(all, orbit["round"].toString(), "planet");
        all[moon.parent].moons.push_back(index);
        const double mu = all[moon.parent].gravity().mu;
        moon.orbitRadius = dataNumber(orbit, "radius_m");
        moon.orbitPhase = dataNumber(orbit, "phase_rad");
        moon.orbitRate = std::sqrt(mu / std::pow(moon.orbitRadius, 3));
        moon.influence = moon.orbitRadius * std::pow(moon.gravity().mu / mu, 0.4); // Laplace's
    }
    return all;
}

Gravity Planet::gravity() const
{
    return {surfaceGravity * radius * radius, isRound() ? 0 : surfaceGravity};
}

Motion Planet::motionAt(double time) const
{
    const Vec2 position = Vec2{0, orbitRadius}.rotated(-orbitPhase - orbitRate * time);
    return {position, position.perpendicular() * -orbitRate};
}

double Planet::along(Vec2 position) const
{
    return isRound() ? -position.heading() * radius : position.x;
}

double Planet::altitude(Vec2 position) const
{
    return isRound() ? position.length() - radius : position.y;
}

Vec2 Planet::place(double distanceAlong, double atAltitude) const
{
    return isRound() ? Vec2{0, radius + atAltitude}.rotated(-distanceAlong / radius)
                     : Vec2{distanceAlong, atAltitude};
}

Vec2 Planet::up(Vec2 position) const
{
    return isRound() && position != Vec2{} ? position.unit() : Vec2{0, 1};
}

double Planet::between(double from, double to) const
{
    return isRound() ? wrapAngle((to - from) / radius) * radius : to - from;
}

double Planet::groundAltitude(double distanceAlong) const
{
    const double here = between(0, distanceAlong);
    // The hills die away toward each site, and where a round world's two ends meet.
    double clear = isRound() ? std::numbers::pi * radius - std::abs(here) : never;
    for (const Site &each : sites)
        clear = std::min(clear, std::abs(between(here, each.along)) - each.length / 2);
    const double share = std::clamp(clear / hillLength, 0.0, 1.0);
    const double phase = 2 * std::numbers::pi * here / hillLength;
    return hillHeight * share * share * (3 - 2 * share) *
           (0.6 * std::sin(phase + 1) + 0.3 * std::sin(2.3 * phase + 2) +
            0.1 * std::sin(5.9 * phase));
}

double Planet::height(Vec2 position) const
{
    return altitude(position) - groundAltitude(along(position));
}

Vec2 Planet::groundNormal(Vec2 position) const
{
    const double here = along(position);
    const double slope = groundAltitude(here + 0.5) - groundAltitude(here - 0.5);
    return (up(position) - level(position) * slope).unit();
}

Air Planet::air(Vec2 position) const
{
    const double above = altitude(position);
    if (airTop == 0 || above >= airTop)
        return {};
    const double share = std::exp(-std::max(above, -hillHeight) / scaleHeight);
    return {surfaceAir.density * share, surfaceAir.pressure * share};
}

const Planet::Site *Planet::site(const QString &siteName) const
{
    const auto found = std::ranges::find(sites, siteName, &Site::name);
    return found == sites.end() ? nullptr : &*found;
}

const Planet::Site *Planet::siteUnder(Vec2 position) const
{
    const auto found = std::ranges::find_if(sites, [&](const Site &each) {
        return std::abs(between(along(position), each.along)) <= each.length / 2;
    });
    return found == sites.end() ? nullptr : &*found;
}

} // namespace hardstart
