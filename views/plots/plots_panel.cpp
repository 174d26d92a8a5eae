#include "views/plots/plots_panel.h"

#include "views/plots/plot_widget.h"
#include "views/theme/theme.h"
#include "views/widgets/controls.h"

#include <QBoxLayout>
#include <QToolButton>

namespace hardstart {
namespace {

constexpr int mostTraces = 6;
constexpr size_t mostSubjects = 12;
constexpr int narrowestPlot = 390;  // px
constexpr double shortestSpan = 10; // s

QString keyOf(Quantity quantity)
{
    return QString::number(static_cast<int>(quantity));
}

Choices plottedQuantities()
{
    return {{keyOf(Quantity::Pressure), PlotsPanel::tr("Pressure")},
            {keyOf(Quantity::MassFlow), PlotsPanel::tr("Mass flow")},
            {keyOf(Quantity::Temperature), PlotsPanel::tr("Temperature")},
            {keyOf(Quantity::Force), PlotsPanel::tr("Thrust")},
            {keyOf(Quantity::Mass), PlotsPanel::tr("Mass")},
            {keyOf(Quantity::SpinRate), PlotsPanel::tr("Spin")},
            {keyOf(Quantity::Power), PlotsPanel::tr("Power")},
            {keyOf(Quantity::Speed), PlotsPanel::tr("Speed")},
            {keyOf(Quantity::Share), PlotsPanel::tr("Share")},
            {keyOf(Quantity::Number), PlotsPanel::tr("Ratio")}};
}

/// Where the flow ends and where it begins: the first engine, then whatever stores fluid.
Subjects overviewOf(const ShipDesign &design)
{
    Subjects subjects;
    const auto engine = std::ranges::find_if(design.parts, [](const PartDesign &part) {
        return part.type->readingIndex(u"thrust_n") >= 0;
    });
    if (engine != design.parts.end())
        subjects.emplace_back(PartRef{engine->id});
    for (const PartDesign &part : design.parts) {
        if (subjects.size() < mostTraces &&
            std::ranges::any_of(part.type->ports, &PortSpec::storing))
            subjects.emplace_back(PartRef{part.id});
    }
    return subjects;
}

} // namespace

PlotsPanel::PlotsPanel(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document),
      m_pin(iconButton("pin", tr("Pin the selection, so that it stays plotted"))),
      m_unpinAll(iconButton("erase", tr("Unpin everything")))
{
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 4, 3, 6);
    layout->setSpacing(6);
    for (int index = 0; index < 3; ++index) {
        auto *quantity = new ChoiceBox(plottedQuantities());
        quantity->setProperty("flat", true);
        quantity->setAccessibleName(tr("Quantity to plot"));
        quantity->setSizeAdjustPolicy(QComboBox::AdjustToContents);
        quantity->setCurrentIndex(index);
        connect(quantity, &QComboBox::currentIndexChanged, this, &PlotsPanel::redraw);
        m_panes.push_back({quantity, new PlotWidget(quantity)});
        layout->addWidget(m_panes.back().plot, 1);
    }
    auto *buttons = new QVBoxLayout;
    buttons->addWidget(m_pin);
    buttons->addWidget(m_unpinAll);
    buttons->addStretch();
    layout->addLayout(buttons);
    m_pin->setCheckable(true);

    connect(m_pin, &QToolButton::clicked, this, &PlotsPanel::togglePins);
    connect(m_unpinAll, &QToolButton::clicked, this, &PlotsPanel::clearPins);
    connect(&document, &Document::replaced, this, [this] {
        m_history.clear();
        m_pinned.clear();
    });
    const auto record = [this] {
        m_history.record(m_document.snapshot().world.time, m_document.snapshot().player());
    };
    connect(&document, &Document::published, this, record);
    record();
    connect(&document, &Document::selectionChanged, this, &PlotsPanel::chooseSubjects);
    connect(&document, &Document::designChanged, this, &PlotsPanel::chooseSubjects);
    connect(&document, &Document::refreshed, this, &PlotsPanel::redraw);
    chooseSubjects();
}

bool PlotsPanel::isSelectionPinned() const
{
    return !m_document.selection().empty() &&
           std::ranges::all_of(m_document.selection(), [this](const Subject &each) {
               return std::ranges::count(m_pinned, each) > 0;
           });
}

void PlotsPanel::togglePins()
{
    const bool wasPinned = isSelectionPinned();
    for (const Subject &subject : m_document.selection()) {
        std::erase(m_pinned, subject);
        if (!wasPinned)
            m_pinned.push_back(subject);
    }
    chooseSubjects();
}

void PlotsPanel::clearPins()
{
    m_pinned.clear();
    chooseSubjects();
}

void PlotsPanel::chooseSubjects()
{
    Subjects subjects = m_pinned;
    for (const Subject &subject : m_document.selection()) {
        if (std::ranges::count(m_pinned, subject) == 0)
            subjects.push_back(subject);
    }
    if (subjects.empty())
        subjects = overviewOf(m_document.design());
    subjects.resize(std::min(subjects.size(), mostSubjects));
    m_history.setSubjects(subjects);
    m_pin->setEnabled(!m_document.selection().empty());
    m_pin->setChecked(isSelectionPinned());
    m_unpinAll->setEnabled(!m_pinned.empty());
    redraw();
}

void PlotsPanel::setInView(bool inView)
{
    m_inView = inView;
    redraw();
}

void PlotsPanel::redraw()
{
    if (!m_inView)
        return;
    for (const Pane &pane : m_panes) {
        if (!pane.plot->isHidden())
            redrawPane(pane);
    }
}

void PlotsPanel::redrawPane(const Pane &pane) const
{
    const auto quantity = static_cast<Quantity>(pane.quantity->chosen().toInt());
    QList<int> rows;
    QHash<int, int> tracesOfSubject;
    double largest = 0;
    for (int row = 0; row < m_history.rowCount() && rows.size() < mostTraces; ++row) {
        const HistoryModel::Trace &trace = m_history.trace(row);
        if (trace.quantity != quantity)
            continue;
        rows << row;
        ++tracesOfSubject[trace.subject];
        for (const QPointF &point : trace.points)
            largest = std::max(largest, std::abs(point.y()));
    }

    const Unit unit = displayUnit(largest, quantity);
    QList<PlotTrace> traces;
    for (const int row : std::as_const(rows)) {
        const HistoryModel::Trace &trace = m_history.trace(row);
        // The least that tells the traces apart.
        const QString subject = subjectName(m_history.subjects()[trace.subject]);
        const QString name = tracesOfSubject[trace.subject] == 1 ? subject
                             : tracesOfSubject.size() == 1 ? trace.label
                                                           : tr("%1: %2").arg(subject, trace.label);
        QList<QPointF> points = trace.points;
        for (QPointF &point : points)
            point.ry() = (point.y() - unit.offset) / unit.scale;
        // Where it can, a subject keeps one colour across the plots.
        const bool bySubject =
            tracesOfSubject.size() == rows.size() && m_history.subjects().size() <= mostTraces;
        traces.append(
            {name, m_history.index(row).data().toString(),
             theme::traceColour(bySubject ? trace.subject : static_cast<int>(traces.size())),
             points});
    }
    const double end = std::max(m_history.latestTime(), shortestSpan);
    pane.plot->setTraces(traces, unit.symbol, std::max(end - HistoryModel::span, 0.0), end);
}

void PlotsPanel::resizeEvent(QResizeEvent * /*event*/)
{
    m_panes.back().plot->setVisible(width() > 3 * narrowestPlot);
    redraw();
}

} // namespace hardstart
