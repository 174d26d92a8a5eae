#include "editor/pilot.h"

#include "core/state/control_groups.h"
#include "editor/flight_keys.h"

namespace hardstart {
namespace {

using Action = ControlGroup::Action;
using Mode = Autopilot::Mode;

constexpr double gentleShare = 0.25;
constexpr double leverNotch = 0.04; // of its travel, for a tap
constexpr double leverRate = 0.8;   // of its travel each second, while held
constexpr int leverDelay = 180;     // ms before a held key is more than a tap
constexpr int leverInterval = 30;   // ms
constexpr double hoverTravel = 10;  // m of hovering height for a lever's whole travel
constexpr double lowestHover = 1;   // m

} // namespace

Pilot::Pilot(Document &document, QObject *parent) : QObject(parent), m_document(document)
{
    connect(&m_leverTimer, &QTimer::timeout, this, &Pilot::moveLevers);
    connect(&document.session(), &Session::published, this, &Pilot::follow);
    connect(&document, &Document::replaced, this, &Pilot::forget);
    forget();
}

/// A game may have been saved with a key down.
void Pilot::forget()
{
    m_held.clear();
    m_askedLevels.clear();
    m_askedHeight.reset();
    if (ship().flight.helm != Helm{})
        steer();
    for (const Rigging::Control &each : rigging().controls) {
        if (m_document.snapshot().game.ticks > 0 && each.group.action == Action::Hold &&
            levelOf(ship(), each) > 0)
            setGroup(each.group.name, 0);
    }
}

void Pilot::follow()
{
    if (!m_document.session().isCaughtUp())
        return;
    if (m_held.isEmpty()) {
        m_askedLevels.clear();
        m_askedHeight.reset();
    } else if (ship().flight.helm != heldHelm()) { // as after a restart
        steer();
    }
}

const Rigging::Control *Pilot::control(const QString &group) const
{
    for (const Rigging::Control &each : rigging().controls) {
        if (each.group.name == group)
            return &each;
    }
    return nullptr;
}

bool Pilot::usesKey(int key) const
{
    return key == holdHeadingKey() || !controlsOn(key, rigging()).empty() ||
           std::ranges::count(steeringKeys(), key, &SteeringKey::key) > 0;
}

void Pilot::press(int key)
{
    if (m_held.contains(key) || !usesKey(key))
        return;
    leaveWarp();
    QStringList groups;
    for (const Rigging::Control *each : controlsOn(key, rigging())) {
        const QString &name = each->group.name;
        groups << name;
        if (each->group.action == Action::Toggle) {
            toggleGroup(name);
        } else if (each->group.action == Action::Hold) {
            setGroup(name, 1);
        } else {
            nudge(*each, key, leverNotch);
            m_sinceLeverMoved.invalidate();
            m_leverTimer.start(leverDelay);
        }
    }
    m_held.insert(key, groups);
    if (groups.isEmpty() && key == holdHeadingKey())
        toggleAutopilot(Mode::Heading);
    else if (groups.isEmpty())
        steer();
}

void Pilot::release(int key)
{
    if (!m_held.contains(key))
        return;
    const QStringList groups = m_held.take(key);
    for (const QString &name : groups) {
        if (const Rigging::Control *held = control(name);
            held && held->group.action == Action::Hold)
            setGroup(name, 0);
    }
    if (groups.isEmpty())
        steer();
}

void Pilot::releaseAll()
{
    m_gentle = false;
    while (!m_held.isEmpty())
        release(m_held.firstKey());
}

void Pilot::setGentle(bool gentle)
{
    if (m_gentle == gentle)
        return;
    m_gentle = gentle;
    if (heldHelm() != Helm{})
        steer();
}

Helm Pilot::heldHelm() const
{
    Helm helm;
    for (const SteeringKey &each : steeringKeys()) {
        if (m_held.contains(each.key) && m_held[each.key].isEmpty()) {
            helm.slide += each.helm.slide;
            helm.turn += each.helm.turn;
        }
    }
    const double strength = m_gentle ? gentleShare : 1;
    return {helm.slide * strength, std::clamp(helm.turn, -1.0, 1.0) * strength};
}

void Pilot::steer()
{
    m_document.session().post(Steer{ship().id, heldHelm()});
}

void Pilot::nudge(const Rigging::Control &lever, int key, double share)
{
    const bool raises = key == keyNamed(lever.group.key);
    const double change = (raises ? share : -share) * (m_gentle ? gentleShare : 1);
    const Autopilot &autopilot = ship().flight.autopilot;
    if (autopilot.mode == Mode::Hover && &lever == rigging().mainControl()) {
        m_askedHeight =
            std::max(lowestHover, m_askedHeight.value_or(autopilot.height) + change * hoverTravel);
        m_document.session().post(Engage{ship().id, Mode::Hover, m_askedHeight});
    } else if (lever.group.sequenced && level(lever.group.name) == 0) {
        setGroup(lever.group.name, raises ? 1 : 0); // it lights at full thrust
    } else {
        // As many taps down as up must shut it fully, whatever the rounding.
        const double next = level(lever.group.name) + change;
        setGroup(lever.group.name, next < 1e-6 ? 0 : std::min(next, 1.0));
    }
}

void Pilot::moveLevers()
{
    const qint64 passed = m_sinceLeverMoved.isValid() ? m_sinceLeverMoved.elapsed() : leverInterval;
    m_sinceLeverMoved.start();
    m_leverTimer.stop();
    // Found anew, so that a key held through staging goes on to the next stage's throttle.
    for (const int key : m_held.keys()) {
        for (const Rigging::Control *lever : controlsOn(key, rigging())) {
            if (lever->group.action != Action::Lever)
                continue;
            nudge(*lever, key, leverRate * static_cast<double>(passed) / 1000);
            m_leverTimer.start(leverInterval);
        }
    }
}

void Pilot::leaveWarp()
{
    if (m_document.session().speed() > Calculator::fastestSpeed)
        m_document.session().setSpeed(1);
}

double Pilot::level(const QString &group) const
{
    const Rigging::Control *found = control(group);
    return m_askedLevels.value(group, found ? levelOf(ship(), *found) : 0);
}

void Pilot::setGroup(const QString &group, double level)
{
    const Rigging::Control *found = control(group);
    if (!found)
        return;
    if (found == rigging().mainControl() && ship().flight.autopilot.mode >= Mode::Burn)
        m_document.session().post(Engage{ship().id, Mode::Heading});
    m_askedLevels.insert(group, level);
    m_document.session().post(SetGroup{ship().id, group, level});
}

void Pilot::toggleGroup(const QString &group)
{
    // What was asked of decouplers says nothing of the next stage's.
    if (m_document.session().isCaughtUp())
        m_askedLevels.remove(group);
    setGroup(group, level(group) < 0.5 ? 1 : 0);
}

void Pilot::toggleAutopilot(Mode mode)
{
    m_document.session().post(
        Engage{ship().id, ship().flight.autopilot.mode == mode ? Mode::Off : mode});
}

bool Pilot::canRefuel() const
{
    return ship().flight.situation == Situation::Parked &&
           m_document.snapshot().game.here().siteUnder(ship().body.position);
}

void Pilot::refuel()
{
    m_document.session().post(Service{ship().id});
}

bool Pilot::isDocked() const
{
    return m_document.snapshot().game.isDocked(ship().id);
}

void Pilot::undock()
{
    for (const int port : rigging().dockingPorts) {
        const PartDesign &part = ship().design().parts[port];
        const Capabilities::DockingPort &dock = part.type->capabilities.dockingPort;
        if (ship().parts[port][dock.docked] > 0)
            m_document.session().post(
                SetTunable{ship().id, part.id, part.type->tunables[dock.armed.index].name, 0});
    }
}

QStringList Pilot::unarmedPorts() const
{
    QStringList ids;
    for (const int port : rigging().dockingPorts) {
        if (ship().parts[port][ship().capabilities(port).dockingPort.armed] == 0)
            ids << ship().design().parts[port].id;
    }
    return ids;
}

void Pilot::armPorts()
{
    for (const QString &port : unarmedPorts())
        m_document.session().post(SetTunable{ship().id, port, "armed", 1});
}

} // namespace hardstart
