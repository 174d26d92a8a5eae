#pragma once

#include "editor/document_file.h"
#include "editor/edit_history.h"
#include "editor/selection.h"

namespace hardstart {

/// One open game. It holds the parts that run it, edit it and save it, and starts them all afresh
/// when another game is opened.
class Document : public QObject
{
    Q_OBJECT

public:
    /// Starts with an empty ship.
    explicit Document(std::shared_ptr<const Catalogue> catalogue, QObject *parent = nullptr);

    Session &session() { return m_session; }
    const Session &session() const { return m_session; }
    Prediction &prediction() { return m_prediction; }
    const Prediction &prediction() const { return m_prediction; }
    EditHistory &history() { return m_history; }
    const EditHistory &history() const { return m_history; }
    Selection &selection() { return m_selection; }
    const Selection &selection() const { return m_selection; }
    DocumentFile &file() { return m_file; }
    const DocumentFile &file() const { return m_file; }

    // What nearly every view reads.
    const Snapshot &snapshot() const { return m_session.snapshot(); }
    const explorer::Campaign *campaign() const { return m_session.campaign(); }
    const std::shared_ptr<const ShipPlan> &sharedPlan() const { return m_prediction.plan(); }
    const ShipPlan &plan() const { return *sharedPlan(); }
    const ShipDesign &design() const { return plan().design; }

    /// That of the open ship, which may have placeholders for missing mods.
    const std::shared_ptr<const Catalogue> &catalogue() const { return m_catalogue; }
    /// That which other ships open with.
    const std::shared_ptr<const Catalogue> &installed() const { return m_installed; }
    /// Takes up a change of mods, and carries the ship over as it runs. Throws InputError if the
    /// ship no longer fits, and then only ships opened later have the change.
    void install(std::shared_ptr<const Catalogue> catalogue);

    /// Opens an empty ship.
    void clear();
    /// Takes up any game, paused. `path` is its file, if it has one.
    void openGame(GameState game, const QString &path = {});
    /// Takes up another state of the same design, which keeps its file and its history.
    void goBackTo(GameState game);

signals:
    /// Types from the catalogues before stay valid, but belong in no new design.
    void catalogueChanged();
    /// Another ship has been opened. All other signals of change follow it.
    void opened();
    /// The same, or else a change of mods has rebuilt this one: what was known by index is stale.
    void replaced();
    /// For the player: something could not be done. Every part's refusals come here too.
    void refused(const QString &reason);

private:
    enum class Keeps { Nothing, Ship, History };

    void start(GameState game);
    void replace(GameState game, Keeps keeps);

    std::shared_ptr<const Catalogue> m_installed;
    std::shared_ptr<const Catalogue> m_catalogue;
    std::vector<std::shared_ptr<const Catalogue>> m_retired; ///< views may still point into them
    Session m_session;
    Prediction m_prediction{m_session};
    EditHistory m_history{m_session, m_prediction};
    Selection m_selection{m_prediction};
    DocumentFile m_file{*this};
};

} // namespace hardstart
