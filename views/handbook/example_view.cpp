#include "views/handbook/example_view.h"

#include "views/canvas/framing.h"
#include "views/canvas/heights.h"
#include "views/theme/theme.h"

namespace hardstart {
namespace {

constexpr int frameInterval = 33;    // ms
constexpr double longestFrame = 0.1; // s. A slower machine sees it in slow motion.
constexpr double closestZoom = 110;  // px/m
constexpr double widestRig = 7;      // m. Of a larger one, only what is round the part is shown.

} // namespace

ExampleView::ExampleView(std::shared_ptr<const Catalogue> catalogue, QWidget *parent)
    : SpriteWidget(parent), m_catalogue(std::move(catalogue))
{
    setAccessibleName(tr("Live example"));
    connect(&m_timer, &QTimer::timeout, this, &ExampleView::advance);
}

void ExampleView::play(const Demonstration &demonstration)
{
    m_start = demonstration.begin(m_catalogue).state();
    m_demonstration = demonstration;
    m_game = std::make_unique<Game>(m_start);
    setAccessibleDescription(m_demonstration.caption);
    update();
}

void ExampleView::showEvent(QShowEvent *event)
{
    SpriteWidget::showEvent(event);
    m_clock.start();
    m_timer.start(frameInterval);
}

void ExampleView::hideEvent(QHideEvent *event)
{
    SpriteWidget::hideEvent(event);
    m_timer.stop();
}

void ExampleView::advance()
{
    if (!m_game)
        return;
    if (m_game->state().time >= m_demonstration.seconds)
        m_game = std::make_unique<Game>(m_start);
    m_owed += std::min(static_cast<double>(m_clock.restart()) / 1000, longestFrame);
    while (m_owed >= tickLength) {
        m_game->step();
        m_owed -= tickLength;
    }
    update();
    emit advanced();
}

Camera ExampleView::framed(const GameState &state) const
{
    const Ship &ship = state.player();
    Camera camera;
    camera.setViewport(size());
    if (isHeld(state.surroundings) || state.surroundings == Surroundings::Guided) {
        QRectF extent = extentForBuilding(*ship.plan);
        if (std::max(extent.width(), extent.height()) > widestRig && part() >= 0) {
            const Vec2 centre = ship.design().parts[part()].placement.at.centre();
            extent = {centre.x - 2.6, centre.y - 2.9, 5.2, 5.2};
        }
        camera.frame(extent, closestZoom);
        return camera;
    }
    const double level =
        state.here().hasGround() ? state.here().up(ship.body.position).heading() : 0;
    camera.setTurn(ship.body.heading - level, ship.body.mass.centre());
    camera.frame(extentForFlying(state, camera.turn()), closestZoom);
    return camera;
}

void ExampleView::paintGL()
{
    if (!m_game)
        return;
    const GameState &state = m_game->state();
    const Camera camera = framed(state);
    const Scene scene = m_painter.begin(queue(), camera, devicePixelRatio(), state);
    m_painter.draw(scene, state, !isHeld(state.surroundings));
    if (part() >= 0) {
        const std::vector<Tile> tiles = state.player().design().parts[part()].tiles();
        scene.outline(height::underlay, boundary({tiles.begin(), tiles.end()}), 2 * scene.pixel(),
                      Ink::paint(theme::accent));
    }
    drawQueue(camera.projection(), theme::space);
}

} // namespace hardstart
