#pragma once

#include "core/fluids/parcel.h"
#include "core/parts/barrel.h"
#include "core/parts/part_type.h"
#include "core/parts/pipe_kind.h"

#include <QHash>
#include <QMap>
#include <QSet>
#include <QStringList>

#include <functional>
#include <map>
#include <set>

namespace hardstart {

struct PartDesign {
    QString id;
    int order = 0; ///< parts are kept sorted by this, so that an undone delete regains its place
    const PartType *type = nullptr;
    Placement placement;
    std::vector<double> tuning;   ///< in the order of the type's tunables
    QMap<QString, QString> links; ///< by link name: "part.value"
    QStringList tags;
    QString script; ///< for a programmable type
    int stage = 0;  ///< from 1, in which a decoupler fires or a nozzle lights; 0 for automatic

    /// Empty unless it is a tank that stretches.
    std::optional<Barrel> barrel() const { return Barrel::of(*type, tuning); }
    /// Its tiles at turn 0, about tile [0, 0].
    std::vector<Tile> footprint() const;
    std::vector<Tile> tiles() const;
    /// m in the ship's frame: the middle of its tiles.
    Vec2 centre() const;
    /// m from the middle of its tile [0, 0] to its furthest end.
    double halfLength() const;
    Corner portCorner(int port) const;

    bool operator==(const PartDesign &) const = default;
};

struct PipeDesign {
    int id = 0; ///< pipes are kept sorted by this
    const PipeKind *kind = nullptr;
    std::vector<Corner> path; ///< each corner shares a tile with the next
    double bore = 0;          // m
    double roughness = 0;     // m
    double rating = 0;        // Pa; 0 for automatic
    FluidId liquid = noFluid; ///< what it starts full of
    double temperature = 0;   // K, of that liquid; 0 for its usual one

    bool operator==(const PipeDesign &) const = default;
};

enum class SequenceKind { Start, Stop };

/// Waits, then waits for its condition, then sets one tunable.
struct SequenceStep {
    struct Condition {
        QString reading; ///< "part.reading"
        bool above = true;
        double threshold = 0;

        bool operator==(const Condition &) const = default;
    };

    double wait = 0; // s after the step before
    std::optional<Condition> condition;
    QString target; ///< "part.tunable"
    double value = 0;
    double ramp = 0; // s to reach the value; later steps do not wait for it
    /// Steps that name an engine are its own sequence. It runs beside the ship's and the other
    /// engines', and waits for none of them.
    QString engine;

    bool operator==(const SequenceStep &) const = default;
};

/// Parts that one control works together. They are found by type and tag, so a part that is
/// swapped needs no rebinding.
struct ControlGroup {
    enum class Action {
        Toggle, ///< `key` switches it on or off
        Hold,   ///< on while `key` is down
        Lever,  ///< `key` raises it and `lessKey` lowers it
    };

    QString name;
    QStringList types; ///< part types, "engine" or "gear"; any type if empty
    QString tag;       ///< any tag if empty; with no types either, it finds nothing
    QString setting;   ///< the tunable; if empty, what a click works, or an engine's feed valves
    Action action = Action::Toggle;
    bool sequenced = false; ///< runs the start and stop sequences instead
    bool main = false;      ///< the autopilot flies on the first such group that finds anything
    QString key;            ///< as QKeySequence::PortableText
    QString lessKey;

    bool operator==(const ControlGroup &) const = default;
};

using ControlGroups = std::vector<ControlGroup>;
using Sequence = std::vector<SequenceStep>;

struct Sequences {
    const Sequence &operator[](SequenceKind kind) const
    {
        return kind == SequenceKind::Start ? start : stop;
    }

    Sequence start;
    Sequence stop;
};

/// The steps of one engine, or with no name those of the ship itself.
Sequence stepsOf(const Sequence &sequence, const QString &engine);
/// Keeps the steps that set these parts, at their times, and every condition that reads them or
/// one of `alsoRead`, whatever its step sets.
Sequence stepsFor(Sequence sequence, const QSet<QString> &parts,
                  const QSet<QString> &alsoRead = {});
/// Takes steps out. Those that remain keep their times.
void dropSteps(Sequence &sequence, const std::function<bool(const SequenceStep &)> &isDropped);

/// Groups of part ids that turn together.
using Shafts = std::vector<QStringList>;
/// A player's words, each pinned to a tile.
using Notes = std::map<Tile, QString>;

/// The fixed words for the ways in which a ship can be painted.
QStringList liveryNames();

/// What a ship is, apart from how it is running. Shafts, links and sequences may name a part
/// that has been deleted: they skip it, take it up again if it returns, and are saved without it.
struct ShipDesign {
    QString name;
    QString description;
    std::vector<PartDesign> parts;
    std::vector<PipeDesign> pipes;
    std::set<Tile> hull; ///< beyond what parts and pipes imply
    Shafts shafts;
    Sequence startSequence;
    Sequence stopSequence;
    Notes notes;
    ControlGroups controls; ///< if empty, the ship gets the usual ones
    QString livery;         ///< one of liveryNames(); if empty, one follows from the name

    /// Sets a tunable, and has the start sequence set it to the same.
    void retune(int part, int tunable, double value);

    // These search the lists, and give -1 for an unknown id.
    int partIndex(const QString &id) const;
    int pipeIndex(int id) const;

    /// A part at its defaults, with an unused id such as "valve-2". It is not added.
    PartDesign newPart(const PartType &type, Placement placement) const;
    PipeDesign newPipe(const PipeKind &kind, std::vector<Corner> path) const;

    bool operator==(const ShipDesign &) const = default;
};

/// "part.value", taken apart.
struct ValuePath {
    explicit ValuePath(const QString &path)
        : part(path.section('.', 0, -2)), value(path.section('.', -1))
    {
    }

    QString part;
    QString value;
};

ShipDesign moved(ShipDesign design, const Placement &motion);
/// Gives parts new ids, listed by old id. Shafts, links and sequences follow.
void renameParts(ShipDesign &design, const QHash<QString, QString> &newIds);

} // namespace hardstart
