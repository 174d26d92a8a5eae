#pragma once

#include "editor/tools/tool.h"

namespace hardstart {

/// Each click adds a part of one type.
class PlaceTool : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(PlaceTool)

public:
    PlaceTool(Document &document, const PartType &type) : Tool(document), m_type(type) {}

    QString hint() const override;
    Preview preview(const Pointer &pointer) const override;
    void press(const Pointer &pointer) override;
    void doubleClick(const Pointer & /*pointer*/) override {}
    bool reorient(const Placement &change) override;

private:
    PartDesign partAt(const Pointer &pointer) const;

    const PartType &m_type;
    Placement m_orientation;
};

/// Lays a routed pipe between two corners, by a drag or by two clicks.
class PipeTool : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(PipeTool)

public:
    PipeTool(Document &document, const PipeStyle &style) : Tool(document), m_style(style) {}

    QString hint() const override;
    Preview preview(const Pointer &pointer) const override;
    void press(const Pointer &pointer) override;
    void release(const Pointer &pointer) override;
    bool cancel() override;

private:
    Corner snap(const Pointer &pointer) const;

    const PipeStyle &m_style;
    std::optional<Corner> m_start;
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
