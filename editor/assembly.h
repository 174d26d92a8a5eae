#pragma once

#include "core/models/subject.h"
#include "core/ship/edit.h"

/// An assembly is a piece of a ship that can be put into another: what is copied, and what a
/// blueprint holds. It is a design in its own right, and its text is a ship file.
namespace hardstart {

/// The chosen parts and pipes, and the pipes between those parts. Shafts, links and sequence
/// steps come too, as far as they name only those parts.
ShipDesign excerpt(const ShipPlan &plan, const Subjects &chosen);

/// The tile by which an assembly is held.
Tile handleOf(const ShipDesign &assembly);

/// Adds an assembly where it lies, under ids of its own. Its steps keep their times, and so do the
/// ship's. Throws InputError, with the reason, where there is no room.
Edit inserting(const ShipPlan &plan, ShipDesign assembly);

QByteArray writeAssembly(const ShipDesign &assembly,
                         const std::shared_ptr<const Catalogue> &catalogue);
/// Throws InputError for anything but a ship file with parts or pipes in it.
ShipDesign readAssembly(const QByteArray &text, const std::shared_ptr<const Catalogue> &catalogue);

} // namespace hardstart
