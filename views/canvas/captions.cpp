#include "views/canvas/captions.h"

#include "views/canvas/heights.h"
#include "views/theme/theme.h"

namespace hardstart {
namespace {

constexpr int longestCaption = 300; // characters
constexpr QColor noteColour{0xf2, 0xe6, 0xc4};

class Captions
{
public:
    explicit Captions(const Scene &scene) : m_scene(scene) {}

    /// Takes the first of the anchors, which are as for Scene::label(), that leaves it in the
    /// clear.
    void add(QPointF pixel, std::initializer_list<QPointF> anchors, QString text,
             const QColor &colour)
    {
        // This spares drawing most of the captions that have no room.
        if (!isClear({pixel, QSizeF(1, 1)}))
            return;
        text = text.simplified();
        if (text.size() > longestCaption)
            text = text.left(longestCaption) + u'…';
        const QSizeF size = m_scene.pictures.label(text, colour).bounds.size();
        for (const QPointF anchor : anchors) {
            const QRectF area(
                pixel - QPointF(anchor.x() * size.width(), anchor.y() * size.height()), size);
            if (isClear(area.adjusted(-1, -1, 1, 1))) {
                m_scene.label(pixel, anchor, text, colour);
                m_covered << area;
                return;
            }
        }
    }

    const QList<QRectF> &covered() const { return m_covered; }

private:
    bool isClear(const QRectF &area) const
    {
        return QRectF({}, m_scene.camera.viewport()).contains(area) &&
               std::ranges::none_of(m_covered,
                                    [&](const QRectF &other) { return other.intersects(area); });
    }

    const Scene &m_scene;
    QList<QRectF> m_covered;
};

void addName(Captions &captions, const Scene &scene, const GameState &game, const PartDesign &part,
             const QColor &colour)
{
    const double reach = part.halfLength();
    QString text = game.nameOf(part.id);
    for (const QString &tag : part.tags)
        text += " #" + tag;
    captions.add(scene.camera.toScreen(part.placement.at.centre() - Vec2{0, reach}),
                 {{0.5, 0.6}, {0.9, 0.6}, {0.1, 0.6}}, text, colour);
}

} // namespace

QList<QRectF> drawCaptions(const Scene &scene, const Document &document, bool withNames)
{
    Captions captions(scene);
    for (const auto &[tile, text] : document.design().notes) {
        // High on its tile, so that a part there still shows.
        const Vec2 pin = tile.centre() + Vec2{0, 0.3 * hexHeight};
        scene.disc(height::marks, pin, 5 * scene.pixel(), Ink::paint(outlineColour));
        scene.disc(height::marks, pin, 3.5 * scene.pixel(), Ink::paint(noteColour));
        const double outward = tile.q < 0 ? 1 : 0;
        captions.add(scene.camera.toScreen(pin) + QPointF(3 - 6 * outward, -3),
                     {{outward, 1}, {1 - outward, 1}, {0.5, 1}, {outward, -0.2}}, text, noteColour);
    }
    if (!withNames)
        return captions.covered();
    const GameState &game = document.snapshot().game;
    const QStringList selected = document.selection().parts();
    for (const QString &id : selected)
        addName(captions, scene, game, *partOf(document.plan(), PartRef{id}), theme::text);
    for (const PartDesign &part : document.design().parts) {
        if (!selected.contains(part.id))
            addName(captions, scene, game, part, theme::dimText);
    }
    return captions.covered();
}

} // namespace hardstart
