#include "views/schematic/schematic_builder.h"

#include "core/base/input_error.h"
#include "core/parts/part_behaviour.h"
#include "editor/operations.h"
#include "editor/rerouting.h"
#include "editor/siting.h"
#include "views/theme/theme.h"

#include <QPainter>

namespace hardstart {
namespace {

constexpr double pinRadius = 4; // px

double distanceBetween(QPointF one, QPointF other)
{
    return QLineF(one, other).length();
}

/// On the grid, beside the part whose symbol is nearest, and on the same side of it.
Vec2 sitePointFor(const schematic::Sheet &sheet, QPointF point)
{
    constexpr double apart = 2.2; // m
    const std::vector<schematic::PlacedSymbol> &symbols = sheet.layout.symbols;
    if (symbols.empty())
        return {};
    const auto nearest =
        std::ranges::min_element(symbols, {}, [&](const schematic::PlacedSymbol &symbol) {
            return distanceBetween(schematic::toPixels(symbol.centre), point);
        });
    const QPointF offset = point - schematic::toPixels(nearest->centre);
    return sheet.ship.design().parts[nearest->part].placement.at.centre() +
           Vec2{offset.x(), -offset.y()}.unit() * apart;
}

} // namespace

std::optional<SchematicBuilder::End> SchematicBuilder::endAt(const schematic::Sheet &sheet,
                                                             QPointF point, double reach) const
{
    const std::optional<Subject> subject = sheet.subjectAt(point, reach);
    const PartDesign *under = subject ? partOf(*sheet.ship.plan, *subject) : nullptr;
    if (m_toolbox.kind() == Toolbox::Kind::Shaft)
        return under && under->type->onShaft ? std::optional(End{point, under->id}) : std::nullopt;

    // Anywhere on a symbol means its nearest port.
    std::optional<End> nearest;
    for (const schematic::PlacedSymbol &symbol : sheet.layout.symbols) {
        const PartDesign &part = sheet.ship.design().parts[symbol.part];
        for (int port = 0; port < std::ssize(symbol.pins); ++port) {
            const QPointF pin = schematic::toPixels(symbol.pins[port].at);
            const double distance = distanceBetween(pin, point);
            if ((&part == under || distance < pinRadius + reach) &&
                (!nearest || distance < distanceBetween(nearest->point, point)))
                nearest = End{pin, part.id, part.portCorner(port)};
        }
    }
    if (nearest || !subject)
        return nearest;
    if (const PipeDesign *pipe = pipeOf(*sheet.ship.plan, *subject))
        return End{point, {}, pipe->path[pipe->path.size() / 2]};
    const Corner *corner = std::get_if<Corner>(&*subject);
    return corner ? std::optional(End{point, {}, *corner}) : std::nullopt;
}

void SchematicBuilder::press(const schematic::Sheet &sheet, QPointF point, double reach)
{
    const bool joins =
        m_toolbox.kind() == Toolbox::Kind::Pipe || m_toolbox.kind() == Toolbox::Kind::Shaft;
    m_start = joins ? endAt(sheet, point, reach) : std::nullopt;
}

bool SchematicBuilder::release(const schematic::Sheet &sheet, QPointF point, double reach,
                               bool wasDragged)
{
    if (const std::optional<End> start = std::exchange(m_start, {})) {
        if (const std::optional<End> end = endAt(sheet, point, reach))
            join(*start, *end);
        return true;
    }
    if (wasDragged)
        return false;
    if (m_toolbox.partInHand()) {
        place(sheet, point, reach);
        return true;
    }
    const std::optional<Subject> subject = sheet.subjectAt(point, reach);
    if (m_toolbox.kind() != Toolbox::Kind::Erase || !subject)
        return false;
    erase(m_document, {*subject});
    return true;
}

void SchematicBuilder::place(const schematic::Sheet &sheet, QPointF point, double reach)
{
    const ShipPlan &plan = m_document.plan();
    const PartType &type = *m_toolbox.partInHand();
    const Subject subject = sheet.subjectAt(point, reach).value_or(Subject());
    const QString id = plan.design.newPart(type, {}).id;
    const bool isPlaced = attempt(m_document, tr("Place %1").arg(id), [&] {
        if (const PipeDesign *pipe = pipeOf(plan, subject))
            return splicingInto(plan, type, plan.design.pipeIndex(pipe->id));
        const PartDesign *part = partOf(plan, subject);
        if (!part)
            return placingNear(plan, type, sitePointFor(sheet, point));
        // What belongs against a chamber is put there by a click on it.
        const bool goesBeside =
            part->type == &type || type.ports.empty() || part->type->behaviour->takesJacket();
        return goesBeside ? placingNear(plan, type, part->placement.at.centre())
                          : replacingPart(plan, plan.map.partIndex(part->id), type,
                                          *m_document.catalogue());
    });
    if (isPlaced && exists(m_document.plan(), PartRef{id}))
        m_document.selection().set({PartRef{id}});
}

void SchematicBuilder::join(const End &from, const End &to)
{
    if (m_toolbox.kind() == Toolbox::Kind::Shaft) {
        if (from.part != to.part)
            joinShaft(m_document, from.part, to.part);
        return;
    }
    if (from.corner == to.corner)
        return;
    attempt(m_document, tr("Lay a pipe"), [&] {
        const ShipPlan &plan = m_document.plan();
        PipeDesign pipe = plan.design.newPipe(*m_toolbox.pipeStyle().kind,
                                              routeThrough(plan.map, {from.corner, to.corner}));
        if (pipe.path.size() < 2)
            throw InputError(tr("No way through on the grid: other pipes and ports close it in. "
                                "Move a part there, and try again"));
        pipe.bore = m_toolbox.pipeStyle().bore;
        return Edit{.putPipes = {pipe}};
    });
}

void SchematicBuilder::paint(QPainter &painter, const schematic::Sheet &sheet,
                             QPointF pointer) const
{
    painter.setPen(QPen(theme::accent, 1.4));
    painter.setBrush(theme::well);
    if (m_start)
        painter.drawLine(m_start->point, pointer);
    if (m_toolbox.kind() != Toolbox::Kind::Pipe)
        return;
    for (const schematic::PlacedSymbol &symbol : sheet.layout.symbols) {
        for (const schematic::Pin &pin : symbol.pins)
            painter.drawEllipse(schematic::toPixels(pin.at), pinRadius, pinRadius);
    }
}

} // namespace hardstart
