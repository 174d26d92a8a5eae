#pragma once

#include "editor/document.h"

/// Taking the controls of another ship. The history of edits is of the last one, so it ends here.
namespace hardstart {

/// For Substitute, LaunchAnother and SwitchShip. Says whether it could; if not, the document says
/// why.
bool changeShip(Document &document, const Command &command);
/// The design in a ship file, as it is before any flight. Empty if the document has said why not.
std::optional<ShipDesign> designIn(Document &document, const QString &path);

} // namespace hardstart
