#include "editor/edit_history.h"

#include "core/base/input_error.h"

namespace hardstart {
namespace {

/// Whether an edit is to anything that has come off a ship.
bool touchesWhatIsLost(const Edit &edit, const Ship &ship)
{
    if (!ship.whole)
        return false;
    const Edit lost = difference(ship.design(), ship.whole->design);
    const auto isLostPart = [&](const QString &id) { return ship.hasLost(id); };
    const auto isLostPipe = [&](int id) {
        return std::ranges::count(lost.putPipes, id, &PipeDesign::id) > 0;
    };
    const auto isLostTile = [&](Tile tile) {
        return ship.whole->hull.contains(tile) && !ship.plan->hull.contains(tile);
    };
    return std::ranges::any_of(edit.removeParts, isLostPart) ||
           std::ranges::any_of(edit.putParts, isLostPart, &PartDesign::id) ||
           std::ranges::any_of(edit.removePipes, isLostPipe) ||
           std::ranges::any_of(edit.putPipes, isLostPipe, &PipeDesign::id) ||
           std::ranges::any_of(edit.removeHull, isLostTile);
}

} // namespace

/// An edit that has already been made when it is pushed.
class EditHistory::EditCommand : public QUndoCommand
{
public:
    EditCommand(EditHistory &history, const ShipDesign &before, Prediction::Removed removed,
                const QString &description)
        : QUndoCommand(description), m_history(history),
          m_forward(difference(before, history.design())),
          m_backward(difference(history.design(), before)), m_removed(std::move(removed)),
          m_gesture(history.m_gestureStart ? history.m_gestureCount : -1),
          m_position(history.m_stack.index())
    {
    }

    int id() const override { return m_gesture; }
    void undo() override { replay(m_backward, m_position + 1); }
    void redo() override
    {
        if (m_pushed)
            replay(m_forward, m_position);
        m_pushed = true;
    }

    /// Within a gesture, every command's edits span from the gesture's start.
    bool mergeWith(const QUndoCommand *other) override
    {
        const auto *later = static_cast<const EditCommand *>(other);
        m_forward = later->m_forward;
        m_backward = later->m_backward;
        m_removed.parts.insert(later->m_removed.parts);
        return true;
    }

private:
    /// Explorer may refuse, as for a part since sold. The history then no longer leads here.
    /// `index` is the stack's, for as long as this edit is not made.
    void replay(const Edit &edit, int index)
    {
        if (m_history.m_heldIndex)
            return;
        if (touchesWhatIsLost(edit, m_history.m_session.snapshot().player())) {
            m_history.holdAt(index);
            return;
        }
        try {
            m_removed = m_history.m_prediction.edit(edit, m_removed);
        } catch (const InputError &error) {
            QTimer::singleShot(0, &m_history.m_stack, &QUndoStack::clear);
            emit m_history.refused(error.message());
        }
    }

    EditHistory &m_history;
    Edit m_forward;
    Edit m_backward;
    Prediction::Removed m_removed;
    int m_gesture;
    int m_position; ///< in the stack
    bool m_pushed = false;
};

EditHistory::EditHistory(const Session &session, Prediction &prediction)
    : m_session(session), m_prediction(prediction)
{
    connect(&prediction, &Prediction::overtaken, this, &EditHistory::follow);
    // A gesture cannot go on from a design that has been undone beneath it.
    connect(&m_stack, &QUndoStack::canRedoChanged, this, [this](bool canRedo) {
        if (canRedo)
            endGesture();
    });
}

EditHistory::~EditHistory()
{
    // The stack reports that it has become clean as it is destroyed.
    m_stack.disconnect();
}

bool EditHistory::apply(const Edit &edit, const QString &description)
{
    const std::shared_ptr<const ShipPlan> before =
        m_gestureStart ? m_gestureStart : m_prediction.plan();
    try {
        if (edited(design(), edit) == design())
            return true;
        Prediction::Removed removed = m_prediction.edit(edit, {});
        m_stack.push(new EditCommand(*this, before->design, std::move(removed), description));
        return true;
    } catch (const InputError &error) {
        emit refused(error.message());
        return false;
    }
}

void EditHistory::beginGesture()
{
    m_gestureStart = m_prediction.plan();
    ++m_gestureCount;
}

void EditHistory::endGesture()
{
    m_gestureStart.reset();
}

void EditHistory::follow(Prediction::Cause cause)
{
    using Cause = Prediction::Cause;
    endGesture();
    // A restart brings back what came off, so the history still holds. Explorer has no restart.
    if (cause == Cause::Flight && !m_session.campaign())
        return;
    const bool isUnsaved = cause == Cause::Refusal || (cause == Cause::Flight && isModified());
    m_stack.clear();
    if (isUnsaved)
        m_stack.resetClean();
}

/// A stack cannot be told that a step has failed, so it is put back once it has moved.
void EditHistory::holdAt(int index)
{
    m_heldIndex = index;
    QTimer::singleShot(0, this, [this] {
        m_stack.setIndex(m_heldIndex.value_or(m_stack.index()));
        m_heldIndex.reset();
    });
    emit refused(
        tr("That step changes something that has come off the ship. Pause and restart first."));
}

} // namespace hardstart
