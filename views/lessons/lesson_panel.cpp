#include "views/lessons/lesson_panel.h"

#include "core/lessons/syllabus.h"
#include "views/lessons/progress.h"
#include "views/theme/theme.h"
#include "views/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QToolButton>

namespace hardstart {
namespace {

constexpr int panelWidth = 300; // px
constexpr int barSteps = 100;

/// A paragraph on a tinted card.
QLabel *callout(const QString &text, const QColor &colour, const QString &name)
{
    QLabel *label = theme::paragraph(text, theme::text, theme::font(0.95));
    label->setObjectName(name);
    label->setStyleSheet(
        QString("QLabel { background: %1; color: %2; border-left: 3px solid %3; "
                "padding: 6px 4px; }")
            .arg(theme::mix(theme::panel, colour, 0.13).name(), theme::text.name(), colour.name()));
    return label;
}

QProgressBar *thinBar(const QString &name)
{
    auto *bar = new QProgressBar;
    bar->setAccessibleName(name);
    bar->setTextVisible(false);
    bar->setFixedHeight(4);
    return bar;
}

QString aimOf(const Check &check)
{
    const QString above = formatValue(check.above, check.quantity);
    const QString below = formatValue(check.below, check.quantity);
    if (!std::isfinite(check.below))
        return LessonPanel::tr("above %1").arg(above);
    return std::isfinite(check.above) ? LessonPanel::tr("%1 to %2").arg(above, below)
                                      : LessonPanel::tr("below %1").arg(below);
}

} // namespace

LessonPanel::LessonPanel(LessonSession &session, QWidget *parent)
    : QFrame(parent), m_session(session),
      m_title(theme::paragraph({}, theme::text, theme::font(1.25, QFont::Bold))),
      m_count(theme::heading({})), m_steps(thinBar(tr("Steps done"))), m_scroll(new QScrollArea)
{
    setAccessibleName(tr("Lesson"));
    setFixedWidth(panelWidth);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto *all = new QToolButton;
    all->setText(tr("All lessons"));
    QToolButton *leave = iconButton("close", tr("Leave the lesson, and keep the ship"));
    auto *top = new QHBoxLayout;
    top->addWidget(m_count, 1);
    top->addWidget(all);
    top->addWidget(leave);

    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins(8, 0, 6, 6);
    layout->setSpacing(7);
    layout->addLayout(top);
    layout->addWidget(m_title);
    layout->addWidget(m_steps);
    layout->addWidget(m_scroll, 1);
    layout->addLayout(createButtons());

    connect(all, &QToolButton::clicked, this, &LessonPanel::browserWanted);
    connect(leave, &QToolButton::clicked, &session, &LessonSession::leave);
    connect(&session, &LessonSession::stepChanged, this, &LessonPanel::rebuild);
    connect(&session, &LessonSession::changed, this, &LessonPanel::refresh);
    connect(&session.document().session(), &Session::refreshed, this, &LessonPanel::refresh);
    connect(&session.document().session(), &Session::paceChanged, this, &LessonPanel::refresh);
}

QLayout *LessonPanel::createButtons()
{
    const auto button = [](const QString &name, const QString &text, const QString &help) {
        auto *made = new QPushButton(text);
        made->setObjectName(name);
        made->setToolTip(theme::plainToolTip(help));
        made->setFocusPolicy(Qt::TabFocus);
        return made;
    };
    m_hint = button("lessonHint", tr("Hint"), tr("Each hint is more direct than the last."));
    m_show = button("lessonShow", tr("Show me"), tr("Restarts this step, and does it for you."));
    m_restart = button("lessonRestart", tr("Restart the step"),
                       tr("Puts back the lesson's own ship, whole and fuelled, as it is when the "
                          "step begins."));
    m_next = button("lessonNext", tr("Next lesson"), {});
    m_next->setProperty("primary", true);
    connect(m_hint, &QPushButton::clicked, &m_session, &LessonSession::hint);
    connect(m_show, &QPushButton::clicked, &m_session, &LessonSession::showMe);
    connect(m_restart, &QPushButton::clicked, &m_session, &LessonSession::restartStep);
    connect(m_next, &QPushButton::clicked, this, [this] {
        const QString next = lessonAfter(m_session.run()->lesson().path);
        if (next.isEmpty())
            emit browserWanted();
        else
            emit lessonChosen(next);
    });
    auto *grid = new QGridLayout;
    grid->setSpacing(5);
    grid->addWidget(m_next, 0, 0, 1, 2);
    grid->addWidget(m_hint, 1, 0);
    grid->addWidget(m_show, 1, 1);
    grid->addWidget(m_restart, 2, 0, 1, 2);
    return grid;
}

void LessonPanel::addChecks(QBoxLayout *layout, const Lesson::Step &step)
{
    auto *card = new QFrame;
    card->setObjectName("checks");
    card->setStyleSheet(
        QString("#checks { background: %1; border-radius: 6px; }").arg(theme::well.name()));
    auto *grid = new QGridLayout(card);
    grid->setContentsMargins(9, 8, 9, 8);
    grid->setVerticalSpacing(2);
    grid->setColumnStretch(1, 1);
    for (const Check &check : step.when) {
        const int row = grid->rowCount();
        const CheckRow shown{theme::plainLabel(), theme::plainLabel()};
        shown.mark->setFixedWidth(14);
        shown.figure->setFont(theme::font(1, QFont::DemiBold));
        grid->addWidget(shown.mark, row, 0, Qt::AlignTop);
        grid->addWidget(theme::paragraph(check.label, theme::text), row, 1, 1,
                        check.yesOrNo ? 2 : 1);
        grid->addWidget(shown.figure, row, 2, Qt::AlignRight | Qt::AlignTop);
        shown.figure->setHidden(check.yesOrNo);
        if (!check.yesOrNo)
            grid->addWidget(theme::paragraph(aimOf(check), theme::dimText, theme::font(0.88)),
                            row + 1, 1, 1, 2);
        m_checks << shown;
    }
    m_held = thinBar(tr("Time held"));
    grid->addWidget(m_held, grid->rowCount(), 0, 1, 3);
    m_held->setHidden(step.hold <= 0);
    layout->addWidget(card);
}

void LessonPanel::rebuild()
{
    const LessonRun *run = m_session.run();
    m_checks.clear();
    m_hints.clear();
    m_trouble = nullptr;
    if (!run)
        return;
    const Lesson &lesson = run->lesson();
    const Lesson::Step &step = run->step();
    const int done = run->stepsDone();
    m_title->setText(lesson.name);
    m_count->setText(lesson.score   ? tr("Challenge")
                     : run->isWon() ? tr("Lesson")
                                    : tr("Step %1 of %2").arg(done + 1).arg(lesson.steps.size()));
    m_steps->setRange(0, static_cast<int>(lesson.steps.size()));
    m_steps->setValue(done);

    auto *content = new QWidget;
    auto *layout = new QVBoxLayout(content);
    layout->setContentsMargins(0, 4, 0, 0);
    layout->setSpacing(9);
    if (done > 0 && !lesson.steps[done - 1].moral.isEmpty())
        layout->addWidget(callout(lesson.steps[done - 1].moral, theme::good, "lessonMoral"));
    QLabel *name = theme::paragraph(run->isWon() ? tr("Well done!") : step.name,
                                    run->isWon() ? theme::good : theme::accent,
                                    theme::font(1.15, QFont::DemiBold));
    name->setObjectName("lessonStep");
    layout->addWidget(name);
    const QString ending = lesson.score ? tr("Keep tuning to beat your result, or move on.")
                                        : tr("The ship is yours to play with, or you can move on.");
    layout->addWidget(
        theme::paragraph(run->isWon() ? ending : step.description, theme::text, theme::font(1.04)));
    if (!run->isWon() || lesson.score)
        addChecks(layout, step);
    m_score = callout({}, theme::accent, "lessonScore");
    m_trouble = callout({}, theme::caution, "lessonTrouble");
    layout->addWidget(m_score);
    layout->addWidget(m_trouble);
    for (const QString &hint : step.hints) {
        m_hints << callout(hint, theme::info, "hint");
        layout->addWidget(m_hints.last());
        m_hints.last()->hide();
    }
    layout->addStretch();
    m_scroll->setWidget(content);
    content->setAutoFillBackground(false); // or it takes the toolbar's colour for buttons

    m_hint->setHidden(run->isWon());
    m_show->setHidden(run->isWon());
    m_next->setVisible(run->isWon());
    m_restart->setText(run->isWon() ? tr("Do it again") : tr("Restart the step"));
    refresh();
}

void LessonPanel::refresh()
{
    const LessonRun *run = m_session.run();
    if (!run || !m_trouble)
        return;
    const Document &document = m_session.document();
    const GameState &game = document.snapshot().game;
    const Lesson::Step &step = run->step();
    for (int index = 0; index < m_checks.size(); ++index) {
        const Check &check = step.when[index];
        const CheckRow &row = m_checks[index];
        const bool isMet = check.isMet(game);
        const double value = check.read(game);
        row.figure->setText(std::isnan(value) ? "–" : formatValue(value, check.quantity));
        if (const QString mark = isMet ? "✓" : "○"; row.mark->text() != mark) {
            row.mark->setText(mark);
            row.mark->setAccessibleName(isMet ? tr("Met") : tr("Not yet met"));
            theme::setTextColour(row.mark, isMet ? theme::good : theme::dimText);
            theme::setTextColour(row.figure, isMet ? theme::good : theme::text);
        }
    }
    if (!m_checks.isEmpty() && step.hold > 0)
        m_held->setValue(qRound(barSteps * run->held() / step.hold));

    QString trouble = m_checks.isEmpty() ? QString() : run->trouble(game);
    if (m_session.isShowing())
        trouble = tr("Watch the ship and the inspector.");
    else if (trouble.isEmpty() && document.session().isPaused() && !run->isWon())
        trouble = tr("Time is paused. Press Space to let it run.");
    m_trouble->setText(trouble);
    m_trouble->setHidden(trouble.isEmpty());

    const int given = m_session.hintsGiven();
    if (given > 0 && m_hints[given - 1]->isHidden()) {
        QLabel *hint = m_hints[given - 1];
        hint->show();
        // Once the layout has made room for it.
        QTimer::singleShot(50, hint, [this, hint] { m_scroll->ensureWidgetVisible(hint); });
    }
    m_hint->setEnabled(given < m_hints.size());
    m_show->setEnabled(!m_session.isShowing());
    refreshScore(*run);
}

void LessonPanel::refreshScore(const LessonRun &run)
{
    const std::optional<Lesson::Score> &score = run.lesson().score;
    m_score->setVisible(score.has_value());
    if (!score)
        return;
    const Check &figure = score->figure;
    const double now = figure.read(m_session.document().snapshot().game);
    const QString best = progress::best(run.lesson().path);
    QStringList lines{
        tr("%1: %2").arg(figure.label, std::isnan(now) ? "–" : formatValue(now, figure.quantity)),
        best.isEmpty() ? tr("No result yet") : tr("Your best: %1").arg(best)};
    if (m_session.wasHelped())
        lines << tr("A result that was shown to you is not kept.");
    m_score->setText(lines.join('\n'));
}

} // namespace hardstart
