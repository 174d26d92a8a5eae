#pragma once

#include "core/explorer/rules/scanner.h"
#include "editor/document.h"

#include <QWidget>

namespace hardstart {

/// The sector, outward up. Every band is as tall and as wide as the next, however far apart they
/// truly lie.
class SectorChart : public QWidget
{
    Q_OBJECT

public:
    enum class Span { Ahead, WholeRoute };

    SectorChart(Document &document, Span span, QWidget *parent = nullptr);

    /// A contact's ship, or -1.
    void setChosen(int ship);
    QPointF toScreen(Vec2 place) const;

    QSize minimumSizeHint() const override { return {280, 170}; }

signals:
    void contactChosen(int ship);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    const GameState &game() const { return m_document.snapshot().game; }
    /// px down the chart of a band's middle, or of a place between two.
    double levelOf(double band) const;
    int contactAt(QPointF pixel) const;
    /// Under a contact at `at`, as far as halfway to its neighbours.
    QRectF captionRoom(QPointF at) const;
    void drawRegions(QPainter &painter) const;
    void drawFront(QPainter &painter) const;
    void drawRoute(QPainter &painter) const;
    void drawContact(QPainter &painter, const explorer::Contact &contact) const;
    void drawShip(QPainter &painter) const;

    Document &m_document;
    Span m_span;
    int m_chosen = -1;
};

} // namespace hardstart
