#include "views/canvas/backdrop.h"

#include "views/canvas/heights.h"
#include "views/theme/theme.h"

#include <QtMath>

namespace hardstart {
namespace {

constexpr double nearestRidge = 30; // m
constexpr double ridgeRatio = 2.1;  ///< of each one's depth to the last
constexpr int ridgeCount = 17;
constexpr double columnWidth = 10; // px

class Backdrop
{
public:
    explicit Backdrop(const Outlook &outlook)
        : m_outlook(outlook), m_scene(outlook.scene), m_planet(outlook.planet),
          m_view(outlook.view), m_horizon(outlook.horizonDepth()),
          m_hasAir(outlook.planet.airTop > 0), m_ground(outlook.planet.groundColour),
          m_haze(m_hasAir ? theme::mix({outlook.planet.skyColour}, {0xdcebf5}, 0.55)
                          : theme::mix(m_ground, theme::space, 0.75)),
          m_columns(qCeil(m_view.width() / m_scene.pixel() / columnWidth))
    {
    }

    void drawSky() const;
    void drawLand() const;

private:
    struct Ridge {
        double depth = 0;  // m
        double relief = 0; // m from its lowest to its highest
        std::vector<double> crest;
    };

    double xOf(int column) const { return m_view.left() + m_view.width() * column / m_columns; }
    double reliefAt(double depth) const;
    double altitudeOf(double ahead, double depth, double relief) const;
    Ridge ridgeAt(double depth, double relief) const;
    double hazeAt(double depth) const;
    QColor colourAt(double depth) const { return theme::mix(m_ground, m_haze, hazeAt(depth)); }
    /// rad at which the eye looks down on the ground at a depth.
    double grazing(double depth) const;
    Ink skyInk(double aboveHorizon) const;
    void drawRidge(const Ridge &ridge, const Ridge &nearer) const;
    void drawGrowth(const Ridge &ridge, int row) const;
    void drawPatches(double depth, int row) const;
    void drawClouds(double depth, int row) const;

