#include "views/cockpit/key_catcher.h"

#include "editor/key_positions.h"

#include <QApplication>
#include <QDockWidget>
#include <QKeyEvent>
#include <QMenuBar>
#include <QWindow>

namespace hardstart {
namespace {

quint32 placeOf(const QKeyEvent &event)
{
    return event.nativeScanCode() != 0 ? event.nativeScanCode() : event.key();
}

} // namespace

KeyCatcher::KeyCatcher(Pilot &pilot, QWidget *window)
    : QObject(&pilot), m_pilot(pilot), m_window(window)
{
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &KeyCatcher::releaseAll);
}

void KeyCatcher::setActive(bool active)
{
    if (active) {
        qApp->installEventFilter(this);
    } else {
        qApp->removeEventFilter(this);
        releaseAll();
    }
}

void KeyCatcher::releaseAll()
{
    m_down.clear();
    m_pilot.releaseAll();
}

bool KeyCatcher::isForPilot(const QKeyEvent &event) const
{
    const QWidget *focus = QApplication::focusWidget();
    const bool isTyping = focus && (focus->testAttribute(Qt::WA_InputMethodEnabled) ||
                                    qobject_cast<const QMenuBar *>(focus));
    const QWidget *active = QApplication::activeWindow();
    if (qobject_cast<const QDockWidget *>(active)) // afloat
        active = active->parentWidget();
    return active == m_window && !isTyping && !QApplication::activePopupWidget() &&
           !event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier |
                                           Qt::MetaModifier) &&
           m_pilot.usesKey(keyByPosition(event));
}

bool KeyCatcher::takeRelease(const QKeyEvent &event)
{
    if (!m_down.contains(placeOf(event)))
        return false;
    if (!event.isAutoRepeat())
        m_pilot.release(m_down.take(placeOf(event)));
    return true;
}

bool KeyCatcher::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (!watched->isWidgetType() || (type != QEvent::KeyPress && type != QEvent::KeyRelease &&
                                     type != QEvent::ShortcutOverride))
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    if (key.key() == Qt::Key_Shift) {
        m_pilot.setGentle(type != QEvent::KeyRelease);
        return false;
    }
    if (type == QEvent::KeyRelease)
        return takeRelease(key);
    if (!isForPilot(key))
        return false;
    if (type == QEvent::KeyPress && !key.isAutoRepeat()) {
        m_down.insert(placeOf(key), keyByPosition(key));
        m_pilot.setGentle(key.modifiers().testFlag(Qt::ShiftModifier));
        m_pilot.press(keyByPosition(key));
    }
    event->accept();
    return true;
}

} // namespace hardstart
