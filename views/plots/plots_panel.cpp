#include "views/plots/plots_panel.h"

#include "core/base/files.h"
#include "core/base/input_error.h"
#include "views/canvas/heights.h"
#include "views/canvas/scene.h"
#include "views/events/event_log.h"
#include "views/plots/plot_widget.h"
#include "views/theme/theme.h"
#include "views/widgets/controls.h"
#include "views/widgets/dialogs.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QFileDialog>
#include <QToolButton>

namespace hardstart {
namespace {

constexpr qsizetype mostTraces = 6;
constexpr size_t mostSubjects = 12;
constexpr int narrowestPlot = 410; // px
constexpr double zoomStep = 2;
constexpr double longestShown = 900; // s, so that a long coast does not squeeze out a burn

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
            {keyOf(Quantity::Time), PlotsPanel::tr("Specific impulse")},
            {keyOf(Quantity::Mass), PlotsPanel::tr("Mass")},
            {keyOf(Quantity::SpinRate), PlotsPanel::tr("Spin")},
            {keyOf(Quantity::Power), PlotsPanel::tr("Power")},
            {keyOf(Quantity::Energy), PlotsPanel::tr("Energy")},
            {keyOf(Quantity::Speed), PlotsPanel::tr("Speed")},
            {keyOf(Quantity::Share), PlotsPanel::tr("Share")},
            {keyOf(Quantity::Number), PlotsPanel::tr("Ratio or number")}};
}

/// As wide as the choice on show, not as its longest.
ChoiceBox *titleBox(const Choices &choices, const QString &name)
{
    auto *box = new ChoiceBox(choices);
    box->setProperty("flat", true);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 24);
    const auto fit = [box] {
        box->setFixedWidth(
            QFontMetrics(theme::font(1, QFont::DemiBold)).horizontalAdvance(box->currentText()) +
            36);
    };
    QObject::connect(box, &QComboBox::currentIndexChanged, box, fit);
    fit();
    return box;
}

std::optional<Vec2> placeOf(const ShipPlan &plan, const Subject &subject)
{
    if (const PartDesign *part = partOf(plan, subject))
        return part->placement.at.centre();
    if (const PipeDesign *pipe = pipeOf(plan, subject))
        return pipe->path[pipe->path.size() / 2].position();
    if (const auto *corner = std::get_if<Corner>(&subject); corner && exists(plan, subject))
        return corner->position();
    return std::nullopt;
}

