#include "views/canvas/hex_canvas.h"

#include "views/canvas/captions.h"
#include "views/canvas/contacts.h"
#include "views/canvas/framing.h"
#include "views/canvas/marks.h"
#include "views/settings/settings.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QMouseEvent>

namespace hardstart {
namespace {

constexpr double pointerReach = 9;    // px
constexpr double framedZoom = 120;    // px/m at most
constexpr double closeUpZoom = 60;    // px/m
constexpr double reframingTime = 0.5; // s

} // namespace

HexCanvas::HexCanvas(Document &document, Toolbox &toolbox, QWidget *parent)
    : SpriteWidget(parent), m_document(document), m_toolbox(toolbox)
{
    setAccessibleName(tr("Ship"));
    setMouseTracking(true);
    setFocusPolicy(Qt::StrongFocus);
    setContextMenuPolicy(Qt::PreventContextMenu);

    const auto redraw = [this] { update(); };
    connect(&document.session(), &Session::published, this, &HexCanvas::followShip);
    connect(&document.selection(), &Selection::changed, this, redraw);
    connect(&toolbox, &Toolbox::previewChanged, this, redraw);
    connect(&document, &Document::replaced, this, &HexCanvas::frameShip);
    connect(&toolbox, &Toolbox::toolChanged, this, [this] {
        setCursor(m_toolbox.kind() == Toolbox::Kind::Select ? Qt::ArrowCursor : Qt::CrossCursor);
    });
}

void HexCanvas::resizeGL(int /*width*/, int /*height*/)
{
    m_camera.setViewport(size());
    if (m_keepsFramed)
        frameShip();
}

void HexCanvas::paintGL()
{
    QElapsedTimer timer;
    timer.start();
    const GameState &game = m_document.snapshot().game;
    Scene scene = m_painter.begin(queue(), m_camera, devicePixelRatio(), game);
    for (const auto &layer : m_layers)
        layer(scene);
    scene.showsSkin = isFlying() && !m_isCutAway && !scene.pipeColour &&
                      (m_keepsFramed || m_camera.zoom() < m_cutawayZoom);
    scene.covered = contentsMargins();
    m_painter.draw(scene, game, isFlying());

    const Preview &preview = m_toolbox.preview();
    if (preview.showsGrid || m_document.plan().hull.empty())
        HullPainter::drawGrid(scene,
                              underMouse() ? m_camera.toScene(m_pointer) : m_camera.centre());
    drawCaptions(scene, m_document, m_namesShown);
    marks::drawLinks(scene, m_document);
    marks::drawWarnings(scene, game.player());
    marks::drawSelection(scene, m_document);
    marks::drawPreview(scene, m_document.plan(), preview, m_pointer);
    if (m_pauseShown && m_document.snapshot().paused)
        scene.label(contentsRect().topLeft() + QPoint(10, 10), {0, 0}, tr("Paused"), theme::accent);
    m_cost = drawQueue(m_camera.projection(), theme::space);
    m_cost.ownSeconds = timer.nsecsElapsed() * 1e-9 - m_cost.driverSeconds;
}

void HexCanvas::frameShip()
{
    m_keepsFramed = true;
    followShip();
    m_camera = framedCamera();
}

void HexCanvas::setFlying(bool flying)
{
    m_flying = flying;
    followShip();
}

bool HexCanvas::isFlying() const
{
    return m_flying && !isHeld(m_document.snapshot().game.surroundings);
}

Camera HexCanvas::framedCamera() const
{
    Camera framed = m_camera;
    const GameState &game = m_document.snapshot().game;
    QRectF extent =
        isFlying() ? extentForFlying(game, m_camera.turn()) : extentForBuilding(m_document.plan());
    if (const Ship *other = shipAlongside(game); other && !isFlying()) {
        const Tile berth = berthOf(m_document.plan(), *other->plan);
        extent |= extentForBuilding(*other->plan).translated(toPoint(berth.centre()));
    }
    // What is laid over the edges takes the margins.
    framed.setViewport(contentsRect().size());
    framed.frame(extent, framedZoom);
    framed.setViewport(size());
    framed.pan(QRectF(contentsRect()).center() - QRectF(rect()).center());
    return framed;
}

void HexCanvas::followShip()
{
    const GameState &game = m_document.snapshot().game;
    const RigidBody &body = game.player().body;
    m_toolbox.setFlying(isFlying());
    const bool levels = isFlying() && game.here().hasGround();
    m_camera.setTurn(levels ? body.heading - game.here().up(body.position).heading() : 0,
                     body.mass.centre());
    const double passed = game.time - std::exchange(m_followedTime, game.time);
    // A launch, a return to the stand and a restart in flight each begin with the ship in view.
    const bool beginsAnew =
        std::exchange(m_wasFlying, isFlying()) != isFlying() || (passed < 0 && isFlying());
    m_keepsFramed |= beginsAnew;
    const bool jumps = beginsAnew || passed < 0 || settings::reducedMotion();
    if ((isFlying() || beginsAnew || passed < 0) && m_keepsFramed)
        m_camera.approach(framedCamera(), jumps ? 1 : -std::expm1(-passed / reframingTime));
    update();
}

void HexCanvas::zoomBy(double factor)
{
    m_camera.zoomAt(QRectF(rect()).center(), factor);
    cameraMoved();
}

void HexCanvas::reveal(const QString &part)
{
    if (const PartDesign *design = partOf(m_document.plan(), PartRef{part}))
        revealPoint(design->placement.at.centre());
}

void HexCanvas::revealPoint(Vec2 point)
{
    const QPointF at = m_camera.toScreen(point);
    if (!rect().adjusted(30, 30, -30, -30).contains(at.toPoint())) {
        m_camera.pan(QRectF(rect()).center() - at);
        cameraMoved();
    }
}

void HexCanvas::setNamesShown(bool shown)
{
    m_namesShown = shown;
    update();
}

void HexCanvas::setCutAway(bool cutAway)
{
    m_isCutAway = cutAway;
    update();
}

void HexCanvas::cameraMoved()
{
    constexpr double nearer = 1.5; // than the whole ship's view, which always shows the skin
    m_cutawayZoom = std::max(closeUpZoom, nearer * framedCamera().zoom());
    m_keepsFramed = false;
    update();
}

Pointer HexCanvas::pointerOf(const QSinglePointEvent *event) const
{
    return {m_camera.toScene(event->position()), pointerReach / m_camera.zoom(),
            event->modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)};
}

