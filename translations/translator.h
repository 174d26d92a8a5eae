#pragma once

namespace hardstart {

/// Installs the game's translation for the system's language, if there is one, and Qt's own with
/// it. Call it once the application object exists and before the catalogue is loaded.
void installTranslators();

} // namespace hardstart
