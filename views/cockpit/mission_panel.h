#pragma once

#include "editor/document.h"

#include <QScrollArea>

class QLabel;
class QPushButton;

namespace hardstart {

/// A scenario's brief, its goals as they are ticked off, and how it has ended.
class MissionPanel : public QScrollArea
{
    Q_OBJECT

public:
    explicit MissionPanel(Document &document, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {300, 240}; }

signals:
    void scenarioChosen(const QString &path);
    void ownShipWanted();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct GoalRow {
        QLabel *mark = nullptr;
        QLabel *text = nullptr;
    };

    void rebuild();
    void refresh();
    void fit();

    Document &m_document;
    QList<GoalRow> m_goals;
    QLabel *m_brief = nullptr;
    QLabel *m_outcome = nullptr;
    QPushButton *m_restart = nullptr;
    QPushButton *m_next = nullptr;
    QPushButton *m_ownShip = nullptr;
    QString m_nextPath;
    int m_shownMet = -1;
};

} // namespace hardstart
