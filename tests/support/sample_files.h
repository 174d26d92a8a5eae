#pragma once

#include "core/base/files.h"
#include "core/game/game.h"
#include "core/storage/ship_file.h"

namespace hardstart::testing {

/// The path of a file in tests/data.
QString samplePath(const QString &name);

/// The text of tests/data/puff.json: a nitrogen "bottle", an open "tap" and a "jet". With
/// arguments, the first `from` in it is replaced.
QByteArray puffText(const QByteArray &from = {}, const QByteArray &to = {});
/// The same with more keys at the top level.
QByteArray puffWith(const QByteArray &keys);

/// On the test stand, unless the text says otherwise.
GameState parsed(const QByteArray &json);

GameState afterTicks(GameState state, int ticks);

} // namespace hardstart::testing
