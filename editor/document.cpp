#include "editor/document.h"

#include "core/base/input_error.h"
#include "core/explorer/campaign.h"
#include "core/mods/carry_over.h"

namespace hardstart {
namespace {

constexpr int refreshInterval = 80; // ms

/// Whether an edit is to anything that has come off a ship.
bool touchesWhatIsLost(const Edit &edit, const Ship &ship)
{
    if (!ship.whole)
        return false;
    const Edit lost = difference(ship.design(), ship.whole->design);
    const auto isLostPart = [&](const QString &id) {
        return ship.whole->map.partIndex(id) >= 0 && ship.plan->map.partIndex(id) < 0;
    };
    const auto isLostPipe = [&](int id) {
        return std::ranges::count(lost.putPipes, id, &PipeDesign::id) > 0;
    };
    const auto isLostTile = [&](Tile tile) {
        return ship.whole->hull.contains(tile) && !ship.plan->hull.contains(tile);
    };
    return std::ranges::any_of(edit.removeParts, isLostPart) ||
           std::ranges::any_of(edit.putParts, isLostPart, &PartDesign::id) ||
           std::ranges::any_of(edit.removePipes, isLostPipe) ||
           std::ranges::any_of(edit.putPipes, isLostPipe, &PipeDesign::id) ||
           std::ranges::any_of(edit.removeHull, isLostTile);
}

} // namespace

/// An edit that has already been made when it is pushed.
class Document::EditCommand : public QUndoCommand
{
public:
    EditCommand(Document &document, const ShipDesign &before, PartStates removed,
                const QString &description)
        : QUndoCommand(description), m_document(document),
          m_forward(difference(before, document.design())),
          m_backward(difference(document.design(), before)), m_removed(std::move(removed)),
          m_gesture(document.m_gestureStart ? document.m_gestureCount : -1),
          m_position(document.m_undoStack.index())
    {
    }

    int id() const override { return m_gesture; }
    void undo() override { replay(m_backward, m_position + 1); }
    void redo() override
    {
        if (std::exchange(m_pushed, true))
            replay(m_forward, m_position);
    }

    /// Within a gesture, every command's edits span from the gesture's start.
    bool mergeWith(const QUndoCommand *other) override
    {
        const auto *later = static_cast<const EditCommand *>(other);
        m_forward = later->m_forward;
        m_backward = later->m_backward;
        m_removed.insert(later->m_removed);
        return true;
    }

private:
    /// Explorer may refuse, as for a part since sold. The history then no longer leads here.
    /// `index` is the stack's, for as long as this edit is not made.
    void replay(const Edit &edit, int index)
    {
        if (m_document.m_heldIndex)
            return;
        if (touchesWhatIsLost(edit, m_document.snapshot().player())) {
            m_document.holdHistoryAt(index);
            return;
        }
        try {
            m_removed = m_document.perform(edit, m_removed);
        } catch (const InputError &error) {
            QTimer::singleShot(0, &m_document.m_undoStack, &QUndoStack::clear);
            emit m_document.refused(error.message());
        }
    }

    Document &m_document;
    Edit m_forward;
    Edit m_backward;
    PartStates m_removed;
    int m_gesture;
    int m_position; ///< in the stack
    bool m_pushed = false;
};

Document::Document(std::shared_ptr<const Catalogue> catalogue, QObject *parent)
    : QObject(parent), m_installed(std::move(catalogue)), m_catalogue(m_installed)
{
    m_refreshTimer.setSingleShot(true);
    m_refreshTimer.setInterval(refreshInterval);
    connect(&m_refreshTimer, &QTimer::timeout, this, &Document::refreshed);
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::fileChanged);
    // A gesture cannot go on from a design that has been undone beneath it.
    connect(&m_undoStack, &QUndoStack::canRedoChanged, this, [this](bool canRedo) {
        if (canRedo)
            endGesture();
    });
    clear();
}

Document::~Document()
{
    // The stack reports that it has become clean as it is destroyed.
    m_undoStack.disconnect();
}

void Document::clear()
{
    replace(GameState::withShip(m_installed, {.name = tr("New ship")}, Surroundings::Space), {});
}

void Document::openGame(GameState game)
{
    replace(std::move(game), {});
}

