#include "app/window/screenshot.h"

#include "app/window/main_window.h"
#include "views/canvas/hex_canvas.h"
#include "views/report/report_panel.h"
#include "views/schematic/schematic_view.h"

#include <QCoreApplication>

namespace hardstart {

QImage photograph(MainWindow &window, Document &document, double seconds)
{
    constexpr int ticksToAFrame = 4;
    window.canvas()->setPauseShown(false);
    window.show();
    for (int left = qRound(seconds / tickLength); left > 0; left -= ticksToAFrame) {
        document.step(std::min(left, ticksToAFrame));
        while (!document.isCaughtUp())
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::processEvents();
    }
    const auto *schematic = window.findChild<SchematicView *>();
    while (!window.findChild<ReportPanel *>()->report() ||
           (schematic->isVisible() && !schematic->isCurrent()))
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    emit document.refreshed();
    QCoreApplication::processEvents();
    return window.grab().toImage();
}

} // namespace hardstart
