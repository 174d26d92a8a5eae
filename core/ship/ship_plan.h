#pragma once

#include "core/ship/engines.h"
#include "core/ship/hex_map.h"
#include "core/ship/pipe_layout.h"
#include "core/ship/ratings.h"

namespace hardstart {

class FluidTable;
struct Catalogue;
struct Outline;
struct Rigging;
struct Stages;

/// A tunable or a reading of one part.
struct ValueRef {
    int part = 0;
    int index = 0;
    bool isTunable = false;
};

/// A checked design and all that follows from it. Never changed, so snapshots share it.
struct ShipPlan {
    /// Throws InputError, with the cause, for a design that cannot be built.
    ShipPlan(ShipDesign checked, const Catalogue &catalogue);

    /// Looks up "part.value". Where a reading and a tunable share the name, gives the reading.
    std::optional<ValueRef> findValue(const QString &path) const;
    std::optional<ValueRef> findTunable(const QString &path) const;
    // Worked out when first asked for, on any thread.
    const Rigging &rigging() const;
    const Outline &outline() const;
    const std::vector<Engine> &engines() const;
    const Stages &stages() const;
    /// By the id of any of its main nozzles; null if there is none.
    const Engine *findEngine(const QString &nozzle) const;
    /// An engine's own, or else those of the ship's steps that set its parts. With no name, the
    /// ship's.
    const Sequences &sequencesOf(const QString &engine = {}) const;

    ShipDesign design;
    HexMap map;
    PipeLayout layout;
    std::set<Tile> hull;                    ///< listed and implied
    std::vector<std::vector<int>> touching; ///< by part: the parts on neighbouring tiles
    std::vector<std::vector<int>> shafts;   ///< part indices; a rotor on no shaft has its own
    std::vector<bool> isOneWay;             ///< by part
    /// The steps by the engine that they name. Those of an engine whose nozzle is gone are left
    /// out.
    QMap<QString, Sequences> sequences;
    const PipeKind *usualPipe = nullptr;
    Ratings ratings;

private:
    struct LazyResults;
    static std::shared_ptr<LazyResults> makeLazyResults();

    std::shared_ptr<LazyResults> m_lazy = makeLazyResults();
};

// Of the liquid that a pipe starts full of. The pressure keeps it from boiling, and is 0 if there
// is no liquid.
double startingTemperature(const PipeDesign &pipe, const FluidTable &fluids);
double startingPressure(const PipeDesign &pipe, const FluidTable &fluids);

} // namespace hardstart
