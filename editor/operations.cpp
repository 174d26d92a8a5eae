#include "editor/operations.h"

#include "core/base/input_error.h"
#include "core/ship/placing.h"
#include "core/sizing/sizer.h"
#include "editor/assembly.h"
#include "editor/relatives.h"
#include "editor/symmetry.h"

namespace hardstart {

bool attempt(Document &document, const QString &description, const std::function<Edit()> &makeEdit)
{
    try {
        return document.history().apply(makeEdit(), description);
    } catch (const InputError &error) {
        emit document.refused(error.message());
        return false;
    }
}

void erase(Document &document, const Subjects &subjects)
{
    Edit edit;
    Subjects erased;
    for (const Subject &subject : subjects) {
        if (const PartDesign *part = partOf(document.plan(), subject))
            edit.removeParts << part->id;
        else if (const PipeDesign *pipe = pipeOf(document.plan(), subject))
            edit.removePipes.push_back(pipe->id);
        else
            continue;
        erased.push_back(subject);
    }
    document.history().apply(edit, erased.size() == 1
                                       ? Document::tr("Delete %1").arg(subjectName(erased[0]))
                                       : Document::tr("Delete the selection"));
}

Edit movingSelection(const Document &document, const Placement &motion, bool symmetric)
{
    const QStringList parts = document.selection().parts();
    const Edit edit = moving(document.plan(), parts, motion);
    return symmetric ? withTwinsMoved(document, edit, parts, motion) : edit;
}

std::function<Edit(const std::stop_token &)> scalingSelection(const Document &document,
                                                              double factor)
{
    const ShipPlan &plan = document.plan();
    const ShipDesign chosen = document.selection().parts().isEmpty()
                                  ? plan.design
                                  : excerpt(plan, document.selection().subjects());
    std::set<int> parts;
    std::set<int> pipes;
    for (const PartDesign &part : chosen.parts)
        parts.insert(plan.map.partIndex(part.id));
    for (const PipeDesign &pipe : chosen.pipes)
        pipes.insert(pipe.id);
    return [=, whole = document.sharedPlan(),
            catalogue = document.catalogue()](const std::stop_token &stop) {
        const SizingResult result = scaleEngine(*whole, catalogue, factor, parts, pipes, {}, stop);
        if (!result.isMet())
            throw InputError(result.refusal);
        return difference(whole->design, result.design);
    };
}

void selectAll(Document &document)
{
    Subjects all;
    for (const PipeDesign &pipe : document.design().pipes)
        all.emplace_back(PipeRef{pipe.id});
    for (const PartDesign &part : document.design().parts)
        all.emplace_back(PartRef{part.id});
    document.selection().set(std::move(all));
}

void operateSelection(Document &document)
{
    for (const Subject &subject : document.selection().subjects()) {
        const PartDesign *part = partOf(document.plan(), subject);
        if (part && part->type->takesClicks())
            document.session().post(Operate{document.snapshot().game.playerId, part->id});
    }
}

void renamePart(Document &document, const QString &part, const QString &newId)
{
    if (newId == part)
        return;
    if (newId.isEmpty() || newId.contains('.') || document.plan().map.partIndex(newId) >= 0) {
        emit document.refused(Document::tr("A part needs a name of its own, with no dot in it."));
        return;
    }
    ShipDesign design = document.design();
    for (QStringList &shaft : design.shafts)
        shaft.removeAll(newId); // left by a deleted part
    renameParts(design, {{part, newId}});
    const bool wasSelected = document.selection().contains(PartRef{part});
    const Edit edit = difference(document.design(), design);
    if (document.history().apply(edit, Document::tr("Rename %1").arg(part)) && wasSelected)
        document.selection().set({PartRef{newId}});
}

void setTags(Document &document, const QStringList &parts, const QString &tags)
{
    QStringList words = tags.split(',');
    for (QString &word : words)
        word = word.simplified();
    words.removeAll(QString());
    words.removeDuplicates();
    Edit edit;
    for (const QString &id : parts) {
        if (const PartDesign *part = partOf(document.plan(), PartRef{id}))
            edit.putParts.emplace_back(*part).tags = words;
    }
    document.history().apply(edit, Document::tr("Change tags"));
}

void setNote(Document &document, Tile tile, const QString &text)
{
    Notes notes = document.design().notes;
    notes[tile] = text.trimmed();
    const bool removes = notes[tile].isEmpty();
    if (removes)
        notes.erase(tile);
    document.history().apply({.notes = notes}, removes ? Document::tr("Delete a note")
                                                       : Document::tr("Write a note"));
}

void setRunBore(Document &document, double bore)
{
    const Subjects run = withWholeRuns(document.plan(), document.selection().subjects());
    Edit edit;
    for (const Subject &subject : run) {
        if (const PipeDesign *pipe = pipeOf(document.plan(), subject)) {
            edit.putPipes.push_back(*pipe);
            edit.putPipes.back().bore = bore;
        }
    }
    if (document.history().apply(edit, Document::tr("Set the bore of a run")))
        document.selection().set(run);
}

QStringList shaftMates(const ShipPlan &plan, const QString &part)
{
    for (QStringList shaft : plan.design.shafts) {
        if (shaft.removeOne(part)) {
            shaft.removeIf([&](const QString &id) { return plan.map.partIndex(id) < 0; });
            return shaft;
        }
    }
    return {};
}

void joinShaft(Document &document, const QString &first, const QString &second)
{
    Shafts shafts = document.design().shafts;
    QStringList joined{first, second};
    std::erase_if(shafts, [&](const QStringList &shaft) {
        const bool involved = shaft.contains(first) || shaft.contains(second);
        if (involved)
            joined << shaft;
        return involved;
    });
    joined.removeDuplicates();
    shafts.push_back(joined);
    document.history().apply({.shafts = shafts}, Document::tr("Join %1 and %2").arg(first, second));
}

void leaveShaft(Document &document, const QString &part)
{
    Shafts shafts = document.design().shafts;
    for (QStringList &shaft : shafts)
        shaft.removeOne(part);
    std::erase_if(shafts, [](const QStringList &shaft) { return shaft.size() < 2; });
    document.history().apply({.shafts = shafts}, Document::tr("Take %1 off its shaft").arg(part));
}

void setLink(Document &document, const QString &part, const QString &link, const QString &path)
{
    PartDesign changed = *partOf(document.plan(), PartRef{part});
    if (path.isEmpty())
        changed.links.remove(link);
    else
        changed.links.insert(link, path);
    document.history().apply({.putParts = {changed}}, Document::tr("Link %1").arg(part));
}

} // namespace hardstart
