#pragma once

#include "core/flight/flight.h"
#include "core/ship/rigging.h"

/// What each key means while flying. Keys are Qt::Key values, with no modifiers.
namespace hardstart {

struct SteeringKey {
    Qt::Key key = Qt::Key_unknown;
    Helm helm;
};

inline constexpr Qt::Key holdHeadingKey = Qt::Key_H;

const std::vector<SteeringKey> &steeringKeys();

/// From a group's `key` or `lessKey`; 0 unless that names one plain key.
int keyNamed(const QString &name);
/// As a group stores it.
QString nameOfKey(int key);
/// As the player's keyboard shows it; empty for 0.
QString labelOfKey(int key);

/// Whether a group has any part or sequence to work.
bool findsAnything(const Rigging::Control &control);
/// The groups that a key works. Of main groups that share it, that is only the first that finds
/// anything, so that one throttle serves each stage in turn.
std::vector<const Rigging::Control *> controlsOn(int key, const Rigging &rigging);
/// What is wrong with the keys of one of these groups, translated; empty if nothing is.
QString keyClash(const ControlGroups &groups, int index);

} // namespace hardstart
