#pragma once

#include "editor/document.h"
#include "views/title/curtain.h"

namespace hardstart {

/// How a run ended, the route that it took, and how the ship grew on the way.
class EndScreen : public Curtain
{
    Q_OBJECT

public:
    /// The document must hold a run that is over.
    EndScreen(Document &document, QWidget *window);

signals:
    void newRunWanted();
    void titleWanted();
};

} // namespace hardstart
