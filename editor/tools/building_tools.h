#pragma once

#include "editor/tools/tool.h"

namespace hardstart {

/// Each click adds a part like the model. One that fluid flows through goes into a pipe that it is
/// put on, and one that is put on a part of another type replaces it.
class PlaceTool : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(PlaceTool)

public:
    PlaceTool(Document &document, const ToolOptions &options, PartDesign model)
        : Tool(document, options), m_model(std::move(model))
    {
    }

    QString hint() const override;
    Preview preview(const Pointer &pointer) const override;
    void press(const Pointer &pointer) override;
    void doubleClick(const Pointer & /*pointer*/) override {}
    bool reorient(const Placement &change) override;

private:
    PartDesign partAt(const Pointer &pointer) const;
    /// The part of another type that is under the pointer, or -1.
    int replacedAt(const Pointer &pointer) const;
    Edit placingAt(const Pointer &pointer) const;

    PartDesign m_model;
};

/// A click adds a copy of an assembly: what was pasted or duplicated, or a blueprint.
class StampTool : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(StampTool)

public:
    StampTool(Document &document, const ToolOptions &options, const ShipDesign &assembly,
              QString description);

    QString hint() const override;
    Preview preview(const Pointer &pointer) const override;
    void press(const Pointer &pointer) override;
    void doubleClick(const Pointer & /*pointer*/) override {}
    bool reorient(const Placement &change) override;

protected:
    struct Fitting {
        Edit edit;
        QString note;
    };

    /// Throws InputError.
    virtual Fitting fittingAt(const Pointer &pointer) const;
    /// Held by tile [0, 0].
    const ShipDesign &assembly() const { return m_assembly; }
    const QString &description() const { return m_description; }

private:
    ShipDesign m_assembly;
    QString m_description;
};

/// Joins two rotors on a shaft, by a drag or by two clicks, or parts two that are joined.
class ShaftTool : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(ShaftTool)

public:
    using Tool::Tool;

    QString hint() const override;
    Preview preview(const Pointer &pointer) const override;
    void press(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool cancel() override;

private:
    const PartDesign *partUnder(const Pointer &pointer) const;
    const PartDesign *start() const { return partOf(plan(), PartRef{m_start}); }

    QString m_start;
};

/// Deletes whatever is clicked or dragged over.
class EraseTool : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(EraseTool)

public:
    using Tool::Tool;

    QString hint() const override;
    Preview preview(const Pointer &pointer) const override;
    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void release(const Pointer & /*pointer*/) override { cancel(); }
    bool cancel() override;

private:
    bool m_erasing = false;
};

} // namespace hardstart
