#pragma once

#include "core/analysis/flow_studies.h"
#include "core/base/background.h"
#include "editor/document.h"

#include <QWidget>

class QLineEdit;
class QProgressBar;
class QPushButton;

namespace hardstart {

class ChoiceBox;
class CurveChart;

/// Fires copies of the ship across a range of one setting, and plots a reading against it.
class SweepPanel : public QWidget
{
    Q_OBJECT

public:
    explicit SweepPanel(Document &document, QWidget *parent = nullptr);

private:
    void listParts();
    void listSettings();
    void listReadings();
    void followSelection();
    Subject readSubject() const;
    /// What can be read of that, with no values.
    std::vector<Measurement> readings() const;
    QString sweptPath() const;
    const TunableSpec *sweptSpec() const;
    void suggestRange();
    void start();
    void forget();
    /// Gives the design a value of the setting that is on the chart.
    void adopt(double value);
    void add(const Sweep::Point &point);
    void setRunning(bool running);

    Document &m_document;
    ChoiceBox *m_sweptPart;
    ChoiceBox *m_setting;
    ChoiceBox *m_readPart;
    ChoiceBox *m_reading;
    QLineEdit *m_from;
    QLineEdit *m_to;
    QLineEdit *m_seconds;
    QPushButton *m_button;
    QProgressBar *m_progress;
    CurveChart *m_chart;
    QString m_sweptPath;    ///< the setting that is on the chart
    QString m_rangeFor;     ///< the setting for which a range was last suggested
    double m_shownFrom = 0; ///< that range, in whose units a bare number is read
    double m_shownTo = 0;
    bool m_running = false;
    Background m_background;
};

} // namespace hardstart
