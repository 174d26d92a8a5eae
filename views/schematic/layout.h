#pragma once

#include "views/schematic/line_router.h"

namespace hardstart::schematic {

/// Room kept for text, in pixels. Nothing else is drawn in it.
struct Label {
    QRectF area;
    Qt::Alignment alignment = Qt::AlignLeft;

    bool operator==(const Label &) const = default;
};

struct LineLabel {
    Label label;
    PortRef port;          ///< whose reading it shows
    bool flowOnly = false; ///< another label of the net has the pressure and the temperature

    bool operator==(const LineLabel &) const = default;
};

/// Where everything goes. The same graph always gives the same layout.
struct Layout {
    Layout() = default;
    /// Touches no font or widget, so any thread may call it. Once stopped, it is of no use.
    explicit Layout(Graph source, const std::stop_token &stop = {});

    /// px that a part's drawing covers.
    QRectF extentOf(int part) const;

    bool operator==(const Layout &) const = default;

    Graph graph;
    std::vector<PlacedSymbol> symbols; ///< by part
    std::vector<QLine> shafts;         ///< left to right, in grid steps
    Routing routing;
    std::vector<Label> partLabels; ///< by part
    std::vector<LineLabel> lineLabels;
    QRectF bounds; // px
};

inline QPointF toPixels(QPoint point)
{
    return point * gridStep;
}

} // namespace hardstart::schematic
