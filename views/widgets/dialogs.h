#pragma once

#include <QString>

class QWidget;

/// Message boxes that show their text letter for letter.
namespace hardstart {

void complain(QWidget *parent, const QString &title, const QString &message);
/// Asks before something that cannot be undone. `action` is the button that does it.
bool confirm(QWidget *parent, const QString &action, const QString &consequence);

} // namespace hardstart
