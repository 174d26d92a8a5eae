#include "editor/saves/save_folder.h"

#include "core/base/input_error.h"
#include "core/storage/ship_file.h"

#include <QDir>
#include <QStandardPaths>
#include <QUuid>

namespace hardstart {
namespace {

struct SaveFolderText {
    Q_DECLARE_TR_FUNCTIONS(SaveFolder)
};

using Kind = Save::Kind;

/// In the order of the enum. A save is named as "000012-checkpoint.json".
const QStringList kindNames{"timed", "checkpoint", "kept", "ending"};

/// 0 for a file that the game did not name.
qint64 numberOf(const Save &save)
{
    return QFileInfo(save.path).fileName().section('-', 0, -2).toLongLong();
}

QString fileName(qint64 number, Kind kind)
{
    return QString("%1-%2.json")
        .arg(number, 6, 10, QChar('0'))
        .arg(kindNames[static_cast<int>(kind)]);
}

} // namespace

SaveFolder::SaveFolder(Shelf shelf)
    : SaveFolder(shelf, QDateTime::currentDateTime().toString("yyyy-MM-dd-") +
                            QUuid::createUuid().toString(QUuid::Id128).left(12))
{
}

SaveFolder::SaveFolder(Shelf shelf, const QString &name)
    : m_shelf(shelf), m_path(pathOf(shelf) + '/' + name)
{
}

QString SaveFolder::pathOf(Shelf shelf)
{
    return QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) +
           (shelf == Shelf::Runs ? "/runs" : "/flights");
}

std::vector<SaveFolder> SaveFolder::all(Shelf shelf)
{
    std::set<QString> names;
    for (const QFileInfo &entry :
         QDir(pathOf(shelf))
             .entryInfoList({"*.json"}, QDir::AllDirs | QDir::Files | QDir::NoDotAndDotDot))
        names.insert(entry.isDir() ? entry.fileName() : entry.completeBaseName());
    std::multimap<QDateTime, SaveFolder, std::greater<>> byDate;
    for (const QString &name : names) {
        const SaveFolder folder(shelf, name);
        if (const std::vector<Save> saves = folder.saves();
            !saves.empty() && !name.isEmpty() && !name.startsWith('.'))
            byDate.emplace(saves.front().date, folder);
    }
    std::vector<SaveFolder> folders;
    for (const auto &[date, folder] : byDate)
        folders.push_back(folder);
    return folders;
}

/// A file that lies beside the folder under its name, as version 0.1 left them, is its first save.
std::vector<Save> SaveFolder::saves() const
{
    QFileInfoList files = QDir(m_path).entryInfoList({"*.json"}, QDir::Files);
    if (const QFileInfo beside(m_path + ".json"); beside.isFile())
        files << beside;
    std::vector<Save> found;
    for (const QFileInfo &file : std::as_const(files)) {
        const qsizetype kind = kindNames.indexOf(file.completeBaseName().section('-', 1));
        found.push_back({file.filePath(), kind < 0 ? Kind::Kept : static_cast<Kind>(kind),
                         file.lastModified()});
    }
    std::ranges::stable_sort(found, std::greater(), numberOf);
    return found;
}

std::vector<Save> SaveFolder::resumable() const
{
    std::vector<Save> found = saves();
    std::erase_if(found, [](const Save &save) { return save.kind == Kind::Ending; });
    return found;
}

std::unique_ptr<QLockFile> SaveFolder::lock() const
{
    QDir().mkpath(m_path);
    auto lock = std::make_unique<QLockFile>(m_path + "/lock");
    lock->setStaleLockTime(0); // stale only once its process has gone, however old it is
    if (lock->tryLock())
        return lock;
    if (lock->error() != QLockFile::LockFailedError)
        throw InputError(SaveFolderText::tr("the folder cannot be written to")).within(m_path);
    return {};
}

QString SaveFolder::write(Kind kind, const GameState &game) const
{
    QDir().mkpath(m_path); // should this fail, so will the writing, with the cause
    const std::vector<Save> before = saves();
    QString path = m_path + '/' + fileName(before.empty() ? 1 : numberOf(before.front()) + 1, kind);
    saveShip(path, game);

    // The last seconds before an ending are no place to go on from, if there is any other.
    const bool hasOther = std::ranges::any_of(before, [](const Save &save) {
        return save.kind == Kind::Checkpoint || save.kind == Kind::Kept;
    });
    int timedLeft = kind == Kind::Timed ? 1 : kind == Kind::Ending && hasOther ? 0 : 2;
    int checkpointsLeft = kind == Kind::Checkpoint ? 4 : 5;
    for (const Save &old : before) {
        if ((old.kind == Kind::Timed && timedLeft-- <= 0) ||
            (old.kind == Kind::Checkpoint && checkpointsLeft-- <= 0))
            QFile::remove(old.path);
    }
    return path;
}

void SaveFolder::keep(const Save &save)
{
    if (save.kind == Kind::Timed || save.kind == Kind::Checkpoint)
        QFile::rename(save.path,
                      QFileInfo(save.path).dir().filePath(fileName(numberOf(save), Kind::Kept)));
}

void SaveFolder::remove() const
{
    if (!lock())
        throw InputError(SaveFolderText::tr("It is open in a window. Leave it first."));
    const QString beside = m_path + ".json";
    if (!QDir(m_path).removeRecursively() || (QFile::exists(beside) && !QFile::remove(beside)))
        throw InputError(SaveFolderText::tr("the folder cannot be written to")).within(m_path);
}

} // namespace hardstart
