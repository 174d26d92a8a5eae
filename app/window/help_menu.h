#pragma once

namespace hardstart {

class Document;
class MainWindow;

/// Gives a window the Help menu and the handbook.
void attachHelp(MainWindow &window, Document &document);

} // namespace hardstart
