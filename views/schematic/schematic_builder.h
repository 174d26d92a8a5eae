#pragma once

#include "editor/tools/toolbox.h"
#include "views/schematic/sheet.h"

namespace hardstart {

/// Has the tool in hand work on the schematic. Each gesture becomes an edit of the ship, with the
/// places on its grid chosen for it. Points are in the diagram's pixels.
class SchematicBuilder
{
    Q_DECLARE_TR_FUNCTIONS(SchematicBuilder)

public:
    SchematicBuilder(Document &document, Toolbox &toolbox)
        : m_document(document), m_toolbox(toolbox)
    {
    }

    /// May begin a line.
    void press(const schematic::Sheet &sheet, QPointF point, double reach);
    /// Says whether the tool has taken the click or the drag.
    bool release(const schematic::Sheet &sheet, QPointF point, double reach, bool wasDragged);
    /// The ports that can be joined, and the line that is being drawn.
    void paint(QPainter &painter, const schematic::Sheet &sheet, QPointF pointer) const;
    bool isDrawing() const { return m_start.has_value(); }

private:
    /// Where a line begins or ends.
    struct End {
        QPointF point;
        QString part; ///< empty on a pipe
        Corner corner;
    };

    std::optional<End> endAt(const schematic::Sheet &sheet, QPointF point, double reach) const;
    void place(const schematic::Sheet &sheet, QPointF point, double reach);
    void join(const End &from, const End &to);

    Document &m_document;
    Toolbox &m_toolbox;
    std::optional<End> m_start;
};

} // namespace hardstart
