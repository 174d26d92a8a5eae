#include "views/explorer/run_bar.h"

#include "core/explorer/grades.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/regions.h"
#include "core/explorer/rule_book.h"
#include "core/explorer/rules/escape.h"
#include "views/explorer/wording.h"
#include "views/theme/figures.h"

#include <QPainter>

#include <ranges>

namespace hardstart {

using namespace explorer;

RunBar::RunBar(Expedition &expedition, QWidget *parent) : QWidget(parent), m_expedition(expedition)
{
    setFixedHeight(52);
    setAccessibleName(tr("Objective and standing"));
    connect(&expedition, &Expedition::surveyed, this, &RunBar::refresh);
}

void RunBar::refresh()
{
    constexpr double shortLead = 2 * 3600; // s
    constexpr double longLead = 12 * 3600; // s, which fills its bar
    const GameState &game = m_expedition.game();
    const Campaign &run = campaignOf(game);
    const Ship &ship = game.player();
    if (ship.flight.rating.known) {
        m_deltaV = deltaVLeft(ship);
        m_steering = thrusterDeltaVLeft(ship);
    }
    const Objective &objective = m_expedition.objective();
    m_objective = {tr("Objective · %1").arg(regionOf(game).label), objective.text,
                   objective.kind == Objective::Kind::Stranded ||
                           objective.kind == Objective::Kind::Mend
                       ? theme::caution
                   : objective.kind == Objective::Kind::Escape ? theme::good
                                                               : theme::text};
    if (m_expedition.isAboard()) {
        m_objective = {
            tr("Aboard %1").arg(ship.design().name),
            tr("Get their engine to run, then commit. You can fire it here as often as you like."),
            theme::info};
    } else if (run.trial) {
        m_objective = {tr("On the test stand"),
                       tr("Nothing here counts. Fire the engine, change what you like, then commit "
                          "the refit or discard it."),
                       theme::info};
    }
    const double needed =
        std::max(mayEscape(game) ? escapeDeltaV(game) : rules().escape.speed, 1.0);
    const int used = tilesIn(run.hold);
    m_figures.clear();
    if (isPursued(game)) {
        const double left = std::max(lead(game), 0.0);
        m_figures << Figure{tr("Lead"), formatSpan(left),
                            left < shortLead ? theme::caution : theme::text, 100, left / longLead};
    }
    m_figures << Figure{tr("Delta-v / to escape"),
                        tr("%L1 / %L2 m/s").arg(qRound(m_deltaV)).arg(qRound(needed)),
                        m_deltaV >= needed ? theme::good : theme::info, 150, m_deltaV / needed}
              << Figure{tr("Steering"), tr("%L1 m/s").arg(qRound(std::min(m_steering, 999.0))),
                        m_steering < steeringForACrossing ? theme::caution : theme::text, 60,
                        m_steering / (5 * steeringForACrossing)}
              << Figure{tr("Hold"), tr("%1 / %2").arg(used).arg(holdTiles(run)), theme::text, 60,
                        1.0 * used / holdTiles(run)}
              << Figure{tr("Kits"), QString::number(run.kits), theme::text, 24}
              << Figure{tr("Credits"), creditsText(run.credits), theme::accent, 66}
              << Figure{tr("Reputation"),
                        run.reputation > 0   ? tr("Good (+%1)").arg(run.reputation)
                        : run.reputation < 0 ? tr("Bad (%1)").arg(run.reputation)
                                             : tr("Unknown"),
                        run.reputation < 0 ? theme::caution : theme::text, 80};
    setToolTip(theme::plainToolTip(regionOf(game).help));
    QStringList words{m_objective.value};
    for (const Figure &figure : std::as_const(m_figures))
        words << tr("%1: %2").arg(figure.caption, figure.value);
    if (accessibleDescription() != words.join('\n')) {
        setAccessibleDescription(words.join('\n'));
        update();
    }
}

void RunBar::paintEvent(QPaintEvent * /*event*/)
{
    constexpr int gap = 24; // px
    QPainter painter(this);
    painter.fillRect(rect(), theme::well);
    painter.fillRect(0, 0, 3, height(), theme::accent);
    const QFont large = theme::font(1.15, QFont::DemiBold);
    const auto drawCaption = [&](const QString &caption, double left, double wide) {
        painter.setFont(theme::headingFont());
        painter.setPen(theme::dimText);
        painter.drawText(QRectF(left, 4, wide, 16), Qt::AlignVCenter, caption);
    };
    double right = width() - 14;
    for (const auto &figure : m_figures | std::views::reverse) {
        const double wide =
            std::max({1.0 * figure.width, figuresWidth(large, figure.value),
                      QFontMetricsF(theme::headingFont()).horizontalAdvance(figure.caption) + 2});
        const double left = right - wide;
        drawCaption(figure.caption, left, wide);
        painter.setFont(large);
        painter.setPen(figure.colour);
        drawFigures(painter, {left, 20, wide, 21}, Qt::AlignLeft, figure.value);
        if (const std::optional<double> share = figure.share) {
            painter.fillRect(QRectF(left, 43, wide, 3), theme::line);
            painter.fillRect(QRectF(left, 43, wide * std::clamp(*share, 0.0, 1.0), 3),
                             figure.colour);
        }
        right = left - gap;
    }
    const double room = right - 14;
    drawCaption(m_objective.caption, 14, room);
    const bool fits = QFontMetricsF(large).horizontalAdvance(m_objective.value) < room;
    painter.setFont(fits ? large : theme::font(0.92, QFont::DemiBold));
    painter.setPen(m_objective.colour);
    painter.drawText(QRectF(14, 19, room, fits ? 23 : 31), Qt::AlignVCenter | Qt::TextWordWrap,
                     m_objective.value);
}

} // namespace hardstart
