#pragma once

#include "views/settings/key_bindings.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace hardstart {

/// Lists every key with its clashes, and takes a new one for the chosen row.
class KeysPage : public QWidget
{
    Q_OBJECT

public:
    enum Column { Command, Group, Key, Clash, ColumnCount };

    explicit KeysPage(const QMenuBar &menuBar, QWidget *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    int row() const;
    void narrow(const QString &text);
    void listen(bool listening);
    void refresh(const QString &refusal = {});

    KeyBindings m_bindings;
    QTreeWidget *m_list;
    QPushButton *m_change;
    QLabel *m_message;
};

} // namespace hardstart
