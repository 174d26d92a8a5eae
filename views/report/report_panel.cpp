#include "views/report/report_panel.h"

#include "core/analysis/ignition.h"
#include "core/explorer/pursuit.h"
#include "core/motion/launch.h"
#include "core/sizing/intent.h"
#include "core/sizing/review.h"
#include "core/state/sequencer.h"
#include "views/theme/figures.h"
#include "views/widgets/controls.h"

#include <QDeadlineTimer>
#include <QGridLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace hardstart {
namespace {

/// The planet and the launch of a ship that flies free with all its stages; otherwise none.
std::pair<QString, Launch> placeOf(const GameState &game)
{
    if (game.surroundings != Surroundings::Space || game.player().whole)
        return {};
    return {game.planet, game.player().flight.launch};
}

} // namespace

ReportPanel::ReportPanel(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_figures(new QWidget), m_verdict(theme::plainLabel()),
      m_problems(new QListWidget), m_cure(new QPushButton)
{
    constexpr int rows = 5;
    auto *grid = new QGridLayout(m_figures);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(22);
    grid->setVerticalSpacing(3);
    for (const auto &[label, value] : DesignReport().lines()) {
        const int place = static_cast<int>(m_readouts.size());
        m_readouts.push_back(new Readout(label));
        m_readouts.back()->setMinimumWidth(place < rows ? 215 : 260);
        grid->addWidget(m_readouts.back(), place % rows, place / rows);
    }
    grid->setRowStretch(rows, 1);

    m_problems->setAccessibleName(tr("Problems"));
    m_problems->setProperty("flat", true);
    m_problems->setWordWrap(true);
    m_problems->setIconSize({16, 16});
    m_problems->setSpacing(1);
    m_problems->setVerticalScrollMode(QListView::ScrollPerPixel);
    m_problems->setResizeMode(QListView::Adjust);
    m_problems->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(12, 8, 8, 2);
    layout->setVerticalSpacing(2);
    layout->setHorizontalSpacing(26);
    layout->addWidget(m_figures, 0, 0, 2, 1);
    layout->addWidget(m_verdict, 0, 1);
    layout->addWidget(m_cure, 0, 2);
    layout->addWidget(m_problems, 1, 1, 1, 2);
    layout->setColumnStretch(1, 1);
    layout->setRowStretch(1, 1);
    m_problems->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_verdict->setWordWrap(true);
    m_verdict->setMinimumHeight(m_readouts.front()->sizeHint().height());
    m_verdict->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    const auto choose = [this](const QListWidgetItem *item) {
        if (const QString part = item->data(Qt::UserRole).toString(); !part.isEmpty()) {
            m_document.selection().set({PartRef{part}});
            emit partChosen(part);
        }
    };
    connect(m_problems, &QListWidget::itemClicked, this, choose);
    connect(m_problems, &QListWidget::itemActivated, this, choose);

    connect(m_problems, &QListWidget::currentRowChanged, this, &ReportPanel::offerCure);
    m_cure->setObjectName("cure");
    m_cure->setAccessibleName(tr("Apply the cure"));
    m_cure->setProperty("primary", true);
    connect(m_cure, &QPushButton::clicked, this, [this] {
        if (const std::optional<Cure> cure = cureOnOffer())
            m_document.history().apply(
                difference(m_document.design(), cured(m_document.design(), *cure)), cure->label);
    });

    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&m_pause, &QTimer::timeout, this, &ReportPanel::fire);
    const auto outdate = [this] {
        m_background.stop();
        m_report.reset();
        m_pause.start();
        present();
    };
    connect(&document.prediction(), &Prediction::designChanged, this, outdate);
    // Faults quote values too, so other display units call for another trial.
    connect(&document.session(), &Session::refreshed, this, [this, outdate] {
        const bool isAtSeaLevel = m_document.snapshot().game.surroundings == Surroundings::SeaLevel;
        const std::pair place = placeOf(m_document.snapshot().game);
        const bool hasMoved = std::exchange(m_place, place) != place;
        if (std::exchange(m_isAtSeaLevel, isAtSeaLevel) != isAtSeaLevel || hasMoved ||
            (m_report && m_report->lines() != m_lines))
            outdate();
    });
    outdate();
}

