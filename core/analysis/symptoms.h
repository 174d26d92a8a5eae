#pragma once

#include "core/analysis/feed_check.h"
#include "core/state/world_state.h"

namespace hardstart {

/// Watches the player's ship through a burn for what goes wrong, and works out why. What happens
/// after a tank has run dry is no fault of the design, until that stage is dropped.
class Symptoms
{
    Q_DECLARE_TR_FUNCTIONS(Symptoms)

public:
    explicit Symptoms(const WorldState &start);

    void observe(const WorldState &world, double dt);

    QString firstOut() const { return m_firstOut; }
    /// Whether a tank of this stage has run out, or a part has failed.
    bool isOver() const { return m_isSpent || m_hasFailed; }
    /// By part of the ship as it was at some time in the burn.
    std::vector<Use> usesOn(const Ship &ship) const;
    /// Adds one for each troubled part that has none yet.
    void addProblems(Problems &problems) const;

private:
    struct Trouble {
        PartStatus status = PartStatus::Idle;
        double lasted = 0; // s
        double stock = 0;  ///< at the start: liquid, or else gas, or else charge
        Reading stockReading;
        Problem noted;
    };

    void followDrop(const Ship &ship);
    void watchStock(const Ship &ship, int part);
    /// An engine that shuts itself down is spent too.
    void watchCutOff(const Ship &ship);
    void watchStatus(const WorldState &world, int part, double dt);
    void note(const Problem &problem, bool isFailure = false);
    Problem whyUnlit(const WorldState &world, int part) const;

    std::shared_ptr<const ShipPlan> m_plan; ///< whose parts the next two are by
    std::vector<Trouble> m_troubles;
    std::vector<Use> m_uses;
    QHash<QString, Use> m_droppedUses; ///< by id
    Problems m_problems;
    QStringList m_stopped; ///< parts whose script has erred, which is the cause of all else there
    qint64 m_seenEvents = 0;
    QString m_firstOut;
    bool m_isSpent = false;
    bool m_hasFailed = false;
};

} // namespace hardstart
