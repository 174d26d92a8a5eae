#include "views/spacemap/spacemap.h"

#include "views/spacemap/burn_handle.h"
#include "views/spacemap/map_framing.h"
#include "views/spacemap/map_ground.h"
#include "views/spacemap/map_painter.h"
#include "views/theme/theme.h"

#include <QApplication>
#include <QMouseEvent>

namespace hardstart {
namespace {

constexpr double pointerReach = 10; // px
constexpr double leastZoom = 1e-7;  // px/m
constexpr double mostZoom = 60;     // px/m

double spanOf(const Camera &camera)
{
    return std::min(camera.viewport().width(), camera.viewport().height()) / camera.zoom();
}

/// The time of the point of a track that is nearest a pixel, if any is within `reach` of it.
std::optional<double> timeNear(const std::vector<Stretch> &stretches, QPointF pixel, double reach)
{
    std::optional<double> time;
    for (const Stretch &stretch : stretches) {
        const Vec2 along = toVec2(stretch.line.p2() - stretch.line.p1());
        const Vec2 offset = toVec2(pixel - stretch.line.p1());
        if (along.length() < 1e-3)
            continue;
        const double share = std::clamp(dot(offset, along) / dot(along, along), 0.0, 1.0);
        // Where a track comes round again, its first pass is meant.
        const double distance = (offset - along * share).length();
        if (distance < reach - 0.05) {
            reach = distance;
            time = std::lerp(stretch.start, stretch.end, share);
        }
    }
    return time;
}

} // namespace

Spacemap::Spacemap(Document &document, FlightPlan &plan, QWidget *parent)
    : QWidget(parent), m_document(document), m_plan(plan), m_camera(leastZoom, mostZoom),
      m_goal(m_camera)
{
    setAccessibleName(tr("Spacemap"));
    setMouseTracking(true);
    setAttribute(Qt::WA_OpaquePaintEvent);
    setContextMenuPolicy(Qt::PreventContextMenu);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    m_glide.setInterval(16);
    connect(&m_glide, &QTimer::timeout, this, &Spacemap::glide);
    connect(&document, &Document::replaced, this, [this] {
        m_trail.clear();
        m_pressed.reset();
        m_grip = {};
        follow();
        setFraming(Framing::Journey);
        m_camera = m_goal;
    });
    connect(&document.session(), &Session::published, this, &Spacemap::follow);
    connect(&document.session(), &Session::refreshed, this, &Spacemap::aim);
    connect(&plan, &FlightPlan::changed, this, &Spacemap::aim);
    follow();
}

Forecast Spacemap::forecast() const
{
    Forecast forecast(game(), m_plan.burns());
    forecast.suitTo(spanOf(m_camera));
    return forecast;
}

void Spacemap::setFraming(Framing framing)
{
    m_framing = framing;
    aim();
    emit framingChanged();
}

void Spacemap::follow()
{
    m_trail.follow(game());
    // From far enough out to see a planet curve, it is the planet that holds still.
    const Planet &planet = game().here();
    const Vec2 position = game().player().body.position;
    const Vec2 moved = position - std::exchange(m_followed, position);
    const bool isClose = !planet.isRound() || spanOf(m_camera) < 0.3 * planet.radius;
    if (isClose && QRectF(rect()).contains(m_camera.toScreen(position - moved))) {
        m_camera.setCentre(m_camera.centre() + moved);
        m_goal.setCentre(m_goal.centre() + moved);
    }
}

void Spacemap::aim()
{
    if (!isVisible())
        return;
    update();
    if (m_pressed) // what is being dragged must hold still
        return;
    if (m_framing != Framing::Free) {
        m_goal.setTurn(mapTurn(game()), m_goal.centre());
        framePlaces(m_goal, m_framing == Framing::Journey
                                ? placesOfJourney({game(), m_plan.burns()}, m_trail.points())
                            : m_framing == Framing::Ship ? placesOfShip(game().player())
                                                         : placesOfEverything(game()));
    }
    if (isSettled())
        glide();
}

void Spacemap::glide()
{
    const double shift = (m_goal.centre() - m_camera.centre()).length() * m_goal.zoom(); // px
    if (shift < 3 && std::abs(std::log(m_goal.zoom() / m_camera.zoom())) < 0.02 &&
        std::abs(wrapAngle(m_goal.turn() - m_camera.turn())) < 0.02) {
        m_camera = m_goal;
        m_glide.stop();
    } else {
        m_camera.approach(m_goal, 0.25);
        m_glide.start();
    }
    update();
}

void Spacemap::resizeEvent(QResizeEvent * /*event*/)
{
    m_camera.setViewport(size());
    m_goal.setViewport(size());
    aim();
    m_camera = m_goal;
}

void Spacemap::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.fillRect(rect(), theme::space);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(theme::font(0.85));
    const Forecast shown = forecast();
    MapMarks marks(painter, m_camera, shown);
    MapGround(painter, m_camera, shown, marks).draw();
    MapPainter map(painter, m_camera, shown, marks);
    map.drawTrail(m_trail.points());
    map.drawTracks(m_plan.isDraft());
    map.drawShips();
    map.drawBurns(m_plan.chosen());
    if (m_grip.kind == Grip::Kind::Track && m_grip.time > game().time)
        map.drawPointer(m_grip.time);
    marks.drawLabels();
}

