#include "editor/explorer/save_slots.h"

#include "core/storage/files.h"
#include "core/storage/ship_file.h"
#include "core/units/input_error.h"

#include <QDateTime>
#include <QDir>
#include <QStandardPaths>

namespace hardstart::saves {

QFileInfo fileOf(const QString &slot)
{
    return QFileInfo(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
                     "/runs/" + slot + ".json");
}

QString latest()
{
    QString newest;
    for (const QString &slot : QStringList(automatic) + numbered) {
        if (fileOf(slot).exists() &&
            (newest.isEmpty() || fileOf(slot).lastModified() > fileOf(newest).lastModified()))
            newest = slot;
    }
    return newest;
}

void write(const QString &slot, const WorldState &world)
{
    QDir().mkpath(fileOf(slot).path()); // should this fail, so will the writing, with the cause
    saveShip(fileOf(slot).filePath(), world);
}

WorldState read(const QString &slot, const std::shared_ptr<const Catalogue> &catalogue)
{
    const QString path = fileOf(slot).filePath();
    WorldState world = loadShip(path, catalogue, Surroundings::Space);
    if (!world.campaign) {
        throw InputError(
            QCoreApplication::translate("SaveSlots", "%1: it holds no run of Explorer").arg(path));
    }
    return world;
}

void keepAutosaveAsEarlier()
{
    if (!fileOf(automatic).exists())
        return;
    writeFile(fileOf(earlier).filePath(), readFile(fileOf(automatic).filePath()));
}

} // namespace hardstart::saves
