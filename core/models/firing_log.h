#pragma once

#include "core/parts/catalogue.h"
#include "core/state/ship.h"

#include <QAbstractListModel>

namespace hardstart {

/// The latest firings of the player's ship, each from its ignition, the newest first.
class FiringLog : public QAbstractListModel
{
    Q_OBJECT

public:
    struct Sample {
        double time = 0;            // s from ignition
        double thrust = 0;          // N
        double specificImpulse = 0; // s
        double mixtureRatio = 0;
        double chamberPressure = 0; // Pa, the highest at any nozzle
    };
    struct Firing {
        int number = 0;
        std::shared_ptr<const ShipPlan> plan;       ///< at ignition
        std::shared_ptr<const Catalogue> catalogue; ///< which that points into
        std::vector<Sample> samples;
        double peakThrust = 0; // N
        bool hasFailed = false;
    };

    using QAbstractListModel::QAbstractListModel;

    /// A firing begins when the thrust does, and ends after a lull or when time goes back.
    void record(double time, const Ship &ship, const std::shared_ptr<const Catalogue> &catalogue);
    const Firing &firing(int row) const { return m_firings[row]; }

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    void begin(const Ship &ship, const std::shared_ptr<const Catalogue> &catalogue);

    QList<Firing> m_firings;
    int m_count = 0;
    double m_time = 0;                // s, when last seen
    std::optional<double> m_ignition; // s, of the firing under way
    double m_lastThrusting = 0;       // s
    double m_faint = 0;               // N, up to which it does not count as thrusting
    double m_interval = 0;            // s between samples, which grows with the firing
};

/// What differs between two designs, a translated line for each part, setting or pipe.
QStringList differencesBetween(const ShipDesign &from, const ShipDesign &to);

} // namespace hardstart
