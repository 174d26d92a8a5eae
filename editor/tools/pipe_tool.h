#pragma once

#include "editor/tools/tool.h"

namespace hardstart {

/// Lays a routed pipe by a drag, or by a click at each end. Clicks on free corners in between are
/// waypoints, and a second click on one ends the pipe there.
class PipeTool : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(PipeTool)

public:
    using Tool::Tool;

    QString hint() const override;
    Preview preview(const Pointer &pointer) const override;
    void press(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    /// Takes back the last waypoint, or else the start.
    bool cancel() override;

private:
    Corner snap(const Pointer &pointer) const;
    /// Throws InputError.
    Edit layingTo(Corner end) const;

    std::vector<Corner> m_stops; // the start, then the waypoints
    bool m_isFirstPress = false;
};

} // namespace hardstart
