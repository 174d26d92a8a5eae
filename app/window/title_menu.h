#pragma once

class QWidget;

namespace hardstart {

class Document;
class MainWindow;

/// Covers the window with the title screen, until the player chooses something there. It then
/// deletes itself.
QWidget *showTitleScreen(MainWindow &window, Document &document);

} // namespace hardstart
