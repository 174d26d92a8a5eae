#pragma once

namespace hardstart {

class Document;
class MainWindow;

/// Covers the window with the title screen, until the player chooses something there.
void showTitleScreen(MainWindow &window, Document &document);

} // namespace hardstart
