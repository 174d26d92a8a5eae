#pragma once

#include "core/lessons/lesson.h"

/// What the player has achieved, kept in their settings by the lesson's path.
namespace hardstart::progress {

bool isDone(const QString &path);
void markDone(const Lesson &lesson);
/// A challenge's best result with its unit; empty if there is none.
QString best(const QString &path);
/// Keeps a challenge's result if it is the best yet.
void offer(const Lesson &lesson, double score);

} // namespace hardstart::progress
