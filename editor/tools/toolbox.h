#pragma once

#include "editor/tools/tool.h"

#include <functional>

namespace hardstart {

/// Holds the tool in hand, passes it the pointer and keeps its preview up to date.
class Toolbox : public QObject
{
    Q_OBJECT

public:
    enum class Kind { Select, Pipe, Shaft, Erase, Hull, Note, Eyedropper, Place, Stamp };

    explicit Toolbox(Document &document, QObject *parent = nullptr);

    Kind kind() const { return m_kind; }
    /// Any kind but Place and Stamp.
    void choose(Kind kind);
    void choosePart(const PartType &type);
    /// `description` names the undo step that placing it makes.
    void chooseAssembly(const ShipDesign &assembly, const QString &description);
    /// In flight the Select tool works parts, and moves nothing.
    void setFlying(bool flying);
    /// Null unless placing.
    const PartType *partInHand() const { return m_partInHand; }
    QString hint() const { return m_tool->hint(); }
    const Preview &preview() const { return m_preview; }

    const PipeStyle &pipeStyle() const { return m_options.pipe; }
    void setPipeBore(double bore) { m_options.pipe.bore = bore; }
    bool isSymmetric() const { return m_options.symmetric; }
    void setSymmetric(bool symmetric);
    /// What an edit of the selection goes to: with symmetry, its twins too.
    Subjects targets() const;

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
    /// The player wants to write the note on a tile.
    void noteChosen(hardstart::Tile tile);

private:
    void take(Kind kind, std::unique_ptr<Tool> tool, const PartType *part = nullptr);
    void handle(void (Tool::*action)(const Pointer &), const Pointer &pointer);
    void takeUpLike(const Subject &sample);
    void reorient(const std::function<Placement(Tile)> &motionAbout, const QString &description);
    void updatePreview();

    Document &m_document;
    ToolOptions m_options;
    Kind m_kind = Kind::Select;
    bool m_flying = false;
    const PartType *m_partInHand = nullptr;
    std::unique_ptr<Tool> m_tool;
    std::optional<Pointer> m_pointer;
    Preview m_preview;
};

} // namespace hardstart
