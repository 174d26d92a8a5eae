#pragma once

#include "core/explorer/campaign.h"
#include "core/ship/edit.h"

namespace hardstart::explorer {

/// The most that the sizer can make of the ship's engine, within what its parts allow.
struct Trim {
    Edit edit;
    double thrust = 0; // N, in a trial
    QString limit;     ///< translated: which part holds it back, and how; may be empty
};

/// Throws InputError, with the reason, if nothing can be made of it.
Trim trimEngine(const GameState &game);

} // namespace hardstart::explorer
