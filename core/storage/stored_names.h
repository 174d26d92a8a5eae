#pragma once

#include "core/state/world_state.h"

/// The fixed words by which files and commands name things.
namespace hardstart {

// Each lists the words for an enumeration, in its order. The argument only picks the overload.
const QStringList &storedNames(Surroundings);
const QStringList &storedNames(SequenceKind);
const QStringList &storedNames(Event::Kind);
const QStringList &storedNames(PartStatus);
const QStringList &storedNames(Situation);
const QStringList &storedNames(Autopilot::Mode);
const QStringList &storedNames(Autopilot::Stage);
const QStringList &storedNames(ControlGroup::Action);

template <class Enum>
QString storedName(Enum value)
{
    return storedNames(value).at(int(value));
}

} // namespace hardstart
