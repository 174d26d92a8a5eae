#pragma once

#include "editor/explorer/expedition.h"
#include "editor/tools/toolbox.h"

#include <QWidget>

class QBoxLayout;
class QListWidget;

namespace hardstart {

/// The spares and goods aboard. A spare is taken in hand as a part is from the palette.
class HoldPanel : public QWidget
{
    Q_OBJECT

public:
    HoldPanel(Expedition &expedition, Toolbox &toolbox, QWidget *parent = nullptr);

    QListWidget *list() const { return m_list; }
    /// A row of buttons under the list. Each shows while its action does.
    void addButtons(const QList<QAction *> &actions);
    /// What is chosen in the hold, or else the selected parts of the ship. Asks first.
    void jettison();

signals:
    void partTaken();

private:
    void refresh();
    void takeInHand();

    Expedition &m_expedition;
    Toolbox &m_toolbox;
    QListWidget *m_list;
    QWidget *m_empty;
    QBoxLayout *m_column;
    QStringList m_listed;
};

} // namespace hardstart
