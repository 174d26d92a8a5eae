#include "views/schematic/sheet.h"

#include "core/fluids/fluid_table.h"
#include "views/schematic/drawing.h"
#include "views/schematic/lettering.h"
#include "views/schematic/sparse_labels.h"
#include "views/theme/theme.h"

#include <QPainter>

namespace hardstart::schematic {
namespace {

// All in px.
constexpr double margin = 24;
constexpr double titleHeight = 52;
constexpr double narrowestPage = 360;
constexpr QSizeF legendEntry(170, 18);

struct SchematicSheet {
    Q_DECLARE_TR_FUNCTIONS(SchematicSheet)
};

std::set<Species> speciesOn(const Sheet &sheet)
{
    std::set<Species> all;
    for (int net = 0; net < std::ssize(sheet.layout.graph.nets); ++net)
        all.insert(sheet.speciesIn(net));
    std::erase_if(all, [](Species species) { return species.fluid == noFluid; });
    return all;
}

void writeLabels(QPainter &painter, const Sheet &sheet, const Inks &inks)
{
    for (int part = 0; part < std::ssize(sheet.layout.partLabels); ++part) {
        const Label &label = sheet.layout.partLabels[part];
        writeLine(painter, sheet.nameOf(part), label, 0, nameFont(), sheet.outlineOf(part, inks));
        QStringList captions = partCaptions(sheet.ship, part, sheet.fluids);
        const bool troubled = sheet.outlineOf(part, inks) != inks.outline;
        if (troubled && !captions.isEmpty())
            captions.back() = statusLabel(sheet.ship.parts[part].status);
        for (int row = 0; row < captions.size(); ++row)
            writeLine(painter, captions[row], label, nameHeight + row * valueHeight, valueFont(),
                      inks.value);
    }
    for (const auto &[label, port, flowOnly] : sheet.layout.lineLabels) {
        const FlowReading reading = sheet.readingAt(port);
        const QStringList texts = readingTexts(reading).mid(flowOnly ? 2 : 0);
        const QColor colour = theme::mix(sheet.colourOf(reading, inks), inks.outline, 0.35);
        for (int row = 0; row < texts.size(); ++row)
            writeLine(painter, texts[row], label, row * valueHeight, valueFont(), colour);
    }
}

void writeTitleAndLegend(QPainter &painter, const Sheet &sheet, const Inks &inks)
{
    const QRectF inside = sheet.page().adjusted(margin, margin, -margin, -margin);
    writeLine(painter, sheet.ship.design().name, {inside}, -4, titleFont(), inks.outline);
    writeLine(painter,
              SchematicSheet::tr("Pressure, temperature and flow at %1")
                  .arg(formatValue(sheet.time, Quantity::Time)),
              {inside}, 20, valueFont(), inks.value);
    const int columns = qFloor(inside.width() / legendEntry.width());
    int index = 0;
    for (const Species species : speciesOn(sheet)) {
        const auto [row, column] = std::div(index++, columns);
        const QPointF at(inside.left() + column * legendEntry.width(),
                         sheet.layout.bounds.bottom() + margin + row * legendEntry.height());
        painter.fillRect(QRectF(at + QPointF(0, 4), QSizeF(22, 4)), sheet.colourOf(species, inks));
        writeLine(painter, sheet.fluids.label(species),
                  {{at + QPointF(28, 0), legendEntry - QSizeF(34, 0)}}, 0, valueFont(), inks.value);
    }
}

/// The pipe that ends at a port, or else the port's own corner.
Subject plumbingAt(const ShipDesign &design, PortRef port)
{
    const Corner corner = design.parts[port.part].portCorner(port.port);
    for (const PipeDesign &pipe : design.pipes) {
        if (std::ranges::count(pipe.path, corner) > 0)
            return PipeRef{pipe.id};
    }
    return corner;
}

} // namespace

Inks Inks::screen()
{
    return {theme::well,
            theme::text,
            theme::dimText,
            theme::faintText,
            theme::caution,
            theme::fault,
            0};
}

Inks Inks::paper()
{
    return {Qt::white,
            theme::panel,
            theme::faintText,
            theme::dimText,
            QColor(0x9a, 0x6a, 0x00),
            QColor(0xc8, 0x1e, 0x1e),
            0.22};
}

QRectF Sheet::page() const
{
    const double widening = std::max(0.0, narrowestPage - layout.bounds.width()) / 2;
    const QRectF inside = layout.bounds.adjusted(-widening, -titleHeight, widening, 0);
    const double rows = std::ceil(static_cast<double>(speciesOn(*this).size()) /
                                  std::floor(inside.width() / legendEntry.width()));
    const double legendHeight = margin + std::max(rows, 1.0) * legendEntry.height();
    return inside.adjusted(-margin, -margin, margin, legendHeight + margin / 2);
}

FlowReading Sheet::readingAt(PortRef port) const
{
    return portReading(ship, layout.graph, port);
}

Species Sheet::speciesIn(int net) const
{
    const PortRef hub = layout.graph.nets[net].ports.front();
    return ship.lines[ship.plan->layout.portJunctions[hub.part][hub.port]].fluid.species;
}

QColor Sheet::colourOf(Species species, const Inks &inks) const
{
    if (species.fluid == noFluid)
        return inks.emptyLine;
    return theme::mix(fluids.colour(species), inks.outline, inks.fluidShade);
}

QColor Sheet::colourOf(const FlowReading &reading, const Inks &inks) const
{
    return reading.status == PartStatus::Broken ? inks.fault
                                                : colourOf(reading.fluid.species, inks);
}

QColor Sheet::outlineOf(int part, const Inks &inks) const
{
    const PartState &state = ship.parts[part];
    return state.broken ? inks.fault : isWarning(state.status) ? inks.warning : inks.outline;
}

std::optional<Subject> Sheet::subjectAt(QPointF point, double reach) const
{
    for (int part = 0; part < std::ssize(layout.symbols); ++part) {
        if (layout.extentOf(part).contains(point) || layout.partLabels[part].area.contains(point))
            return PartRef{ship.design().parts[part].id};
    }
    for (const LineLabel &label : layout.lineLabels) {
        if (label.label.area.contains(point))
            return plumbingAt(ship.design(), label.port);
    }
    for (const Line &line : layout.routing.lines) {
        const PortRef port = line.port.part >= 0 ? line.port : layout.graph.nets[line.net].ports[0];
        for (int index = 1; index < line.points.size(); ++index) {
            const QRectF stretch(toPixels(line.points[index - 1]), toPixels(line.points[index]));
            if (stretch.normalized().adjusted(-reach, -reach, reach, reach).contains(point))
                return plumbingAt(ship.design(), port);
        }
    }
    return {};
}

void Sheet::paint(QPainter &painter, const Inks &inks, const Subjects &selection) const
{
    constexpr double smallestScale = 0.9;
    drawDiagram(painter, *this, inks, selection);
    if (painter.transform().m11() < smallestScale) {
        writeWhatFits(painter, *this, inks, selection);
        return;
    }
    writeLabels(painter, *this, inks);
    writeTitleAndLegend(painter, *this, inks);
}

void Sheet::print(QPainter &painter, const Inks &inks) const
{
    drawDiagram(painter, *this, inks, {});
    writeLabels(painter, *this, inks);
    writeTitleAndLegend(painter, *this, inks);
}

QString Sheet::nameOf(int part) const
{
    const QString &id = ship.design().parts[part].id;
    const QString name = namer ? namer->nameOf(id) : id;
    return counts.contains(id) ? SchematicSheet::tr("%1 × %2").arg(counts[id]).arg(name) : name;
}

} // namespace hardstart::schematic
