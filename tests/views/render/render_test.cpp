#include "tests/support/registry.h"
#include "views/render/atlas.h"
#include "views/render/camera.h"
#include "views/render/particles.h"
#include "views/render/render_queue.h"

#include <QSvgRenderer>

using namespace hardstart;

class RenderTest : public QObject
{
    Q_OBJECT

    static QImage filled(int width, int height, const QColor &colour)
    {
        QImage image(width, height, QImage::Format_ARGB32);
        image.fill(colour);
        return image;
    }

    /// A sprite that can be told from others by the x of its centre.
    static Sprite spotAt(double x) { return Sprite::glow({x, 0}, 0, {}); }

    static QList<float> spotsIn(const DrawList &list)
    {
        QList<float> spots;
        for (const std::span<const SpriteVertex> layer : list.layers) {
            for (size_t vertex = 0; vertex < layer.size(); vertex += 4)
                spots << layer[vertex].position[0];
        }
        return spots;
    }

private slots:
    void atlasTrimsBlankEdgesAndKeepsTheOffset()
    {
        QSvgRenderer drawing(QByteArray(R"(<svg viewBox="-100 -100 200 200">
            <rect x="20" y="-60" width="30" height="10" fill="red"/></svg>)"));
        Atlas atlas(512);
        const AtlasRegion region = atlas.insert("bar", drawing, 2);
        // One clear pixel, half a unit here, stays on each side.
        QCOMPARE(region.pixels.size(), QSize(62, 22));
        QCOMPARE(region.bounds, QRectF(19.5, -60.5, 31, 11));
        QCOMPARE(region.page->image.pixelColor(region.pixels.center()), QColor(Qt::red));
        QCOMPARE(region.page->image.pixelColor(region.pixels.topLeft()).alpha(), 0);
    }

    void atlasKeepsPicturesApartAndOpensNewPages()
    {
        Atlas atlas(128);
        QList<AtlasRegion> regions;
        for (int index = 0; index < 30; ++index) {
            const QColor colour(index * 8, 0, 0);
            const AtlasRegion region = atlas.insert(
                QString::number(index), filled(10 + index, 40 - index, colour), {0, 0, 1, 1});
            QVERIFY(region.page->image.rect().contains(region.pixels));
            QCOMPARE(region.page->image.pixelColor(region.pixels.center()), colour);
            for (const AtlasRegion &other : std::as_const(regions))
                QVERIFY(other.page != region.page || !other.pixels.intersects(region.pixels));
            regions.append(region);
        }
        QVERIFY(atlas.pagesInUse() > 1);
        QVERIFY(atlas.find("7"));
        atlas.clear();
        QVERIFY(!atlas.find("7"));
        QCOMPARE(atlas.pagesInUse(), 0);
    }

    void atlasShrinksWhatIsLargerThanAPage()
    {
        Atlas atlas(64);
        const AtlasRegion region = atlas.insert("big", filled(400, 400, Qt::blue), {0, 0, 48, 48});
        QVERIFY(region.page->image.rect().contains(region.pixels));
        QCOMPARE(region.bounds, QRectF(-1, -1, 50, 50));
    }

    void blankPicturesAreNotQueued()
    {
        Atlas atlas(64);
        RenderQueue queue;
        queue.add(0, Sprite::picture(atlas.insert("", filled(9, 9, Qt::transparent), {}), {}));
        QCOMPARE(queue.size(), 0);
    }

    void queueSortsByHeightAndKeepsTheOrderWithin()
    {
        RenderQueue queue;
        queue.add(5, spotAt(3));
        queue.add(-1, spotAt(1));
        queue.add(5, spotAt(4));
        queue.add(2, spotAt(2));
        const DrawList &list = queue.take();
        QCOMPARE(spotsIn(list), (QList<float>{1, 2, 3, 4}));
        QCOMPARE(list.batches.size(), 1U);
        QCOMPARE(queue.size(), 0);

        queue.add(2, spotAt(7));
        QCOMPARE(spotsIn(queue.take()), QList<float>{7});
        QVERIFY(queue.take().layers.empty());
    }

    void anIncludedQueueIsSortedInAndKeepsItsSprites()
    {
        const auto kept = std::make_shared<RenderQueue>();
        kept->add(1, spotAt(2));
        RenderQueue queue;
        for (int frame = 0; frame < 2; ++frame) {
            queue.add(1, spotAt(3));
            queue.include(kept);
            queue.add(0, spotAt(1));
            QCOMPARE(queue.size(), 3);
            QCOMPARE(spotsIn(queue.take()), (QList<float>{1, 2, 3}));
        }
        QVERIFY(queue.take().layers.empty());
    }

    void queueBatchesByStateWithinAHeight()
    {
        RenderQueue queue;
        for (int index = 0; index < 100; ++index) {
            queue.add(0, spotAt(index));
            queue.add(0, Sprite::stroke({}, {1, 1}, 1, 0, {}));
        }
        queue.add(1, Sprite::stroke({}, {1, 1}, 1, 0, {}));
        const DrawList &list = queue.take();
        QCOMPARE(list.batches.size(), 3U);
        QCOMPARE(list.batches[0].spriteCount, 100);
        QCOMPARE(list.batches[1].state.shader, Shader::Glow);
        QCOMPARE(list.batches[2].firstSprite, 200);
    }

    void particlesMoveAndDie()
    {
        Particles particles;
        particles.add({.velocity = {2, 0}, .lifetime = 1});
        particles.add({.lifetime = 0.25});
        particles.advance(0.5);
        RenderQueue queue;
        particles.draw(queue);
        QCOMPARE(queue.size(), 1);
        QCOMPARE(spotsIn(queue.take()), QList<float>{1});
    }

    void cameraZoomsAboutTheCursorAndFrames()
    {
        Camera camera;
        camera.setViewport({800, 600});
        const QPointF cursor(130, 470);
        const Vec2 held = camera.toScene(cursor);
        for (const double factor : {1.7, 1000.0, 1e-6}) {
            camera.zoomAt(cursor, factor);
            VERIFY_WITHIN((camera.toScene(cursor) - held).length(), 0, 1e-9);
        }
        camera.frame({10, 20, 4, 6});
        QCOMPARE(camera.toScreen({12, 26}), QPointF(400, 0));
    }

    void aTurnedCameraProjectsAsItPoints()
    {
        Camera camera;
        camera.setViewport({800, 600});
        camera.frame({0, 0, 8, 6});
        camera.setTurn(std::numbers::pi / 2, {5, 3});
        // The pivot stays 100 px right of the middle, and what was above it is now to its left.
        VERIFY_WITHIN(QLineF(camera.toScreen({5, 5}), {300, 300}).length(), 0, 1e-9);
        VERIFY_WITHIN((camera.toScene({300, 300}) - Vec2{5, 5}).length(), 0, 1e-9);
        VERIFY_WITHIN(QLineF(camera.projection().map(QPointF(6, 5)), {-0.25, 1.0 / 3}).length(), 0,
                      1e-6);
        for (const QPointF pixel : {QPointF(790, 10), QPointF(-10, 300), QPointF(400, 610)})
            QCOMPARE(camera.sees(camera.toScene(pixel), 0), QRectF(0, 0, 800, 600).contains(pixel));
        const Camera inner = camera.within({5, 3}, std::numbers::pi / 2);
        VERIFY_WITHIN(QLineF(inner.toScreen({2, 0}), {300, 300}).length(), 0, 1e-9);
    }
};

HARDSTART_TEST(RenderTest)
#include "render_test.moc"
