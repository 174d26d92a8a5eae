#pragma once

#include "core/models/subject.h"

#include <QAbstractListModel>
#include <QPointF>

#include <deque>

namespace hardstart {

/// The last minute of some subjects' measurements, a trace to a row. It keeps whole copies of the
/// ship, so that a subject chosen after something happened still shows it.
class HistoryModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr double span = 60; // s

    struct Trace {
        int subject = 0;     ///< index into those set
        int measurement = 0; ///< index into the subject's
        QString label;
        Quantity quantity = Quantity::Number;
        QList<QPointF> points; ///< seconds and SI units; never empty
    };

    using QAbstractListModel::QAbstractListModel;

    void setSubjects(const Subjects &subjects);
    const Subjects &subjects() const { return m_subjects; }
    /// Starts afresh when time has gone back.
    void record(double time, const Ship &ship);
    void clear();

    const Trace &trace(int row) const { return m_traces[row]; }
    double latestTime() const { return m_moments.empty() ? 0 : m_moments.back().time; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct Moment {
        double time = 0; // s
        Ship ship;
    };

    void rebuild();
    void addPoints(const Moment &moment);

    Subjects m_subjects;
    std::deque<Moment> m_moments;
    std::vector<Trace> m_traces;
};

} // namespace hardstart
