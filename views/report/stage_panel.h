#pragma once

#include "core/analysis/design_report.h"
#include "core/base/background.h"
#include "editor/document.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;
class QTreeWidget;

namespace hardstart {

class ChoiceBox;

/// The ship's stages in order, with what each will do, and where its delta-v has gone so far.
class StagePanel : public QWidget
{
    Q_OBJECT

public:
    explicit StagePanel(Document &document, QWidget *parent = nullptr);

    /// It fires nothing while it cannot be seen.
    void setInView(bool inView);
    const std::optional<DesignReport> &report() const { return m_report; }

signals:
    void reportChanged();

private:
    void outdate();
    void follow();
    void fire();
    void listPlaces();
    void listStages();
    void showFigures();
    void enableMoves();
    void moveChosen(int places);

    Document &m_document;
    QTreeWidget *m_list;
    ChoiceBox *m_place;
    QPushButton *m_earlier;
    QPushButton *m_later;
    QLabel *m_summary;
    QTimer m_pause;
    std::optional<DesignReport> m_report;
    bool m_isInView = false;
    double m_firedAt = 0; // kg that the ship weighed
    Background m_background;
};

} // namespace hardstart
