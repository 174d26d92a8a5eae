#pragma once

#include "editor/document.h"

#include <functional>
#include <stop_token>

/// What menus, buttons and tools do to a document. Each edit is one undo step.
namespace hardstart {

/// Applies the edit that `makeEdit` gives. If that throws InputError, has the document say why.
bool attempt(Document &document, const QString &description, const std::function<Edit()> &makeEdit);

/// Deletes the parts and pipes among the subjects.
void erase(Document &document, const Subjects &subjects);
/// Moves the selected parts with their pipes, and if `symmetric` their twins. Throws InputError.
Edit movingSelection(const Document &document, const Placement &motion, bool symmetric);
/// Sizes the selected parts and the pipes among them, or with no selection the whole ship, for
/// `factor` times the flow. Throws InputError.
/// It fires copies, so it is given as work for another thread.
std::function<Edit(const std::stop_token &)> scalingSelection(const Document &document,
                                                              double factor);
void selectAll(Document &document);
/// Flips every selected part that can be operated.
void operateSelection(Document &document);

/// Shafts, links and sequences follow the new id.
void renamePart(Document &document, const QString &part, const QString &newId);
/// Gives these tags, which are parted by commas, to each of the parts that still exists.
void setTags(Document &document, const QStringList &parts, const QString &tags);
/// No text removes the note.
void setNote(Document &document, Tile tile, const QString &text);
/// Gives one bore to the whole run of each selected pipe.
void setRunBore(Document &document, double bore);

/// The other parts that turn with this one.
QStringList shaftMates(const ShipPlan &plan, const QString &part);
/// Puts two parts, and whatever turns with either, on one shaft.
void joinShaft(Document &document, const QString &first, const QString &second);
void leaveShaft(Document &document, const QString &part);

/// `path` is "part.value", or empty for none.
void setLink(Document &document, const QString &part, const QString &link, const QString &path);

} // namespace hardstart
