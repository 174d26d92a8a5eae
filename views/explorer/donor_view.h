#pragma once

#include "core/explorer/campaign.h"

#include <QWidget>

namespace hardstart {

/// The player's ship, with each part numbered and coloured for where it came from.
class DonorView : public QWidget
{
    Q_OBJECT

public:
    explicit DonorView(const GameState &game, QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    void drawShip(QPainter &painter, const QRectF &area) const;

    std::shared_ptr<const Catalogue> m_catalogue; ///< which the plan's parts point into
    std::shared_ptr<const ShipPlan> m_plan;
    QStringList m_donors;
    std::vector<int> m_donorOf; ///< by part
};

} // namespace hardstart
