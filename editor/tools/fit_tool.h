#pragma once

#include "core/explorer/campaign.h"
#include "editor/tools/building_tools.h"

namespace hardstart {

/// In Explorer, fits parts that exist already, in the hold or on a derelict, under their own ids.
/// One part goes into a pipe that it is put on, or takes the place of another of its type.
class FitTool : public StampTool
{
    Q_DECLARE_TR_FUNCTIONS(FitTool)

public:
    FitTool(Document &document, const ToolOptions &options, const ShipDesign &assembly,
            QString description);

    QString hint() const override;
    void press(const Pointer &pointer) override;

protected:
    Fitting fittingAt(const Pointer &pointer) const override;

private:
    Edit replacing(int old) const;
    Fitting bareFittingAt(const Pointer &pointer) const;
    /// What new parts would be joined to, and any harm in that.
    QString joinsOf(const ShipDesign &after) const;

    std::optional<explorer::Item> m_spare; // if the assembly is just that
};

} // namespace hardstart
