#include "editor/explorer/expedition.h"

#include "core/base/input_error.h"
#include "core/explorer/generation/sector.h"
#include "core/explorer/pursuit.h"
#include "core/explorer/rules/workshop.h"
#include "core/mods/carry_over.h"
#include "core/storage/explorer_runs.h"

#include <QGuiApplication>
#include <QScopedValueRollback>

namespace hardstart {
namespace {

constexpr int surveyInterval = 300; // ms
constexpr int saveInterval = 5000;  // ms

} // namespace

Expedition::Expedition(Document &document, QObject *parent)
    : QObject(parent), m_document(document), m_cruise(document)
{
    m_timer.setInterval(surveyInterval);
    connect(&m_timer, &QTimer::timeout, this, &Expedition::survey);
    connect(&document, &Document::opened, this, [this] {
        m_beforeTrial.reset();
        m_savedAt = {-1, 0};
        m_isEndingSaved = false;
        if (!m_isSameRun)
            m_keeper.release();
    });
    m_saveTimer.setInterval(saveInterval);
    connect(&m_saveTimer, &QTimer::timeout, this, &Expedition::saveIfChanged);
    connect(&document, &Document::catalogueChanged, this, [this] {
        try {
            if (m_beforeTrial)
                m_beforeTrial = carriedOver(*m_beforeTrial, m_document.installed());
        } catch (const InputError &error) { // it goes on with the mods as they were
            emit m_document.refused(error.message());
        }
    });
    connect(&document, &Document::replaced, this, &Expedition::adopt);
    connect(&m_cruise, &Cruise::begun, this, [this] { save(Save::Kind::Checkpoint); });
    adopt();
}

void Expedition::adopt()
{
    const explorer::Campaign *run = m_document.campaign();
    m_objective = {};
    m_wasOver = false;
    m_alongside = run ? run->alongside : -1;
    for (QTimer *timer : {&m_timer, &m_saveTimer}) {
        if (run)
            timer->start();
        else
            timer->stop();
    }
}

bool Expedition::isLive() const
{
    const explorer::Campaign *run = m_document.campaign();
    return run && !run->trial && run->outcome == explorer::Outcome::Open;
}

bool Expedition::isOnTrial() const
{
    return m_document.campaign() && m_document.campaign()->trial;
}

const explorer::Contact *Expedition::beside() const
{
    const explorer::Campaign *run = m_document.campaign();
    return run ? run->contact(run->alongside) : nullptr;
}

void Expedition::survey()
{
    const explorer::Campaign *run = m_document.campaign();
    if (!run)
        return;
    const Ship &ship = game().player();
    if (ship.flight.rating.known)
        m_objective = explorer::objectiveOf(game());
    else if (m_document.session().isCaughtUp() && run->transfers.empty())
        m_document.session().post(RateEngines{ship.id});

    const bool hasArrived = m_alongside != run->alongside && run->alongside >= 0;
    m_alongside = run->alongside;
    const bool isOver = run->outcome != explorer::Outcome::Open;
    emit surveyed();
    if (hasArrived) {
        save(Save::Kind::Checkpoint);
        emit arrived();
    }
    if (isOver && !m_wasOver) {
        m_wasOver = true;
        save(Save::Kind::Ending);
        emit ended();
    }
}

void Expedition::open(GameState game, bool paused)
{
    const QScopedValueRollback sameRun(m_isSameRun, true);
    m_document.openGame(std::move(game));
    m_document.session().setPaused(paused);
}

void Expedition::begin(quint32 seed, const QString &difficulty)
{
    m_document.openGame(startRun(m_document.installed(), seed, difficulty));
    m_document.session().setPaused(false);
    save(Save::Kind::Checkpoint);
}

void Expedition::load(const SaveFolder &folder, const std::vector<Save> &saves)
{
    SaveKeeper::Loaded loaded = m_keeper.load(folder, saves, m_document.installed());
    const bool isEnding =
        std::ranges::find(saves, loaded.path, &Save::path)->kind == Save::Kind::Ending;
    open(std::move(loaded.game));
    m_isEndingSaved = isEnding;
    if (m_cruise.isUnderWay())
        m_cruise.setHurrying(true);
    if (!loaded.remark.isEmpty())
        emit m_document.refused(loaded.remark);
}

bool Expedition::save(Save::Kind kind)
{
    const explorer::Campaign *run = m_document.campaign();
    const bool isOver = run && !run->trial && run->outcome != explorer::Outcome::Open;
    if (isOver ? m_isEndingSaved : !isLive() && !m_beforeTrial)
        return true;
    try {
        m_keeper.write(isOver ? Save::Kind::Ending : kind,
                       m_beforeTrial ? *m_beforeTrial : m_document.prediction().latestGame());
        m_isEndingSaved = isOver;
        return true;
    } catch (const InputError &error) {
        emit m_document.refused(error.within(tr("The run could not be saved")).message());
        return false;
    }
}

void Expedition::saveIfChanged()
{
    const std::pair now(game().ticks, m_document.snapshot().lastRequest);
    // Behind a dialog nothing changes, and that may be a list of these very saves.
    if (!isLive() || QGuiApplication::modalWindow() || m_savedAt == now)
        return;
    m_savedAt = now;
    try {
        m_keeper.writeSoon(Save::Kind::Timed, m_document.prediction().latestGame());
        m_hasFailedToSave = false;
    } catch (const InputError &error) {
        if (!m_hasFailedToSave) {
            m_hasFailedToSave = true;
            emit m_document.refused(error.within(tr("The run could not be saved")).message());
        }
    }
}

bool Expedition::order(const explorer::Order &order)
{
    if (!m_document.prediction().attempt(order))
        return false;
    if (std::holds_alternative<explorer::Pump>(order)) // which takes a few seconds
        m_document.session().setPaused(false);
    return true;
}

void Expedition::beginTrial()
{
    if (!isLive())
        return;
    save(Save::Kind::Timed);
    GameState before = m_document.prediction().latestGame();
    m_pausedBeforeTrial = m_document.session().isPaused();
    open(explorer::onTheStand(before));
    m_beforeTrial = std::move(before);
}

void Expedition::carryRefitTo(const GameState &game, bool paused)
{
    const Edit refit = difference(game.player().design(), m_document.design());
    try {
        Game(game).apply(EditShip{game.player().id, refit});
    } catch (const InputError &error) {
        emit m_document.refused(error.message());
        return;
    }
    std::optional<GameState> before = m_beforeTrial;
    open(game, true);
    m_document.history().apply(refit, tr("Refit from the test stand"));
    m_document.session().setPaused(paused);
    if (isOnTrial())
        m_beforeTrial = std::move(before);
}

void Expedition::resetTrial()
{
    if (m_beforeTrial)
        carryRefitTo(explorer::onTheStand(*m_beforeTrial), m_document.session().isPaused());
}

void Expedition::commitTrial()
{
    if (const std::optional<GameState> before = m_beforeTrial)
        carryRefitTo(*before, m_pausedBeforeTrial);
}

void Expedition::leaveRecoveredTrial()
{
    for (const SaveFolder &folder : SaveFolder::all(SaveFolder::Shelf::Runs)) {
        const std::vector<Save> saves = folder.resumable();
        try {
            if (saves.empty() || explorer::campaignOf(readSave(folder.shelf(), saves.front(),
                                                               m_document.installed()))
                                         .seed != m_document.campaign()->seed)
                continue;
        } catch (const InputError &) {
            continue;
        }
        load(folder, saves);
        return;
    }
    throw InputError(tr("The run that this trial was of is not among the saved games."));
}

void Expedition::discardTrial()
{
    try {
        if (m_beforeTrial)
            open(*m_beforeTrial, m_pausedBeforeTrial);
        else if (isOnTrial())
            leaveRecoveredTrial();
    } catch (const InputError &error) {
        emit m_document.refused(error.message());
    }
}

} // namespace hardstart
