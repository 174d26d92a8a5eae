#include "views/explorer/end_screen.h"

#include "core/explorer/pursuit.h"
#include "core/explorer/regions.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/score.h"
#include "editor/explorer/records.h"
#include "views/explorer/donor_view.h"
#include "views/explorer/sector_chart.h"
#include "views/explorer/wording.h"
#include "views/spacemap/map_marks.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace hardstart {
namespace {

using namespace explorer;

/// One figure of the ship, as a bar for each stop.
class Growth : public QWidget
{
public:
    Growth(const QString &caption, const std::vector<Stop> &route, double Stop::*figure,
           Quantity quantity, const QColor &colour)
        : m_colour(colour)
    {
        for (const Stop &stop : route)
            m_values.push_back(stop.*figure);
        setAccessibleName(caption);
        setAccessibleDescription(
            EndScreen::tr("%1 → %2").arg(formatValue(m_values.front(), quantity),
                                         formatValue(std::ranges::max(m_values), quantity)));
        setMinimumHeight(56);
    }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        constexpr double head = 24; // px
        QPainter painter(this);
        painter.setFont(theme::headingFont());
        painter.setPen(theme::dimText);
        painter.drawText(QRectF(0, 0, width(), head), Qt::AlignVCenter, accessibleName());
        painter.setFont(theme::font(1.1, QFont::DemiBold));
        painter.setPen(theme::text);
        painter.drawText(QRectF(0, 0, width(), head), Qt::AlignVCenter | Qt::AlignRight,
                         accessibleDescription());
        const double most = std::max(std::ranges::max(m_values), 1e-9);
        const double step = width() / static_cast<double>(m_values.size());
        double left = 0;
        for (const double value : m_values) {
            const double tall = std::max(2.0, (height() - head - 4) * value / most);
            painter.fillRect(QRectF(left, height() - tall, step - 3, tall), faded(m_colour, 0.75));
            left += step;
        }
    }

private:
    std::vector<double> m_values;
    QColor m_colour;
};

QString causeOf(const GameState &game)
{
    const Outcome outcome = campaignOf(game).outcome;
    const Ship &ship = game.player();
    if (outcome == Outcome::Escaped) {
        return EndScreen::tr("%1 went through the Gate at %2. Nothing can catch you now.")
            .arg(ship.design().name, formatValue(ship.body.velocity.y, Quantity::Speed));
    }
    if (outcome == Outcome::Caught) {
        return EndScreen::tr("The Adversary caught up with you in %1.").arg(regionOf(game).label);
    }
    QStringList causes;
    for (const Event &event : game.events) {
        if (event.kind == Event::Kind::Failure)
            causes << event.message;
    }
    return causes.mid(std::max<qsizetype>(causes.size() - 2, 0)).join(' ');
}

QLabel *scoreLabel(const GameState &game)
{
    const Work &work = campaignOf(game).work;
    const int score = scoreOf(game);
    const std::vector<records::Record> kept = records::all();
    const int best = kept.empty() ? 0 : kept.front().score;
    const QString standing =
        best > score ? EndScreen::tr("Score %L1 · your best is %L2").arg(score).arg(best)
                     : EndScreen::tr("Score %L1 · your best yet").arg(score);
    const QString deeds = EndScreen::tr("Faults cured: %1 · pipes laid: %2 · emergencies: %3")
                              .arg(work.faultsCured)
                              .arg(work.pipesLaid)
                              .arg(work.emergencies);
    QLabel *label =
        theme::paragraph(standing + '\n' + deeds, theme::accent, theme::font(1.1, QFont::DemiBold));
    label->setObjectName("score");
    return label;
}

QWidget *logView(const Campaign &run)
{
    QStringList lines;
    for (const Entry &entry : run.journal)
        lines << formatSpan(entry.time) + " · " + entry.text;
    auto *view = new QPlainTextEdit(lines.join('\n'));
    view->setAccessibleName(EndScreen::tr("The ship's log"));
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setFrameShape(QFrame::NoFrame);
    view->setFont(theme::font(0.92));
    return view;
}

} // namespace

EndScreen::EndScreen(Document &document, QWidget *window) : Curtain(window)
{
    const GameState &game = document.snapshot().game;
    const Campaign &run = campaignOf(game);
    const bool won = run.outcome == Outcome::Escaped;
    QLabel *verdict = theme::plainLabel(won                              ? tr("You got away")
                                        : run.outcome == Outcome::Caught ? tr("Caught")
                                                                         : tr("Destroyed"),
                                        won ? theme::good : theme::fault);
    verdict->setObjectName("verdict");
    verdict->setFont(theme::font(3.6, QFont::Bold));
    QLabel *cause = theme::plainLabel(causeOf(game));
    cause->setFont(theme::font(1.25));
    cause->setWordWrap(true);
    const auto stops =
        std::ranges::count_if(run.route, [](const Stop &stop) { return !stop.place.isEmpty(); });
    QLabel *tally = theme::plainLabel(
        tr("%1 · seed %2 · stops: %3 · %4 in %5 · %6")
            .arg(rules().difficulty(run.difficulty).label, QString::number(run.seed),
                 QString::number(stops), lengthText(game.player().body.position.length()),
                 formatSpan(game.time + run.labour), creditsText(run.credits)),
        theme::dimText);
    tally->setWordWrap(true);

    auto *story = new QVBoxLayout;
    story->setSpacing(10);
    for (QLabel *label : {verdict, cause, scoreLabel(game), tally})
        story->addWidget(label);
    story->addSpacing(8);
    if (!run.route.empty()) {
        story->addWidget(new Growth(tr("Specific impulse, stop by stop"), run.route, &Stop::impulse,
                                    Quantity::Time, theme::good),
                         1);
        story->addWidget(
            new Growth(tr("Thrust"), run.route, &Stop::thrust, Quantity::Force, theme::accent), 1);
    }
    story->addWidget(logView(run), 3);
    auto *again = new QPushButton(tr("New Run…"));
    auto *look = new QPushButton(tr("Look at the Ship"));
    auto *title = new QPushButton(tr("Title Screen"));
    again->setProperty("primary", true);
    auto *buttons = new QHBoxLayout;
    for (QPushButton *button : {again, look, title}) {
        button->setAutoDefault(true);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    story->addSpacing(14);
    story->addLayout(buttons);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(48, 32, 40, 36);
    row->setSpacing(28);
    row->addLayout(story, 5);
    row->addWidget(new DonorView(game), 3);
    row->addWidget(new SectorChart(document, SectorChart::Span::WholeRoute), 3);

    connect(again, &QPushButton::clicked, this, &EndScreen::newRunWanted);
    connect(look, &QPushButton::clicked, this, &Curtain::dismiss);
    connect(title, &QPushButton::clicked, this, &EndScreen::titleWanted);
    connect(&document, &Document::opened, this, &Curtain::dismiss);
    show();
    again->setFocus();
}

} // namespace hardstart
