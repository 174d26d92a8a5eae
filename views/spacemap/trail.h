#pragma once

#include "core/modes/game_state.h"

#include <QPointF>

namespace hardstart {

/// Where the player's ship has been. It is thinned as it grows.
class Trail
{
public:
    void follow(const GameState &game);
    void clear() { m_points.clear(); }
    /// m, oldest first, ending where the ship is.
    const QList<QPointF> &points() const { return m_points; }

private:
    QString m_body; // in whose frame its points are
    QList<QPointF> m_points;
    double m_time = 0;      // s
    double m_fixedTime = 0; // s at which the last point but one was fixed
    double m_interval = 0;  // s between points; doubles whenever they are thinned
};

} // namespace hardstart
