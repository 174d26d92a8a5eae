#pragma once

#include "core/explorer/campaign.h"

namespace hardstart {

/// Reads the game's own ships that Explorer makes its drives from.
explorer::DriveExamples loadDriveExamples(const std::shared_ptr<const Catalogue> &catalogue);

/// A new run of Explorer. Throws InputError for an unknown difficulty.
GameState startRun(const std::shared_ptr<const Catalogue> &catalogue, quint32 seed,
                   const QString &difficulty, const QString &start = "tub");

} // namespace hardstart
