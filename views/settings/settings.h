#pragma once

#include <QList>

/// What the player has chosen, kept between runs. A stored value that makes no sense reads as the
/// usual one.
namespace hardstart::settings {

inline constexpr int usualVolume = 60; // %

/// Writes out all settings and progress. Gives what to tell the player if that fails, or else
/// nothing.
QString flush();

/// %, smallest first.
QList<int> interfaceScales();
int interfaceScale();
void setInterfaceScale(int percent);
/// Call before the application object is made. QT_SCALE_FACTOR, if set, comes first.
void applyInterfaceScale();

/// Cheap enough to ask at every frame. False until restoreMotion().
bool reducedMotion();
void setReducedMotion(bool reduced);
void restoreMotion();

/// 0 to 100.
int volume();
void setVolume(int percent);
bool isMuted();
void setMuted(bool muted);

} // namespace hardstart::settings
