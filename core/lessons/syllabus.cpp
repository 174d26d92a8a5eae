#include "core/lessons/syllabus.h"

#include "core/base/data_file.h"
#include "core/base/files.h"
#include "core/base/names.h"
#include "core/lessons/lesson.h"

#include <QFileInfo>
#include <QJsonDocument>

namespace hardstart {
namespace {

QString pathOf(const QString &id)
{
    return ":/lessons/" + id + ".json";
}

QStringList everyId()
{
    QStringList ids;
    for (const auto &chapter : readDataFile(":/lessons.json"))
        ids << chapter.toObject().value("lessons").toVariant().toStringList();
    return ids;
}

} // namespace

std::vector<Chapter> chapters(const Catalogue &catalogue)
{
    std::vector<Chapter> all;
    for (const auto &listed : readDataFile(":/lessons.json")) {
        const QJsonObject object = listed.toObject();
        Chapter chapter{dataText(object["name"]), dataText(object["description"])};
        for (const QString &id : object["lessons"].toVariant().toStringList()) {
            const QJsonObject file = QJsonDocument::fromJson(readFile(pathOf(id))).object();
            chapter.lessons.push_back({pathOf(id), dataText(file["name"]),
                                       dataText(file["description"]), id, file["icon"].toString()});
        }
        all.push_back(std::move(chapter));
    }
    if (std::vector<Example> added = fromMods(catalogue, "lessons"); !added.empty()) {
        all.push_back(
            {QCoreApplication::translate("Syllabus", "From mods"),
             QCoreApplication::translate("Syllabus", "Lessons that your mods have added."),
             std::move(added)});
    }
    return all;
}

QString findLesson(const QString &pathOrName, const Catalogue &catalogue)
{
    if (QFileInfo(pathOrName).isFile())
        return isLesson(pathOrName) ? pathOrName : QString();
    const QStringList ids = everyId();
    if (const int index = indexOfName(pathOrName, ids); index >= 0)
        return pathOf(ids[index]);
    for (const Example &lesson : fromMods(catalogue, "lessons")) {
        if (sameName(lesson.id, pathOrName))
            return lesson.path;
    }
    return {};
}

QString lessonAfter(const QString &path)
{
    const QStringList ids = everyId();
    for (qsizetype index = 1; index < ids.size(); ++index) {
        if (pathOf(ids[index - 1]) == path)
            return pathOf(ids[index]);
    }
    return {};
}

} // namespace hardstart
