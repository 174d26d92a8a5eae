#pragma once

#include "core/flight/orbit.h"

#include <QString>

#include <vector>

namespace hardstart {

struct Air {
    double density = 0;  // kg/m³
    double pressure = 0; // Pa
};

/// A world to fly near, seen from the side. A round one is centred on the origin, and a flat one
/// has its datum at y = 0. None turns. One with no name is deep space. A moon goes clockwise round
/// its parent in a circle, and has a frame of its own; see Sky.
///
/// A place is given by how far `along` the datum it is (toward +x, or clockwise from the top) and
/// its `altitude` above that.
struct Planet {
    /// Level ground on the datum, where a parked craft can refuel.
    struct Site {
        QString name;
        QString label;
        bool isRunway = false;
        double along = 0;  // m, of its middle
        double length = 0; // m
    };

    QString name;
    QString label;
    QString description;
    double radius = 0;         // m; 0 if it is flat
    double surfaceGravity = 0; // m/s²
    Air surfaceAir;
    double scaleHeight = 1; // m in which the air thins e times
    double airTop = 0;      // m: there is none above
    double hillHeight = 0;  // m above or below the datum, at most
    double hillLength = 1;  // m from one crest to the next
    quint32 groundColour = 0;
    quint32 skyColour = 0;
    std::vector<Site> sites;
    int parent = -1; ///< among all planets, as are the moons
    std::vector<int> moons;
    double orbitRadius = 0;   // m
    double orbitPhase = 0;    // rad clockwise from +y, at time zero
    double orbitRate = 0;     // rad/s
    double influence = never; // m from its centre, within which only it pulls

    static std::vector<Planet> loadAll(const QString &path);

    bool hasGround() const { return surfaceGravity > 0; }
    bool isRound() const { return radius > 0; }
    Gravity gravity() const;
    /// Of its centre, in its parent's frame.
    Motion motionAt(double time) const;
    /// m over the datum, well clear of the air and the hills.
    double lowOrbit() const { return std::max(airTop, hillHeight) + 20'000; }

    double along(Vec2 position) const;
    double altitude(Vec2 position) const;
    Vec2 place(double distanceAlong, double atAltitude) const;
    Vec2 up(Vec2 position) const;
    /// The way in which `along` grows.
    Vec2 level(Vec2 position) const { return -up(position).perpendicular(); }
    /// m from one `along` to another, the short way round.
    double between(double from, double to) const;

    double groundAltitude(double distanceAlong) const;
    /// m above the ground beneath.
    double height(Vec2 position) const;
    Vec2 groundNormal(Vec2 position) const;
    Air air(Vec2 position) const;

    // Null for none.
    const Site *site(const QString &siteName) const;
    const Site *siteUnder(Vec2 position) const;
};

} // namespace hardstart
