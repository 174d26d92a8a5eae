#pragma once

#include "core/ship/hex_map.h"

#include <QSet>

namespace hardstart {

/// A short path with few bends from one corner to another, both included. It touches no other
/// pipe or port on the way, nor any corner in `avoid`, and cuts across no part. Empty when there
/// is none.
std::vector<Corner> route(const HexMap &map, Corner from, Corner to,
                          const QSet<Corner> &avoid = {});

} // namespace hardstart
