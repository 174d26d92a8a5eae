#pragma once

#include "core/calculator/calculator.h"
#include "core/models/subject.h"

#include <QTimer>
#include <QUndoStack>

namespace hardstart {

namespace explorer {
struct Campaign;
}

/// One open ship: its running simulation, its file, its undo history and what is selected in it.
///
/// An edit is checked and takes effect in plan() at once, so that the next can build on it. The
/// snapshot catches up a tick later.
class Document : public QObject
{
    Q_OBJECT

public:
    /// Starts with an empty ship.
    explicit Document(std::shared_ptr<const Catalogue> catalogue, QObject *parent = nullptr);
    ~Document() override;

    /// That of the open ship, which may have placeholders for missing mods.
    const std::shared_ptr<const Catalogue> &catalogue() const { return m_catalogue; }
    /// That which other ships open with.
    const std::shared_ptr<const Catalogue> &installed() const { return m_installed; }
    /// Takes up a change of mods, and carries the ship over as it runs. Throws InputError if the
    /// ship no longer fits, and then only ships opened later have the change.
    void install(std::shared_ptr<const Catalogue> catalogue);
    const ShipPlan &plan() const { return *m_plan; }
    const std::shared_ptr<const ShipPlan> &sharedPlan() const { return m_plan; }
    const ShipDesign &design() const { return m_plan->design; }
    const Snapshot &snapshot() const { return m_calculator->snapshot(); }
    /// The run of Explorer that is open; else null.
    const explorer::Campaign *campaign() const;
    /// Whether the snapshot shows everything that has been asked for.
    bool isCaughtUp() const { return snapshot().lastRequest >= m_lastRequest; }

    // These throw InputError and then change nothing. A ship opens paused, and a built-in one
    // with no path.
    void open(const QString &path, bool withPlaceholders = false);
    void save(const QString &path);
    void clear();
    /// Takes up any world, with no path.
    void openGame(GameState game);
    /// Takes up another state of the same design, which keeps its file and its history.
    void goBackTo(GameState game);
    /// The snapshot's world, with any edits that it has yet to show.
    GameState latestGame() const;
    /// Takes up what fileContents() once gave for the file at `path`.
    void resume(const QString &copy, const QString &path);
    /// The same, as unsaved work.
    void recover(const QString &copy, const QString &path);
    /// What save() would write now.
    QByteArray fileContents() const;
    QString path() const { return m_path; }
    /// Whether something else has written its file since it was opened or saved.
    bool hasChangedOnDisk() const;
    bool isModified() const { return !m_undoStack.isClean(); }

    /// Makes an edit that can be undone, or emits refused() and gives false.
    bool apply(const Edit &edit, const QString &description);
    /// The edits made between these two undo as one.
    void beginGesture();
    void endGesture();
    QUndoStack &undoStack() { return m_undoStack; }

    /// For commands that leave the design alone.
    void post(Command command);
    /// As post(), but tried first: emits refused() and gives false at once if it cannot be done.
    bool attempt(Command command);
    void setPaused(bool paused);
    bool isPaused() const { return m_paused; }
    void setSpeed(double speed);
    double speed() const { return m_speed; }
    /// Pauses, then runs this many ticks.
    void step(int ticks = 1);
    /// Whether snapshots carry diagnostics, for this ship and those opened later.
    void setDiagnosing(bool diagnosing);

    /// Only things that exist, the most recently chosen last.
    const Subjects &selection() const { return m_selection; }
    void select(Subjects subjects);
    bool isSelected(const Subject &subject) const;
    /// What the inspector shows: the last thing selected, or else the ship.
    Subject focus() const { return m_selection.empty() ? Subject() : m_selection.back(); }
    QStringList selectedParts() const;

signals:
    /// Types from the catalogues before stay valid, but belong in no new design.
    void catalogueChanged();
    /// Another ship has been opened. The signals below follow it.
    void opened();
    /// The same, or else a change of mods has rebuilt this one: what was known by index is stale.
    void replaced();
    void designChanged();
    void selectionChanged();
    /// The path has changed, or whether there is unsaved work.
    void fileChanged();
    /// Paused or resumed, or a new speed.
    void paceChanged();
    /// There is a new snapshot.
    void published();
    /// As published(), but no more often than a person can read numbers.
    void refreshed();
    void refused(const QString &reason);

private:
    class EditCommand;
    using PartStates = QHash<QString, PartState>;

    /// Tries a command on a copy of the latest world. Throws InputError.
    void foresee(const Command &command);
    enum class Keeps { Nothing, Ship, History };
    void replace(GameState game, const QString &path, Keeps keeps = Keeps::Nothing);
    /// Hands a world to a new calculator.
    void run(GameState game);
    /// Gives the states of the parts that it removes. Throws InputError.
    PartStates perform(Edit edit, PartStates returning);
    void setPlan(std::shared_ptr<const ShipPlan> plan);
    void takeSnapshot();
    void holdHistoryAt(int index);

    std::shared_ptr<const Catalogue> m_installed;
    std::shared_ptr<const Catalogue> m_catalogue;
    std::vector<std::shared_ptr<const Catalogue>> m_retired; ///< views may still point into them
    std::unique_ptr<Calculator> m_calculator;
    std::shared_ptr<const ShipPlan> m_plan;
    std::shared_ptr<const ShipPlan> m_gestureStart; // null between gestures
    std::shared_ptr<const ShipPlan> m_comparedPlan; // the calculator's, when last caught up
    std::unique_ptr<GameState> m_foreseen;          // what the calculator has yet to catch up with
    int m_gestureCount = 0;
    quint64 m_lastRequest = 0;
    bool m_wasRefused = false; // since the snapshot last caught up
    bool m_paused = true;
    bool m_diagnosing = false;
    double m_speed = 1;
    QString m_path;
    QByteArray m_fileHash;          // as it was opened or saved
    std::optional<int> m_heldIndex; // to which the undo stack is about to be put back
    Subjects m_selection;
    QUndoStack m_undoStack;
    QTimer m_refreshTimer;
};

} // namespace hardstart
