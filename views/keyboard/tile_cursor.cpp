#include "views/keyboard/tile_cursor.h"

#include "views/canvas/heights.h"
#include "views/canvas/hex_canvas.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QKeyEvent>

namespace hardstart {
namespace {

/// The next tile to the right or left, zigzagging so as to keep to a row.
Tile beside(Tile tile, int step)
{
    const bool isRaised = tile.q % 2 != 0;
    return {tile.q + step, tile.r - (step > 0 ? 1 : 0) + (isRaised ? 0 : 1)};
}

} // namespace

TileCursor::TileCursor(Document &document, HexCanvas *canvas)
    : QObject(canvas), m_document(document), m_canvas(canvas)
{
    canvas->installEventFilter(this);
    canvas->addLayer([this](const Scene &scene) { draw(scene); });
    connect(&document, &Document::replaced, this, [this] { m_shown = m_holding = false; });
}

bool TileCursor::wake()
{
    m_canvas->setFocus();
    if (m_shown)
        return true;
    m_shown = true;
    const PartDesign *selected = partOf(m_document.plan(), m_document.selection().focus());
    moveTo(selected ? selected->placement.at : Tile::at(m_canvas->camera().centre()));
    return false;
}

void TileCursor::moveTo(Tile tile, std::optional<Corner> corner)
{
    m_tile = tile;
    m_corner = corner;
    m_canvas->revealPoint(position());
    m_canvas->setAccessibleDescription(description());
    send(QEvent::MouseMove);
}

void TileCursor::visitNextPart()
{
    wake();
    const std::vector<PartDesign> &parts = m_document.design().parts;
    if (!parts.empty())
        moveTo(parts[(m_document.plan().map.partAt(m_tile) + 1) % std::ssize(parts)].placement.at);
}

void TileCursor::visitNextCorner()
{
    wake();
    QList<Corner> corners;
    if (const int index = m_document.plan().map.partAt(m_tile); index >= 0) {
        const PartDesign &part = m_document.design().parts[index];
        for (int port = 0; port < std::ssize(part.type->ports); ++port)
            corners << part.portCorner(port);
    }
    for (int index = 0; index < 6; ++index) {
        if (const Corner corner(m_tile, index); !corners.contains(corner))
            corners << corner;
    }
    const qsizetype next = m_corner ? corners.indexOf(*m_corner) + 1 : 0;
    moveTo(m_tile, next < corners.size() ? std::optional(corners[next]) : std::nullopt);
}

void TileCursor::click(Qt::KeyboardModifiers modifiers)
{
    if (!wake())
        return;
    const bool wasHolding = m_holding;
    m_holding = false;
    if (!wasHolding)
        send(QEvent::MouseButtonPress, modifiers);
    send(QEvent::MouseButtonRelease, modifiers);
}

void TileCursor::doubleClick()
{
    if (!wake() || m_holding)
        return;
    send(QEvent::MouseButtonDblClick);
    send(QEvent::MouseButtonRelease);
}

void TileCursor::grab()
{
    if (!wake())
        return;
    m_holding = !m_holding;
    send(m_holding ? QEvent::MouseButtonPress : QEvent::MouseButtonRelease);
}

void TileCursor::send(QEvent::Type type, Qt::KeyboardModifiers modifiers)
{
    const QPointF at = m_canvas->camera().toScreen(position());
    const bool moves = type == QEvent::MouseMove;
    const bool isDown = moves ? m_holding : type != QEvent::MouseButtonRelease;
    QMouseEvent event(type, at, m_canvas->mapToGlobal(at), moves ? Qt::NoButton : Qt::LeftButton,
                      isDown ? Qt::LeftButton : Qt::NoButton, modifiers);
    QCoreApplication::sendEvent(m_canvas, &event);
    m_canvas->update();
}

bool TileCursor::takeKey(const QKeyEvent &event)
{
    if (event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier))
        return false;
    const int key = event.key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        if (!event.isAutoRepeat())
            click(event.modifiers() & Qt::ShiftModifier);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        if (wake())
            moveTo(m_tile + Tile{0, key == Qt::Key_Up ? 1 : -1});
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        if (wake())
            moveTo(beside(m_tile, key == Qt::Key_Right ? 1 : -1));
    } else {
        return false;
    }
    return true;
}

bool TileCursor::eventFilter(QObject * /*watched*/, QEvent *event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
        return takeKey(*static_cast<QKeyEvent *>(event));
    case QEvent::ShortcutOverride:
        if (static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape) // which drops the drag
            m_holding = false;
        break;
    case QEvent::MouseMove:
    case QEvent::MouseButtonPress:
        if (event->spontaneous() && !m_holding)
            m_shown = false;
        break;
    default:
        break;
    }
    return false;
}

QString TileCursor::description() const
{
    const ShipPlan &plan = m_document.plan();
    if (m_corner) {
        const QList<HexMap::Port> ports = plan.map.portsAt(*m_corner);
        if (ports.isEmpty())
            return plan.map.pipesAt(*m_corner).isEmpty() ? tr("Free corner") : tr("Pipe");
        const PartDesign &part = plan.design.parts[ports[0].part];
        return tr("%1: %2").arg(part.id, part.type->ports[ports[0].port].label);
    }
    const int index = plan.map.partAt(m_tile);
    return index >= 0 ? plan.design.parts[index].id : tr("Tile %1, %2").arg(m_tile.q).arg(m_tile.r);
}

void TileCursor::draw(const Scene &scene) const
{
    if (!m_shown || !m_canvas->hasFocus())
        return;
    const QColor colour = m_holding ? theme::accent : theme::text;
    const Vec2 centre = position();
    const double radius = m_corner ? std::max(0.16, 10 * scene.pixel()) : 1.06 * hexSide;
    const auto vertex = [&](int index) {
        return centre + Vec2{radius, 0}.rotated(index * std::numbers::pi / 3);
    };
    // Brackets, so that it is not taken for the outline of a selection.
    for (int index = 0; index < 6; ++index) {
        for (const int neighbour : {index - 1, index + 1}) {
            const Vec2 end = vertex(index) + (vertex(neighbour) - vertex(index)) * 0.27;
            scene.line(height::labels - 2, vertex(index), end, 6 * scene.pixel(),
                       Ink::paint(outlineColour));
            scene.line(height::labels - 1, vertex(index), end, 3 * scene.pixel(),
                       Ink::paint(colour));
        }
    }
    scene.label({10, m_canvas->height() - 10.0}, {0, 1},
                m_holding ? tr("%1 · Enter lets go").arg(description())
                          : tr("%1 · Arrows move, Enter clicks").arg(description()),
                colour);
}

} // namespace hardstart
