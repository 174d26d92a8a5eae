#pragma once

#include "editor/tools/pipe_tool.h"

namespace hardstart {

/// A click selects and a double click operates. A drag moves parts, lays a pipe from a port or a
/// pipe's corner, bends a selected pipe, or selects a box.
class SelectTool : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    SelectTool(Document &document, const ToolOptions &options)
        : Tool(document, options), m_pipeTool(document, options)
    {
    }

    QString hint() const override;
    Preview preview(const Pointer &pointer) const override;
    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    void doubleClick(const Pointer &pointer) override;
    bool reorient(const Placement &change) override;
    bool cancel() override;

private:
    enum class State { Idle, Pressed, Moving, Piping, Bending, Boxing };

    Placement motionTo(const Pointer &pointer) const;
    /// Empty unless one loose part is being dropped on a pipe.
    std::optional<Edit> splicingTo(const Pointer &pointer) const;
    // These throw InputError.
    Edit movingTo(const Pointer &pointer) const;
    Edit bendingTo(const Pointer &pointer) const;
    Preview previewMove(const Pointer &pointer) const;
    Preview previewBend(const Pointer &pointer) const;
    void click();
    void selectBox(Vec2 opposite);

    State m_state = State::Idle;
    Pointer m_pressed;
    std::optional<Subject> m_grabbed;
    Placement m_orientation; // of the parts being moved, about the tile pressed
    PipeTool m_pipeTool;
};

} // namespace hardstart
