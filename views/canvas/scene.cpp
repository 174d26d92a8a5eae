#include "views/canvas/scene.h"

#include "views/art/part_art.h"
#include "views/canvas/heights.h"
#include "views/theme/theme.h"

#include <QPainter>
#include <QSvgRenderer>

namespace hardstart {
namespace {

constexpr double largestSprite = 1400; // px
constexpr int widestLabel = 340;       // px

} // namespace

void Pictures::prepare(double zoom, double pixelRatio)
{
    // Whole octaves, so that zooming seldom has to draw them all again.
    const double needed =
        std::exp2(std::ceil(std::log2(zoom * pixelRatio * PartArt::metresPerUnit)));
    const double pixelsPerUnit = std::clamp(needed, 0.25, 4.0);
    if (m_pixelsPerUnit != pixelsPerUnit) {
        m_pixelsPerUnit = pixelsPerUnit;
        m_sprites.clear();
    }
    if (m_pixelRatio != pixelRatio || m_labels.pagesInUse() > 4)
        m_labels.clear();
    m_pixelRatio = pixelRatio;
}

AtlasRegion Pictures::sprite(const QString &name)
{
    if (const std::optional<AtlasRegion> found = m_sprites.find(name))
        return *found;
    QSvgRenderer &drawing = PartArt::drawing(name);
    return m_sprites.insert(name, drawing,
                            std::min(m_pixelsPerUnit, largestSprite / drawing.viewBoxF().width()));
}

AtlasRegion Pictures::label(const QString &text, const QColor &colour)
{
    const QString key = colour.name() + text;
    if (const std::optional<AtlasRegion> found = m_labels.find(key))
        return *found;

    const QFont font = theme::font(0.88, QFont::Medium);
    const QRect words =
        QFontMetrics(font).boundingRect(0, 0, widestLabel, 0, Qt::TextWordWrap, text);
    const QRect pill(0, 0, words.width() + 14, words.height() + 6);
    QImage image(pill.size() * m_pixelRatio, QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(m_pixelRatio);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::mix(theme::space, colour, 0.3));
    painter.setBrush(theme::mix(theme::space, QColor(0, 0, 0, 0), 0.1));
    painter.drawRoundedRect(QRectF(pill).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(pill.adjusted(7, 3, -5, 0), Qt::TextWordWrap, text);
    painter.end();
    return m_labels.insert(key, image, {{}, QSizeF(image.size()) / m_pixelRatio});
}

void Scene::line(int height, Vec2 from, Vec2 to, double width, Ink ink, Dashes dashes) const
{
    queue.add(height, Sprite::stroke(from, to, width, pixel(), ink, dashes));
}

void Scene::disc(int height, Vec2 centre, double radius, Ink ink) const
{
    line(height, centre, centre, 2 * radius, ink);
}

void Scene::outline(int height, const std::vector<Edge> &edges, double width, Ink ink) const
{
    for (const Edge &edge : edges) {
        if (const Vec2 from = edge.first().position(); sees(from, 2 * hexSide))
            line(height, from, edge.second().position(), width, ink);
    }
}

void Scene::label(QPointF at, QPointF anchor, const QString &text, const QColor &colour) const
{
    const AtlasRegion region = pictures.label(text, colour);
    const QSizeF size = region.bounds.size();
    const QSizeF room = (camera.viewport() - size).expandedTo({0, 0});
    const auto snapped = [this](double place, double limit) {
        const double ratio = pictures.pixelRatio();
        return std::round(std::clamp(place, 0.0, limit) * ratio) / ratio;
    };
    const Vec2 origin =
        camera.toScene({snapped(at.x() - anchor.x() * size.width(), room.width()),
                        snapped(at.y() - anchor.y() * size.height(), room.height())});
    const Vec2 right = Vec2{pixel(), 0}.rotated(-camera.turn());
    queue.add(height::labels,
              Sprite::picture(region, {right.x, right.y, right.y, -right.x, origin.x, origin.y}));
    labelled << QRectF(camera.toScreen(origin), size);
}

bool Scene::isUnlabelled(const QRectF &area) const
{
    return std::ranges::none_of(labelled,
                                [&](const QRectF &each) { return each.intersects(area); });
}

InnerScene::InnerScene(const Scene &outer, Vec2 origin, double angle)
    : m_camera(outer.camera.within(origin, angle)), m_scene{.queue = outer.queue,
                                                            .pictures = outer.pictures,
                                                            .camera = m_camera,
                                                            .elapsed = outer.elapsed,
                                                            .time = outer.time,
                                                            .up = outer.up.rotated(-angle),
                                                            .air = outer.air,
                                                            .showsSkin = outer.showsSkin}
{
    outer.queue.setPlacing(QTransform::fromTranslate(origin.x, origin.y).rotateRadians(angle));
}

std::vector<Edge> boundary(const std::set<Tile> &tiles)
{
    std::vector<Edge> edges;
    for (const Tile tile : tiles) {
        for (int side = 0; side < 6; ++side) {
            if (!tiles.contains(tile.neighbour(side)))
                edges.push_back(Edge::side(tile, side));
        }
    }
    return edges;
}

QTransform artToScene(const Placement &placement)
{
    const Vec2 right = placement.mapDirection({PartArt::metresPerUnit, 0});
    const Vec2 down = placement.mapDirection({0, -PartArt::metresPerUnit});
    const Vec2 origin = placement.at.centre();
    return {right.x, right.y, down.x, down.y, origin.x, origin.y};
}

} // namespace hardstart
