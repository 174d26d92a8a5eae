#include "app/window/study_docks.h"

#include "app/window/panes.h"
#include "views/canvas/hex_canvas.h"
#include "views/engines/engine_panel.h"
#include "views/engines/firing_panel.h"
#include "views/report/flow_panel.h"
#include "views/report/report_marks.h"
#include "views/report/report_panel.h"
#include "views/report/stage_panel.h"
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

    panes.engines = new EnginePanel(document);
    auto *firings = new FiringPanel(document);
    auto *enginesDock = new Dock("engines", EnginePanel::tr("Engines"), panes.engines);
    auto *firingsDock = new Dock("firings", FiringPanel::tr("Firing Log"), firings);
    QObject::connect(enginesDock, &QDockWidget::visibilityChanged, panes.engines,
                     &EnginePanel::setInView);
    QObject::connect(firingsDock, &QDockWidget::visibilityChanged, firings,
                     &FiringPanel::setInView);
    QObject::connect(panes.engines, &EnginePanel::partChosen, canvas, &HexCanvas::reveal);

    auto *stages = new StagePanel(document);
    auto *stagesDock = new Dock("stages", StagePanel::tr("Stages"), stages);
    QObject::connect(stagesDock, &QDockWidget::visibilityChanged, stages, &StagePanel::setInView);
    QObject::connect(stages, &StagePanel::reportChanged, canvas, qOverload<>(&QWidget::update));
    canvas->addLayer([=, &document](const Scene &scene) {
        if (const std::optional<DesignReport> &latest = stages->report();
            latest && !canvas->isFlying())
            drawReport(scene, document.plan(), *latest);
    });
    return {reportDock,
            flowDock,
            new Dock("sweep", SweepPanel::tr("Sweep"), new SweepPanel(document)),
            enginesDock,
            firingsDock,
            stagesDock};
}

} // namespace hardstart
