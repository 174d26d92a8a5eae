#include "editor/saves/last_activity.h"

#include "core/base/files.h"

#include <QDir>
#include <QSettings>
#include <QStandardPaths>

namespace hardstart {
namespace {

constexpr auto settingsGroup = "lastActivity";

QString copyPath()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
           "/continue.json";
}

std::optional<LastActivity> noted()
{
    QSettings settings;
    settings.beginGroup(settingsGroup);
    LastActivity last{
        .name = settings.value("name").toString(),
        .path = settings.value("path").toString(),
        .date = QDateTime::fromString(settings.value("date").toString(), Qt::ISODateWithMs)};
    const QFileInfo file(last.path);
    // A file that has been changed since comes before the copy.
    if (settings.value("copied").toBool() && QFile::exists(copyPath()) &&
        !(file.exists() && file.lastModified() > last.date))
        last.copy = copyPath();
    if (!last.date.isValid() || (last.copy.isEmpty() && !file.exists()))
        return {};
    return last;
}

} // namespace

void LastActivity::note(const Document &document, const QString &lesson)
{
    const bool copies =
        lesson.isEmpty() && !document.history().isModified() && !document.design().parts.empty();
    const QString path = lesson.isEmpty() ? document.file().path() : lesson;
    if (document.campaign() || (!copies && path.isEmpty()))
        return;
    if (copies) {
        QDir().mkpath(QFileInfo(copyPath()).path());
        writeFile(copyPath(), document.file().contents());
    }
    QSettings settings;
    settings.beginGroup(settingsGroup);
    settings.setValue("name", document.design().name);
    settings.setValue("path", path);
    settings.setValue("copied", copies);
    settings.setValue("date", QDateTime::currentDateTimeUtc().toString(Qt::ISODateWithMs));
}

std::optional<LastActivity> LastActivity::find()
{
    std::optional<LastActivity> last = noted();
    for (const SaveFolder::Shelf shelf : {SaveFolder::Shelf::Runs, SaveFolder::Shelf::Flights}) {
        for (const SaveFolder &folder : SaveFolder::all(shelf)) {
            const std::vector<Save> saves = folder.saves();
            if (!folder.resumable().empty() && !saves.empty() &&
                (!last || saves.front().date > last->date))
                last = {.folder = folder, .date = saves.front().date};
        }
    }
    return last;
}

} // namespace hardstart
