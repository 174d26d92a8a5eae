#pragma once

#include "core/base/json_node.h"
#include "core/parts/catalogue.h"
#include "core/ship/hex_map.h"
#include "core/storage/part_names.h"

namespace hardstart {

/// Reads `[q, r]`.
Tile readTile(const JsonNode &node);
/// Reads `[q, r, k]`.
Corner readCorner(const JsonNode &node);

/// Reads a list of pipes, and routes between the entries of a path that are not neighbours.
/// `map` holds the parts.
std::vector<PipeDesign> readPipes(const JsonNode &list, HexMap map, const PartNames &parts,
                                  const Catalogue &catalogue);

} // namespace hardstart
