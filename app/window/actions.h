#pragma once

#include "views/theme/theme.h"

#include <QMenu>

namespace hardstart {

/// Adds an action to a menu. `name` is its object name, and its icon if the theme has one so
/// called. On a toolbar, its tooltip names its shortcut.
template <typename Handler>
QAction *addCommand(QMenu *menu, const QString &name, const QString &text,
                    const QList<QKeySequence> &keys, Handler handler)
{
    QAction *action = menu->addAction(theme::icon(name), text);
    action->setObjectName(name);
    action->setShortcuts(keys);
    if (!keys.isEmpty())
        action->setToolTip(QMenu::tr("%1 (%2)").arg(action->iconText(),
                                                    keys[0].toString(QKeySequence::NativeText)));
    // Not with the menu as context: moving an action within a menu cuts all that joins the two.
    QObject::connect(action, &QAction::triggered, action, std::move(handler));
    return action;
}

/// By their fixed words, for data that names them: the command line, the handbook and Explorer's
/// list of powers. Code holds the action itself.
inline QMultiMap<QString, QAction *> commandsOf(const QWidget &window)
{
    QMultiMap<QString, QAction *> commands;
    for (QAction *action : window.findChildren<QAction *>())
        commands.insert(action->objectName(), action);
    return commands;
}

} // namespace hardstart
