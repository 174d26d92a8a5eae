#pragma once

#include "core/flight/planet.h"
#include "core/fluids/fluid_table.h"
#include "core/parts/material.h"
#include "core/parts/mod.h"
#include "core/parts/part_type.h"
#include "core/parts/pipe_kind.h"

namespace hardstart {

class PartReader;
struct Catalogue;

/// What makes each kind of part work, by the name that a part's data gives.
using Behaviours = QMap<QString, std::shared_ptr<const PartBehaviour> (*)(const PartType &)>;

using ReadModPart = PartType (*)(const QJsonObject &, const Mod &, const PartReader &,
                                 const Catalogue &);

/// The game's content. Designs point into it, so it must outlive them.
struct Catalogue {
    FluidTable fluids;
    std::vector<Material> materials;
    std::vector<PipeKind> pipeKinds; ///< the first is the default
    std::vector<PartType> partTypes; ///< in palette order, grouped by category
    std::vector<Planet> planets;
    std::vector<Mod> mods; ///< each after those that it depends on

    /// Reads the data compiled into the program, and adds that of the mods. Labels take the
    /// language installed by then. Throws InputError for a mod that does not fit. loadCatalogue()
    /// calls it with every behaviour that there is.
    static std::shared_ptr<const Catalogue>
    load(std::vector<Mod> added, const Behaviours &behaviours, ReadModPart readModPart);

    /// Null if it is not loaded.
    const Mod *mod(const QString &id) const;

    // These ignore case and stray spaces, and throw InputError with the nearest name.
    const PartType &partType(const QString &name) const;
    const PipeKind &pipeKind(const QString &name) const;
    /// Deep space for no name.
    const Planet &planet(const QString &name) const;
};

} // namespace hardstart
