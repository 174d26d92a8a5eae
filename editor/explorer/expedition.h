#pragma once

#include "core/explorer/voyage.h"
#include "editor/explorer/cruise.h"

namespace hardstart {

/// Looks after the run of Explorer that a document holds: it keeps the engines rated and the
/// objective known, saves at each arrival and departure, and holds the run during a trial.
class Expedition : public QObject
{
    Q_OBJECT

public:
    explicit Expedition(Document &document, QObject *parent = nullptr);

    Document &document() const { return m_document; }
    const WorldState &world() const { return m_document.snapshot().world; }
    Cruise &cruise() { return m_cruise; }
    /// Whether a run is open, not over and not on the test stand.
    bool isLive() const;
    const explorer::Objective &objective() const { return m_objective; }
    /// Null when alongside nothing.
    const explorer::Contact *beside() const;

    // These throw InputError and then change nothing.
    void begin(quint32 seed, const QString &difficulty);
    void load(const QString &slot);
    /// During a trial, saves the run as it was before.
    void save(const QString &slot) const;
    /// False, having said why, if it fails. A run that is over leaves the last autosave alone.
    bool autosave();
    /// Has the document say why, and gives false, if it cannot be done.
    bool order(const explorer::Order &order);

    bool isOnTrial() const;
    void beginTrial();
    /// Undoes the firing, and keeps the refit.
    void resetTrial();
    /// Makes the refit on the real ship, as one edit.
    void commitTrial();
    void discardTrial();

    /// Brings the objective and the panels up to date. A timer does so a few times a second.
    void survey();

signals:
    /// Only while a run is open.
    void surveyed();
    void arrived();
    void ended();

private:
    void adopt();
    void open(WorldState world);
    /// Opens a world and refits its ship. If that is refused, the trial goes on.
    void carryRefitTo(const WorldState &world, bool paused);

    Document &m_document;
    Cruise m_cruise;
    QTimer m_timer;
    explorer::Objective m_objective;
    std::optional<WorldState> m_beforeTrial;
    bool m_pausedBeforeTrial = false;
    int m_alongside = -1;
    bool m_wasOver = false;
};

} // namespace hardstart
