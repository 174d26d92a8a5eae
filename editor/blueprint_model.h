#pragma once

#include "core/parts/catalogue.h"
#include "core/ship/design.h"

#include <QAbstractListModel>
#include <QDir>

namespace hardstart {

/// Once reloaded, the player's blueprints, then the example ships. A blueprint is a ship file in
/// one folder; one that cannot be read is listed under its file's name, with the cause for a
/// description.
class BlueprintModel : public QAbstractListModel
{
    Q_OBJECT

public:
    static QString usualFolder();

    BlueprintModel(std::shared_ptr<const Catalogue> catalogue, const QString &folder,
                   QObject *parent = nullptr);

    /// Takes effect at the next reload.
    void setCatalogue(std::shared_ptr<const Catalogue> catalogue) { m_catalogue.swap(catalogue); }
    /// Reads the folder again, which another window may have changed.
    void reload();
    // These throw InputError.
    QModelIndex add(const ShipDesign &assembly);
    void remove(const QModelIndex &index);

    /// Null if it cannot be read.
    const ShipDesign *assemblyAt(const QModelIndex &index) const;
    bool isPlayers(const QModelIndex &index) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    struct Entry {
        QString path;
        QString name;
        QString help;
        std::optional<ShipDesign> assembly;
    };

    Entry read(const QString &path) const;

    std::shared_ptr<const Catalogue> m_catalogue;
    QDir m_folder;
    std::vector<Entry> m_entries;
};

} // namespace hardstart
