#pragma once

#include "core/piloting/transfers.h"
#include "editor/document.h"

namespace hardstart {

/// The burns that the player is planning. The ship knows nothing of them until they are committed.
class FlightPlan : public QObject
{
    Q_OBJECT

public:
    explicit FlightPlan(Document &document, QObject *parent = nullptr);

    /// The draft if there is one, and else the ship's own. Soonest first.
    const std::vector<Burn> &burns() const;
    bool isDraft() const { return m_draft.has_value(); }
    /// The burn being worked on. It means nothing while there are none.
    size_t chosen() const { return std::min(m_chosen, burns().size() - 1); }
    void choose(size_t index);

    /// A ship's id, or else -1 and a site's name, or neither.
    void setTarget(int ship, const QString &site = {});
    /// Replaces the draft, or has the document say why it cannot.
    void propose(Manoeuvre manoeuvre);
    /// Adds a burn of nothing, and chooses it.
    void add(double time);
    // These change the chosen burn. Moving it keeps its angle to the track, and its place in order.
    void setDeltaV(Vec2 deltaV);
    void setTime(double time);
    void remove();

    /// Has the autopilot fly the burns.
    void commit();
    /// Drops the draft or, if there is none, the ship's own burns.
    void discard();

signals:
    void changed();

private:
    const GameState &game() const { return m_document.snapshot().game; }
    std::vector<Burn> &draft();
    void setBurns(std::vector<Burn> burns);
    void keepUp();

    Document &m_document;
    std::optional<std::vector<Burn>> m_draft;
    std::optional<Manoeuvre> m_awaited; // until the engines are rated
    size_t m_chosen = 0;
    double m_time = 0; // s
    bool m_ratingAsked = false;
};

} // namespace hardstart
