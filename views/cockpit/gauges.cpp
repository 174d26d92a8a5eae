#include "views/cockpit/gauges.h"

#include "core/piloting/rating.h"
#include "core/ship/rigging.h"
#include "views/theme/figures.h"

#include <QCoreApplication>
#include <QtMath>

namespace hardstart {
namespace {

struct GaugesText {
    Q_DECLARE_TR_FUNCTIONS(Gauges)
};

constexpr double lowShare = 0.1;

QString fixed(double value, int decimals)
{
    QLocale locale;
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const double step = std::pow(10.0, -decimals);
    return locale.toString(std::abs(value) < step / 2 ? 0.0 : value, 'f', decimals);
}

QString degrees(double angle)
{
    return fixed(qRadiansToDegrees(angle), 1) + u'°';
}

QString percent(double share)
{
    return GaugesText::tr("%1%").arg(fixed(100 * share, 0));
}

QString length(double metres)
{
    return steadyValue(metres, Quantity::Length);
}

QString speed(double metresASecond)
{
    return steadyValue(metresASecond, Quantity::Speed);
}

/// An engine that breathes gives no fixed delta-v, so its gauge is of time.
Gauge reserveOf(const Ship &ship, const Instruments &read)
{
    if (!ship.plan->rigging().breathes)
        return {GaugesText::tr("Δv left"), read.deltaV ? speed(*read.deltaV) : QString(u'…')};
    const double seconds = read.deltaV ? costOf(ship, *read.deltaV).duration : never;
    return {GaugesText::tr("Fuel at full power"),
            read.deltaV ? steadyValue(seconds, Quantity::Time) : QString(u'…')};
}

void addPlanet(Gauges &gauges, const GameState &game, const Instruments &read,
               const Instruments::NearPlanet &flight)
{
    const Planet &planet = game.here();
    constexpr double secondsToImpact = 4;
    constexpr double hardLanding = 5; // m/s
    const bool isPlunging =
        flight.climb < -hardLanding && flight.height < -flight.climb * secondsToImpact;
    gauges.headline << Gauge{GaugesText::tr("Height"), length(flight.height), {}, isPlunging};
    gauges.figures << Gauge{GaugesText::tr("Climb"), speed(flight.climb), {}, isPlunging}
                   << Gauge{GaugesText::tr("Altitude"), length(flight.altitude)}
                   << Gauge{GaugesText::tr("Ground speed"), speed(flight.groundSpeed)}
                   << Gauge{GaugesText::tr("Pitch"), degrees(M_PI_2 - std::abs(read.heading))};
    if (planet.airTop > 0) {
        // Positive with the nose above the path, whichever way that leads.
        const double attack = flight.groundSpeed < 0 ? -flight.attack : flight.attack;
        gauges.figures << Gauge{GaugesText::tr("Dynamic pressure"),
                                steadyValue(flight.dynamicPressure, Quantity::Pressure)}
                       << Gauge{GaugesText::tr("Angle of attack"), degrees(attack)};
        gauges.bars << Gauge{GaugesText::tr("Skin"),
                             steadyValue(flight.skinTemperature, Quantity::Temperature),
                             flight.skinShare, flight.skinShare > 0.7};
    }
    if (flight.periapsis) {
        gauges.figures << Gauge{GaugesText::tr("Periapsis"), *flight.periapsis < 0
                                                                 ? GaugesText::tr("underground")
                                                                 : length(*flight.periapsis)}
                       << Gauge{GaugesText::tr("Apoapsis"), flight.apoapsis
                                                                ? length(*flight.apoapsis)
                                                                : GaugesText::tr("escaping")};
        const bool passes = *flight.periapsis > 0 && std::isfinite(flight.untilPeriapsis);
        gauges.figures << Gauge{GaugesText::tr("To periapsis"),
                                passes ? formatDuration(flight.untilPeriapsis) : QString(u'—')}
                       << Gauge{GaugesText::tr("To apoapsis"),
                                flight.apoapsis && flight.height > 0 &&
                                        (flight.climb > 0 || *flight.periapsis > 0)
                                    ? formatDuration(flight.untilApoapsis)
                                    : QString(u'—')};
    }
}

void addStores(Gauges &gauges, const Ship &ship, const Instruments &read)
{
    Gauge propellant{GaugesText::tr("Propellant"), steadyValue(read.propellant, Quantity::Mass)};
    if (!ship.flight.rating.draws.empty()) {
        propellant.share = read.propellantShare;
        propellant.alarming = read.propellantShare < lowShare;
    }
    gauges.bars << propellant;
    if (read.capacity > 0) {
        const double share = read.charge / read.capacity;
        gauges.bars << Gauge{GaugesText::tr("Charge"), steadyValue(read.charge, Quantity::Energy),
                             share, share < lowShare};
    }
    if (read.settled) {
        gauges.bars << Gauge{GaugesText::tr("Ullage"),
                             GaugesText::tr("%1 settled").arg(percent(*read.settled)), read.settled,
                             *read.settled < 1};
    }
}

} // namespace

QString steadyValue(double value, Quantity quantity)
{
    if (!std::isfinite(value))
        return QString(u'—');
    const Unit unit = displayUnit(std::max(std::abs(value), 1.0), quantity);
    const double shown = (value - unit.offset) / unit.scale;
    const int digits = static_cast<int>(std::log10(std::max(std::abs(shown), 1.0))) + 1;
    return fixed(shown, std::clamp(4 - digits, 0, 2)) + ' ' + unit.symbol;
}

QString headingText(double heading)
{
    QString size = degrees(std::abs(heading));
    if (size == degrees(0))
        return size;
    return (heading > 0 ? GaugesText::tr("%1 left") : GaugesText::tr("%1 right")).arg(size);
}

Gauges Gauges::of(const GameState &game, const Ship &ship)
{
    const Instruments read = Instruments::of(game, ship);
    const bool isRelative = read.target && !read.nearPlanet;
    Gauges gauges{.warnings = read.warnings};
    for (const auto &[part, status] : read.troubledParts)
        gauges.warnings << GaugesText::tr("%1: %2").arg(game.nameOf(part), statusLabel(status));
    gauges.headline << Gauge{isRelative ? GaugesText::tr("Speed past target")
                                        : GaugesText::tr("Speed"),
                             speed(read.speed)};
    addStores(gauges, ship, read);
    if (read.nearPlanet)
        addPlanet(gauges, game, read, *read.nearPlanet);
    if (read.target) {
        (isRelative ? gauges.headline : gauges.figures)
            << Gauge{read.target->name, length(read.target->distance)};
        gauges.figures << Gauge{GaugesText::tr("Closing"), speed(read.target->closing)};
        if (isRelative) {
            const Vec2 toward = Vec2{0, 1}.rotated(read.target->heading);
            gauges.figures << Gauge{GaugesText::tr("Drift across"),
                                    speed(std::abs(cross(toward, read.target->velocity)))};
        }
    }
    gauges.figures << Gauge{GaugesText::tr("Spin"), GaugesText::tr("%1/s").arg(degrees(read.spin))}
                   << Gauge{GaugesText::tr("Felt"),
                            GaugesText::tr("%1 g").arg(fixed(read.felt / standardGravity, 2))};
    (gauges.headline.size() < 2 ? gauges.headline : gauges.figures) << reserveOf(ship, read);
    return gauges;
}

} // namespace hardstart
