#include "tests/support/registry.h"
#include "tests/support/sample_files.h"
#include "views/canvas/pipe_painter.h"

using namespace hardstart;
using namespace hardstart::testing;

class PipePainterTest : public QObject
{
    Q_OBJECT

    /// Draws a frame of this area, and gives the phase of each stroke of flow marks.
    static QList<float> phases(PipePainter &painter, const GameState &game, const QRectF &area)
    {
        RenderQueue queue;
        Pictures pictures;
        Camera camera;
        camera.setViewport({800, 800});
        camera.frame(area);
        painter.draw({queue, pictures, camera, 0.05}, game.player(), game.catalogue->fluids);
        QList<float> found;
        for (const std::span<const SpriteVertex> layer : queue.take().layers) {
            for (size_t vertex = 0; vertex < layer.size(); vertex += 4) {
                if (layer[vertex].shape[2] > 0)
                    found << layer[vertex].shape[3];
            }
        }
        return found;
    }

private slots:
    void flowMarksComeBackIntoViewInStep()
    {
        const GameState game = afterTicks(parsed(puffText("[0, 4]", "[0, 30]")), 60);
        const QRectF whole(-14, -1, 28, 28);
        const QRectF bottleEnd(-2, 24, 4, 4);
        PipePainter watched;
        PipePainter glimpsed;
        for (PipePainter *painter : {&watched, &glimpsed})
            painter->setPlan(*game.player().plan);
        QVERIFY(phases(glimpsed, game, bottleEnd).size() < phases(watched, game, whole).size() / 2);

        // The bottle's half of the pipe has been partly in view.
        const QList<float> expected = phases(watched, game, whole);
        QCOMPARE(phases(glimpsed, game, whole).first(expected.size() / 3),
                 expected.first(expected.size() / 3));
    }
};

HARDSTART_TEST(PipePainterTest)
#include "pipe_painter_test.moc"
