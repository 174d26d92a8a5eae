#pragma once

#include "views/canvas/outlook.h"

namespace hardstart {

/// The sky, and ridge behind ridge to the horizon, with their trees, fields and clouds. It is all
/// for show, and all one draw call.
void drawBackdrop(const Outlook &outlook);

} // namespace hardstart
