#pragma once

#include "editor/tools/toolbox.h"

#include <QWidget>

namespace hardstart {

/// Stands on an empty canvas until the player takes up a tool, and offers the examples.
class Welcome : public QWidget
{
    Q_OBJECT

public:
    Welcome(Document &document, Toolbox &toolbox, QWidget *canvas);

signals:
    void exampleChosen(const QString &path);
};

} // namespace hardstart
