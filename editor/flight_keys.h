#pragma once

#include "core/flight/flight.h"
#include "core/ship/rigging.h"

/// What each key means while flying. Keys are Qt::Key values, with no modifiers.
namespace hardstart {

struct SteeringKey {
    int key = 0;
    Helm helm;
};

/// A key that is the player's to choose. Those of control groups belong to the ship.
struct FlightBinding {
    QString name;
    QString label; ///< translated
    int usual = 0;
};

std::vector<FlightBinding> flightBindings();
/// What now does the job of the binding whose usual key this is.
int boundKey(int usual);
void bindKey(int usual, int key);

std::vector<SteeringKey> steeringKeys();
inline int holdHeadingKey()
{
    return boundKey(Qt::Key_H);
}

/// From a group's `key` or `lessKey`; 0 unless that names one plain key.
int keyNamed(const QString &name);
/// As a group stores it.
QString nameOfKey(int key);
/// As the player's keyboard shows it; empty for 0.
QString labelOfKey(int key);

/// The groups that a key works. Of main groups that share it, that is only the first that finds
/// anything, so that one throttle serves each stage in turn.
std::vector<const Rigging::Control *> controlsOn(int key, const Rigging &rigging);
/// What is wrong with the keys of one of these groups, translated; empty if nothing is.
QString keyClash(const ControlGroups &groups, int index);

} // namespace hardstart
