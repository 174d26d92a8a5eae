#pragma once

#include "editor/session.h"

namespace hardstart {

/// What the game will be once the calculator has caught up. Every command that may change the
/// design goes through here. An edit is checked and takes effect in plan() at once, so that the
/// next can build on it, and the snapshot shows it a tick later.
class Prediction : public QObject
{
    Q_OBJECT

public:
    /// What an edit has taken away, for an undo to bring back as it was.
    struct Removed {
        QHash<QString, PartState> parts;
        std::vector<BurstLine> burstLines;
    };
    /// Why the design has changed with no edit.
    enum class Cause {
        Order,   ///< one that attempt() has sent
        Flight,  ///< a piece has come off, or a restart has put it back
        Refusal, ///< the calculator has not made an edit that passed here
    };

    explicit Prediction(Session &session);

    /// Call when the session has started another game.
    void reset();

    const std::shared_ptr<const ShipPlan> &plan() const { return m_plan; }
    const PartLimits &limits() const;
    /// The snapshot's game, with any edits that it has yet to show.
    GameState latestGame() const;

    /// Sends an edit, with what it brings back, and gives what it removes. Throws InputError, and
    /// then sends nothing.
    Removed edit(Edit edit, Removed returning);
    /// Tries a command and then sends it, or else emits refused() and gives false.
    bool attempt(Command command);

signals:
    void designChanged();
    /// Comes just before designChanged().
    void overtaken(hardstart::Prediction::Cause cause);
    void refused(const QString &reason);

private:
    /// Tries a command on a copy of the latest game. Throws InputError.
    void tryOut(const Command &command);
    void setPlan(std::shared_ptr<const ShipPlan> plan);
    void reconcile();

    Session &m_session;
    std::shared_ptr<const ShipPlan> m_plan;
    std::shared_ptr<const ShipPlan> m_comparedPlan; ///< the calculator's, when last caught up
    std::unique_ptr<GameState> m_tried; ///< what the calculator has yet to catch up with
    bool m_wasRefused = false;          ///< since the snapshot last caught up
};

} // namespace hardstart
