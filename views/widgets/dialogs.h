#pragma once

#include <QString>

class QWidget;

/// Message boxes that show their text letter for letter.
namespace hardstart {

void complain(QWidget *parent, const QString &title, const QString &message);
/// Asks before something that cannot be undone. `deed` is the button that does it.
bool confirm(QWidget *parent, const QString &deed, const QString &consequence);

} // namespace hardstart
