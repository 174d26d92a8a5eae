#include "tests/bench/window.h"

#include "app/window/layouts.h"
#include "app/window/main_window.h"
#include "core/scripting/catalogue_loader.h"
#include "tests/bench/median.h"
#include "tests/bench/solver_run.h"
#include "tests/support/rig.h"
#include "views/canvas/hex_canvas.h"
#include "views/report/report_panel.h"

#include <QElapsedTimer>
#include <QTest>

#include <cstdio>
#include <ctime>

namespace hardstart::bench {
namespace {

using namespace testing;

constexpr double frameMilliseconds = 1e3 / 60;

/// 500 thrusters, each of a bottle, a regulator, a valve and a nozzle, all firing.
GameState crowdedShip()
{
    Rig rig;
    for (int index = 0; index < 500; ++index) {
        const int column = index % 50;
        const auto id = [index](const char *part) { return QString("%1-%2").arg(part).arg(index); };
        const auto at = [&](int place) {
            return placedAt(2 * column, 8 * (index / 50) - column + 2 * place);
        };
        rig.tank(id("bottle"), 0.5, gasAt("nitrogen", 2e7), {}, at(3))
            .part(id("regulator"), "regulator", {}, at(2))
            .part(id("valve"), "valve", {{"opening", 1}}, at(1))
            .part(id("jet"), "nozzle", {{"throat_m", 0.004}}, at(0))
            .pipe({id("bottle") + ".liquid", id("regulator") + ".inlet"})
            .pipe({id("regulator") + ".outlet", id("valve") + ".inlet"})
            .pipe({id("valve") + ".outlet", id("jet") + ".inlet"});
    }
    return rig.build();
}

void waitUntil(const std::function<bool()> &isSo)
{
    while (!isSo())
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
}

void measureFrames(Document &document, HexCanvas &canvas, const char *view, bool zooms = false)
{
    std::vector<double> own;
    FrameCost most;
    const QObject listener;
    QObject::connect(&canvas, &HexCanvas::frameSwapped, &listener, [&] {
        const FrameCost cost = canvas.lastFrameCost();
        own.push_back(cost.ownSeconds * 1e3);
        most = {std::max(most.sprites, cost.sprites), std::max(most.drawCalls, cost.drawCalls)};
    });
    // A tick at a time, so that the simulation does not take the core from under a frame.
    while (own.size() < 240) {
        if (zooms) // so that nothing can be kept from the frame before
            canvas.zoomBy(own.size() % 2 == 0 ? 0.99 : 1 / 0.99);
        document.session().step();
        waitUntil([&, count = own.size()] {
            return document.session().isCaughtUp() && own.size() > count;
        });
    }
    std::printf("2,000 parts, %s: %d sprites in %d draw calls; our own time is %.2f ms, %.0f%% of "
                "a frame\n",
                view, most.sprites, most.drawCalls, median(own),
                100 * median(own) / frameMilliseconds);
}

void measureRest(Document &document, const HexCanvas &canvas)
{
    constexpr int span = 5000; // ms
    document.session().setPaused(true);
    QTest::qWait(1000);
    int frames = 0;
    const QObject listener;
    QObject::connect(&canvas, &HexCanvas::frameSwapped, &listener, [&] { ++frames; });
    const std::clock_t before = std::clock();
    QEventLoop loop;
    QTimer::singleShot(span, &loop, &QEventLoop::quit);
    loop.exec();
    std::printf("paused for %d ms: %d frames, %.1f ms of processor time\n", span, frames,
                1e3 * static_cast<double>(std::clock() - before) / CLOCKS_PER_SEC);
}

/// From the call until a snapshot shows the edit. An ordinary frame is the time from one snapshot
/// to the next as they reach this thread, which a software renderer can stretch.
void measureEdits(Document &document, const char *setting)
{
    document.openGame(WaterNetwork(Shape::ShipLike, 10'000, 100, 1).game(document.catalogue()));
    document.session().setPaused(false);
    std::vector<double> frames;
    QElapsedTimer sinceLast;
    sinceLast.start();
    const QObject listener;
    QObject::connect(&document.session(), &Session::published, &listener, [&] {
        frames.push_back(sinceLast.nsecsElapsed() * 1e-6);
        sinceLast.start();
    });
    std::vector<double> times;
    std::vector<double> timesToRun;
    for (int round = 0; round < 15; ++round) {
        waitUntil([&, count = frames.size()] { return frames.size() > count + 20; });
        const int pipe = document.design().pipes[round * size_t{500}].id;
        QElapsedTimer timer;
        timer.start();
        document.history().apply({.removePipes = {pipe}}, {});
        waitUntil([&] { return document.session().isCaughtUp(); });
        times.push_back(timer.nsecsElapsed() * 1e-6);
        waitUntil([&, ticks = document.snapshot().game.ticks] {
            return document.snapshot().game.ticks > ticks;
        });
        timesToRun.push_back(timer.nsecsElapsed() * 1e-6);
    }
    std::printf("an edit of 10,000 corners, %s: %.0f ms, or %.1f ordinary frames of %.1f ms; the "
                "tick after it ends at %.0f ms\n",
                setting, median(times), median(times) / median(frames), median(frames),
                median(timesToRun));
}

} // namespace

void measureWindow()
{
    Document document(loadCatalogue());
    measureEdits(document, "with no window");
    document.openGame(crowdedShip());
    MainWindow window(document);
    window.resize(1366, 768);
    window.show();
    window.canvas()->frameShip();
    QElapsedTimer timer;
    timer.start();
    // It would take a core from under the frames.
    waitUntil(
        [report = window.findChild<ReportPanel *>()] { return report->report().has_value(); });
    std::printf("2,000 parts: the design report took %lld s\n", timer.elapsed() / 1000);
    measureFrames(document, *window.canvas(), "all in view");
    measureFrames(document, *window.canvas(), "all in view, zooming", true);
    window.canvas()->zoomBy(4);
    measureFrames(document, *window.canvas(), "four times closer");
    measureRest(document, *window.canvas());
    document.session().post(SetSurroundings{Surroundings::Guided});
    waitUntil([&] { return document.session().isCaughtUp(); });
    window.layouts()->choose(Layouts::Kind::Fly);
    measureFrames(document, *window.canvas(), "in flight, zooming", true);
    measureRest(document, *window.canvas());
    window.layouts()->choose(Layouts::Kind::Design);
    measureEdits(document, "in the window");
}

} // namespace hardstart::bench
