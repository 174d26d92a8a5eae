#pragma once

namespace hardstart::bench {

/// Prints what a tick costs while the ship-like network fills from dry, and while it carries gas,
/// beside one when it is full of water.
void measureFilling();
/// Prints how the design report, the schematic and memory grow with the number of engines or ships.
void measureClusters();

} // namespace hardstart::bench
