#include "core/state/ship.h"

#include "core/circuit/pipe_friction.h"
#include "core/ship/outline.h"

#include <algorithm>

namespace hardstart {
namespace {

FlowReading heldAt(const Ship &ship, int junction)
{
    const LineContents &line = ship.lines[junction];
    const double volume = ship.plan->layout.junctions[junction].volume;
    FlowReading reading{.pressure = line.pressure, .fluid = line.fluid};
    if (line.fluid.isVacuum())
        reading.fill = 0;
    else if (line.fluid.isGas())
        reading.fill = std::min(1.0, line.pressure / atmosphere);
    else
        reading.fill = std::min(1.0, line.occupiedVolume() / volume);
    if (line.burst)
        reading.status = PartStatus::Broken;
    return reading;
}

double pressureAt(const Ship &ship, const PipeLayout::CornerPlace &place)
{
    if (place.junction >= 0)
        return ship.lines[place.junction].pressure;
    const PipeLayout::Run &run = ship.plan->layout.runs[place.run];
    return std::lerp(ship.lines[run.from].pressure, ship.lines[run.to].pressure, place.along);
}

FlowReading onRun(const Ship &ship, int index, bool nearFrom)
{
    const PipeLayout::Run &run = ship.plan->layout.runs[index];
    FlowReading reading = heldAt(ship, nearFrom ? run.from : run.to);
    reading.flow = ship.runs[index].moved;
    if (reading.status != PartStatus::Broken)
        reading.status = ship.runs[index].status;
    return reading;
}

} // namespace

double Ship::specificImpulse() const
{
    return expelledFlow > 0 ? thrust() / (expelledFlow * standardGravity) : 0;
}

double Ship::value(ValueRef ref) const
{
    return (ref.isTunable ? parts[ref.part].tuning : parts[ref.part].readings)[ref.index];
}

std::optional<double> Ship::value(int part, QStringView name) const
{
    const PartType &type = *design().parts[part].type;
    if (const int reading = type.readingIndex(name); reading >= 0)
        return parts[part].readings[reading];
    if (const int tunable = type.tunableIndex(name); tunable >= 0)
        return parts[part].tuning[tunable];
    return {};
}

double Ship::withinLimits(ValueRef tunable, double value) const
{
    const auto found = limits.constFind(design().parts[tunable.part].id);
    if (found == limits.constEnd())
        return value;
    const Range range = found->at(tunable.index);
    return std::clamp(value, range.least, range.most);
}

void Ship::holdSequence(SequenceKind last)
{
    sequence = SequenceProgress::finished(last, plan->sequencesOf());
    for (EngineState &engine : engines)
        engine.sequence = SequenceProgress::finished(last, plan->sequencesOf(engine.name));
}

double Ship::mixtureRatio() const
{
    double oxidiser = 0;
    double fuel = 0;
    for (int part = 0; part < std::ssize(parts); ++part) {
        const Capabilities &can = capabilities(part);
        const double ratio = can.engine ? parts[part].valueOr(can.mixtureRatio, 0) : 0;
        const double flow = ratio > 0 ? parts[part][can.massFlow] : 0;
        fuel += flow / (1 + ratio);
        oxidiser += flow * ratio / (1 + ratio);
    }
    return fuel > 0 ? oxidiser / fuel : 0;
}

double Ship::thrustOf(const Engine &engine) const
{
    double total = 0;
    for (const std::vector<int> *nozzles : {&engine.nozzles, &engine.exhausts}) {
        for (const int nozzle : *nozzles)
            total += thrustOf(nozzle);
    }
    return total;
}

const EngineState *Ship::findEngine(const QString &name) const
{
    const auto found = std::ranges::find(engines, name, &EngineState::name);
    return found == engines.end() ? nullptr : &*found;
}

EngineState &Ship::engineState(const QString &name)
{
    if (const auto found = std::ranges::find(engines, name, &EngineState::name);
        found != engines.end())
        return *found;
    return engines.emplace_back(EngineState{
        name, SequenceProgress::finished(sequence.kind, plan->sequencesOf(name)), throttle});
}

double Ship::reach() const
{
    return plan->outline().reach(body.mass.centre());
}

double Ship::segmentRating(int pipe, int segment) const
{
    const PipeLayout::Run &run = plan->layout.runs[plan->layout.segments[pipe][segment].run];
    const double stated = design().pipes[pipe].rating;
    return stated > 0 ? stated : std::max(lines[run.from].autoRating, lines[run.to].autoRating);
}

FlowReading Ship::segmentReading(int pipe, int segment) const
{
    const PipeLayout &layout = plan->layout;
    const std::vector<Corner> &path = design().pipes[pipe].path;
    FlowReading reading = segmentFlow(pipe, segment);
    reading.pressure = (pressureAt(*this, layout.corners[path[segment]]) +
                        pressureAt(*this, layout.corners[path[segment + 1]])) /
                       2;
    return reading;
}

FlowReading Ship::segmentFlow(int pipe, int segment) const
{
    const PipeDesign &designed = design().pipes[pipe];
    const PipeLayout::Segment &stretch = plan->layout.segments[pipe][segment];
    FlowReading reading = onRun(*this, stretch.run, stretch.fromShare >= 0.5);
    if (stretch.reversed)
        reading.flow = 0 - reading.flow; // never minus zero
    if (reading.fluid.density > 0)
        reading.speed = reading.flow / (reading.fluid.density * circuit::areaOfBore(designed.bore));
    return reading;
}

std::optional<FlowReading> Ship::cornerReading(Corner corner) const
{
    const PipeLayout &layout = plan->layout;
    const auto place = layout.corners.constFind(corner);
    if (place == layout.corners.constEnd())
        return {};
    if (place->junction < 0) {
        FlowReading reading = onRun(*this, place->run, place->along < 0.5);
        reading.pressure = pressureAt(*this, *place);
        reading.flow = std::abs(reading.flow);
        return reading;
    }
    FlowReading reading = heldAt(*this, place->junction);
    reading.flow = lines[place->junction].passing;
    if (reading.status != PartStatus::Broken && reading.flow > 1e-9)
        reading.status = PartStatus::Flowing;
    return reading;
}

} // namespace hardstart
