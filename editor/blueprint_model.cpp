#include "editor/blueprint_model.h"

#include "core/base/files.h"
#include "core/base/input_error.h"
#include "core/storage/ship_file.h"
#include "editor/assembly.h"

#include <QRegularExpression>
#include <QStandardPaths>

namespace hardstart {

QString BlueprintModel::usualFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/blueprints";
}

BlueprintModel::BlueprintModel(std::shared_ptr<const Catalogue> catalogue, const QString &folder,
                               QObject *parent)
    : QAbstractListModel(parent), m_catalogue(std::move(catalogue)), m_folder(folder)
{
}

BlueprintModel::Entry BlueprintModel::read(const QString &path) const
{
    Entry entry{path, QFileInfo(path).fileName()};
    try {
        const ShipDesign assembly = readAssembly(readFile(path), m_catalogue);
        entry = {path, assembly.name.isEmpty() ? entry.name : assembly.name, assembly.description,
                 assembly};
    } catch (const InputError &error) {
        entry.help = error.within(QDir::toNativeSeparators(path)).message();
    }
    return entry;
}

void BlueprintModel::reload()
{
    beginResetModel();
    m_entries.clear();
    m_folder.refresh();
    for (const QFileInfo &file : m_folder.entryInfoList({"*.json"}, QDir::Files, QDir::Name))
        m_entries.push_back(read(file.filePath()));
    for (const Example &example : examples())
        m_entries.push_back(
            {example.path, example.name, example.description, read(example.path).assembly});
    endResetModel();
}

QModelIndex BlueprintModel::add(const ShipDesign &assembly)
{
    static const QRegularExpression unsafe("\\W+", QRegularExpression::UseUnicodePropertiesOption);
    const QString stem = assembly.name.toLower().replace(unsafe, "-").left(40);
    QString path;
    for (int number = 1; path.isEmpty() || QFile::exists(path); ++number)
        path = m_folder.filePath(stem + QString("-%1.json").arg(number));
    m_folder.mkpath(".");
    writeFile(path, writeAssembly(assembly, m_catalogue));
    reload();
    return index(std::ranges::find(m_entries, path, &Entry::path) - m_entries.begin());
}

void BlueprintModel::remove(const QModelIndex &index)
{
    if (!isPlayers(index))
        return;
    if (QFile file(m_entries[index.row()].path); !file.remove())
        throw InputError(file.errorString()).within(file.fileName());
    reload();
}

const ShipDesign *BlueprintModel::assemblyAt(const QModelIndex &index) const
{
    if (!index.isValid())
        return nullptr;
    const std::optional<ShipDesign> &assembly = m_entries[index.row()].assembly;
    return assembly ? &*assembly : nullptr;
}

bool BlueprintModel::isPlayers(const QModelIndex &index) const
{
    return index.isValid() && !m_entries[index.row()].path.startsWith(':');
}

int BlueprintModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_entries.size());
}

QVariant BlueprintModel::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return m_entries[index.row()].name;
    if (index.isValid() && role == Qt::AccessibleDescriptionRole)
        return m_entries[index.row()].help;
    return {};
}

} // namespace hardstart
