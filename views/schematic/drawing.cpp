#include "views/schematic/drawing.h"

#include "core/parts/part.h"
#include "views/schematic/lettering.h"
#include "views/theme/theme.h"

#include <QPainter>

namespace hardstart::schematic {
namespace {

// All in px.
constexpr double lineWidth = 2.4;
constexpr double outlineWidth = 1.5;
constexpr double hopRadius = 5;
constexpr double forkRadius = 4.2;

QPainterPath pathOf(const Line &line)
{
    QPainterPath path(toPixels(line.points.front()));
    auto hop = line.hops.begin();
    for (int index = 1; index < line.points.size(); ++index) {
        const QRect stretch = QRect::span(line.points[index - 1], line.points[index]);
        const bool rightward = line.points[index].x() > line.points[index - 1].x();
        for (; hop != line.hops.end() && stretch.contains(*hop); ++hop) {
            const QPointF corner(hopRadius, hopRadius);
            path.arcTo({toPixels(*hop) - corner, toPixels(*hop) + corner}, rightward ? 180 : 0,
                       rightward ? -180 : 180);
        }
        path.lineTo(toPixels(line.points[index]));
    }
    return path;
}

class SheetPainter
{
public:
    SheetPainter(const Sheet &sheet, QPainter &painter, const Inks &inks)
        : m_sheet(sheet), m_layout(sheet.layout), m_ship(sheet.ship), m_painter(painter),
          m_inks(inks)
    {
    }

    void paint(const Subjects &selection)
    {
        m_painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
        for (const Subject &subject : selection)
            highlight(subject);
        for (const QLine &shaft : m_layout.shafts) {
            const QLineF line(toPixels(shaft.p1()), toPixels(shaft.p2()));
            stroke(line, m_inks.outline, 7);
            stroke(line, theme::mix(m_inks.ground, m_inks.outline, 0.25), 4.4);
        }
        drawLines();
        for (const PlacedSymbol &symbol : m_layout.symbols)
            drawLeads(symbol);
        for (const PlacedSymbol &symbol : m_layout.symbols)
            drawSymbol(symbol);
    }

private:
    QColor colourOf(const auto &fluid) const { return m_sheet.colourOf(fluid, m_inks); }

    void stroke(const QLineF &line, const QColor &colour, double width,
                Qt::PenStyle style = Qt::SolidLine)
    {
        m_painter.setPen(QPen(colour, width, style, Qt::FlatCap));
        m_painter.drawLine(line);
    }