    const Outlook &m_outlook;
    const Scene &m_scene;
    const Planet &m_planet;
    QRectF m_view;
    double m_horizon; // m
    bool m_hasAir;
    QColor m_ground;
    QColor m_haze;
    int m_columns;
};

/// The colour of a ray so many rad above the horizon, by how much air it passes through.
Ink Backdrop::skyInk(double aboveHorizon) const
{
    const double altitude = std::max(m_outlook.altitude, 0.0);
    const double dip = m_planet.isRound() ? std::sqrt(2 * altitude / m_planet.radius) : 0;
    const double rise = aboveHorizon - dip;
    const double lowest = altitude - (rise < 0 ? m_planet.radius * rise * rise / 2 : 0);
    const double air = std::exp(-lowest / (1.5 * m_planet.scaleHeight)) /
                       (std::max(rise, 0.0) / std::hypot(1, rise) + 0.06);
    const QColor deep = QColor(m_planet.skyColour).darker(135);
    return Ink::paint(theme::mix(deep, m_haze, -std::expm1(-air * air / (air + 3) / 6)),
                      -std::expm1(-3.5 * air));
}

void Backdrop::drawSky() const
{
    if (!m_hasAir)
        return;
    constexpr int stride = 4;
    const auto horizonAt = [&](double x) {
        return m_outlook.project(x / m_outlook.shrink(m_horizon), 0, m_horizon).y;
    };
    const double highest = m_view.bottom() - horizonAt(m_view.right());
    double low = -m_outlook.distance * 0.1; // valleys dip below the horizon
    double high = 0;
    Ink lowInk = skyInk(0);
    while (low < highest && lowInk.alpha > 0.002F) {
        const Ink highInk = skyInk(high / m_outlook.distance);
        const auto upright = [&](int column) {
            const double x = xOf(column);
            return Upright{x, horizonAt(x) + high, horizonAt(x) + low, highInk, lowInk};
        };
        for (int column = 0; column < m_columns; column += stride)
            m_scene.queue.add(height::scenery,
                              Sprite::fill(upright(column), upright(column + stride), 0));
        low = std::exchange(high, high * 1.25 + 2 * m_scene.pixel());
        lowInk = highInk;
    }
}

double Backdrop::reliefAt(double depth) const
{
    return std::min(0.035 * depth * (1 + depth / (depth + 1500) * 2),
                    900 + 4 * m_planet.hillHeight);
}

/// Near ridges follow the real ground, and far ones have hills of their own.
double Backdrop::altitudeOf(double ahead, double depth, double relief) const
{
    const double along = m_outlook.along + ahead;
    const double kinship = std::max(1 - depth / (2 * m_planet.hillLength), 0.0);
    const double real = kinship > 0 ? kinship * m_planet.groundAltitude(along) : 0;
    if (relief == 0)
        return real;
    const double phase = along / std::max(depth + 60, 8 * relief) * 6 + depth;
    return real + relief * (0.45 + 0.27 * std::sin(phase) + 0.16 * std::sin(2.3 * phase + 1) +
                            0.07 * std::sin(5.1 * phase + 2) + 0.025 * std::sin(11.7 * phase));
}

Backdrop::Ridge Backdrop::ridgeAt(double depth, double relief) const
{
    Ridge ridge{depth, relief};
    for (int column = 0; column <= m_columns; ++column) {
        const double ahead = xOf(column) / m_outlook.shrink(depth);
        ridge.crest.push_back(m_outlook.project(ahead, altitudeOf(ahead, depth, relief), depth).y);
    }
    return ridge;
}

double Backdrop::hazeAt(double depth) const
{
    const double altitude = std::max(m_outlook.altitude, 1.0);
    if (!m_hasAir)
        return 0.1 + 0.75 * std::pow(depth / (depth + 1500 + 8 * altitude), 0.6);
    // From high up, the line of sight is in thick air for only its last stretch.
    const double thick = m_planet.scaleHeight / (m_planet.scaleHeight + altitude);
    const double low = -std::expm1(-std::sqrt(depth * thick / 9000));
    return 0.92 * std::lerp(std::pow(std::min(depth / m_horizon, 1.0), 1.6), low, thick);
}

double Backdrop::grazing(double depth) const
{
    return m_outlook.altitude / (depth + m_outlook.distance) -
           (m_planet.isRound() ? depth / (2 * m_planet.radius) : 0);
}

void Backdrop::drawRidge(const Ridge &ridge, const Ridge &nearer) const
{
    // Mist gathers at its foot. Seen from so high that it is flat, it blends into the next.
    const double pixel = m_scene.pixel();
    const double standing =
        std::min(ridge.relief * m_outlook.shrink(ridge.depth) / pixel / 25, 1.0);
    const QColor top = colourAt(ridge.depth);
    const QColor foot = theme::mix(colourAt(nearer.depth),
                                   theme::mix(top, m_haze, m_hasAir ? 0.12 : 0.3), standing);
    const double fall = std::max(m_outlook.project(0, ridge.relief, ridge.depth).y -
                                     m_outlook.project(0, 0, nearer.depth).y,
                                 10 * pixel);
    const Ink topInk = Ink::paint(top);
    const auto upright = [&](int column) {
        const double crest = ridge.crest[column];
        const double bottom =
            std::min(crest, std::max(nearer.crest[column], m_view.top())) - 2 * pixel;
        return Upright{xOf(column), crest, bottom, topInk,
                       Ink::paint(theme::mix(top, foot, std::min((crest - bottom) / fall, 1.0)))};
    };
    Upright left = upright(0);
    for (int column = 1; column <= m_columns; ++column) {
        const Upright right = upright(column);
        if (std::max(left.top, right.top) > m_view.top())
            m_scene.queue.add(height::scenery, Sprite::fill(left, right, pixel));
        left = right;
    }
}

/// Trees where there is air, and boulders where there is none.
void Backdrop::drawGrowth(const Ridge &ridge, int row) const
{
    const double shrink = m_outlook.shrink(ridge.depth);
    const double spacing = 16 + ridge.depth / 40;
    if (shrink / m_scene.pixel() < 0.5)
        return;
    const QColor colour = theme::mix(m_ground.darker(135), m_haze, hazeAt(ridge.depth));
    const Ink dark = Ink::paint(colour);
    const Ink lit = Ink::paint(colour.lighter(116));
    m_outlook.forCells(spacing, ridge.depth, [&](double start, qint64 cell) {
        if (chance(cell, row) > 0.25 + 0.5 * chance(cell / 5, row + 20))
            return;
        const double ahead = start + spacing * chance(cell, row + 40);
        const Vec2 foot =
            m_outlook.project(ahead, altitudeOf(ahead, ridge.depth, ridge.relief), ridge.depth);
        const double size = (0.6 + 0.7 * chance(cell, row + 60)) * shrink;
        const auto blob = [&](Vec2 at, double radius, Ink ink) {
            m_scene.disc(height::scenery, foot + at * size, radius * size, ink);
        };
        if (!m_hasAir) {
            blob({0, 0}, 1, dark);
            blob({-0.15, 0.15}, 0.75, lit);
            blob({1, -0.1}, 0.55, dark);
            return;
        }
        m_scene.line(height::scenery, foot, foot + Vec2{0, 2 * size}, 0.35 * size, dark);
        blob({-1, 2.4}, 1.1, dark);
        blob({1, 2.5}, 1.2, dark);
        blob({0, 3.5}, 1.5, dark);
        blob({-0.3, 3.8}, 1, lit);
    });
}

/// Fields or craters, which show the ground passing when it is too far below for hills to.
void Backdrop::drawPatches(double depth, int row) const
{
    const double spacing = 0.16 * depth;
    const double flatness = std::min(grazing(depth), 0.7);
    const double clarity = std::min(8 * flatness - 0.4, 1.0) * (m_hasAir ? 1 - hazeAt(depth) : 1);
    if (clarity <= 0)
        return;
    m_outlook.forCells(spacing, depth, [&](double start, qint64 cell) {
        const double ahead = start + spacing * chance(cell, row);
        const double own = depth * (0.9 + 0.2 * chance(cell, row + 100));
        const Vec2 at = m_outlook.project(ahead, altitudeOf(ahead, own, 0), own);
        const double size = chance(cell, row + 200);
        const Vec2 half{spacing * (0.06 + 0.4 * size * size) * m_outlook.shrink(own), 0};
        const double width = 1.3 * half.x * flatness;
        const auto patch = [&](double lift, const QColor &colour, double opacity) {
            const Vec2 middle = at + Vec2{0, lift * width};
            m_scene.line(height::scenery, middle - half, middle + half, width,
                         Ink::paint(colour, opacity * clarity));
        };
        if (!m_scene.sees(at, 2 * half.x))
            return;
        if (m_hasAir) {
            patch(0, chance(cell, row + 300) < 0.5 ? m_ground.darker(150) : QColor(0xb9b878), 0.3);
        } else {
            patch(0.2, colourAt(own).lighter(128), 1);
            patch(0, colourAt(own).darker(135), 1);
        }
    });
}

void Backdrop::drawClouds(double depth, int row) const
{
    const double spacing = std::max(1800.0, 0.5 * depth);
    const double haze = 0.1 + 0.85 * hazeAt(depth) * hazeAt(depth);
    const Ink lit = Ink::paint(theme::mix({0xf1f5fa}, m_haze, haze));
    const Ink shade = Ink::paint(theme::mix({0xc3d2e6}, m_haze, haze));
    m_outlook.forCells(spacing, depth, [&](double start, qint64 cell) {
        if (chance(cell, row + 400) > 0.45)
            return;
        const double altitude =
            m_planet.scaleHeight * (0.06 + 0.5 * std::pow(chance(cell, row + 500), 2));
        const Vec2 at =
            m_outlook.project(start + spacing * chance(cell, row + 600), altitude, depth);
        const double half = spacing * (0.05 + 0.08 * chance(cell, row + 700)); // m
        const double thickness =
            std::max(std::min(0.36 * half, 220.0), 0.4 * half * std::min(grazing(depth), 0.8));
        const Vec2 size = Vec2{half, thickness} * m_outlook.shrink(depth);
        if (!m_scene.sees(at, 2 * size.x) || size.y < m_scene.pixel())
            return;
        const double lean = chance(cell, row + 800) - 0.5;
        const auto puff = [&](double from, double to, double lift, double width, Ink ink) {
            m_scene.line(height::scenery, at + Vec2{from * size.x, lift * size.y},
                         at + Vec2{to * size.x, lift * size.y}, width * size.y, ink);
        };
        puff(-1, 1, 0, 0.8, shade);
        puff(-0.97, 0.85, 0.14, 0.66, lit);
        puff(lean * 0.5 - 0.5, lean * 0.5 + 0.35, 0.5, 1.1, lit);
        puff(lean * 0.7 - 0.2, lean * 0.7 - 0.02, 0.9, 1.3, lit);
    });
}

void Backdrop::drawLand() const
{
    // From the ships' own ground, outward.
    std::vector<Ridge> ridges{ridgeAt(0, 0)};
    for (int index = 0; index < ridgeCount; ++index) {
        const double depth = nearestRidge * std::pow(ridgeRatio, index);
        if (ridges.back().depth < m_horizon && m_horizon <= depth)
            ridges.push_back(ridgeAt(m_horizon, 0));
        if (depth > m_horizon + std::sqrt(2 * m_planet.radius * reliefAt(depth)))
            break;
        ridges.push_back(ridgeAt(depth, reliefAt(depth)));
    }

    int row = 3 * ridgeCount;
    const auto rowDepth = [&] { return nearestRidge * std::pow(ridgeRatio, (row - 0.5) / 3); };
    for (size_t index = ridges.size() - 1; index > 0; --index) {
        const Ridge &ridge = ridges[index];
        drawRidge(ridge, ridges[index - 1]);
        if (ridge.relief > 0)
            drawGrowth(ridge, qRound(std::log2(ridge.depth)));
        for (; row > 0 && rowDepth() > ridges[index - 1].depth; --row) {
            if (rowDepth() > m_horizon)
                continue;
            drawPatches(rowDepth(), row);
            if (m_hasAir && rowDepth() > 400)
                drawClouds(rowDepth(), row);
        }
    }
}

} // namespace

void drawBackdrop(const Outlook &outlook)
{
    const Backdrop backdrop(outlook);
    backdrop.drawSky();
    backdrop.drawLand();
}

} // namespace hardstart
