#pragma once

#include "editor/tools/tool.h"

#include <QCoreApplication>

namespace hardstart {

/// Stands in for selecting while the ship flies: a click works a part, and nothing can be moved.
class OperateTool : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(OperateTool)

public:
    using Tool::Tool;

    QString hint() const override;
    Preview preview(const Pointer &pointer) const override;
    void press(const Pointer &pointer) override;
    /// The first click of the two has worked the part already.
    void doubleClick(const Pointer & /*pointer*/) override {}
    bool reorient(const Placement & /*change*/) override { return true; }

private:
    std::optional<Subject> under(const Pointer &pointer) const;
};

} // namespace hardstart
