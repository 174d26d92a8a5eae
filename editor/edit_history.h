#pragma once

#include "editor/prediction.h"

#include <QUndoStack>

namespace hardstart {

/// Makes edits that can be undone.
class EditHistory : public QObject
{
    Q_OBJECT

public:
    EditHistory(const Session &session, Prediction &prediction);
    ~EditHistory() override;

    /// Makes an edit, or emits refused() and gives false.
    bool apply(const Edit &edit, const QString &description);
    /// The edits made between these two undo as one.
    void beginGesture();
    void endGesture();

    QUndoStack &stack() { return m_stack; }
    /// Whether there is unsaved work.
    bool isModified() const { return !m_stack.isClean(); }

signals:
    void refused(const QString &reason);

private:
    class EditCommand;

    const ShipDesign &design() const { return m_prediction.plan()->design; }
    void follow(Prediction::Cause cause);
    void holdAt(int index);

    const Session &m_session;
    Prediction &m_prediction;
    std::shared_ptr<const ShipPlan> m_gestureStart; ///< null between gestures
    int m_gestureCount = 0;
    std::optional<int> m_heldIndex; ///< to which the stack is about to be put back
    QUndoStack m_stack;
};

} // namespace hardstart
