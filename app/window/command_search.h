#pragma once

#include <QDialog>

class QLineEdit;
class QMenu;
class QMenuBar;
class QTreeWidget;

namespace hardstart {

/// Lists every command in the menus with its key, narrows the list as the player types, and runs
/// the one chosen.
class CommandSearch : public QDialog
{
    Q_OBJECT

public:
    /// Pops up over the menu bar's window, and deletes itself on closing.
    explicit CommandSearch(QMenuBar *menuBar);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    void addCommands(const QMenu &menu);
    void narrow(const QString &text);
    void runCurrent();

    QLineEdit *m_search;
    QTreeWidget *m_list;
    QList<QAction *> m_actions; // by row
};

} // namespace hardstart
