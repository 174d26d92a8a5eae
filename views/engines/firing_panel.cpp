#include "views/engines/firing_panel.h"

#include "views/report/curve_chart.h"
#include "views/theme/theme.h"
#include "views/widgets/controls.h"

#include <QGridLayout>
#include <QLabel>
#include <QListWidget>

namespace hardstart {
namespace {

struct LoggedReading {
    CurveChart::Axis axis;
    double FiringLog::Sample::*value;
};

std::vector<LoggedReading> loggedReadings()
{
    using Sample = FiringLog::Sample;
    return {{{FiringPanel::tr("Thrust"), Quantity::Force}, &Sample::thrust},
            {{FiringPanel::tr("Specific impulse"), Quantity::Time}, &Sample::specificImpulse},
            {{FiringPanel::tr("Mixture ratio"), Quantity::Number}, &Sample::mixtureRatio},
            {{FiringPanel::tr("Chamber pressure"), Quantity::Pressure}, &Sample::chamberPressure}};
}

} // namespace

FiringPanel::FiringPanel(Document &document, QWidget *parent)
    : QWidget(parent), m_first(new ChoiceBox), m_second(new ChoiceBox), m_reading(new ChoiceBox),
      m_chart(new CurveChart), m_differences(new QListWidget)
{
    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(12, 6, 6, 6);
    layout->setVerticalSpacing(3);
    auto addRow = [this, layout, row = 0](const QString &name, const QString &label,
                                          const QColor &colour, QComboBox *box) mutable {
        box->setObjectName(name);
        box->setAccessibleName(label);
        box->setFixedWidth(190);
        layout->addWidget(theme::plainLabel(label, colour), row, 0);
        layout->addWidget(box, row++, 1);
        connect(box, &QComboBox::currentIndexChanged, this, &FiringPanel::draw);
        connect(box, &QComboBox::currentIndexChanged, this, &FiringPanel::listDifferences);
    };
    for (const LoggedReading &reading : loggedReadings())
        m_reading->addItem(reading.axis.label);
    m_first->setModel(&m_log);
    m_second->setModel(&m_log);
    addRow("firstFiring", tr("Firing"), theme::info, m_first);
    addRow("secondFiring", tr("Against"), theme::accent, m_second);
    addRow("firingReading", tr("Plot"), theme::dimText, m_reading);
    m_differences->setObjectName("firingDifferences");
    m_differences->setAccessibleName(tr("What differs"));
    m_differences->setProperty("flat", true);
    m_differences->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    layout->addWidget(m_chart, 0, 2, 4, 1);
    layout->addWidget(m_differences, 0, 3, 4, 1);
    layout->setColumnStretch(2, 3);
    layout->setColumnStretch(3, 2);
    layout->setRowStretch(3, 1);

    connect(&document.session(), &Session::published, this, [this, &document] {
        const GameState &game = document.snapshot().game;
        m_log.record(game.time, game.player(), game.catalogue);
    });
    connect(&m_log, &FiringLog::rowsInserted, this, [this] {
        m_first->setCurrentIndex(0);
        m_second->setCurrentIndex(std::min(1, m_log.rowCount() - 1));
    });
    connect(&document.session(), &Session::refreshed, this, [this] { setInView(m_inView); });
    draw();
}

/// The boxes outlive the log, and would report its going.
FiringPanel::~FiringPanel()
{
    m_first->disconnect(this);
    m_second->disconnect(this);
}

void FiringPanel::setInView(bool inView)
{
    m_inView = inView;
    if (inView)
        draw();
}

void FiringPanel::draw()
{
    const LoggedReading reading = loggedReadings().at(m_reading->currentIndex());
    const auto lineOf = [&](int row) {
        std::vector<Vec2> line;
        if (row < 0)
            return line;
        for (const FiringLog::Sample &sample : m_log.firing(row).samples)
            line.push_back({sample.time, sample.*reading.value});
        return line;
    };
    const int first = m_first->currentIndex();
    const int second = m_second->currentIndex();
    m_chart->setCurve(
        {.across = {tr("Time from ignition"), Quantity::Time},
         .up = reading.axis,
         .line = lineOf(first),
         .hint = tr("Each firing is kept here from its ignition, so that any two can be compared."),
         .other = lineOf(second == first ? -1 : second)});
}

void FiringPanel::listDifferences()
{
    m_differences->clear();
    const int first = m_first->currentIndex();
    const int second = m_second->currentIndex();
    if (first < 0 || second < 0 || first == second)
        return;
    const QStringList lines =
        differencesBetween(m_log.firing(second).plan->design, m_log.firing(first).plan->design);
    m_differences->addItems(lines.isEmpty() ? QStringList{tr("The design was the same.")} : lines);
}

} // namespace hardstart
