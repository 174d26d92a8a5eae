#pragma once

#include "core/models/subject.h"
#include "editor/prediction.h"

namespace hardstart {

/// What is selected in the design. What leaves the design leaves the selection.
class Selection : public QObject
{
    Q_OBJECT

public:
    explicit Selection(const Prediction &prediction);

    /// The most recently chosen is last.
    const Subjects &subjects() const { return m_subjects; }
    void set(Subjects subjects);
    bool contains(const Subject &subject) const;
    /// What the inspector shows: the last thing selected, or else the ship.
    Subject focus() const { return m_subjects.empty() ? Subject() : m_subjects.back(); }
    QStringList parts() const;

signals:
    void changed();

private:
    const Prediction &m_prediction;
    Subjects m_subjects;
};

} // namespace hardstart
