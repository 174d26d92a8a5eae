#include "views/report/stage_panel.h"

#include "core/analysis/ignition.h"
#include "core/motion/launch.h"
#include "core/ship/stages.h"
#include "core/state/control_groups.h"
#include "views/theme/theme.h"
#include "views/widgets/controls.h"

#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace hardstart {
namespace {

enum StageColumn { Parts, DeltaV, BurnTime, Thrust, ThrustToWeight, Mass, StageColumnCount };
constexpr int stageRole = Qt::UserRole;
constexpr int nozzleRole = Qt::UserRole + 1; ///< of an engine's row

/// The stage of a ship with no decoupler has all its engines.
std::vector<RocketStage> stagesOf(const ShipPlan &plan)
{
    if (!plan.stages().list.empty())
        return plan.stages().list;
    RocketStage only;
    for (int engine = 0; engine < std::ssize(plan.engines()); ++engine) {
        if (plan.design.parts[plan.engines()[engine].nozzles.front()].type->role == Role::Engine)
            only.engines.push_back(engine);
    }
    return {only};
}

QString speedText(double speed)
{
    return formatValue(std::round(speed) + 0.0, Quantity::Speed);
}

} // namespace

StagePanel::StagePanel(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_list(new QTreeWidget), m_place(new ChoiceBox),
      m_earlier(new QPushButton(tr("Earlier"))), m_later(new QPushButton(tr("Later"))),
      m_summary(theme::paragraph({}, theme::dimText, theme::font(0.92)))
{
    m_list->setAccessibleName(tr("Stages"));
    m_list->setHeaderLabels({tr("Stage"), tr("Delta-v"), tr("Burn time"), tr("Thrust"),
                             tr("Thrust/weight"), tr("Mass")});
    m_list->setFrameShape(QFrame::NoFrame);
    m_list->setUniformRowHeights(true);
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(Parts, QHeaderView::Stretch);
    m_place->setObjectName("stage-place");
    m_place->setAccessibleName(tr("Where it sets off from"));
    m_earlier->setObjectName("stage-earlier");
    m_later->setObjectName("stage-later");
    m_summary->setObjectName("stage-summary");
    m_summary->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto *automatic = new QPushButton(tr("Automatic"));
    automatic->setObjectName("stage-automatic");
    automatic->setToolTip(tr("Lets the decouplers and engines decide the order again"));
    auto *side = new QGridLayout;
    side->setSpacing(4);
    side->addWidget(m_place, 0, 0, 1, 2);
    side->addWidget(m_earlier, 1, 0);
    side->addWidget(m_later, 1, 1);
    side->addWidget(automatic, 2, 0, 1, 2);
    side->setRowStretch(3, 1);
    for (QWidget *control :
         std::initializer_list<QWidget *>{m_place, m_earlier, m_later, automatic})
        control->setFocusPolicy(Qt::TabFocus); // so that the flying keys still fly
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(8, 4, 8, 2);
    layout->setVerticalSpacing(2);
    layout->addWidget(m_list, 0, 0);
    layout->addWidget(m_summary, 1, 0);
    layout->addLayout(side, 0, 1, 2, 1);
    layout->setColumnStretch(0, 1);
    layout->setRowStretch(0, 1);

    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &StagePanel::fire);
    connect(&document.prediction(), &Prediction::designChanged, this, &StagePanel::outdate);
    connect(&document.session(), &Session::refreshed, this, &StagePanel::follow);
    connect(m_place, &QComboBox::activated, this, &StagePanel::outdate);
    connect(m_list, &QTreeWidget::currentItemChanged, this, &StagePanel::enableMoves);
    connect(m_earlier, &QPushButton::clicked, this, [this] { moveChosen(-1); });
    connect(m_later, &QPushButton::clicked, this, [this] { moveChosen(1); });
    connect(automatic, &QPushButton::clicked, this, [this] {
        ShipDesign design = m_document.design();
        for (PartDesign &part : design.parts)
            part.stage = 0;
        m_document.history().apply(difference(m_document.design(), design),
                                   tr("Reorder the stages"));
    });
    listPlaces();
}

void StagePanel::listPlaces()
{
    Choices places{{{}, tr("From where it is")}};
    for (const Planet &planet : m_document.catalogue()->planets) {
        if (planet.isRound())
            places.push_back({planet.name, tr("From %1").arg(planet.label)});
    }
    m_place->setChoices(places);
}

void StagePanel::setInView(bool inView)
{
    if (std::exchange(m_isInView, inView) != inView)
        outdate();
}

void StagePanel::outdate()
{
    constexpr int afterEditing = 300; // ms
    m_background.stop();
    m_pause.stop();
    m_report.reset();
    emit reportChanged();
    if (!m_isInView)
        return;
    m_pause.start(afterEditing);
    listStages();
}

