#pragma once

namespace hardstart::bench {

/// Prints what a frame of a 2,000-part ship costs, how soon an edit of 10,000 corners is applied,
/// and what a paused window uses. It needs a display.
void measureWindow();

} // namespace hardstart::bench
