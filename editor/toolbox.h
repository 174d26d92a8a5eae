#pragma once

#include "editor/tools/tool.h"

namespace hardstart {

/// Holds the tool in hand, passes it the pointer and keeps its preview up to date.
class Toolbox : public QObject
{
    Q_OBJECT

public:
    enum class Kind { Select, Pipe, Shaft, Erase, Place };

    explicit Toolbox(Document &document, QObject *parent = nullptr);

    Kind kind() const { return m_kind; }
    /// Any kind but Place.
    void choose(Kind kind);
    void choosePart(const PartType &type);
    /// Null unless placing.
    const PartType *partInHand() const { return m_partInHand; }
    QString hint() const { return m_tool->hint(); }
    const Preview &preview() const { return m_preview; }

    const PipeStyle &pipeStyle() const { return m_pipeStyle; }
    void setPipeBore(double bore) { m_pipeStyle.bore = bore; }

    void press(const Pointer &pointer) { handle(&Tool::press, pointer); }
    void move(const Pointer &pointer) { handle(&Tool::move, pointer); }
    void release(const Pointer &pointer) { handle(&Tool::release, pointer); }
    void doubleClick(const Pointer &pointer) { handle(&Tool::doubleClick, pointer); }
    void leave();

    // These act on what is in hand, or else on the selected parts.
    void turn(int sixths);
    void mirror();
    /// Drops the gesture, or else the tool, or else the selection.
    void backOut();

signals:
    void toolChanged();
    void previewChanged();

private:
    void take(Kind kind, std::unique_ptr<Tool> tool, const PartType *part = nullptr);
    void handle(void (Tool::*action)(const Pointer &), const Pointer &pointer);
    std::optional<Tile> pivot() const;
    void updatePreview();

    Document &m_document;
    PipeStyle m_pipeStyle;
    Kind m_kind = Kind::Select;
    const PartType *m_partInHand = nullptr;
    std::unique_ptr<Tool> m_tool;
    std::optional<Pointer> m_pointer;
    Preview m_preview;
};

} // namespace hardstart
