#pragma once

#include "core/world/world_state.h"

#include <QFileInfo>

/// Where runs of Explorer are kept. Each slot is a ship file in the player's data folder.
namespace hardstart::saves {

inline const QString automatic = "autosave";
/// The autosave of the run before, so that beginning a new one loses nothing.
inline const QString earlier = "earlier";
inline const QStringList numbered{"1", "2", "3"};

QFileInfo fileOf(const QString &slot);
/// The slot last written; empty if there is none.
QString latest();

// These throw InputError.
void write(const QString &slot, const WorldState &world);
WorldState read(const QString &slot, const std::shared_ptr<const Catalogue> &catalogue);
void keepAutosaveAsEarlier();

} // namespace hardstart::saves
