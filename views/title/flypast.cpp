#include "views/title/flypast.h"

#include "core/storage/ship_file.h"
#include "views/canvas/framing.h"
#include "views/settings/settings.h"
#include "views/theme/theme.h"

namespace hardstart {
namespace {

constexpr int ticksToAFrame = 2;
constexpr double startingTime = 4; // s
constexpr double lean = -1.0;      // rad

GameState launched(const std::shared_ptr<const Catalogue> &catalogue)
{
    const GameState saved =
        loadShip(builtInShip("gas-generator"), catalogue, Surroundings::TestStand);
    // On the stand its liquids are settled for the start.
    Game game(GameState::withShip(catalogue, saved.player().design(), Surroundings::TestStand));
    while (game.state().time < startingTime)
        game.step();
    game.apply(SetSurroundings{Surroundings::Guided});
    return game.state();
}

} // namespace

Flypast::Flypast(const std::shared_ptr<const Catalogue> &catalogue, QWidget *parent)
    : SpriteWidget(parent), m_game(launched(catalogue)), m_lit(m_game.state())
{
    connect(&m_timer, &QTimer::timeout, this, &Flypast::advance);
    m_timer.setSingleShot(true);
    m_timer.setInterval(qRound(1000 * ticksToAFrame * tickLength));
}

void Flypast::advance()
{
    for (int tick = 0; tick < ticksToAFrame; ++tick)
        m_game.step();
    if (ship().thrust() < 0.7 * m_lit.player().thrust())
        m_game = Game(m_lit);
    update();
}

void Flypast::paintGL()
{
    const QRectF extent = extentForBuilding(*ship().plan);
    const double span = 1.12 * std::max(extent.width(), extent.height());
    m_camera = Camera();
    m_camera.setViewport(size());
    m_camera.frame({extent.center() - QPointF(span, span) / 2, QSizeF(span, span)});
    m_camera.setTurn(lean, toVec2(extent.center()));
    m_camera.pan({0.2 * width(), -0.06 * height()});
    const Scene scene = m_painter.begin(queue(), m_camera, devicePixelRatio(), m_game.state());
    m_painter.draw(scene, m_game.state(), true);
    drawQueue(m_camera.projection(), theme::space);
    // From here, so that it rests while unseen and cannot swamp a slow display.
    if (!settings::reducedMotion())
        m_timer.start();
}

} // namespace hardstart