const explorer::Campaign *Document::campaign() const
{
    return explorer::findCampaign(snapshot().game);
}

void Document::install(std::shared_ptr<const Catalogue> catalogue)
{
    m_retired.push_back(std::exchange(m_installed, std::move(catalogue)));
    GameState game = carriedOver(latestGame(), m_installed);
    const bool wasPaused = m_paused;
    const double speed = m_speed;
    if (declareTheSame(*game.catalogue, *m_catalogue)) {
        run(std::move(game));
        emit catalogueChanged();
        emit designChanged();
        emit published();
        emit refreshed();
    } else { // the history and the plots count readings and fluids by their old places
        const bool wasModified = isModified();
        const Subjects selection = m_selection;
        replace(std::move(game), QString(m_path), Keeps::Ship);
        if (wasModified)
            m_undoStack.resetClean();
        select(selection);
    }
    setSpeed(speed);
    setPaused(wasPaused);
}

void Document::run(GameState game)
{
    if (game.catalogue != m_catalogue)
        m_retired.push_back(std::exchange(m_catalogue, game.catalogue));
    m_plan = game.player().plan;
    m_calculator = std::make_unique<Calculator>(std::move(game));
    connect(m_calculator.get(), &Calculator::published, this, &Document::takeSnapshot);
    connect(m_calculator.get(), &Calculator::refused, this,
            [this](quint64 request, const QString &reason) {
                if (request == 0 && !m_paused)
                    setPaused(true);
                m_wasRefused = true;
                emit refused(reason);
            });
    connect(m_calculator.get(), &Calculator::slowedBy, this, [this](const QString &script) {
        emit refused(tr("The script %1 is slowing the game down. Make it do less in each tick.")
                         .arg(script));
    });
    connect(m_calculator.get(), &Calculator::warpEnded, this, [this] {
        if (m_speed > Calculator::fastestSpeed)
            setSpeed(1);
    });
    m_foreseen.reset();
    m_lastRequest = m_diagnosing ? m_calculator->setDiagnosing(true) : 0;
}

void Document::replace(GameState game, const QString &path, Keeps keeps)
{
    const bool hasOtherCatalogue = game.catalogue != m_catalogue;
    run(std::move(game));
    m_path = path;
    m_paused = true;
    m_speed = 1;
    m_selection.clear();
    endGesture();
    if (keeps != Keeps::History)
        m_undoStack.clear();

    if (keeps != Keeps::Ship)
        emit opened();
    if (hasOtherCatalogue)
        emit catalogueChanged();
    emit replaced();
    emit designChanged();
    emit selectionChanged();
    emit fileChanged();
    emit published();
    emit refreshed();
    emit paceChanged();
}

GameState Document::latestGame() const
{
    if (isCaughtUp() || (campaign() && !m_foreseen))
        return snapshot().game;
    if (campaign())
        return *m_foreseen;
    Game game(snapshot().game);
    if (const Ship &ship = snapshot().player(); ship.design() != design())
        game.apply(EditShip{ship.id, difference(ship.design(), design())});
    return game.state();
}

bool Document::apply(const Edit &edit, const QString &description)
{
    const std::shared_ptr<const ShipPlan> before = m_gestureStart ? m_gestureStart : m_plan;
    try {
        if (edited(design(), edit) == design())
            return true;
        PartStates removed = perform(edit, {});
        m_undoStack.push(new EditCommand(*this, before->design, std::move(removed), description));
        return true;
    } catch (const InputError &error) {
        emit refused(error.message());
        return false;
    }
}

Document::PartStates Document::perform(Edit edit, PartStates returning)
{
    // The history may be older than the last reloading of a script.
    for (PartDesign &part : edit.putParts)
        part.type = &m_catalogue->partType(part.type->name);
    for (PipeDesign &pipe : edit.putPipes)
        pipe.kind = &m_catalogue->pipeKind(pipe.kind->name);
    auto next = std::make_shared<const ShipPlan>(edited(design(), edit), *m_catalogue);
    const Ship &ship = snapshot().player();
    PartStates removed;
    for (const QString &id : edit.removeParts) {
        const int index = ship.plan->map.partIndex(id);
        if (index >= 0 && ship.design().parts[index] == *partOf(plan(), PartRef{id}))
            removed.insert(id, ship.parts[index]);
    }
    for (const PartDesign &put : edit.putParts) {
        // The same part under a new id goes on as it is.
        const int was = plan().map.partAt(put.placement.at);
        const QString oldId = was < 0 ? QString() : design().parts[was].id;
        if (removed.contains(oldId) && design().parts[was].order == put.order)
            returning.insert(put.id, removed.take(oldId));
    }
    EditShip command{ship.id, edit, std::move(returning), next};
    if (campaign()) {
        command.states.clear(); // a part comes back as the hold has it
        foresee(command);
    }
    post(std::move(command));
    setPlan(std::move(next));
    return removed;
}

