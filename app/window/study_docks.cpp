#include "app/window/study_docks.h"

#include "app/window/panes.h"
#include "views/canvas/hex_canvas.h"
#include "views/report/flow_panel.h"
#include "views/report/report_marks.h"
#include "views/report/report_panel.h"
#include "views/report/sweep_panel.h"
#include "views/widgets/controls.h"

namespace hardstart {

QList<QDockWidget *> createStudyDocks(Document &document, Panes &panes)
{
    HexCanvas *canvas = panes.canvas;
    auto *report = new ReportPanel(document);
    auto *flow = new FlowPanel(document);
    auto *reportDock = new Dock("report", ReportPanel::tr("Design Report"), report);
    auto *flowDock = new Dock("flow", FlowPanel::tr("Pressure Path"), flow);

    panes.report = report;
    panes.reportDock = reportDock;
    // A dock behind a tab still counts as visible, but for this signal.
    const auto isReportInView = std::make_shared<bool>();
    QObject::connect(reportDock, &QDockWidget::visibilityChanged, report, [=](bool inView) {
        *isReportInView = inView;
        canvas->update();
    });
    QObject::connect(flowDock, &QDockWidget::visibilityChanged, flow, &FlowPanel::setInView);
    QObject::connect(report, &ReportPanel::reportChanged, canvas, qOverload<>(&QWidget::update));
    QObject::connect(report, &ReportPanel::partChosen, canvas, &HexCanvas::reveal);
    canvas->addLayer([=, &document](const Scene &scene) {
        if (const std::optional<DesignReport> &latest = report->report(); latest && *isReportInView)
            drawReport(scene, document.plan(), *latest);
    });
    return {reportDock, flowDock,
            new Dock("sweep", SweepPanel::tr("Sweep"), new SweepPanel(document))};
}

} // namespace hardstart
