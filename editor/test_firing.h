#pragma once

#include "editor/document.h"

namespace hardstart {

/// Remembers the design as it stood when the ship last began to make thrust.
class TestFiring : public QObject
{
    Q_OBJECT

public:
    explicit TestFiring(Document &document, QObject *parent = nullptr);

    /// Takes back what has been edited since, as one undo step, and waits at time zero with full
    /// tanks and nothing broken.
    void rewind();

private:
    void forget();
    void watch();

    Document &m_document;
    std::shared_ptr<const ShipPlan> m_lastQuiet; // null while there is thrust
    std::shared_ptr<const ShipPlan> m_before;    // null until there has been any
    qint64 m_ticks = 0;
};

} // namespace hardstart