/// A stack cannot be told that a step has failed, so it is put back once it has moved.
void Document::holdHistoryAt(int index)
{
    m_heldIndex = index;
    QTimer::singleShot(0, this, [this] {
        m_undoStack.setIndex(m_heldIndex.value_or(m_undoStack.index()));
        m_heldIndex.reset();
    });
    emit refused(tr("That step changes something that has come off the ship. Restart first."));
}

void Document::foresee(const Command &command)
{
    Game game(latestGame());
    game.apply(command);
    m_foreseen = std::make_unique<GameState>(game.state());
}

bool Document::attempt(Command command)
{
    try {
        foresee(command);
    } catch (const InputError &error) {
        emit refused(error.message());
        return false;
    }
    const std::shared_ptr<const ShipPlan> plan = m_foreseen->player().plan;
    post(std::move(command));
    if (plan->design != design()) {
        m_undoStack.clear();
        setPlan(plan);
    }
    return true;
}

void Document::setPlan(std::shared_ptr<const ShipPlan> plan)
{
    m_plan = std::move(plan);
    select(m_selection);
    emit designChanged();
}

void Document::takeSnapshot()
{
    if (isCaughtUp())
        m_foreseen.reset();
    // The calculator's design is the true one: a piece may have come off or been put back by a
    // restart, or it may have refused an edit that passed here.
    const std::shared_ptr<const ShipPlan> &flown = snapshot().player().plan;
    if (isCaughtUp() && (std::exchange(m_comparedPlan, flown) != flown || m_wasRefused)) {
        if (flown->design != design()) {
            // A restart brings back what came off, so the history still holds; but not in Explorer.
            if (m_wasRefused || campaign()) {
                const bool wasModified = isModified() || m_wasRefused;
                m_undoStack.clear();
                if (wasModified)
                    m_undoStack.resetClean();
            }
            endGesture();
            setPlan(flown);
        }
        m_wasRefused = false;
    }
    emit published();
    if (!m_refreshTimer.isActive())
        m_refreshTimer.start();
}

void Document::beginGesture()
{
    m_gestureStart = m_plan;
    ++m_gestureCount;
}

void Document::endGesture()
{
    m_gestureStart.reset();
}

void Document::post(Command command)
{
    m_lastRequest = m_calculator->post(std::move(command));
}

void Document::setPaused(bool paused)
{
    m_paused = paused;
    m_lastRequest = m_calculator->setPaused(paused);
    emit paceChanged();
}

void Document::setSpeed(double speed)
{
    m_speed = std::clamp(speed, Calculator::slowestSpeed, Calculator::fastestWarp);
    m_lastRequest = m_calculator->setSpeed(m_speed);
    emit paceChanged();
}

void Document::step(int ticks)
{
    m_paused = true;
    m_lastRequest = m_calculator->step(ticks);
    emit paceChanged();
}

void Document::setDiagnosing(bool diagnosing)
{
    if (std::exchange(m_diagnosing, diagnosing) != diagnosing)
        m_lastRequest = m_calculator->setDiagnosing(diagnosing);
}

void Document::select(Subjects subjects)
{
    std::erase_if(subjects, [this](const Subject &each) { return !exists(plan(), each); });
    if (subjects == m_selection)
        return;
    m_selection = std::move(subjects);
    emit selectionChanged();
}

bool Document::isSelected(const Subject &subject) const
{
    return std::ranges::count(m_selection, subject) > 0;
}

QStringList Document::selectedParts() const
{
    QStringList ids;
    for (const Subject &subject : m_selection) {
        if (const auto *part = std::get_if<PartRef>(&subject))
            ids << part->id;
    }
    return ids;
}

} // namespace hardstart