void ReportPanel::fire()
{
    // A run has only what is in its tanks now, and never starts from the design.
    std::optional<GameState> run;
    if (m_document.campaign())
        run = m_document.prediction().latestGame();
    m_background.start([this, run, catalogue = m_document.catalogue(),
                        plan = m_document.sharedPlan(), limits = m_document.prediction().limits(),
                        isAtSeaLevel = m_isAtSeaLevel, place = m_place](
                           const std::stop_token &stop, const Background::Reply &reply) {
        GameState fresh =
            run ? *run
                : GameState::withShip(catalogue, plan->design,
                                      isAtSeaLevel ? Surroundings::SeaLevel : Surroundings::Space);
        fresh.player().limits = limits;
        if (run) {
            ignite(fresh.player());
        } else if (!place.first.isEmpty()) {
            fresh.planet = place.first;
            placeShip(fresh, fresh.player(), place.second);
            beginSequence(fresh.player(), SequenceKind::Start);
        }
        QDeadlineTimer nextWord(1000);
        const auto onBurnt = [&](double seconds) {
            if (!nextWord.hasExpired())
                return;
            nextWord.setRemainingTime(250);
            reply([this, seconds] {
                m_verdict->setText(
                    tr("Firing a copy of the ship: %1 so far…").arg(formatSpan(seconds)));
            });
        };
        reply([this, report = reviewOf(fresh, fresh.playerId, stop, onBurnt)] {
            m_report = report;
            present();
        });
    });
}

std::optional<Cure> ReportPanel::cureOnOffer() const
{
    const auto row = static_cast<size_t>(std::max(0, m_problems->currentRow()));
    if (!m_report || row >= m_report->problems.size() ||
        (m_document.campaign() && !explorer::isAssisted(m_document.snapshot().game)))
        return {};
    return m_report->problems[row].cure;
}

void ReportPanel::offerCure()
{
    const std::optional<Cure> cure = cureOnOffer();
    m_cure->setVisible(cure.has_value());
    m_cure->setText(cure ? menuText(cure->label) : QString());
}

void ReportPanel::present()
{
    m_figures->setEnabled(m_report.has_value());
    m_problems->setEnabled(m_report.has_value());
    m_cure->hide();
    theme::setTextColour(m_verdict, theme::dimText);
    if (!m_report) {
        m_verdict->setText(tr("Firing a copy of the ship…"));
        emit reportChanged();
        return;
    }

    const DesignReport &report = *m_report;
    m_lines = report.lines();
    const auto lines = report.lines(m_document.snapshot().game.nameOf(report.firstOut));
    for (size_t i = 0; i < lines.size(); ++i) {
        m_readouts[i]->setCaption(lines[i].first);
        m_readouts[i]->setValue(lines[i].second);
    }
    m_problems->clear();
    for (const Problem &problem : report.problems) {
        const QString text = m_document.snapshot().game.about(problem.part, problem.message);
        auto *item = new QListWidgetItem(theme::icon("warning"), text, m_problems);
        item->setData(Qt::UserRole, problem.part);
        item->setForeground(theme::caution);
    }
    for (const QString &caution : report.cautions)
        (new QListWidgetItem(theme::icon("fly"), caution, m_problems))
            ->setForeground(theme::dimText);
    for (const Prospect &prospect : report.prospects)
        (new QListWidgetItem(theme::icon("fly"), prospect.text, m_problems))
            ->setForeground(prospect.isGood ? theme::dimText : theme::caution);
    offerCure();
    if (!report.problems.empty()) {
        m_verdict->setText(tr("Click a fault to find its part."));
    } else {
        m_verdict->setText(report.verdict());
        theme::setTextColour(m_verdict, report.thrust() > 0 ? theme::good : theme::caution);
    }
    emit reportChanged();
}

} // namespace hardstart