/// Where the flow ends and where it begins: the first engine, then whatever stores fluid. The whole
/// ship comes first, if it is more than that engine.
Subjects overviewOf(const ShipDesign &design)
{
    Subjects subjects;
    if (std::ranges::count_if(design.parts, [](const PartDesign &part) {
            return part.type->role == Role::Engine;
        }) > 1)
        subjects.emplace_back(WholeShip());
    const auto engine = std::ranges::find_if(design.parts, [](const PartDesign &part) {
        return static_cast<bool>(part.type->capabilities.engine);
    });
    if (engine != design.parts.end())
        subjects.emplace_back(PartRef{engine->id});
    for (const PartDesign &part : design.parts) {
        if (std::ssize(subjects) < mostTraces &&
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
    for (int quantity = 0; quantity < 3; ++quantity)
        addPane(quantity);
    createCommands();
    layout->addLayout(createButtons());
    m_pin->setCheckable(true);

    connect(m_pin, &QToolButton::clicked, this, &PlotsPanel::togglePins);
    connect(m_unpinAll, &QToolButton::clicked, this, &PlotsPanel::clearPins);
    connect(&document, &Document::replaced, this, [this] {
        m_history.clear();
        m_pinned.clear();
        m_window.showAll();
    });
    const auto record = [this] {
        m_history.record(m_document.snapshot().game.time, m_document.snapshot().player());
    };
    connect(&document.session(), &Session::published, this, record);
    record();
    connect(&document.selection(), &Selection::changed, this, &PlotsPanel::chooseSubjects);
    connect(&document.prediction(), &Prediction::designChanged, this, &PlotsPanel::chooseSubjects);
    connect(&document.session(), &Session::refreshed, this, &PlotsPanel::redraw);
    chooseSubjects();
}

void PlotsPanel::addPane(int quantity)
{
    Choices further = plottedQuantities();
    further.insert(further.begin(), {QString(), tr("and…")});
    Pane pane{titleBox(plottedQuantities(), tr("Quantity to plot")),
              titleBox(further, tr("Second quantity, dashed, on the right-hand axis"))};
    pane.left->setCurrentIndex(quantity);
    pane.right->setStyleSheet(
        QString("QComboBox { color: %1; font-weight: 400; }").arg(theme::dimText.name()));
    pane.plot = new PlotWidget(pane.left, pane.right);
    m_panes.push_back(pane);
    static_cast<QBoxLayout *>(layout())->addWidget(pane.plot, 1);

    for (const ChoiceBox *box : {pane.left, pane.right})
        connect(box, &QComboBox::currentIndexChanged, this, &PlotsPanel::redraw);
    connect(pane.plot, &PlotWidget::pointedAt, this, [this](std::optional<double> time) {
        for (const Pane &each : m_panes)
            each.plot->setCursorTime(time);
    });
    connect(pane.plot, &PlotWidget::zoomed, this, &PlotsPanel::zoom);
    connect(pane.plot, &PlotWidget::panned, this, [this](double seconds) {
        m_window.pan(seconds);
        redraw();
    });
    connect(pane.plot, &PlotWidget::wholeWanted, this, [this] { m_showAll->trigger(); });
}

void PlotsPanel::createCommands()
{
    const auto command = [this](const QString &name, const QString &icon, const QString &text,
                                const QKeySequence &key, auto handler) {
        auto *action = new QAction(theme::icon(icon), text, this);
        action->setObjectName(name);
        action->setShortcut(key);
        connect(action, &QAction::triggered, this, handler);
        return action;
    };
    const auto zoomAtEnd = [this](double factor) {
        return [this, factor] { zoom(factor, std::min(m_window.to(), m_history.latestTime())); };
    };
    m_zoomIn =
        command("plots-zoom-in", {}, tr("Zoom the Plots &In"), tr("Alt+="), zoomAtEnd(zoomStep));
    m_zoomOut = command("plots-zoom-out", {}, tr("Zoom the Plots &Out"), tr("Alt+-"),
                        zoomAtEnd(1 / zoomStep));
    m_showAll = command("plots-whole", "frame", tr("Plot the &Whole Run"), tr("Alt+Home"), [this] {
        m_window.showAll();
        redraw();
    });
    m_ghost = command("plots-ghost", "history", tr("Plot the &Last Run Too"), tr("Ctrl+Shift+G"),
                      &PlotsPanel::redraw);
    m_ghost->setCheckable(true);
    m_ghost->setChecked(true);
    m_wholeShip = command("plots-ship", "fly", tr("Plot the Whole &Ship Too"), tr("Alt+Shift+W"),
                          &PlotsPanel::chooseSubjects);
    m_wholeShip->setCheckable(true);
    m_export = command("plots-export", "save", tr("&Export the Plots as CSV…"), tr("Ctrl+Alt+E"),
                       &PlotsPanel::chooseFileAndExport);
}

QLayout *PlotsPanel::createButtons()
{
    QList<QToolButton *> buttons{m_pin, m_unpinAll};
    for (QAction *action : {m_showAll, m_ghost, m_wholeShip, m_export}) {
        buttons << iconButton({}, action->iconText());
        buttons.last()->setDefaultAction(action);
    }
    auto *grid = new QGridLayout;
    grid->setSpacing(2);
    for (int index = 0; index < buttons.size(); ++index)
        grid->addWidget(buttons[index], index / 2, index % 2);
    grid->setRowStretch(grid->rowCount(), 1);
    return grid;
}

bool PlotsPanel::isSelectionPinned() const
{
    return !m_document.selection().subjects().empty() &&
           std::ranges::all_of(m_document.selection().subjects(), [this](const Subject &each) {
               return std::ranges::count(m_pinned, each) > 0;
           });
}

void PlotsPanel::togglePins()
{
    const bool wasPinned = isSelectionPinned();
    for (const Subject &subject : m_document.selection().subjects()) {
        std::erase(m_pinned, subject);
        if (!wasPinned)
            m_pinned.push_back(subject);
    }
    if (std::ssize(m_pinned) > mostTraces)
        m_pinned.erase(m_pinned.begin(), m_pinned.end() - mostTraces);
    chooseSubjects();
    emit pinsChanged();
}

void PlotsPanel::clearPins()
{
    m_pinned.clear();
    chooseSubjects();
    emit pinsChanged();
}

void PlotsPanel::drawPins(const Scene &scene) const
{
    for (const Subject &subject : m_pinned) {
        const std::optional<Vec2> place = placeOf(m_document.plan(), subject);
        if (!place || !scene.sees(*place, 0))
            continue;
        const double pixel = scene.pixel();
        const Vec2 head = *place + Vec2{16, 16} * pixel;
        scene.line(height::marks, *place, head, 4 * pixel, Ink::paint(outlineColour));
        scene.disc(height::marks, *place, 5 * pixel, Ink::paint(outlineColour));
        scene.line(height::marks + 1, *place, head, 1.5 * pixel, Ink::paint(theme::info));
        scene.disc(height::marks + 1, *place, 3.5 * pixel, Ink::paint(theme::info));
        scene.label(scene.camera.toScreen(head), {0.1, 0.8}, subjectName(subject), theme::info);
    }
}

void PlotsPanel::chooseSubjects()
{
    Subjects subjects = m_pinned;
    for (const Subject &subject : m_document.selection().subjects()) {
        if (std::ranges::count(m_pinned, subject) == 0)
            subjects.push_back(subject);
    }
    if (subjects.empty())
        subjects = overviewOf(m_document.design());
    if (m_wholeShip->isChecked() && std::ranges::count(subjects, Subject(WholeShip())) == 0)
        subjects.insert(subjects.begin(), WholeShip());
    subjects.resize(std::min(subjects.size(), mostSubjects));
    m_history.setSubjects(subjects);
    m_pin->setEnabled(!m_document.selection().subjects().empty());
    m_pin->setChecked(isSelectionPinned());
    m_unpinAll->setEnabled(!m_pinned.empty());
    redraw();
}

void PlotsPanel::setInView(bool inView)
{
    m_inView = inView;
    redraw();
}

void PlotsPanel::zoom(double factor, double time)
{
    m_window.zoom(factor, time);
    redraw();
}

void PlotsPanel::redraw()
{
    m_window.setRecorded(std::max(m_history.latestTime() - longestShown, 0.0),
                         m_history.latestTime());
    m_showAll->setEnabled(m_window.isZoomed());
    if (!m_inView)
        return;
    const QList<PlotMark> shared = marks();
    for (const Pane &pane : m_panes) {
        if (!pane.plot->isHidden())
            pane.plot->setPlot({tracesOf(pane), shared, m_window});
    }
}

QList<PlotMark> PlotsPanel::marks() const
{
    QList<PlotMark> result;
    for (const HistoryModel::Change &change : m_history.changes())
        result.append({change.time, theme::faintText,
                       tr("%1: %2 to %3").arg(change.part, change.setting, change.value)});
    const Snapshot &snapshot = m_document.snapshot();
    for (const Event &event : snapshot.game.events) {
        if (event.ship == snapshot.player().id)
            result.append({event.time, EventLog::colourOf(event.kind),
                           snapshot.game.about(event.part, event.message)});
    }
    result.removeIf([this](const PlotMark &mark) {
        return mark.time < m_window.from() || mark.time > m_window.to();
    });
    return result;
}

QList<PlotTrace> PlotsPanel::tracesOf(const Pane &pane) const
{
    const auto rowsOf = [this](const QString &key) {
        QList<int> rows;
        for (int row = 0; row < m_history.rowCount(); ++row) {
            if (keyOf(m_history.trace(row).quantity) == key)
                rows << row;
        }
        return rows;
    };
    const QList<int> left = rowsOf(pane.left->chosen());
    QList<int> right = rowsOf(pane.right->chosen());
    if (right == left)
        right.clear();
    // Each side is sure of half the room, and may have what the other leaves.
    const qsizetype onLeft =
        std::min(left.size(), mostTraces - std::min(right.size(), mostTraces / 2));
    // Older pins give way to newer ones, and to the selection.
    const auto take = [this](const QList<int> &all, qsizetype count) {
        return m_pinned.empty() ? all.first(count) : all.last(count);
    };
    const QList<int> rows =
        take(left, onLeft) + take(right, std::min(right.size(), mostTraces - onLeft));

    QHash<int, int> tracesOfSubject;
    for (const int row : rows)
        ++tracesOfSubject[m_history.trace(row).subject];
    // Where it can, a subject keeps one colour across the plots.
    const bool bySubject =
        tracesOfSubject.size() == rows.size() && std::ssize(m_history.subjects()) <= mostTraces;

    QList<PlotTrace> traces;
    for (const int row : rows) {
        const HistoryModel::Trace &trace = m_history.trace(row);
        // The least that tells the traces apart.
        const QString subject =
            m_document.snapshot().game.nameOf(subjectName(m_history.subjects()[trace.subject]));
        const QString name = tracesOfSubject[trace.subject] == 1 ? subject
                             : tracesOfSubject.size() == 1 ? trace.label
                                                           : tr("%1: %2").arg(subject, trace.label);
        traces.append(
            {name, theme::traceColour(bySubject ? trace.subject : static_cast<int>(traces.size())),
             trace.quantity, traces.size() >= onLeft, trace.points,
             m_ghost->isChecked() ? trace.lastRun : QList<QPointF>()});
    }
    return traces;
}

void PlotsPanel::chooseFileAndExport()
{
    // The ship runs on while the file is chosen.
    const QByteArray csv = m_history.toCsv();
    QFileDialog dialog(window(), tr("Export the plots"), QDir::home().filePath("plots.csv"),
                       tr("Comma-separated values (*.csv)"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix("csv");
    if (dialog.exec() != QDialog::Accepted)
        return;
    try {
        writeFile(dialog.selectedFiles().constFirst(), csv);
    } catch (const InputError &error) {
        complain(window(), tr("Cannot export the plots"), error.message());
    }
}

void PlotsPanel::resizeEvent(QResizeEvent * /*event*/)
{
    for (int index = 1; index < std::ssize(m_panes); ++index)
        m_panes[index].plot->setVisible(width() > (index + 1) * narrowestPlot);
    redraw();
}

} // namespace hardstart