/// In flight the figures are found again, every few seconds, as the ship burns.
void StagePanel::follow()
{
    constexpr int whileBurning = 3000; // ms
    if (!m_isInView)
        return;
    if (m_report && !m_pause.isActive() &&
        std::abs(m_document.snapshot().player().mass() - m_firedAt) > m_firedAt / 1000)
        m_pause.start(whileBurning);
    showFigures();
}

void StagePanel::fire()
{
    GameState game = m_document.prediction().latestGame();
    m_firedAt = game.player().mass();
    m_background.start([this, game, planet = m_place->chosen()](const std::stop_token &stop,
                                                                const Background::Reply &reply) {
        GameState start = game;
        if (!planet.isEmpty()) {
            start =
                GameState::withShip(game.catalogue, game.player().design(), Surroundings::Space);
            start.planet = planet;
            placeShip(start, start.player(), {.landed = true});
        }
        ignite(start.player());
        reply([this, report = reportOn(start, start.playerId, stop)] {
            m_report = report;
            showFigures();
            emit reportChanged();
        });
    });
}

void StagePanel::listStages()
{
    const ShipPlan &plan = m_document.plan();
    m_list->clear();
    for (const RocketStage &stage : stagesOf(plan)) {
        const int index = m_list->topLevelItemCount();
        auto *row = new QTreeWidgetItem(m_list);
        row->setData(Parts, stageRole, index);
        QStringList drops;
        QStringList lights;
        for (const int part : stage.decouplers)
            drops << plan.design.parts[part].id;
        for (const int engine : stage.engines) {
            lights << plan.engines()[engine].name;
            auto *child = new QTreeWidgetItem(row, {lights.last()});
            child->setData(Parts, stageRole, index);
            child->setData(Parts, nozzleRole, lights.last());
        }
        QStringList words{QString::number(index + 1)};
        if (!drops.isEmpty())
            words << tr("fires %1").arg(drops.join(", "));
        if (!lights.isEmpty())
            words << tr("lights %1").arg(lights.join(", "));
        row->setText(Parts, words.join(" · "));
    }
    enableMoves();
    showFigures();
}

void StagePanel::showFigures()
{
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QStringList texts(StageColumnCount, m_report ? QString() : QString(u'…'));
        for (const StageFigures &stage :
             m_report ? m_report->stages : std::vector<StageFigures>()) {
            if (stage.number == row)
                texts = {{},
                         speedText(stage.deltaV),
                         formatValue(stage.burnTime, Quantity::Time),
                         formatValue(stage.thrust, Quantity::Force),
                         locale().toString(stage.thrustToWeight, 'f', 2),
                         formatValue(stage.mass, Quantity::Mass)};
        }
        for (int column = DeltaV; column < StageColumnCount; ++column)
            m_list->topLevelItem(row)->setText(column, texts[column]);
    }

    const Ship &ship = m_document.snapshot().player();
    QStringList words;
    if (m_report)
        words << tr("%1 in all.").arg(m_report->deltaVText());
    const auto &[gravity, drag, steering] = ship.flight.losses;
    const bool hasFlown = gravity != 0 || drag != 0;
    if (hasFlown) {
        words << tr("Of the %1 spent, gravity took %2, drag %3 and steering %4.")
                     .arg(speedText(ship.deltaV), speedText(gravity), speedText(drag),
                          speedText(steering));
    }
    const std::vector<Prospect> prospects =
        m_report ? m_report->prospects : std::vector<Prospect>();
    const auto bad = std::ranges::find(prospects, false, &Prospect::isGood);
    if (bad != prospects.end())
        words << bad->text;
    else if (!prospects.empty())
        words << tr("It will lift off, steer and hold its course.");
    m_summary->setText(words.join(' '));
    theme::setTextColour(m_summary, bad != prospects.end() ? theme::caution : theme::dimText);
}

void StagePanel::enableMoves()
{
    const QTreeWidgetItem *row = m_list->currentItem();
    const int stage = row ? row->data(Parts, stageRole).toInt() : -1;
    // The first stage drops nothing, so only its engines can move.
    const int first = row && row->parent() ? 0 : 1;
    m_earlier->setEnabled(stage > first);
    m_later->setEnabled(stage >= first && stage + 1 < m_list->topLevelItemCount());
}

void StagePanel::moveChosen(int places)
{
    const QTreeWidgetItem *row = m_list->currentItem();
    const ShipPlan &plan = m_document.plan();
    if (!row)
        return;
    const int from = row->data(Parts, stageRole).toInt();
    const Engine *engine = plan.findEngine(row->data(Parts, nozzleRole).toString());
    std::vector<int> parts = plan.stages().list.at(from).decouplers;
    for (const int lit : plan.stages().list.at(from).engines)
        parts.push_back(plan.engines()[lit].nozzles.front());
    const ShipDesign design = engine ? restaged(plan, {engine->nozzles.front()}, from + places)
                                     : restaged(plan, parts, from + (places > 0 ? 2 : -1));
    if (m_document.history().apply(difference(plan.design, design), tr("Reorder the stages")))
        m_list->setCurrentItem(m_list->topLevelItem(from + places));
}

} // namespace hardstart