bool HexCanvas::event(QEvent *event)
{
    if (event->type() == QEvent::ContentsRectChange && m_keepsFramed)
        frameShip();
    if (event->type() == QEvent::NativeGesture) {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            m_camera.zoomAt(gesture->position(), 1 + gesture->value());
            cameraMoved();
            return true;
        }
    }
    return SpriteWidget::event(event);
}

void HexCanvas::mousePressEvent(QMouseEvent *event)
{
    m_pointer = event->position();
    m_dragged = 0;
    if (!isFlying() || m_toolbox.kind() != Toolbox::Kind::Select)
        m_keepsFramed = false;
    if (event->button() == Qt::LeftButton)
        m_toolbox.press(pointerOf(event));
}

void HexCanvas::mouseMoveEvent(QMouseEvent *event)
{
    const QPointF moved = event->position() - std::exchange(m_pointer, event->position());
    if (event->buttons().testAnyFlags(Qt::MiddleButton | Qt::RightButton)) {
        m_dragged += moved.manhattanLength();
        m_camera.pan(moved);
        cameraMoved();
    }
    m_toolbox.move(pointerOf(event));
}

void HexCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_toolbox.release(pointerOf(event));
    else if (event->button() == Qt::RightButton && m_dragged < QApplication::startDragDistance())
        rightClick(event);
}

void HexCanvas::rightClick(const QMouseEvent *event)
{
    if (m_toolbox.kind() != Toolbox::Kind::Select || event->buttons() != Qt::NoButton) {
        m_toolbox.backOut();
        return;
    }
    const std::optional<Subject> subject = pick(m_document.plan(), pointerOf(event));
    if (subject && !m_document.selection().contains(*subject))
        m_document.selection().set({*subject});
    emit menuRequested(event->globalPosition().toPoint());
}

void HexCanvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        m_toolbox.doubleClick(pointerOf(event));
    else
        mousePressEvent(event);
}

void HexCanvas::wheelEvent(QWheelEvent *event)
{
    const bool fingers =
        event->deviceType() == QInputDevice::DeviceType::TouchPad && !event->pixelDelta().isNull();
    if (fingers && !event->modifiers().testFlag(Qt::ControlModifier))
        m_camera.pan(event->pixelDelta());
    else
        m_camera.zoomAt(event->position(), std::pow(1.2, event->angleDelta().y() / 120.0));
    cameraMoved();
    m_toolbox.move(pointerOf(event));
}

void HexCanvas::leaveEvent(QEvent * /*event*/)
{
    m_toolbox.leave();
}

} // namespace hardstart
