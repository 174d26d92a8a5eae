#pragma once

#include "core/models/subject.h"

#include <QAbstractListModel>
#include <QPointF>

namespace hardstart {

/// Some subjects' measurements over this run and the one before, a trace to a row. It keeps whole
/// copies of the ship, so that a subject chosen after something happened still shows it. Those from
/// before the last minute are thinned out as they grow in number.
class HistoryModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static constexpr double span = 60; // s that are kept in full

    struct Trace {
        int subject = 0;     ///< index into those set
        int measurement = 0; ///< index into the subject's
        QString label;
        Quantity quantity = Quantity::Number;
        QList<QPointF> points; ///< seconds and SI units; never empty
        QList<QPointF> lastRun;
    };

    /// A setting was moved, at once or steadily, by a player, a sequence or a controller.
    struct Change {
        double time = 0;  ///< s, when it was first seen
        double until = 0; // s
        QString part;
        QString setting;
        QString value; ///< the latest
    };

    using QAbstractListModel::QAbstractListModel;

    void setSubjects(const Subjects &subjects);
    const Subjects &subjects() const { return m_subjects; }
    /// Begins a new run when time has gone back.
    void record(double time, const Ship &ship);
    void clear();

    const Trace &trace(int row) const { return m_traces[row]; }
    const std::vector<Change> &changes() const { return m_changes; }
    double latestTime() const { return m_moments.empty() ? 0 : m_moments.back().time; }
    /// A column to a trace, in the units on show, with the last run's rows after this one's.
    QByteArray toCsv() const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct Moment {
        double time = 0; // s
        std::shared_ptr<const Ship> ship;
    };

    using Line = QList<QPointF> Trace::*;

    void endRun();
    /// Says whether any went.
    bool thinOut(size_t most);
    void noteChanges(double time, const Ship &before, const Ship &ship);
    void rebuild();
    void addPoints(const Moment &moment, Line line);

    Subjects m_subjects;
    std::vector<Moment> m_moments;
    std::vector<Moment> m_lastRun;
    std::vector<Trace> m_traces;
    std::vector<Change> m_changes;
};

/// Straight between points, which are in order of time. Nothing outside them.
std::optional<double> valueAt(const QList<QPointF> &points, double time);

} // namespace hardstart
