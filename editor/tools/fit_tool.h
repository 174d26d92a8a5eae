#pragma once

#include "editor/tools/tool.h"

namespace hardstart {

/// In Explorer, fits parts that exist already, in the hold or on a derelict, under their own ids.
/// One part goes into a pipe that it is put on, or takes the place of another of its type.
class FitTool : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(FitTool)

public:
    FitTool(Document &document, const ToolOptions &options, const ShipDesign &assembly,
            QString description);

    QString hint() const override;
    Preview preview(const Pointer &pointer) const override;
    void press(const Pointer &pointer) override;
    void doubleClick(const Pointer & /*pointer*/) override {}
    bool reorient(const Placement &change) override;

private:
    struct Fitting {
        Edit edit;
        QString note;
    };

    /// Throws InputError.
    Fitting fittingAt(const Pointer &pointer) const;
    Edit replacing(int old) const;

    ShipDesign m_assembly; // held by tile [0, 0]
    QString m_description;
    std::optional<explorer::Item> m_spare; // if the assembly is just that
};

} // namespace hardstart
