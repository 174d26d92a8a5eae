#include "app/window/status_bar.h"

#include "core/explorer/campaign.h"
#include "core/ship/rigging.h"
#include "core/state/damage.h"
#include "core/state/editing.h"
#include "views/report/report_panel.h"
#include "views/theme/figures.h"
#include "views/widgets/controls.h"

#include <QAction>
#include <QLabel>
#include <QPainter>
#include <QToolButton>

namespace hardstart {
namespace {

/// One line of plain text, which ends in an ellipsis where it does not fit.
class Hint : public QLabel
{
public:
    explicit Hint(const QString &text) : QLabel(text) { setTextFormat(Qt::PlainText); }

protected:
    void paintEvent(QPaintEvent * /*event*/) override
    {
        QPainter painter(this);
        painter.setPen(theme::dimText);
        const QRect area = rect().adjusted(8, 0, -8, 0);
        painter.drawText(area, Qt::AlignVCenter,
                         fontMetrics().elidedText(text(), Qt::ElideRight, area.width()));
    }
};

} // namespace

StatusBar::StatusBar(Document &document, Toolbox &toolbox, QWidget *parent)
    : QStatusBar(parent), m_document(document), m_trouble(iconButton("warning", {}))
{
    setSizeGripEnabled(false);
    auto *hint = new Hint(toolbox.hint());
    hint->setFont(theme::font(0.92));
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    addPermanentWidget(hint, 1);
    connect(&toolbox, &Toolbox::toolChanged, hint,
            [hint, &toolbox] { hint->setText(toolbox.hint()); });

    addReadout(tr("Time"), "00 h 00 min", [this](const Snapshot &now) {
        constexpr double longestInSeconds = 10'000;
        if (explorer::findCampaign(now.game) || now.game.time >= longestInSeconds)
            return formatSpan(now.game.time);
        return tr("%1 s").arg(locale().toString(now.game.time, 'f', 1));
    });
    addReadout(tr("Mass"), "000.0 kg", [](const Snapshot &now) {
        return formatValue(now.player().mass(), Quantity::Mass);
    });
    addReadout(tr("Thrust"), "000.0 MN", [](const Snapshot &now) {
        return formatReading(now.player().thrust(), Quantity::Force);
    });
    addReadout(tr("Isp"), "000.0 s", [](const Snapshot &now) {
        constexpr double longest = 99'999; // s, which only a rotor or a propeller passes
        const double impulse = now.player().specificImpulse();
        return impulse > longest ? QString(u'–')
                                 : formatValue(impulse < 1 ? 0 : impulse, Quantity::Time);
    });
    addReadout(tr("Δv so far"), "000.0 km/s", [](const Snapshot &now) {
        return formatValue(now.player().deltaV, Quantity::Speed);
    });

    m_trouble->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    m_trouble->setMinimumWidth(116);
    addPermanentWidget(m_trouble);
    connect(m_trouble, &QToolButton::clicked, this, [this] {
        const QStringList parts = troubledParts();
        if (!parts.isEmpty())
            emit troubleChosen(
                parts[(parts.indexOf(m_document.selection().parts().value(0)) + 1) % parts.size()]);
    });
    connect(&document.session(), &Session::refreshed, this, &StatusBar::showTrouble);
    showTrouble();
}

void StatusBar::addForecast(const ReportPanel &panel, QWidget *dock)
{
    QToolButton *button = iconButton("report", tr("Show the design report"));
    button->setObjectName("forecast");
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setMinimumWidth(150);
    addPermanentWidget(button);
    connect(button, &QToolButton::clicked, dock, [dock] { bringToFront(dock); });
    const auto show = [this, button, &panel] {
        const std::optional<DesignReport> &report = panel.report();
        button->setHidden(m_document.campaign() != nullptr); // which shows its own delta-v
        const bool isBare = m_document.design().parts.empty();
        const size_t problems = report && !isBare ? report->problems.size() : 0;
        button->setText(isBare         ? tr("Design report")
                        : !report      ? tr("Design Δv …")
                        : problems > 0 ? tr("Design faults: %1").arg(problems)
                        : m_document.plan().rigging().breathes
                            ? tr("Fuel for %1").arg(report->burnTimeText())
                            : tr("Design Δv %1").arg(report->deltaVText()));
        theme::setTextColour(button, problems > 0 ? theme::caution : theme::dimText);
    };
    connect(&panel, &ReportPanel::reportChanged, button, show);
    connect(&m_document, &Document::replaced, button, show);
    show();
}

void StatusBar::addReadout(const QString &caption, const QString &sample,
                           const std::function<QString(const Snapshot &)> &text)
{
    auto *readout = new Readout(caption);
    readout->packFor(sample);
    addPermanentWidget(readout);
    connect(&m_document.session(), &Session::refreshed, readout,
            [this, readout, text] { readout->setValue(text(m_document.snapshot())); });
}

QStringList StatusBar::troubledParts() const
{
    const Ship &ship = m_document.snapshot().player();
    QStringList parts;
    for (size_t index = 0; index < ship.parts.size(); ++index) {
        if (isInTrouble(ship.parts[index]))
            parts << ship.design().parts[index].id;
    }
    return parts;
}

void StatusBar::showTrouble()
{
    constexpr int mostListed = 5;
    const QStringList parts = troubledParts();
    const qsizetype troubled = parts.size();
    const Ship &ship = m_document.snapshot().player();
    QStringList lines;
    for (const QString &id : parts.mid(0, mostListed))
        lines << tr("%1: %2").arg(id, statusHelp(ship.parts[ship.plan->map.partIndex(id)].status));
    lines << tr("Show the next part that is in trouble");
    m_trouble->setToolTip(theme::plainToolTip(lines.join('\n')));
    const auto broken = std::ranges::count_if(ship.parts, &PartState::broken) +
                        std::ranges::count_if(ship.lines, &LineContents::burst);
    m_trouble->setEnabled(troubled > 0);
    m_trouble->setText(broken > 0     ? tr("Broken: %1").arg(broken)
                       : troubled > 0 ? tr("Warnings: %1").arg(troubled)
                                      : tr("No warnings"));
    theme::setTextColour(m_trouble, broken > 0     ? theme::fault
                                    : troubled > 0 ? theme::caution
                                                   : theme::faintText);
}

} // namespace hardstart