    void highlight(const Subject &subject)
    {
        const ShipPlan &plan = *m_ship.plan;
        const QColor glow = theme::mix(m_inks.ground, theme::accent, 0.45);
        if (const PartDesign *part = partOf(plan, subject)) {
            m_painter.setPen(QPen(theme::accent, outlineWidth));
            m_painter.setBrush(theme::mix(m_inks.ground, theme::accent, 0.18));
            m_painter.drawRoundedRect(
                m_layout.extentOf(plan.design.partIndex(part->id)).adjusted(-5, -5, 5, 5), 6, 6);
            return;
        }
        const PipeDesign *pipe = pipeOf(plan, subject);
        const Corner *corner = pipe ? &pipe->path.front() : std::get_if<Corner>(&subject);
        if (!corner || !plan.layout.corners.contains(*corner))
            return;
        const PipeLayout::CornerPlace place = plan.layout.corners[*corner];
        const std::vector<int> groups = junctionGroups(plan.layout);
        const int group =
            groups[place.junction >= 0 ? place.junction : plan.layout.runs[place.run].from];
        for (const Line &line : m_layout.routing.lines) {
            const PortRef hub = m_layout.graph.nets[line.net].ports.front();
            if (groups[plan.layout.portJunctions[hub.part][hub.port]] == group)
                m_painter.strokePath(pathOf(line),
                                     QPen(glow, 10, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        }
    }

    void drawLines()
    {
        for (const Line &line : m_layout.routing.lines) {
            const bool atPort = line.port.part >= 0;
            const FlowReading reading =
                m_sheet.readingAt(atPort ? line.port : m_layout.graph.nets[line.net].ports.front());
            const QColor colour = colourOf(reading);
            m_painter.strokePath(
                pathOf(line), QPen(colour, lineWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            if (atPort && std::abs(reading.flow) > stillFlow)
                drawArrows(line, reading.flow > 0, colour);
        }
        m_painter.setPen(Qt::NoPen);
        for (const Line &line : m_layout.routing.lines) {
            m_painter.setBrush(colourOf(m_sheet.speciesIn(line.net)));
            if (std::ranges::count(m_layout.routing.forks, line.points.back()) > 0)
                m_painter.drawEllipse(toPixels(line.points.back()), forkRadius, forkRadius);
        }
    }

    bool isCrossingNear(QPointF point) const
    {
        return std::ranges::any_of(m_layout.routing.lines, [point](const Line &line) {
            return std::ranges::any_of(line.hops, [point](QPoint hop) {
                return (toPixels(hop) - point).manhattanLength() <= gridStep;
            });
        });
    }

    /// One on the longest stretch, and on any other that is long.
    void drawArrows(const Line &line, bool forward, const QColor &colour)
    {
        int longest = 2;
        for (int index = 1; index < line.points.size(); ++index)
            longest =
                std::max(longest, (line.points[index] - line.points[index - 1]).manhattanLength());
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        for (int index = 1; index < line.points.size(); ++index) {
            const QPoint stretch = line.points[index] - line.points[index - 1];
            if (stretch.manhattanLength() < std::min(longest, 10))
                continue;
            const QPointF along = QPointF(forward ? stretch : -stretch) / stretch.manhattanLength();
            QPointF at = toPixels(line.points[index - 1]) + toPixels(stretch) / 2;
            if (isCrossingNear(at))
                at += toPixels(stretch) / 4;
            const QPointF across = along.transposed() * 4.6;
            m_painter.drawPolygon(
                QPolygonF({at + along * 6, at - along * 5 + across, at - along * 5 - across}));
        }
    }

    /// Carries each line in under the drawing, and caps the ports that lead nowhere.
    void drawLeads(const PlacedSymbol &placed)
    {
        const Graph::Node &node = m_layout.graph.nodes[placed.part];
        if (node.host >= 0 && node.symbol->role == Symbol::Role::Badge)
            stroke({toPixels(placed.centre), toPixels(m_layout.symbols[node.host].centre)},
                   m_inks.outline, 1.2, Qt::DotLine);
        for (int port = 0; port < std::ssize(placed.pins); ++port) {
            const Pin &pin = placed.pins[port];
            const bool piped = std::ranges::any_of(m_layout.graph.nets, [&](const Graph::Net &net) {
                return std::ranges::count(net.ports, PortRef{placed.part, port}) > 0;
            });
            if (!piped &&
                (node.symbol->role == Symbol::Role::Store || isThroat({placed.part, port})))
                continue;
            const QPoint out = stepToward(pin.side);
            const QColor colour = colourOf(m_sheet.readingAt({placed.part, port}));
            stroke({toPixels(pin.at), toPixels(pin.at - out * pin.depth)}, colour, lineWidth);
            const QPointF across = QPointF(out.transposed()) * 5;
            if (!piped)
                stroke({toPixels(pin.at) - across, toPixels(pin.at) + across}, colour, lineWidth);
        }
    }

    /// Whether the port is where a burner and its exhaust are drawn as one.
    bool isThroat(PortRef port) const
    {
        const std::vector<Graph::Node> &nodes = m_layout.graph.nodes;
        for (int part = 0; part < std::ssize(nodes); ++part) {
            const int burner =
                nodes[part].symbol->role == Symbol::Role::Exhaust ? nodes[part].host : -1;
            if (burner >= 0 &&
                (part == port.part || port == PortRef{burner, nodes[burner].portCount - 1}))
                return true;
        }
        return false;
    }

    void drawSymbol(const PlacedSymbol &placed)
    {
        const Symbol &symbol = *m_layout.graph.nodes[placed.part].symbol;
        const auto valueOf = [&](const QString &name, double otherwise) {
            return m_ship.value(placed.part, name).value_or(otherwise);
        };
        const QPointF centre = toPixels(placed.centre);
        const QTransform place =
            facingTransform(placed.facing) * QTransform::fromTranslate(centre.x(), centre.y());
        const QPainterPath body = place.map(symbol.body);
        const QColor ink = m_sheet.outlineOf(placed.part, m_inks);
        const QPen pen(ink, outlineWidth, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        const PartState &state = m_ship.parts[placed.part];

        QColor fill = m_inks.ground;
        if (valueOf(symbol.shut, 1) <= 0)
            fill = ink;
        else if (valueOf(symbol.glow, 0) > 1e-3)
            fill = theme::mix(fill, QColor(0xff, 0x8a, 0x3c), 0.4);
        else if (!symbol.level.isEmpty())
            fill = theme::mix(fill, colourOf(state.gas), 0.14);
        m_painter.fillPath(body, fill);
        if (const double level = valueOf(symbol.level, 0); level > 0) {
            QRectF wet = body.boundingRect();
            wet.setTop(wet.bottom() - wet.height() * std::min(level, 1.0));
            QPainterPath below;
            below.addRect(wet.adjusted(-1, 0, 1, 1));
            m_painter.fillPath(body & below,
                               theme::mix(m_inks.ground, colourOf(state.liquid), 0.7));
        }
        m_painter.strokePath(body, pen);
        m_painter.strokePath(place.map(symbol.marks), pen);
        m_painter.fillPath(place.map(symbol.solid), ink);

        QString letters = symbol.letters;
        if (symbol.initials) {
            for (const QString &word : m_ship.design().parts[placed.part].type->label.split(' '))
                letters += word.left(1).toUpper();
        }
        if (!letters.isEmpty())
            writeLine(m_painter, letters.left(3),
                      {{centre - QPointF(20, 7), QSizeF(40, 14)}, Qt::AlignHCenter}, 0, nameFont(),
                      ink);
    }

    const Sheet &m_sheet;
    const Layout &m_layout;
    const Ship &m_ship;
    QPainter &m_painter;
    const Inks &m_inks;
};

} // namespace

void drawDiagram(QPainter &painter, const Sheet &sheet, const Inks &inks, const Subjects &selection)
{
    SheetPainter(sheet, painter, inks).paint(selection);
}

} // namespace hardstart::schematic