Spacemap::Grip Spacemap::gripAt(QPointF pixel) const
{
    const Forecast shown = forecast();
    Grip grip;
    double nearest = pointerReach;
    const auto offer = [&](QPointF at, double radius, const Grip &offered) {
        if (const double distance = QLineF(at, pixel).length() - radius; distance < nearest) {
            nearest = distance;
            grip = offered;
        }
    };
    for (size_t index = 0; index < shown.burns.size(); ++index) {
        const BurnHandle handle(shown, index, m_camera);
        offer(handle.knob, 0, {Grip::Kind::Knob, index});
        offer(handle.node, 0, {Grip::Kind::Node, index});
    }
    if (grip.kind != Grip::Kind::Nothing)
        return grip;
    for (const Ship *contact : contactsOf(game()))
        offer(m_camera.toScreen(contact->body.position), contact->reach() * m_camera.zoom(),
              {.kind = Grip::Kind::Target, .target = {contact->id}});
    for (const Planet::Site &site : game().here().sites)
        offer(m_camera.toScreen(placeOf(game().here(), site)), 0,
              {.kind = Grip::Kind::Target, .target = {-1, site.name}});
    if (grip.kind != Grip::Kind::Nothing)
        return grip;
    if (const std::optional<double> time =
            timeNear(shown.stretches(m_camera), pixel, pointerReach / 1.5))
        return {.kind = Grip::Kind::Track, .time = *time};
    return {};
}

void Spacemap::mousePressEvent(QMouseEvent *event)
{
    m_goal = m_camera;
    m_pressed = m_pointer = event->position();
    m_dragged = false;
    m_grip = gripAt(m_pointer);
    const bool onBurn = m_grip.kind == Grip::Kind::Knob || m_grip.kind == Grip::Kind::Node;
    if (onBurn)
        m_plan.choose(m_grip.burn);
    if (event->button() != Qt::LeftButton) {
        if (onBurn && event->button() == Qt::RightButton)
            m_plan.remove();
        m_grip = {};
    } else if (m_grip.kind == Grip::Kind::Track) {
        m_plan.add(m_grip.time);
        m_grip.kind = Grip::Kind::Knob;
    }
}

void Spacemap::mouseMoveEvent(QMouseEvent *event)
{
    if (m_pressed) {
        m_dragged |= (event->position() - *m_pressed).manhattanLength() >=
                     QApplication::startDragDistance() / 2.0;
        if (m_dragged)
            drag(event->position(),
                 event->position() - std::exchange(m_pointer, event->position()));
        return;
    }
    m_grip = gripAt(event->position());
    setCursor(m_grip.kind == Grip::Kind::Nothing ? Qt::ArrowCursor : Qt::PointingHandCursor);
    update();
}

void Spacemap::drag(QPointF pixel, QPointF moved)
{
    if (m_grip.kind != Grip::Kind::Knob && m_grip.kind != Grip::Kind::Node) {
        m_camera.pan(moved);
        m_goal = m_camera;
        setFraming(Framing::Free);
        return;
    }
    Forecast shown = forecast();
    if (shown.burns.empty())
        return;
    if (m_grip.kind == Grip::Kind::Knob) {
        m_plan.setDeltaV(BurnHandle(shown, m_plan.chosen(), m_camera).deltaVAt(pixel));
        return;
    }
    // The node slides along the track that the ship would follow without this burn.
    shown.burns.resize(m_plan.chosen());
    Forecast before(game(), shown.burns);
    before.isRelative = shown.isRelative;
    std::vector<Stretch> stretches = before.stretches(m_camera);
    std::erase_if(stretches, [&](const Stretch &stretch) {
        return !before.burns.empty() && stretch.start < before.burns.back().time;
    });
    if (const std::optional<double> time = timeNear(stretches, pixel, never))
        m_plan.setTime(*time);
}

void Spacemap::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    if (m_pressed && !m_dragged && m_grip.kind == Grip::Kind::Target)
        m_plan.setTarget(m_grip.target.ship, m_grip.target.site);
    m_pressed.reset();
    m_grip = {};
    aim();
}

void Spacemap::zoomAt(QPointF pixel, double factor)
{
    // From an orbit to a docking port is too far to aim by hand, so a ship nearby takes the zoom.
    std::vector<const Ship *> ships = contactsOf(game());
    ships.insert(ships.begin(), &game().player());
    const auto pointedAt = std::ranges::find_if(ships, [&](const Ship *ship) {
        return QLineF(m_goal.toScreen(ship->body.position), pixel).length() < 3 * pointerReach;
    });
    m_goal.zoomAt(pointedAt == ships.end() ? pixel : m_goal.toScreen((*pointedAt)->body.position),
                  factor);
    m_grip = {};
    setFraming(Framing::Free);
}

void Spacemap::wheelEvent(QWheelEvent *event)
{
    if (!m_pressed)
        zoomAt(event->position(), std::pow(1.5, event->angleDelta().y() / 120.0));
}

void Spacemap::leaveEvent(QEvent * /*event*/)
{
    if (!m_pressed)
        m_grip = {};
    update();
}

bool Spacemap::event(QEvent *event)
{
    if (event->type() == QEvent::NativeGesture) {
        const auto *gesture = static_cast<QNativeGestureEvent *>(event);
        if (gesture->gestureType() == Qt::ZoomNativeGesture) {
            zoomAt(gesture->position(), std::exp(3 * gesture->value()));
            return true;
        }
    }
    if (event->type() == QEvent::Show) {
        aim();
        m_camera = m_goal;
    }
    return QWidget::event(event);
}

} // namespace hardstart
