#pragma once

#include "core/units/units.h"

#include <vector>

namespace hardstart {

/// Some of the lessons that come with the game. Text is translated.
struct Chapter {
    struct Entry {
        QString id; ///< the file's name, such as "first-thruster"
        QString path;
        QString name;
        QString description;
        QString icon; ///< a part type
    };

    QString name;
    QString description;
    std::vector<Entry> lessons;
};

/// In the order in which they are best taken, the challenges last.
std::vector<Chapter> chapters();
/// The path itself if there is such a file, or else that of the lesson so named. Empty if it is
/// not a lesson.
QString findLesson(const QString &pathOrName);
/// Empty after the last, and for a lesson that did not come with the game.
QString lessonAfter(const QString &path);

} // namespace hardstart
