#include "views/engines/engine_panel.h"

#include "editor/operations.h"
#include "views/theme/theme.h"
#include "views/widgets/controls.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QSlider>
#include <QTreeWidget>

namespace hardstart {
namespace {

constexpr int wholePercent = 100;

enum FigureColumn { FigureLabel, FigurePart, FigureValue, FigureUsual, FigureColumns };

} // namespace

EnginePanel::EnginePanel(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_engine(new ChoiceBox), m_name(new LiveField),
      m_throttle(new IgnoringWheel<QSlider>(Qt::Horizontal)), m_level(theme::plainLabel()),
      m_figures(new QTreeWidget), m_advice(theme::paragraph({}, theme::faintText))
{
    m_figures->setObjectName("datasheet");
    m_figures->setAccessibleName(tr("Datasheet"));
    m_figures->setColumnCount(FigureColumns);
    m_figures->setHeaderHidden(true);
    m_figures->setIndentation(12);
    m_figures->setUniformRowHeights(true);
    m_figures->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_figures->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_advice->setAlignment(Qt::AlignCenter);
    (new QVBoxLayout(m_figures->viewport()))->addWidget(m_advice);
    m_controls = makeControls();
    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(12, 6, 6, 6);
    layout->setSpacing(12);
    layout->addWidget(m_controls);
    layout->addWidget(m_figures, 1);

    connect(m_figures, &QTreeWidget::itemClicked, this, [this](const QTreeWidgetItem *item) {
        if (const QString part = item->data(FigurePart, Qt::UserRole).toString(); !part.isEmpty()) {
            m_document.selection().set({PartRef{part}});
            emit partChosen(part);
        }
    });
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &EnginePanel::fire);
    connect(&document.prediction(), &Prediction::designChanged, this, [this] {
        m_background.stop();
        m_sheets.reset();
        setInView(m_inView);
    });
    connect(&document.selection(), &Selection::changed, this, &EnginePanel::followSelection);
    connect(&document.session(), &Session::refreshed, this, &EnginePanel::showLive);
}

QWidget *EnginePanel::makeControls()
{
    m_engine->setObjectName("engine");
    m_engine->setAccessibleName(tr("Engine"));
    m_name->setObjectName("engineName");
    m_name->setAccessibleName(tr("Name"));
    m_name->setToolTip(tr("An engine goes by the name of its nozzle."));
    m_throttle->setObjectName("engineThrottle");
    m_throttle->setAccessibleName(tr("Throttle"));
    m_throttle->setRange(0, wholePercent);
    m_level->setMinimumWidth(48);
    connect(m_engine, &QComboBox::activated, this, &EnginePanel::present);
    connect(m_name, &LiveField::entered, this, [this](const QString &name) {
        renamePart(m_document, m_engine->chosen(), name.trimmed());
        m_engine->choose(name.trimmed());
        present();
    });
    connect(m_throttle, &QSlider::actionTriggered, this, [this] {
        m_document.session().post(SetThrottle{m_document.snapshot().player().id,
                                              1.0 * m_throttle->sliderPosition() / wholePercent,
                                              m_engine->chosen()});
    });

    auto *controls = new QWidget;
    controls->setFixedWidth(290);
    auto *grid = new QGridLayout(controls);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(3);
    int row = 0;
    for (QWidget *field : QWidgetList{m_engine, m_name, m_throttle}) {
        grid->addWidget(theme::plainLabel(field->accessibleName(), theme::dimText), row, 0);
        grid->addWidget(field, row++, 1, 1, field == m_throttle ? 1 : 2);
    }
    grid->addWidget(m_level, row - 1, 2);
    auto *buttons = new QHBoxLayout;
    buttons->setSpacing(6);
    const auto addButton = [&](const QString &name, const QString &text, auto handler) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        connect(button, &QPushButton::clicked, this, handler);
        buttons->addWidget(button);
    };
    addButton("startEngine", tr("Start"), [this] { run(SequenceKind::Start); });
    addButton("stopEngine", tr("Stop"), [this] { run(SequenceKind::Stop); });
    addButton("sizeEngine", tr("Size…"), [this] {
        emit sizingWanted(m_engine->count() > 1 ? m_engine->chosen() : QString());
    });
    grid->addLayout(buttons, row, 0, 1, 3);
    grid->setRowStretch(row + 1, 1);
    return controls;
}

void EnginePanel::setInView(bool inView)
{
    m_inView = inView;
    if (!inView)
        return;
    listEngines();
    if (!m_sheets)
        m_pause.start();
    present();
}

