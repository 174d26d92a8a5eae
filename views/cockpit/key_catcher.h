#pragma once

#include "editor/pilot.h"

class QKeyEvent;
class QWidget;

namespace hardstart {

/// While active, gives a pilot the keys that it uses, ahead of a window's shortcuts and widgets,
/// unless the player is typing. Every key is let go when the window loses the keyboard.
class KeyCatcher : public QObject
{
    Q_OBJECT

public:
    KeyCatcher(Pilot &pilot, QWidget *window);

    void setActive(bool active);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool isForPilot(const QKeyEvent &event) const;
    bool takeRelease(const QKeyEvent &event);
    void releaseAll();

    Pilot &m_pilot;
    QWidget *m_window;
    QHash<quint32, int> m_down; ///< by place on the keyboard, since Shift may change the key
};

} // namespace hardstart
