#pragma once

#include "editor/control_groups_model.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace hardstart {

/// Edits the control groups and their keys, and says what the ship's steering can do.
class GroupEditor : public QWidget
{
    Q_OBJECT

public:
    explicit GroupEditor(Document &document, QWidget *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    QLayout *makeButtons();
    void removeGroup();
    void showSteering();

    Document &m_document;
    ControlGroupsModel m_model;
    QTableView *m_table;
    QLabel *m_steering;
};

} // namespace hardstart