void EnginePanel::listEngines()
{
    Choices choices;
    for (const Engine &engine : m_document.plan().engines())
        choices.push_back({engine.name, m_document.snapshot().game.nameOf(engine.name)});
    const QString chosen = m_engine->chosen();
    m_engine->setChoices(choices);
    m_engine->choose(chosen);
    m_controls->setEnabled(!choices.empty());
}

void EnginePanel::followSelection()
{
    const int part = m_document.plan().map.partIndex(m_document.selection().parts().value(0));
    if (!m_inView || part < 0)
        return;
    for (const Engine &engine : m_document.plan().engines()) {
        if (engine.owns(part) && engine.name != m_engine->chosen()) {
            m_engine->choose(engine.name);
            present();
        }
    }
}

void EnginePanel::showLive()
{
    if (!m_inView)
        return;
    const Ship &ship = m_document.snapshot().player();
    const EngineState *state = ship.findEngine(m_engine->chosen());
    m_name->setShown(m_engine->chosen());
    if (!m_throttle->isSliderDown() && m_document.session().isCaughtUp())
        m_throttle->setValue(qRound(wholePercent * (state ? state->demand : ship.throttle)));
    m_level->setText(tr("%1%").arg(qRound(wholePercent * (state ? state->level : 1))));
}

void EnginePanel::run(SequenceKind kind)
{
    if (m_document.plan().sequencesOf(m_engine->chosen())[kind].empty()) {
        emit m_document.refused(tr("This engine has no such sequence yet. Size Engine writes them, "
                                   "or add steps under Sequences."));
        return;
    }
    m_document.session().post(
        RunSequence{m_document.snapshot().player().id, kind, m_engine->chosen()});
    m_document.session().setPaused(false);
}

void EnginePanel::fire()
{
    m_background.start([this, catalogue = m_document.catalogue(), plan = m_document.sharedPlan(),
                        limits = m_document.prediction().limits()](const std::stop_token &stop,
                                                                   const Background::Reply &reply) {
        WorldState fresh = WorldState::withShip(catalogue, plan->design, Surroundings::TestStand);
        fresh.ships.front().limits = limits;
        reply([this, sheets = datasheetsOf(fresh, fresh.ships.front(), stop)] {
            m_sheets = sheets;
            present();
        });
    });
}

void EnginePanel::present()
{
    showLive();
    m_figures->setEnabled(m_sheets.has_value());
    if (m_engine->count() == 0)
        m_figures->clear();
    m_advice->setText(m_engine->count() == 0 ? tr("Lead pipes from a tank that holds something to "
                                                  "a nozzle, and the engine appears here.")
                                             : tr("Firing a copy of the engine…"));
    m_advice->setVisible(m_figures->topLevelItemCount() == 0);
    if (!m_sheets)
        return;
    const auto sheet = std::ranges::find(*m_sheets, m_engine->chosen(), &Datasheet::engine);
    if (sheet == m_sheets->end())
        return;

    m_advice->hide();
    m_figures->clear();
    if (sheet->thrust == 0) {
        auto *item =
            new QTreeWidgetItem(m_figures, {tr("A copy did not run. The design report says why.")});
        item->setForeground(FigureLabel, theme::caution);
        item->setFirstColumnSpanned(true);
    }
    QMap<Figure::Section, QTreeWidgetItem *> sections;
    for (const Figure &figure : sheet->figures) {
        QTreeWidgetItem *&section = sections[figure.section];
        if (!section) {
            section = new QTreeWidgetItem(m_figures, {titleOf(figure.section)});
            section->setFont(FigureLabel, theme::font(1, QFont::DemiBold));
            section->setExpanded(true);
        }
        auto *item = new QTreeWidgetItem(section, {figure.label,
                                                   m_document.snapshot().game.nameOf(figure.part),
                                                   figure.text(), figure.usualText()});
        item->setData(FigurePart, Qt::UserRole, figure.part);
        item->setTextAlignment(FigureValue, Qt::AlignRight | Qt::AlignVCenter);
        item->setForeground(FigurePart, theme::dimText);
        item->setForeground(FigureUsual, figure.isUnusual() ? theme::caution : theme::faintText);
        if (figure.isUnusual()) {
            item->setForeground(FigureValue, theme::caution);
            item->setIcon(FigureUsual, theme::icon("warning"));
        }
    }
}

} // namespace hardstart
