#include "core/ship/pipe_layout.h"
#include "tests/core/ship/sketch.h"
#include "tests/support/registry.h"

#include <QRandomGenerator>

using namespace hardstart;
using testing::Sketch;

namespace {

constexpr Tile here{0, 0};

double sideVolume(double bore)
{
    return std::numbers::pi / 4 * bore * bore * hexSide;
}

} // namespace

class PipeLayoutTest : public QObject
{
    Q_OBJECT

private slots:
    void pipesInSeriesAreOneRun()
    {
        Sketch sketch;
        sketch.lay(here, {0, 1, 2});
        sketch.lay(here, {3, 2}).bore = 0.04;
        const PipeLayout layout(sketch.design);
        QCOMPARE(layout.junctions.size(), 2U);
        QCOMPARE(layout.runs.size(), 1U);
        QCOMPARE(layout.runs[0].sections.size(), 2U);
        QCOMPARE(layout.runs[0].sections[0].length, 2 * hexSide);
        QVERIFY(!layout.segments[0][0].reversed && layout.segments[1][0].reversed);

        // The wide side holds four times as much as a narrow one, and drops 1/32 as much.
        VERIFY_CLOSE(layout.junctions[0].volume, 3 * sideVolume(0.02), 1e-12);
        QCOMPARE(layout.segments[0][1].fromShare, 1.0);
        VERIFY_CLOSE(layout.segments[1][0].fromShare, 0.25, 1e-12);
        VERIFY_CLOSE(layout.corners[Corner(here, 2)].along, 2 / (2 + 1.0 / 32), 1e-12);
    }

    void aForkOrAPortEndsARun()
    {
        Sketch sketch;
        sketch.lay(here, {0, 1, 2});
        sketch.lay(here, {1, 4});
        QCOMPARE(PipeLayout(sketch.design).runs.size(), 3U);

        Sketch pastAPort;
        pastAPort.place(here);
        pastAPort.lay(here, {5, 0, 1});
        QCOMPARE(PipeLayout(pastAPort.design).runs.size(), 2U);
    }

    void chordsThatCrossDoNotJoin()
    {
        Sketch sketch;
        sketch.lay(here, {0, 3});
        sketch.lay(here, {1, 4});
        const PipeLayout layout(sketch.design);
        QCOMPARE(layout.runs.size(), 2U);
        QCOMPARE(layout.junctions.size(), 4U);
    }

    void portsThatTouchHoldASampleAndALoneOneHoldsNothing()
    {
        Sketch sketch;
        sketch.place(here);
        sketch.place({1, 0}, 1);
        const PipeLayout layout(sketch.design);
        QCOMPARE(layout.portJunctions[0][0], layout.portJunctions[1][1]);
        QCOMPARE(layout.junctions[layout.portJunctions[0][0]].volume, 2 * PipeLayout::portVolume);
        QCOMPARE(layout.junctions[layout.portJunctions[0][1]].volume, 0.0);
    }

    void aRingGetsOneJunction()
    {
        Sketch sketch;
        sketch.lay(here, {0, 1, 2, 3, 4, 5, 0});
        const PipeLayout layout(sketch.design);
        QCOMPARE(layout.junctions.size(), 1U);
        QCOMPARE(layout.runs.size(), 1U);
        VERIFY_CLOSE(layout.junctions[0].volume, 6 * sideVolume(0.02), 1e-12);
    }

    void twinPipesAreParallelRunsAndAStubIsNone()
    {
        Sketch sketch;
        sketch.place(here);
        sketch.lay(here, {0, 1, 2, 3});
        sketch.lay(here, {0, 5, 4, 3});
        sketch.lay(here, {0});
        const PipeLayout layout(sketch.design);
        QCOMPARE(layout.runs.size(), 2U);
        QCOMPARE(layout.runs[0].to, layout.runs[1].to);
        QVERIFY(layout.segments[2].empty());
    }

    void aKindMayOptOutOfMerging()
    {
        const PipeKind jointed{.merges = false};
        Sketch sketch;
        sketch.lay(here, {0, 1, 2, 3}).kind = &jointed;
        QCOMPARE(PipeLayout(sketch.design).runs.size(), 3U);
    }

    void aWeakPipeInTheMiddleOfARunStillCounts()
    {
        Sketch sketch;
        sketch.lay(here, {0, 1}).rating = 9e6;
        sketch.lay(here, {1, 2}).rating = 1e6;
        sketch.lay(here, {2, 3, 4, 5});
        const PipeLayout layout(sketch.design);
        QCOMPARE(layout.junctions[0].rating, 1e6);
        QCOMPARE(layout.junctions[1].rating, 0.0);
    }

    void junctionsHoldExactlyWhatTheirSegmentsDo()
    {
        QRandomGenerator random(5);
        for (int trial = 0; trial < 200; ++trial) {
            Sketch sketch;
            for (int pipe = 0; pipe < 30; ++pipe) {
                const int first = random.bounded(6);
                sketch
                    .lay({random.bounded(4), random.bounded(4)},
                         {first, first + random.bounded(1, 6)})
                    .bore = 0.01 * random.bounded(1, 4);
            }
            const PipeLayout layout(sketch.design);
            std::vector<double> held(layout.junctions.size());
            for (const std::vector<PipeLayout::Segment> &segments : layout.segments) {
                const PipeLayout::Segment &segment = segments.front();
                held[layout.runs[segment.run].from] += segment.volume * segment.fromShare;
                held[layout.runs[segment.run].to] += segment.volume * (1 - segment.fromShare);
            }
            for (size_t i = 0; i < held.size(); ++i)
                VERIFY_CLOSE(held[i], layout.junctions[i].volume, 1e-12);
            for (const PipeLayout::CornerPlace &place : layout.corners)
                QVERIFY((place.junction < 0) != (place.run < 0));
        }
    }
};

HARDSTART_TEST(PipeLayoutTest)
#include "pipe_layout_test.moc"
