#include "views/explorer/donor_view.h"

#include "core/explorer/grades.h"
#include "views/art/part_art.h"
#include "views/theme/theme.h"

#include <QPainter>

namespace hardstart {
namespace {

/// Never red, which is for faults.
QColor donorColour(int donor)
{
    return QColor::fromHsv(35 + (170 + 83 * donor) % 270, 130, 235);
}

QPointF upsideDown(Vec2 point)
{
    return {point.x, -point.y};
}

} // namespace

DonorView::DonorView(const GameState &game, QWidget *parent)
    : QWidget(parent), m_catalogue(game.catalogue), m_plan(game.player().plan)
{
    for (int part = 0; part < std::ssize(m_plan->design.parts); ++part) {
        QString donor = explorer::gradeOf(game, game.player(), part).donor;
        donor = donor.isEmpty() ? tr("Not recorded") : donor;
        if (!m_donors.contains(donor))
            m_donors << donor;
        m_donorOf.push_back(static_cast<int>(m_donors.indexOf(donor)));
    }
    setAccessibleName(tr("The ship, and where its parts came from"));
    setAccessibleDescription(m_donors.join(", "));
    setMinimumSize(200, 240);
}

void DonorView::drawShip(QPainter &painter, const QRectF &area) const
{
    QRectF box;
    for (const Tile tile : m_plan->hull)
        box |= QRectF(upsideDown(tile.centre()) - QPointF(hexSide, hexSide),
                      QSizeF(2 * hexSide, 2 * hexSide));
    if (box.isEmpty())
        return;
    const double zoom =
        std::min({area.width() / box.width(), area.height() / box.height(), 60.0}); // px/m
    const auto toScreen = [&](Vec2 point) {
        return area.center() + (upsideDown(point) - box.center()) * zoom;
    };
    const auto fill = [&](Tile tile, const QColor &colour) {
        QPolygonF hexagon;
        for (int corner = 0; corner < 6; ++corner)
            hexagon << toScreen(Corner(tile, corner).position());
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawPolygon(hexagon);
    };
    for (const Tile tile : m_plan->hull)
        fill(tile, theme::panel);
    const std::vector<PartDesign> &parts = m_plan->design.parts;
    for (size_t part = 0; part < parts.size(); ++part) {
        for (const Tile tile : parts[part].tiles())
            fill(tile, theme::mix(theme::panel, donorColour(m_donorOf[part]), 0.55));
    }
    painter.setPen(QPen(theme::dimText, 1.2));
    for (const PipeDesign &pipe : m_plan->design.pipes) {
        for (size_t corner = 1; corner < pipe.path.size(); ++corner)
            painter.drawLine(toScreen(pipe.path[corner - 1].position()),
                             toScreen(pipe.path[corner].position()));
    }
    painter.setFont(theme::font(0.8, QFont::Bold));
    painter.setPen(theme::text);
    for (size_t part = 0; part < parts.size(); ++part) {
        const int side = qRound(zoom * hexHeight * std::sqrt(parts[part].type->footprint.size()));
        const QPointF centre = toScreen(parts[part].placement.at.centre());
        painter.drawPixmap(centre - QPointF(side, side) / 2,
                           PartArt::icon(*parts[part].type, side, devicePixelRatio()));
        painter.drawText(centre + QPointF(side, side) * 0.35, QString::number(m_donorOf[part] + 1));
    }
}

void DonorView::paintEvent(QPaintEvent * /*event*/)
{
    constexpr int row = 19; // px
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const int top = height() - row * static_cast<int>(m_donors.size());
    drawShip(painter, QRectF(0, 0, width(), top - 8));
    painter.setFont(theme::font(0.92));
    for (int donor = 0; donor < m_donors.size(); ++donor) {
        painter.setPen(donorColour(donor));
        painter.drawText(QRect(0, top + row * donor, width(), row), Qt::AlignCenter,
                         tr("%1 · %2 · parts: %3")
                             .arg(QString::number(donor + 1), m_donors[donor],
                                  QString::number(std::ranges::count(m_donorOf, donor))));
    }
}

} // namespace hardstart
