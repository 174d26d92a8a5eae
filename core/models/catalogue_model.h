#pragma once

#include "core/parts/catalogue.h"

#include <QAbstractListModel>

namespace hardstart {

/// The part types that match a search, with a heading row before each category.
class CatalogueModel : public QAbstractListModel
{
    Q_OBJECT

public:
    explicit CatalogueModel(std::shared_ptr<const Catalogue> catalogue, QObject *parent = nullptr);

    /// Clears the search.
    void setCatalogue(std::shared_ptr<const Catalogue> catalogue);
    /// Keeps the types whose name, label or category holds every word; failing any, whose help
    /// does.
    void setSearch(const QString &text);
    /// Null for a heading.
    const PartType *typeAt(const QModelIndex &index) const;
    QModelIndex indexOf(const PartType *type) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;

private:
    struct Row {
        const PartType *type = nullptr;
        QString label;
    };

    void addMatches(const QStringList &words, bool searchHelp);

    std::shared_ptr<const Catalogue> m_catalogue;
    std::vector<Row> m_rows;
};

} // namespace hardstart
