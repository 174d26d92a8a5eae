#pragma once

namespace hardstart {

class Document;
class MainWindow;

/// Gives a window sound, the keyboard's commands and the settings. Call it once the other menus
/// are complete, so that their keys can be the player's own.
void attachPreferences(MainWindow &window, Document &document);

} // namespace hardstart
