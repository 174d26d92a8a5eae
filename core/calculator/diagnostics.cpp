#include "core/calculator/diagnostics.h"

#include "core/base/input_error.h"
#include "core/piloting/instruments.h"

#include <QElapsedTimer>

namespace hardstart {
namespace {

constexpr qsizetype mostCommands = 500;
constexpr qint64 shortestInterval = 100; // ms
/// A large ship is examined less often, so that it takes no more than one part in this many.
constexpr int restFactor = 20;
constexpr double ticksToAverage = 60;

LoggedCommand entryFor(const EditShip &command)
{
    const Edit &edit = command.edit;
    LoggedCommand entry{.origin = {command.ship}};
    QStringList put;
    for (const PartDesign &part : edit.putParts)
        put << part.id;
    entry.origin.part = put.value(0);
    for (const PipeDesign &pipe : edit.putPipes) {
        put << Diagnostician::tr("pipe %1").arg(pipe.id);
        entry.origin.pipes << pipe.id;
    }
    QStringList removed = edit.removeParts;
    for (const int pipe : edit.removePipes)
        removed << Diagnostician::tr("pipe %1").arg(pipe);

    const QString putText = put.join(", ");
    const QString removedText = removed.join(", ");
    if (removed.isEmpty())
        entry.text = put.isEmpty() ? Diagnostician::tr("Edit the ship")
                                   : Diagnostician::tr("Put %1").arg(putText);
    else
        entry.text = put.isEmpty()
                         ? Diagnostician::tr("Remove %1").arg(removedText)
                         : Diagnostician::tr("Remove %1; put %2").arg(removedText, putText);
    return entry;
}

LoggedCommand entryFor(const SetTunable &command)
{
    const QString value = formatValue(command.value, quantityOfName(command.tunable));
    return {.text = Diagnostician::tr("Set %1.%2 to %3").arg(command.part, command.tunable, value),
            .origin = {command.ship, command.part}};
}

LoggedCommand entryFor(const Operate &command)
{
    return {.text = Diagnostician::tr("Operate %1").arg(command.part),
            .origin = {command.ship, command.part}};
}

LoggedCommand entryFor(const RunSequence &command)
{
    return {.text = command.kind == SequenceKind::Start
                        ? Diagnostician::tr("Run the start sequence")
                        : Diagnostician::tr("Run the stop sequence")};
}

LoggedCommand entryFor(const SetThrottle &command)
{
    return {
        .text =
            Diagnostician::tr("Throttle to %1").arg(formatValue(command.level, Quantity::Share)),
        .origin = {command.ship, command.engine}};
}

LoggedCommand entryFor(const Repair &command)
{
    return {.text = command.part.isEmpty() ? Diagnostician::tr("Repair everything")
                                           : Diagnostician::tr("Repair %1").arg(command.part),
            .origin = {command.ship, command.part}};
}

LoggedCommand entryFor(const SetUnbreakable &command)
{
    return {.text = command.unbreakable ? Diagnostician::tr("Make parts unbreakable")
                                        : Diagnostician::tr("Let parts break")};
}

LoggedCommand entryFor(const SetSurroundings &command)
{
    return {.text = command.surroundings == Surroundings::Space
                        ? Diagnostician::tr("Move to space")
                        : Diagnostician::tr("Move to the test stand")};
}

LoggedCommand entryFor(const ConnectHose &command)
{
    const Hose &hose = command.hose;
    return {.text =
                Diagnostician::tr("Join %1 to %2 with a hose").arg(hose.from.part, hose.to.part),
            .origin = {hose.from.ship, hose.from.part}};
}

LoggedCommand entryFor(const DisconnectHoses &command)
{
    return {.text = Diagnostician::tr("Take off the hoses"), .origin = {command.ship}};
}

LoggedCommand entryFor(const Steer &command)
{
    const Helm &helm = command.helm;
    return {.text = Diagnostician::tr("Steer: turn %L1, slide %L2 right and %L3 forward")
                        .arg(helm.turn)
                        .arg(helm.slide.x)
                        .arg(helm.slide.y),
            .origin = {command.ship}};
}

LoggedCommand entryFor(const SetGroup &command)
{
    return {.text = Diagnostician::tr("Set the group %1 to %2")
                        .arg(command.group, formatValue(command.level, Quantity::Share)),
            .origin = {command.ship}};
}

LoggedCommand entryFor(const Engage &command)
{
    return {.text = Diagnostician::tr("Autopilot: %1").arg(labelOf(command.mode)),
            .origin = {command.ship}};
}

LoggedCommand entryFor(const SetCourse &command)
{
    return {.text = Diagnostician::tr("Set the course"), .origin = {command.ship}};
}

LoggedCommand entryFor(const RateEngines &command)
{
    return {.text = Diagnostician::tr("Rate the engines"), .origin = {command.ship}};
}

LoggedCommand entryFor(const Service &command)
{
    return {.text = Diagnostician::tr("Refuel and recharge"), .origin = {command.ship}};
}

LoggedCommand entryFor(const Relocate & /*command*/)
{
    return {.text = Diagnostician::tr("Restart from another place")};
}

LoggedCommand entryFor(const Substitute &command)
{
    return {.text = Diagnostician::tr("Restart with %1").arg(command.design.name)};
}

LoggedCommand entryFor(const LaunchAnother &command)
{
    return {.text = Diagnostician::tr("Launch %1").arg(command.design.name)};
}

LoggedCommand entryFor(const SwitchShip &command)
{
    return {.text = Diagnostician::tr("Switch to another ship"), .origin = {command.ship}};
}

LoggedCommand entryFor(const ModeOrder & /*order*/)
{
    return {.text = Diagnostician::tr("Salvage or trade")};
}

LoggedCommand entryFor(const Restart & /*command*/)
{
    return {.text = Diagnostician::tr("Restart")};
}

} // namespace

LoggedCommand describe(const Command &command)
{
    return std::visit([](const auto &chosen) { return entryFor(chosen); }, command);
}

void Diagnostician::setActive(bool active)
{
    m_active = active;
    m_latest.reset();
}

void Diagnostician::applyAndLog(Game &game, const Command &command)
{
    if (m_commands.size() >= mostCommands)
        m_commands.removeFirst();
    m_commands << describe(command);
    m_commands.last().time = game.state().time;
    try {
        game.apply(command);
    } catch (const InputError &error) {
        m_commands.last().refusal = error.message();
        throw;
    }
}

void Diagnostician::averageStages(const Game &game)
{
    const WorldProfile &now = game.world().profile();
    if (now.steps < m_profile.steps) // another world has been loaded
        m_profile = {};
    const WorldProfile before = std::exchange(m_profile, now);
    const auto ticks = static_cast<double>(now.steps - before.steps);
    if (ticks == 0)
        return;
    m_averagedTicks = std::min(m_averagedTicks + ticks, std::max(ticks, ticksToAverage));
    for (size_t stage = 0; stage < m_stageSeconds.size(); ++stage) {
        const double mean = (now.stageSeconds[stage] - before.stageSeconds[stage]) / ticks;
        m_stageSeconds[stage] = std::lerp(m_stageSeconds[stage], mean, ticks / m_averagedTicks);
    }
}

std::shared_ptr<const Diagnostics> Diagnostician::examine(const Game &game, bool atOnce)
{
    if (!m_active || (m_latest && !atOnce && !m_fresh.hasExpired()))
        return m_latest;
    QElapsedTimer timer;
    timer.start();
    averageStages(game);
    const GameState &state = game.state();
    m_latest = std::make_shared<const Diagnostics>(
        Diagnostics{CircuitPicture::of(game), m_stageSeconds, state.ledger, state.storedMass(),
                    state.storedEnergy(), state.unconvergedTicks, m_commands});
    m_fresh.setRemainingTime(std::max(shortestInterval, restFactor * timer.elapsed()));
    return m_latest;
}

} // namespace hardstart
