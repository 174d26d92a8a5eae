#pragma once

#include "core/models/firing_log.h"
#include "editor/document.h"

#include <QWidget>

class QComboBox;
class QListWidget;

namespace hardstart {

class CurveChart;

/// Lays any two firings over each other from their ignitions, and lists what differed in the ship.
class FiringPanel : public QWidget
{
    Q_OBJECT

public:
    explicit FiringPanel(Document &document, QWidget *parent = nullptr);
    ~FiringPanel() override;
    /// Out of view, as behind another tab, it records but does not draw.
    void setInView(bool inView);

private:
    void draw();
    void listDifferences();

    FiringLog m_log;
    QComboBox *m_first;
    QComboBox *m_second;
    QComboBox *m_reading;
    CurveChart *m_chart;
    QListWidget *m_differences;
    bool m_inView = false;
};

} // namespace hardstart
