#pragma once

#include "editor/document.h"

namespace hardstart {

struct Pointer {
    Vec2 at;           // m, in the ship's frame
    double reach = 0;  // m that count as "on" something thin, at this zoom
    bool adds = false; ///< Shift or Ctrl is held
};

/// What a tool would do where the pointer is, for the canvas to draw.
struct Preview {
    using Span = std::pair<Vec2, Vec2>;

    std::optional<Subject> hovered;
    std::vector<PartDesign> ghosts;
    std::vector<PipeDesign> pipes;
    std::vector<Corner> corners; ///< the ends and waypoints of a pipe being laid
    std::set<Tile> tiles;        ///< under the brush
    std::optional<Span> line;
    std::optional<Span> box; ///< opposite corners
    QString note;            ///< shown beside the pointer
    bool invalid = false;    ///< and the note says why
    bool showsGrid = false;
    bool showsPorts = false;
    bool showsRotors = false;
    bool showsCentreLine = false;

    void show(const Edit &edit)
    {
        ghosts = edit.putParts;
        pipes = edit.putPipes;
    }
    void refuse(const QString &reason)
    {
        note = reason;
        invalid = true;
    }
};

/// What a new pipe is made of.
struct PipeStyle {
    const PipeKind *kind = nullptr;
    double bore = 0; // m
};

struct ToolOptions {
    PipeStyle pipe;
    bool symmetric = false; ///< whatever is done on one side is done on the other
};

/// A small state machine that turns the left button's gestures into edits.
class Tool
{
public:
    /// The options must outlive it.
    Tool(Document &document, const ToolOptions &options) : m_document(document), m_options(options)
    {
    }
    virtual ~Tool() = default;
    Q_DISABLE_COPY_MOVE(Tool)

    /// One line on how to use it.
    virtual QString hint() const = 0;
    virtual Preview preview(const Pointer &pointer) const = 0;

    virtual void press(const Pointer &pointer) = 0;
    virtual void move(const Pointer & /*pointer*/) {}
    virtual void release(const Pointer & /*pointer*/) {}
    virtual void doubleClick(const Pointer &pointer) { press(pointer); }
    /// Turns or mirrors what is in hand, about tile [0, 0]. False if nothing is.
    virtual bool reorient(const Placement & /*change*/) { return false; }
    /// Drops the gesture under way. False if there is none.
    virtual bool cancel() { return false; }

    /// Set once its job is done: the part or pipe whose like to take up next, or else WholeShip.
    const std::optional<Subject> &outcome() const { return m_outcome; }

protected:
    /// m from a pipe along a tile's side within which a part is taken to be on it.
    static constexpr double spliceReach = 0.15;

    /// Empty unless the part is dropped on a pipe that it can go into. Mirroring reverses it.
    std::optional<Edit> splicingAt(const PartDesign &part, const Pointer &pointer) const;
    static QString spliceNote();

    void finish(const Subject &sample = {}) { m_outcome = sample; }
    const ToolOptions &options() const { return m_options; }
    Document &document() const { return m_document; }
    const ShipPlan &plan() const { return m_document.plan(); }

private:
    Document &m_document;
    const ToolOptions &m_options;
    std::optional<Subject> m_outcome;
};

bool isOnACorner(const Pointer &pointer);
/// The corner, pipe or part under the pointer, in that order of preference. A corner counts only at
/// a port, a joint or a loose end.
std::optional<Subject> pick(const ShipPlan &plan, const Pointer &pointer);
/// As pick(), but never a corner: one stands for its pipe, if it has just one.
std::optional<Subject> pickSolid(const ShipPlan &plan, const Pointer &pointer);

} // namespace hardstart
