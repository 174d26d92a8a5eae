#pragma once

#include "views/spacemap/flight_plan.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace hardstart {

class Readout;
class ValueField;

/// What a plan costs, the chosen burn as numbers, and the buttons that commit or discard it.
class PlanCard : public QWidget
{
    Q_OBJECT

public:
    PlanCard(Document &document, FlightPlan &plan, QWidget *parent = nullptr);

private:
    ValueField *createField(const QString &name, const QString &label, Quantity quantity,
                            double least, double most);
    void setPart(double Vec2::*part, double value);
    void refresh();
    void advise();

    Document &m_document;
    FlightPlan &m_plan;
    Readout *m_deltaV;
    Readout *m_duration;
    Readout *m_propellant;
    Readout *m_arrival;
    Readout *m_lead;
    ValueField *m_wait;
    ValueField *m_forward;
    ValueField *m_sideways;
    QLabel *m_advice;
    QPushButton *m_commit;
    QPushButton *m_discard;
};

} // namespace hardstart
