#pragma once

class QAction;

namespace hardstart {

class Document;
class MainWindow;

/// Gives a window sound, the keyboard's commands and the settings. Call it once the other menus
/// are complete, so that their keys can be the player's own. Gives the command that opens
/// the settings.
QAction *attachPreferences(MainWindow &window, Document &document);

} // namespace hardstart
