#include "views/schematic/schematic_view.h"

#include "core/parts/catalogue.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QToolTip>

namespace hardstart {
namespace {

constexpr double leastZoom = 0.02;
constexpr double mostZoom = 6;
constexpr double mostFramedZoom = 1.4;
constexpr double keyZoom = 1.3;
constexpr double pointerReach = 6; // px

/// While it has the focus, these act on the schematic and not on the canvas.
bool isViewKey(const QKeyEvent &event)
{
    return event.key() == Qt::Key_Plus || event.key() == Qt::Key_Equal ||
           event.key() == Qt::Key_Minus ||
           (event.key() == Qt::Key_F && event.modifiers() == Qt::NoModifier);
}

} // namespace

SchematicView::SchematicView(Document &document, Toolbox &toolbox, QWidget *parent)
    : QWidget(parent), m_document(document), m_builder(document, toolbox),
      m_catalogue(document.catalogue())
{
    setObjectName("schematic");
    setAccessibleName(tr("Schematic"));
    setFocusPolicy(Qt::ClickFocus);
    setAttribute(Qt::WA_OpaquePaintEvent);
    connect(&document.session(), &Session::refreshed, this, &SchematicView::refresh);
    connect(&document.selection(), &Selection::changed, this, [this] { update(); });
    connect(&toolbox, &Toolbox::toolChanged, this, [this] { update(); });
    connect(&document, &Document::replaced, this, [this] {
        m_background.stop();
        m_isLayingOut = false;
        frame();
    });
}

bool SchematicView::isCurrent() const
{
    return m_ship.plan && m_document.session().isCaughtUp() &&
           m_folding.suits(m_document.snapshot().player()) && m_ship.plan == m_graphedPlan;
}

void SchematicView::refresh()
{
    if (!isVisible())
        return;
    constexpr double countWidth = 30; // px
    const GameState &game = m_document.snapshot().game;
    if (!m_folding.suits(game.player()))
        m_folding = m_folds ? schematic::Folding(game.player(), *game.catalogue)
                            : schematic::Folding(game.player());
    const Ship ship = m_folding.fold(game.player());
    if (ship.plan != m_graphedPlan) {
        m_graphedPlan = ship.plan;
        m_graph = schematic::Graph(*ship.plan);
        for (const QString &engine : m_folding.counts().keys())
            m_graph.nodes[ship.plan->map.partIndex(engine)].labelSize.rwidth() += countWidth;
    }
    if (m_graph == m_layout.graph) {
        m_ship = ship;
        m_catalogue = game.catalogue;
        m_time = game.time;
    } else if (!m_isLayingOut) {
        startLayingOut(ship);
    }
    update();
}

void SchematicView::setFolding(bool folds)
{
    m_folds = folds;
    m_folding = {};
    refresh();
}

void SchematicView::startLayingOut(const Ship &ship)
{
    m_isLayingOut = true;
    const GameState &game = m_document.snapshot().game;
    m_background.start([this, graph = m_graph, ship, catalogue = game.catalogue, time = game.time](
                           const std::stop_token &stop, const Background::Reply &reply) {
        reply([this, layout = schematic::Layout(graph, stop), ship, catalogue, time]() mutable {
            m_isLayingOut = false;
            m_layout = std::move(layout);
            m_ship = ship;
            m_catalogue = catalogue;
            m_time = time;
            if (m_keepsFramed)
                frame();
            refresh();
        });
    });
}

schematic::Sheet SchematicView::sheet() const
{
    return {m_layout,
            m_ship,
            m_catalogue->fluids,
            m_time,
            m_folding.counts(),
            &m_document.snapshot().game};
}

QTransform SchematicView::toView() const
{
    return QTransform::fromTranslate(width() / 2.0, height() / 2.0)
        .scale(m_zoom, m_zoom)
        .translate(-m_centre.x(), -m_centre.y());
}

void SchematicView::frame()
{
    m_keepsFramed = true;
    if (m_layout.symbols.empty())
        return;
    const QRectF page = sheet().page();
    m_centre = page.center();
    m_zoom = std::clamp(std::min(width() / page.width(), height() / page.height()), leastZoom,
                        mostFramedZoom);
    update();
}

void SchematicView::zoomAt(QPointF pixel, double factor)
{
    const QPointF held = toDiagram(pixel);
    m_zoom = std::clamp(m_zoom * factor, leastZoom, mostZoom);
    pan(pixel - toView().map(held));
}

void SchematicView::pan(QPointF pixels)
{
    m_centre -= pixels / m_zoom;
    m_keepsFramed = false;
    update();
}

std::optional<Subject> SchematicView::subjectAt(QPointF pixel) const
{
    if (m_layout.symbols.empty())
        return {};
    return sheet().subjectAt(toDiagram(pixel), pointerReach / m_zoom);
}

QString SchematicView::describe(const Subject &subject) const
{
    QStringList rows{subjectName(subject)};
    if (const PartDesign *part = partOf(*m_ship.plan, subject))
        rows = {tr("%1 (%2)").arg(part->id, part->type->label)};
    if (const std::optional<PartStatus> status = statusOf(m_ship, subject))
        rows << statusLabel(*status);
    for (const Measurement &measured : measure(m_ship, subject))
        rows << tr("%1: %2").arg(measured.label, formatReading(measured.value, measured.quantity));
    return Qt::convertFromPlainText(rows.join('\n'), Qt::WhiteSpacePre);
}

bool SchematicView::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride && isViewKey(*static_cast<QKeyEvent *>(event))) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        const std::optional<Subject> subject = subjectAt(help->pos());
        QToolTip::showText(help->globalPos(), subject ? describe(*subject) : QString(), this);
        return true;
    }
    if (event->type() == QEvent::NativeGesture) {
        const auto *pinch = static_cast<QNativeGestureEvent *>(event);
        if (pinch->gestureType() == Qt::ZoomNativeGesture)
            zoomAt(pinch->position(), 1 + pinch->value());
        return true;
    }
    return QWidget::event(event);
}

