#pragma once

namespace hardstart {

class Document;
class MainWindow;

/// Gives a window the Learn menu and the lesson panel.
void attachLessons(MainWindow &window, Document &document);

} // namespace hardstart
