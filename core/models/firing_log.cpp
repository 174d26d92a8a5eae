#include "core/models/firing_log.h"

namespace hardstart {

void FiringLog::begin(const Ship &ship, const std::shared_ptr<const Catalogue> &catalogue)
{
    constexpr int mostFirings = 30;
    if (m_firings.size() == mostFirings) {
        beginRemoveRows({}, mostFirings - 1, mostFirings - 1);
        m_firings.removeLast();
        endRemoveRows();
    }
    beginInsertRows({}, 0, 0);
    m_firings.prepend({++m_count, ship.plan, catalogue, {Sample()}});
    endInsertRows();
    m_ignition = m_time;
    m_interval = 0;
}

void FiringLog::record(double time, const Ship &ship,
                       const std::shared_ptr<const Catalogue> &catalogue)
{
    constexpr double lullTime = 3;       // s
    constexpr double faintShare = 0.005; // of the last firing's thrust
    constexpr size_t mostSamples = 8000;
    if (time < m_time) {
        m_ignition.reset();
        m_time = 0;
        m_faint = 0;
    }
    Sample sample{0, 0, ship.specificImpulse(), ship.mixtureRatio()};
    for (int part = 0; part < std::ssize(ship.parts); ++part) {
        // Steering thrusters make no firing.
        if (ship.design().parts[part].type->role != Role::Engine)
            continue;
        sample.thrust += ship.thrustOf(part);
        sample.chamberPressure =
            std::max(sample.chamberPressure,
                     ship.parts[part].valueOr(ship.capabilities(part).engine.chamberPressure, 0));
    }
    const bool isThrusting = sample.thrust > m_faint;
    if (isThrusting && !m_ignition && time > m_time)
        begin(ship, catalogue);
    m_time = time;
    if (!m_ignition)
        return;

    Firing &firing = m_firings.front();
    sample.time = time - *m_ignition;
    if (!isThrusting)
        sample = {sample.time, sample.thrust};
    firing.peakThrust = std::max(firing.peakThrust, sample.thrust);
    firing.hasFailed |= std::ranges::any_of(ship.parts, &PartState::broken);
    m_faint = faintShare * firing.peakThrust;
    m_lastThrusting = isThrusting ? time : m_lastThrusting;
    if (time - m_lastThrusting > lullTime)
        m_ignition.reset();
    else if (sample.time > firing.samples.back().time + m_interval)
        firing.samples.push_back(sample);
    if (firing.samples.size() > mostSamples) { // the start is kept as it is
        size_t kept = mostSamples / 8;
        for (size_t next = kept; next < firing.samples.size(); next += 2)
            firing.samples[kept++] = firing.samples[next];
        firing.samples.resize(kept);
        m_interval = sample.time / static_cast<double>(mostSamples);
    }
    emit dataChanged(index(0), index(0));
}

int FiringLog::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_firings.size());
}

QVariant FiringLog::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    const Firing &each = firing(index.row());
    return (each.hasFailed ? tr("%1: %2 for %3, failed") : tr("%1: %2 for %3"))
        .arg(QString::number(each.number), formatValue(each.peakThrust, Quantity::Force),
             formatSpan(each.samples.back().time));
}

QStringList differencesBetween(const ShipDesign &from, const ShipDesign &to)
{
    QStringList lines;
    for (const PartDesign &was : from.parts) {
        if (to.partIndex(was.id) < 0)
            lines << FiringLog::tr("%1: taken away").arg(was.id);
    }
    for (const PartDesign &is : to.parts) {
        const int index = from.partIndex(is.id);
        const PartDesign *was = index < 0 ? nullptr : &from.parts[index];
        if (!was) {
            lines << FiringLog::tr("%1: added").arg(is.id);
            continue;
        }
        if (was->type->name != is.type->name)
            lines << FiringLog::tr("%1: %2 → %3").arg(is.id, was->type->label, is.type->label);
        for (size_t tunable = 0; tunable < is.tuning.size(); ++tunable) {
            const TunableSpec &spec = is.type->tunables[tunable];
            const int old = was->type->tunableIndex(spec.name);
            if (old >= 0 && was->tuning[old] != is.tuning[tunable])
                lines << FiringLog::tr("%1, %2: %3 → %4")
                             .arg(is.id, spec.label,
                                  was->type->tunables[old].format(was->tuning[old]),
                                  spec.format(is.tuning[tunable]));
        }
    }
    bool isRelaid = from.pipes.size() != to.pipes.size();
    for (const PipeDesign &is : to.pipes) {
        const int index = from.pipeIndex(is.id);
        isRelaid |= index < 0 || from.pipes[index].path != is.path;
        if (index >= 0 && from.pipes[index].bore != is.bore)
            lines << FiringLog::tr("pipe %1, Bore: %2 → %3")
                         .arg(QString::number(is.id),
                              formatValue(from.pipes[index].bore, Quantity::Length),
                              formatValue(is.bore, Quantity::Length));
    }
    if (isRelaid)
        lines << FiringLog::tr("The pipes were laid differently.");
    if (from.startSequence != to.startSequence || from.stopSequence != to.stopSequence)
        lines << FiringLog::tr("The sequences differ.");
    return lines;
}

} // namespace hardstart
