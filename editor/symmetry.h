#pragma once

#include "editor/document.h"

/// Each extends an edit with its likeness across the centre line, and throws InputError where that
/// has no room.
namespace hardstart {

/// For an edit that places one new part, alone or into a pipe.
Edit withTwinPart(const Document &document, const Edit &placement, Vec2 point, double reach);
/// For a new pipe through these corners. Adds nothing where an end has no twin.
Edit withTwinPipe(const Document &document, const PipeDesign &pipe,
                  const std::vector<Corner> &corners);
/// For the edit that moves these parts. Twins that are among them are not moved again.
Edit withTwinsMoved(const Document &document, const Edit &move, const QStringList &parts,
                    const Placement &motion);
/// For the edit that inserts this assembly. Adds nothing if it lies across the line.
Edit withTwinAssembly(const Document &document, const Edit &insertion, const ShipDesign &assembly);

} // namespace hardstart
