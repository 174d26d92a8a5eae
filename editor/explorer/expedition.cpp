#include "editor/explorer/expedition.h"

#include "core/explorer/sector.h"
#include "core/explorer/workshop.h"
#include "core/mods/carry_over.h"
#include "core/units/input_error.h"
#include "editor/explorer/save_slots.h"

namespace hardstart {
namespace {

constexpr int surveyInterval = 300; // ms

} // namespace

Expedition::Expedition(Document &document, QObject *parent)
    : QObject(parent), m_document(document), m_cruise(document)
{
    m_timer.setInterval(surveyInterval);
    connect(&m_timer, &QTimer::timeout, this, &Expedition::survey);
    connect(&document, &Document::opened, this, [this] { m_beforeTrial.reset(); });
    connect(&document, &Document::catalogueChanged, this, [this] {
        try {
            if (m_beforeTrial)
                m_beforeTrial = carriedOver(*m_beforeTrial, m_document.installed());
        } catch (const InputError &error) { // it goes on with the mods as they were
            emit m_document.refused(error.message());
        }
    });
    connect(&document, &Document::replaced, this, &Expedition::adopt);
    connect(&m_cruise, &Cruise::begun, this, &Expedition::autosave);
    adopt();
}

void Expedition::adopt()
{
    const explorer::Campaign *run = m_document.campaign();
    m_objective = {};
    m_wasOver = false;
    m_alongside = run ? run->alongside : -1;
    if (run)
        m_timer.start();
    else
        m_timer.stop();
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
    const Ship &ship = world().ships.front();
    if (ship.flight.rating.known)
        m_objective = explorer::objectiveOf(world());
    else if (m_document.isCaughtUp() && run->transfers.empty())
        m_document.post(RateEngines{ship.id});

    const bool hasArrived =
        std::exchange(m_alongside, run->alongside) != run->alongside && run->alongside >= 0;
    const bool isOver = run->outcome != explorer::Outcome::Open;
    emit surveyed();
    if (hasArrived) {
        autosave();
        emit arrived();
    }
    if (isOver && !std::exchange(m_wasOver, true))
        emit ended();
}

void Expedition::open(WorldState world)
{
    m_document.openWorld(std::move(world));
    m_document.setPaused(false);
}

void Expedition::begin(quint32 seed, const QString &difficulty)
{
    WorldState fresh = explorer::newRun(m_document.installed(), seed, difficulty);
    saves::keepAutosaveAsEarlier();
    open(std::move(fresh));
    autosave();
}

void Expedition::load(const QString &slot)
{
    WorldState loaded = saves::read(slot, m_document.installed());
    const bool leavesARun = slot != saves::automatic;
    if (leavesARun)
        saves::keepAutosaveAsEarlier();
    open(std::move(loaded));
    if (leavesARun) // the slot may be the earlier one, which has just been written over
        autosave();
    if (m_cruise.isUnderWay())
        m_cruise.setHurrying(true);
}

void Expedition::save(const QString &slot) const
{
    saves::write(slot, m_beforeTrial ? *m_beforeTrial : m_document.latestWorld());
}

bool Expedition::autosave()
{
    try {
        if (isLive() || m_beforeTrial)
            save(saves::automatic);
        return true;
    } catch (const InputError &error) {
        emit m_document.refused(error.within(tr("Autosave failed")).message());
        return false;
    }
}

bool Expedition::order(const explorer::Order &order)
{
    if (!m_document.attempt(order))
        return false;
    if (std::holds_alternative<explorer::Pump>(order)) // which takes a few seconds
        m_document.setPaused(false);
    return true;
}

void Expedition::beginTrial()
{
    if (!isLive())
        return;
    autosave();
    WorldState before = m_document.latestWorld();
    m_pausedBeforeTrial = m_document.isPaused();
    open(explorer::onTheStand(before));
    m_beforeTrial = std::move(before);
}

void Expedition::carryRefitTo(const WorldState &world, bool paused)
{
    const Edit refit = difference(world.ships.front().design(), m_document.design());
    try {
        World(world).apply(EditShip{world.ships.front().id, refit});
    } catch (const InputError &error) {
        emit m_document.refused(error.message());
        return;
    }
    std::optional<WorldState> before = m_beforeTrial;
    m_document.openWorld(world);
    m_document.apply(refit, tr("Refit from the test stand"));
    m_document.setPaused(paused);
    if (isOnTrial())
        m_beforeTrial = std::move(before);
}

void Expedition::resetTrial()
{
    if (m_beforeTrial)
        carryRefitTo(explorer::onTheStand(*m_beforeTrial), m_document.isPaused());
}

void Expedition::commitTrial()
{
    if (const std::optional<WorldState> before = m_beforeTrial)
        carryRefitTo(*before, m_pausedBeforeTrial);
}

void Expedition::discardTrial()
{
    try {
        if (m_beforeTrial) {
            m_document.openWorld(*m_beforeTrial);
            m_document.setPaused(m_pausedBeforeTrial);
        } else if (isOnTrial()) { // recovered after a crash
            load(saves::automatic);
        }
    } catch (const InputError &error) {
        emit m_document.refused(error.message());
    }
}

} // namespace hardstart
