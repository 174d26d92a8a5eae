#pragma once

#include "core/base/units.h"
#include "core/hex/hex.h"
#include "core/parts/capabilities.h"

#include <memory>
#include <vector>

namespace hardstart {

class PartBehaviour;
struct Drawing;

// In this file `name` is the fixed word used in files and commands; `label` and `help` are
// translated, for players.

struct PortSpec {
    QString name;
    QString label;
    Corner corner;        ///< at turn 0, about tile [0, 0]
    bool storing = false; ///< has a pressure of its own, as a tank's does
};

struct TunableSpec {
    enum class Kind {
        Number,
        Switch, ///< 0 or 1
        Choice, ///< an index into `choices`
    };
    struct Choice {
        QString name;
        QString label;
        QStringList aliases; ///< other names by which it may be typed
    };

    QString name;
    QString label;
    QString help;
    Kind kind = Kind::Number;
    Quantity quantity = Quantity::Number;
    double minimum = 0; ///< also bounds a choice
    double maximum = 1;
    double initial = 0;           ///< when a file leaves it out
    double placed = 0;            ///< when a player takes the part from the palette
    bool automatic = false;       ///< 0 is allowed too, and leaves the value to the game
    bool contents = false;        ///< says what the part is filled with, not how it is built
    bool refills = false;         ///< changing it starts the part afresh
    bool isDifference = false;    ///< between two pressures, so that gauge and absolute are alike
    bool isCount = false;         ///< it is rounded to a whole number
    bool choosesMaterial = false; ///< its choices are the catalogue's materials
    std::vector<Choice> choices;

    /// Whether a slider should move by ratios.
    bool isLogarithmic() const { return minimum > 0 && maximum / minimum > 50; }
    /// Throws InputError for a value out of range.
    void check(double value) const;
    /// Reads and checks a typed value, switch word or choice name. Throws InputError.
    double parse(const QString &text) const;
    /// Reads and checks a number, with `bare` for its unit if it has none. Throws InputError.
    Measure measure(const QString &text, const Unit &bare, const QLocale &locale = {}) const;
    QString format(double value) const;
};

/// A value that the simulation writes. Hidden ones are working state or drive the drawing.
struct ReadingSpec {
    QString name;
    QString label;
    Quantity quantity = Quantity::Number;
    bool hidden = false;
    double initial = 0;
    bool outlastsWreck = false; ///< it counts stored energy, or mass that has gone
};

/// A setting that names a value of another part, as "part.value".
struct LinkSpec {
    QString name;
    QString label;
    bool writes = false;  ///< names a tunable; otherwise a reading or a tunable
    QString comparedWith; ///< a tunable of this part that is in the linked value's unit, if any
};

/// What a part is to the flight model and the controls, which know no type by name.
enum class Role {
    None,
    Engine,      ///< pushes toward its +y
    AirEngine,   ///< the same, but needs air
    Thruster,    ///< pushes toward its +y when steered
    Gyro,        ///< turns the ship anticlockwise when steered
    Fin,         ///< pushes toward its -x when steered, as a gimballed engine does
    Gear,        ///< stands on the ground at `foot`
    Shield,      ///< shades what is behind its -y face
    DockingPort, ///< faces its +y
    Decoupler,   ///< drops what is on its -y side
};

/// Everything that the palette, the inspector, files and the command line know about a part.
struct PartType {
    QString name;
    QString label;
    QString category; ///< translated
    QString help;
    std::vector<Tile> footprint;
    std::vector<PortSpec> ports;
    std::vector<TunableSpec> tunables;
    std::vector<ReadingSpec> readings;
    std::vector<LinkSpec> links;
    bool onShaft = false; ///< may share a shaft with others
    int operated = -1;    ///< the tunable that a click flips between off and on
    double baseMass = 0;  // kg
    Role role = Role::None;
    Capabilities capabilities;
    Vec2 foot; // m in its own frame, for gear that is down
    std::shared_ptr<const PartBehaviour> behaviour;
    bool scripted = false;     ///< runs a script at each tick
    bool hearsClicks = false;  ///< which that script is told of
    bool programmable = false; ///< the script is the player's, and part of the design
    QString like;              ///< for a mod's part: the built-in type that it extends, if any
    std::shared_ptr<const Drawing> drawing; ///< from its mod, if that has one
    bool isPlaceholder = false;             ///< its mod is missing

    bool takesClicks() const { return operated >= 0 || hearsClicks; }

    // For names that a player, a file or a script gives. Each gives -1 for an unknown one.
    int portIndex(QStringView portName) const;
    int tunableIndex(QStringView tunableName) const;
    int readingIndex(QStringView readingName) const;

    std::vector<double> initialTuning() const;
    std::vector<double> placedTuning() const;
};

} // namespace hardstart