void SchematicView::paintEvent(QPaintEvent * /*event*/)
{
    const schematic::Inks inks = schematic::Inks::screen();
    QPainter painter(this);
    painter.fillRect(rect(), inks.ground);
    painter.setPen(theme::dimText);
    if (m_isLayingOut)
        painter.drawText(rect() - QMargins(10, 10, 10, 10), Qt::AlignRight, tr("Laying out…"));
    if (!m_layout.symbols.empty()) {
        painter.setTransform(toView());
        sheet().paint(painter, inks, m_document.selection().subjects());
        m_builder.paint(painter, sheet(), toDiagram(m_pointer));
    } else if (!m_isLayingOut) {
        painter.drawText(rect(), Qt::AlignCenter | Qt::TextWordWrap,
                         tr("Choose a part, and click here to place it. The pipe tool then joins "
                            "any two ports."));
    }
}

void SchematicView::resizeEvent(QResizeEvent * /*event*/)
{
    if (m_keepsFramed)
        frame();
}

void SchematicView::showEvent(QShowEvent * /*event*/)
{
    refresh();
}

void SchematicView::keyPressEvent(QKeyEvent *event)
{
    if (!isViewKey(*event))
        QWidget::keyPressEvent(event);
    else if (event->key() == Qt::Key_F)
        frame();
    else
        zoomAt(QRectF(rect()).center(), event->key() == Qt::Key_Minus ? 1 / keyZoom : keyZoom);
}

void SchematicView::mousePressEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    m_dragging = false;
    if (event->button() == Qt::LeftButton && isCurrent())
        m_builder.press(sheet(), toDiagram(m_pointer), pointerReach / m_zoom);
}

void SchematicView::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF moved = event->position() - m_pointer;
    m_dragging = m_dragging || moved.manhattanLength() >= QApplication::startDragDistance();
    if (!m_dragging || event->buttons() == Qt::NoButton)
        return;
    if (!m_builder.isDrawing())
        pan(moved);
    m_pointer = event->position();
    update();
}

void SchematicView::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() != Qt::LeftButton)
        return;
    update();
    const bool mayBuild = isCurrent() || m_builder.isDrawing();
    if ((mayBuild && m_builder.release(sheet(), toDiagram(event->position()), pointerReach / m_zoom,
                                       m_dragging)) ||
        m_dragging)
        return;
    const bool adds = event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    Subjects selection = adds ? m_document.selection().subjects() : Subjects();
    const std::optional<Subject> subject = subjectAt(event->position());
    if (subject && std::erase(selection, *subject) == 0)
        selection.push_back(*subject);
    m_document.selection().set(std::move(selection));
}

void SchematicView::mouseDoubleClickEvent(QMouseEvent *event)
{
    mousePressEvent(event);
    const std::optional<Subject> subject = subjectAt(event->position());
    const PartDesign *part = subject ? partOf(m_document.plan(), *subject) : nullptr;
    if (event->button() == Qt::LeftButton && part && part->type->takesClicks())
        m_document.session().post(Operate{m_document.snapshot().game.playerId, part->id});
}

void SchematicView::wheelEvent(QWheelEvent *event)
{
    if (event->deviceType() == QInputDevice::DeviceType::TouchPad &&
        !event->pixelDelta().isNull() && !event->modifiers().testFlag(Qt::ControlModifier))
        pan(event->pixelDelta());
    else
        zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
}

} // namespace hardstart
