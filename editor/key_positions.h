#pragma once

class QKeyEvent;

namespace hardstart {

/// The key that a US keyboard has in the place of the one pressed, whatever the layout and the
/// modifiers. For a key outside the block of letters, digits and marks, it is the event's own.
int keyByPosition(const QKeyEvent &event);

} // namespace hardstart
