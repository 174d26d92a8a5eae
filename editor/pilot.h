#pragma once

#include "core/ship/rigging.h"
#include "editor/document.h"

#include <QElapsedTimer>

namespace hardstart {

/// Turns the player's keys and clicks into the commands that fly their ship. It shows nothing.
class Pilot : public QObject
{
    Q_OBJECT

public:
    explicit Pilot(Document &document, QObject *parent = nullptr);

    // Keys are as in flight_keys.h. One of a group's does not also steer.
    bool usesKey(int key) const;
    void press(int key);
    void release(int key);
    void releaseAll();
    /// Steering and levers then work at a quarter of their strength.
    void setGentle(bool gentle);

    /// 0 to 1, as last asked for, even if the snapshot has yet to show it.
    double level(const QString &group) const;
    /// Moving the main throttle takes the engines back from the autopilot.
    void setGroup(const QString &group, double level);
    void toggleGroup(const QString &group);
    /// Engages a mode, or switches the autopilot off if it is in that mode.
    void toggleAutopilot(Autopilot::Mode mode);

    bool canRefuel() const;
    void refuel();
    bool isDocked() const;
    /// Lets go by disarming the ports, so that they do not latch again.
    void undock();
    bool hasUnarmedPort() const { return !unarmedPorts().isEmpty(); }
    void armPorts();

private:
    const Ship &ship() const { return m_document.snapshot().player(); }
    const Rigging &rigging() const { return ship().plan->rigging(); }
    /// Null for an unknown name.
    const Rigging::Control *control(const QString &group) const;
    QStringList unarmedPorts() const;
    Helm heldHelm() const;
    void steer();
    void nudge(const Rigging::Control &lever, int key, double share);
    void moveLevers();
    void leaveWarp();
    void follow();
    void forget();

    Document &m_document;
    QMap<int, QStringList> m_held; ///< by key: the groups that it took hold of
    QHash<QString, double> m_askedLevels;
    std::optional<double> m_askedHeight;
    bool m_gentle = false;
    QTimer m_leverTimer;
    QElapsedTimer m_sinceLeverMoved;
};

} // namespace hardstart
