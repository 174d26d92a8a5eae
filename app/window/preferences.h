#pragma once

namespace hardstart {

class Document;
class MainWindow;

/// Gives a window sound and the settings.
void attachPreferences(MainWindow &window, Document &document);

} // namespace hardstart
