#pragma once

#include "core/storage/ship_file.h"

#include <vector>

namespace hardstart {

/// Some of the lessons that come with the game or with its mods. Text is translated.
struct Chapter {
    using Entry = Example;

    QString name;
    QString description;
    std::vector<Entry> lessons;
};

/// In the order in which they are best taken, then the challenges, then those of mods.
std::vector<Chapter> chapters(const Catalogue &catalogue = {});
/// The path itself if there is such a file, or else that of the lesson so named. Empty if it is
/// not a lesson.
QString findLesson(const QString &pathOrName, const Catalogue &catalogue = {});
/// Empty after the last, and for a lesson that did not come with the game.
QString lessonAfter(const QString &path);

} // namespace hardstart
