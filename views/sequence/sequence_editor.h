#pragma once

#include "core/models/sequence_model.h"
#include "editor/document.h"

#include <QWidget>

class QLabel;
class QTableView;
class QToolButton;

namespace hardstart {

/// A table of the steps that start the ship's engines, or stop them.
class SequenceEditor : public QWidget
{
    Q_OBJECT

public:
    explicit SequenceEditor(Document &document, QWidget *parent = nullptr);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QLayout *makeButtons();
    int currentRow() const;
    void goTo(int row);
    void addStep();
    void removeStep();
    void moveStep(int by);
    void updateControls();

    Document &m_document;
    SequenceModel m_model;
    QTableView *m_table;
    QLabel *m_advice;
    QToolButton *m_remove;
    QToolButton *m_earlier;
    QToolButton *m_later;
};

} // namespace hardstart
