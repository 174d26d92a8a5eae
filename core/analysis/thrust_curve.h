#pragma once

#include "core/state/world_state.h"

#include <stop_token>

namespace hardstart {

/// A design's whole burn on a test stand, from ignition.
struct ThrustCurve {
    enum class Ending {
        Spent,
        Unknown, ///< it was still burning when the trial gave up
    };
    enum class Format {
        Rasp,    ///< .eng
        RockSim, ///< .rse
        Csv,
    };
    struct Point {
        double time = 0;   // s
        double thrust = 0; // N
        double mass = 0;   // kg, of the whole ship
        double centre = 0; // m from the nose to the centre of mass
    };

    /// `ambientPressure` is in Pa. If it is stopped, the curve means nothing.
    static ThrustCurve of(const std::shared_ptr<const Catalogue> &catalogue, const Ship &ship,
                          double ambientPressure, const std::stop_token &stop = {});

    double impulse() const; // N·s
    /// Throws InputError, with the reason, if there was no burn or it had no end.
    QByteArray exported(Format format) const;

    QString name;
    double ambientPressure = 0;
    double width = 0;                   // m
    double length = 0;                  // m
    std::vector<Point> points;          ///< from no thrust at time 0, to none at the end
    std::vector<double> engineImpulses; // N·s, by engine
    Ending ending = Ending::Spent;
    QString failure; ///< the first, if a part broke; translated
};

/// At most `count` of the points, chosen so that lines between them stray least from the thrust.
std::vector<ThrustCurve::Point> simplified(const std::vector<ThrustCurve::Point> &points,
                                           size_t count);

} // namespace hardstart
