#pragma once

#include "editor/document.h"

/// What menus, buttons and tools do to a document. Each edit is one undo step.
namespace hardstart {

/// Deletes the parts and pipes among the subjects.
void erase(Document &document, const Subjects &subjects);
/// Moves the selected parts with their pipes, or has the document say why it cannot.
void moveSelection(Document &document, const Placement &motion, const QString &description);
void selectAll(Document &document);
/// Flips every selected part that can be operated.
void operateSelection(Document &document);

/// Shafts, links and sequences follow the new id.
void renamePart(Document &document, const QString &part, const QString &newId);

/// The other parts that turn with this one.
QStringList shaftMates(const ShipPlan &plan, const QString &part);
/// Puts two parts, and whatever turns with either, on one shaft.
void joinShaft(Document &document, const QString &first, const QString &second);
void leaveShaft(Document &document, const QString &part);

/// `path` is "part.value", or empty for none.
void setLink(Document &document, const QString &part, const QString &link, const QString &path);

} // namespace hardstart
