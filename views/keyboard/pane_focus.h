#pragma once

class QMainWindow;

namespace hardstart {

/// Gives the keyboard to the next pane on show, or with a step of -1 to the one before. The
/// central widget counts as one.
void focusNextPane(QMainWindow &window, int step);

} // namespace hardstart
