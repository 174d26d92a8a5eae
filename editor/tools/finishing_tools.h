#pragma once

#include "editor/tools/tool.h"

#include <functional>

namespace hardstart {

/// Paints bare hull. A stroke that begins on painted hull, or with Shift, scrapes it off.
class HullTool : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(HullTool)

public:
    using Tool::Tool;

    QString hint() const override;
    Preview preview(const Pointer &pointer) const override;
    void press(const Pointer &pointer) override;
    void move(const Pointer &pointer) override;
    void release(const Pointer & /*pointer*/) override { cancel(); }
    bool cancel() override;

private:
    bool wouldScrape(const Pointer &pointer) const;

    std::optional<Vec2> m_last; // where the stroke has got to
    bool m_scrapes = false;
};

/// A click asks for the note on a tile to be written, and a drag moves one.
class NoteTool : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(NoteTool)

public:
    NoteTool(Document &document, const ToolOptions &options, std::function<void(Tile)> ask)
        : Tool(document, options), m_ask(std::move(ask))
    {
    }

    QString hint() const override;
    Preview preview(const Pointer &pointer) const override;
    void press(const Pointer &pointer) override { m_pressed = Tile::at(pointer.at); }
    void release(const Pointer &pointer) override;
    bool cancel() override;

private:
    std::function<void(Tile)> m_ask;
    std::optional<Tile> m_pressed;
};

/// A click on a part or a pipe has the toolbox take up its like.
class Eyedropper : public Tool
{
    Q_DECLARE_TR_FUNCTIONS(Eyedropper)

public:
    using Tool::Tool;

    QString hint() const override;
    Preview preview(const Pointer &pointer) const override;
    void press(const Pointer & /*pointer*/) override {}
    void release(const Pointer &pointer) override;
};

} // namespace hardstart
