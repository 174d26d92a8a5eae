#include "core/plumbing/ship_avionics.h"

#include "core/base/names.h"
#include "core/motion/gauges.h"
#include "core/plumbing/running_ship.h"
#include "core/state/control_groups.h"

#include <numbers>

namespace hardstart {
namespace {

/// What a script reads beyond the gauges of a mission. Its spin has a sign.
const QStringList &motionNames()
{
    static const QStringList names{"x_m",         "y_m",       "velocity_x_m_s", "velocity_y_m_s",
                                   "heading_rad", "spin_rad_s"};
    return names;
}

} // namespace

std::span<Part> ShipAvionics::parts()
{
    return m_running.parts();
}

QStringList ShipAvionics::instrumentNames()
{
    QStringList names = gaugeNames() + motionNames();
    names.removeDuplicates();
    return names;
}

double ShipAvionics::instrument(const QString &name) const
{
    const RigidBody &body = m_ship.body;
    const std::array motion{body.position.x,
                            body.position.y,
                            body.velocity.x,
                            body.velocity.y,
                            std::remainder(body.heading, 2 * std::numbers::pi),
                            body.spin};
    if (const qsizetype index = motionNames().indexOf(name); index >= 0)
        return motion[index];
    const Ship *target = m_world.findShip(m_ship.flight.course.ship);
    const QString &to = target ? target->design().name : m_ship.flight.course.site;
    if (const std::optional<double> reading = gaugeReading(name, m_world, m_ship, to))
        return *reading;
    throw unknownName(QCoreApplication::translate("Avionics", "instrument"), name,
                      instrumentNames());
}

QStringList ShipAvionics::groupNames() const
{
    return m_ship.plan->rigging().groupNames();
}

std::array<quint32, 3> ShipAvionics::seed() const
{
    return {m_world.seed, static_cast<quint32>(m_world.ticks), static_cast<quint32>(m_ship.id)};
}

void ShipAvionics::retune(int part, int tunable, double value)
{
    m_running.retune({part, tunable, true}, value);
}

void ShipAvionics::setGroup(int group, double level)
{
    setLevel(m_ship, m_ship.plan->rigging().controls[group], level,
             [this](ValueRef tunable, double value) { m_running.retune(tunable, value); });
}

/// A script asks at every tick, so a sequence that is already chosen carries on.
void ShipAvionics::runSequence(bool start)
{
    const SequenceKind kind = start ? SequenceKind::Start : SequenceKind::Stop;
    if (m_ship.sequence.kind != kind)
        beginSequence(m_ship, kind);
}

} // namespace hardstart
