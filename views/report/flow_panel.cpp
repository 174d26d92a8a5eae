#include "views/report/flow_panel.h"

#include "views/report/curve_chart.h"
#include "views/report/pressure_chart.h"

#include <QHBoxLayout>

namespace hardstart {

FlowPanel::FlowPanel(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_path(new PressureChart), m_pump(new CurveChart)
{
    m_path->setAccessibleName(tr("Pressure along the path"));
    m_pump->setAccessibleName(tr("Pump curve"));
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 6, 6, 6);
    layout->addWidget(m_path, 7);
    layout->addWidget(m_pump, 3);
    connect(m_path, &PressureChart::partChosen, this,
            [&document](const QString &part) { document.selection().set({PartRef{part}}); });
    connect(&document.session(), &Session::refreshed, this, &FlowPanel::refresh);
    connect(&document.selection(), &Selection::changed, this, &FlowPanel::follow);
    m_pump->hide();
}

void FlowPanel::setInView(bool inView)
{
    m_inView = inView;
    refresh();
}

void FlowPanel::follow()
{
    const PartDesign *part = partOf(m_document.plan(), m_document.selection().focus());
    const QString id = part ? part->id : QString();
    // A part on the path keeps it, although more may reach that part another way.
    if (id.isEmpty() || !m_inView ||
        std::ranges::count(m_path->stages(), id, &PathStage::part) == 0)
        m_through = id;
    m_path->setMarked(id);
    refresh();
}

void FlowPanel::refresh()
{
    if (!m_inView)
        return;
    const Ship &ship = m_document.snapshot().player();
    std::vector<PathStage> stages = pressurePath(ship, m_through);
    m_path->setStages(stages.empty() ? pressurePath(ship, {}) : std::move(stages));

    QStringList candidates = m_document.selection().parts();
    for (const PathStage &stage : m_path->stages())
        candidates << stage.part;
    showPump(ship, candidates);
}

/// Of the first that is a pump.
void FlowPanel::showPump(const Ship &ship, const QStringList &candidates)
{
    for (const QString &id : candidates) {
        const int part = ship.plan->map.partIndex(id);
        const std::optional<PumpCurve> curve = part < 0 ? std::nullopt : pumpCurve(ship, part);
        if (!curve)
            continue;
        const Vec2 at = curve->workingPoint;
        const QString label =
            tr("%1 at %2")
                .arg(formatValue(at.y, Quantity::Pressure), formatValue(at.x, Quantity::MassFlow));
        m_pump->setCurve({{tr("flow"), Quantity::MassFlow},
                          {tr("Rise of %1").arg(id), Quantity::Pressure},
                          curve->points,
                          {{at, false, label}}});
        m_pump->show();
        return;
    }
    m_pump->hide();
}

} // namespace hardstart
