#pragma once

#include "core/circuit/element.h"
#include "core/parts/catalogue.h"
#include "core/parts/liner.h"

namespace hardstart {

/// What a part is in an engine's feed system, and so what the sizer asks of it.
enum class FeedRole {
    None, ///< it cannot size itself, and is left as it is
    Restriction,
    Valve,
    Regulator,
    Relief,
    Venturi,
    Jacket,
    Pump,
    Turbine,
    Motor,
    Gearbox,
    Starter,
    Burner,
    Reactor,
    Nozzle,
};

/// rad/s that bearings and seals stand for long.
inline constexpr double fastestShaft = 12000;

/// A steady flow at one place.
struct Stream {
    Parcel second;       ///< what passes in a second
    double pressure = 0; // Pa

    double flow() const { return second.mass(); } // kg/s
    Parcel kilogram() const { return second.scaled(1 / flow()); }
};

/// One step of the sizer's working: a setting, and the equation that gave it.
struct Working {
    struct Term {
        QString symbol;
        double value = 0; // SI
        Quantity quantity = Quantity::Number;
        QString unit; ///< for a number that has no Quantity
    };

    /// "d = …, with ṁ = 3.1 kg/s, …", translated.
    QString text() const;

    int tunable = 0;
    QString equation;
    std::vector<Term> terms;
    double wanted = 0; ///< before any lock or range
};

/// One part at an engine's design point. The sizer says what flows through it, and
/// PartBehaviour::size() chooses its settings and says what comes of that.
class Sizing
{
public:
    /// `locked` is by tunable.
    Sizing(const PartType &type, std::vector<double> tuning, std::vector<bool> locked,
           const Catalogue &catalogue);

    const PartType &type() const { return *m_type; }
    const FluidTable &fluids() const { return m_catalogue->fluids; }
    FluidState fluidAt(int inlet) const;
    const std::vector<double> &tuning() const { return m_tuning; }
    double operator[](Tunable tunable) const { return m_tuning.at(tunable.index); }
    bool isLocked(Tunable tunable) const { return m_locked.at(tunable.index); }
    const std::vector<Working> &working() const { return m_working; }
    const Material &material() const;

    /// Gives a setting the nearest value that it can have, unless it is locked.
    void set(Tunable tunable, double value, const QString &equation,
             std::vector<Working::Term> terms = {});
    /// Sizes a bore to pass an inlet's flow down to a pressure, with `share` of its area open.
    void setBore(Tunable bore, int inlet, double downstream, double share = 1);
    /// Rates a rotor for its shaft's speed, or until that is known for its own best.
    void setSpeed();
    /// Changes to a material that stands a wall this hot, in K, if the present one does not.
    void standHeat(double temperature);

    // What the sizer gives.
    std::vector<Stream> inlets;
    double outletPressure = 0;  // Pa
    double ambientPressure = 0; // Pa
    bool isBypass = false;      ///< a valve beside a turbine, which runs part open
    bool drivesTurbine = false; ///< a burner that makes gas for one
                                /// W that a cooled wall should give its jackets, to drive a
                                /// turbine; 0 for only what it must.
    double wantedHeat = 0;
    /// Its own wall, which it goes on to describe. It is given its count of jackets, and the
    /// temperature that they or its controller hold it at, if any.
    SteadyWall wall;
    /// For a jacket: those that it cools, and brings to their temperatures.
    std::vector<SteadyWall> walls;
    double mostDrop = 0; ///< share of its pressure that a jacket's channels may take
    double film = 0;     ///< share of the fuel that runs along a chamber's wall and its throat
    bool isFilmAutomatic = false; ///< an automatic film would be that much
    double shaftLoad = 0;         // W that a motor or a gearbox must give
    double shaftSpeed = 0;        // rad/s; 0 until it is known
    double inletSag =
        1; ///< a pump's inlet pressure, over what is left of it at the end of the burn
    double areaRatio = 0; ///< for a nozzle; 0 to suit the air outside

    // What the part gives back.
    double bestSpeed = 0; // rad/s at which a rotor would work best
    /// The share of its flame's temperature that a burner's gas leaves with.
    double flameShare = 1;
    Parcel outflow;             ///< in a second
    double shaftPower = 0;      // W that it gives its shaft; negative for a load
    double rotorEnergy = 0;     // J at its rated speed
    double electricPower = 0;   // W that it draws
    double thrust = 0;          // N
    double suctionPressure = 0; // Pa that a pump needs at its inlet
    /// By inlet: the area that it has over that which it wants. Only a lock or a range makes it
    /// other than 1.
    std::array<double, 2> oversize{1, 1};

private:
    const PartType *m_type;
    const Catalogue *m_catalogue;
    std::vector<double> m_tuning;
    std::vector<bool> m_locked;
    std::vector<Working> m_working;
};

/// m² of a restriction that passes `flow` kg/s of a fluid down to a pressure, by the solver's own
/// law. `law` gives all but its area.
double areaToPass(double flow, const FluidState &fluid, double downstream,
                  circuit::Restriction law = {});
/// m
double boreOfArea(double area);

} // namespace hardstart
