#pragma once

#include "core/piloting/trial.h"

#include <stop_token>

namespace hardstart {

/// A design, fired afresh on a test stand with every engine lit, whichever stage it is in.
class StandFiring
{
public:
    /// `ambientPressure` is in Pa. Throws InputError for a design that cannot be built.
    StandFiring(const std::shared_ptr<const Catalogue> &catalogue, ShipDesign design,
                const PartLimits &limits = {}, double ambientPressure = 0,
                std::stop_token stop = {});

    Trial &trial() { return m_trial; }
    const WorldState &state() const { return m_trial.state(); }
    const Ship &ship() const { return m_trial.subject(); }

    void tick();
    /// Runs until the start is over, and from then on keeps the tanks and batteries as they are.
    /// Then settles.
    bool runUp();
    /// Runs until the thrusts and the walls' temperatures hold still, or for `longest` seconds.
    /// False if a part fails, or if it is stopped.
    bool settle(double longest);
    /// The first failure, or else the first warning, after this many events.
    std::optional<Event> firstAlarm(qint64 since = 0) const;

private:
    /// Runs for a moment. False on a failure, or if it is stopped.
    bool look();
    std::vector<double> watched() const;

    Trial m_trial;
    std::stop_token m_stop;
    std::map<int, PartState> m_stores; ///< by part, as they are kept
};

} // namespace hardstart
