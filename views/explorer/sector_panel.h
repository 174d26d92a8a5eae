#pragma once

#include "editor/explorer/expedition.h"

#include <QWidget>

class QLabel;
class QPushButton;
class QSlider;

namespace hardstart {

class ChoiceBox;
class Readout;
class SectorChart;

/// The sector chart, what is known of the chosen contact, and the plan for getting there.
class SectorPanel : public QWidget
{
    Q_OBJECT

public:
    explicit SectorPanel(Expedition &expedition, QWidget *parent = nullptr);

    /// A contact's ship, or -1.
    void choose(int ship);
    /// Sets off for the chosen contact, or has the document say why not.
    void go();
    /// Asks first.
    void callSalvor();
    void escape();

private:
    QPushButton *addButton(const QString &name, const QString &text, bool primary);
    void refresh();
    void listContacts();
    void plan();
    void showVoyage();
    void showProgress();
    void advise(const QString &text, const QColor &colour);

    Expedition &m_expedition;
    SectorChart *m_chart;
    ChoiceBox *m_contacts;
    QLabel *m_scan;
    QSlider *m_slider;
    Readout *m_speed, *m_deltaV, *m_burnTime, *m_propellant, *m_arrival, *m_lead;
    QLabel *m_advice;
    QPushButton *m_go, *m_hurry, *m_takeOver, *m_escape, *m_salvor;
    QStringList m_listed;
    int m_chosen = -1;
    std::optional<Range> m_speeds;       // m/s
    std::optional<double> m_wantedSpeed; // m/s; empty until the player moves the slider
    std::optional<double> m_duration;    // s; empty for a contact close by
    bool m_canGo = false;
};

} // namespace hardstart
