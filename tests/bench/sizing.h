#pragma once

namespace hardstart::bench {

/// Sizes `jobs` seeded jobs for each example's layout, fires each result, and times a sizing
/// against plain firings. False if any that the sizer passed is wrong.
bool measureSizing(int jobs);

} // namespace hardstart::bench
