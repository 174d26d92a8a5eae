#include "views/keyboard/pane_focus.h"

#include "views/widgets/controls.h"

#include <QApplication>
#include <QDockWidget>
#include <QMainWindow>
#include <QScrollArea>

namespace hardstart {
namespace {

/// Null if it is out of sight or has nothing that Tab stops at.
QWidget *firstControlOf(QWidget *pane)
{
    // A dock behind another's tab counts as visible, but lies outside the window.
    if (!pane || !pane->window()->rect().contains(pane->mapTo(pane->window(), QPoint())))
        return nullptr;
    const QList<QWidget *> inside = pane->findChildren<QWidget *>() << pane;
    const auto found = std::ranges::find_if(inside, [](const QWidget *widget) {
        return widget->isVisible() && widget->isEnabled() && !widget->focusProxy() &&
               (widget->focusPolicy() & Qt::TabFocus) != 0 &&
               !qobject_cast<const QScrollArea *>(widget);
    });
    return found == inside.end() ? nullptr : *found;
}

} // namespace

void focusNextPane(QMainWindow &window, int step)
{
    QList<QWidget *> panes{window.centralWidget()};
    for (const QDockWidget *dock : docksOf(window))
        panes << dock->widget();
    panes.removeIf([](QWidget *pane) { return !firstControlOf(pane); });
    if (panes.isEmpty())
        return;
    const auto current = std::ranges::find_if(
        panes, [](const QWidget *pane) { return pane->isAncestorOf(QApplication::focusWidget()); });
    const qsizetype next =
        current == panes.end() ? 0 : (current - panes.begin() + step + panes.size()) % panes.size();
    QWidget *control = firstControlOf(panes[next]);
    if (!control->isActiveWindow()) // afloat
        control->activateWindow();
    control->setFocus(Qt::TabFocusReason);
}

} // namespace hardstart
