#include "core/models/catalogue_model.h"

#include "core/base/names.h"

namespace hardstart {

CatalogueModel::CatalogueModel(std::shared_ptr<const Catalogue> catalogue, QObject *parent)
    : QAbstractListModel(parent), m_catalogue(std::move(catalogue))
{
    addMatches({}, false);
}

void CatalogueModel::setCatalogue(std::shared_ptr<const Catalogue> catalogue)
{
    m_catalogue.swap(catalogue);
    setSearch({});
}

void CatalogueModel::setSearch(const QString &text)
{
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    beginResetModel();
    m_rows.clear();
    addMatches(words, false);
    if (m_rows.empty())
        addMatches(words, true);
    endResetModel();
}

void CatalogueModel::addMatches(const QStringList &words, bool searchHelp)
{
    std::vector<const PartType *> types;
    for (const PartType &type : m_catalogue->partTypes)
        types.push_back(&type);
    // An exact name comes first.
    std::ranges::stable_partition(types, [typed = words.join(' ')](const PartType *type) {
        return sameLetters(type->label, typed) || sameLetters(shortName(type->name), typed);
    });
    for (const PartType *each : types) {
        const PartType &type = *each;
        const QString text =
            QStringList{type.name, type.label, type.category, searchHelp ? type.help : ""}.join(
                ' ');
        const auto found = [&](const QString &word) {
            return text.contains(word, Qt::CaseInsensitive);
        };
        if (type.isPlaceholder || !std::ranges::all_of(words, found))
            continue;
        if (m_rows.empty() || m_rows.back().type->category != type.category)
            m_rows.push_back({nullptr, type.category});
        m_rows.push_back({&type, type.label});
    }
}

const PartType *CatalogueModel::typeAt(const QModelIndex &index) const
{
    return index.isValid() ? m_rows[index.row()].type : nullptr;
}

QModelIndex CatalogueModel::indexOf(const PartType *type) const
{
    const auto found = std::ranges::find(m_rows, type, &Row::type);
    return type && found != m_rows.end() ? index(found - m_rows.begin()) : QModelIndex();
}

int CatalogueModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant CatalogueModel::data(const QModelIndex &index, int role) const
{
    if (index.isValid() && role == Qt::DisplayRole)
        return m_rows[index.row()].label;
    if (const PartType *type = typeAt(index); type && role == Qt::AccessibleDescriptionRole)
        return type->help;
    return {};
}

Qt::ItemFlags CatalogueModel::flags(const QModelIndex &index) const
{
    return typeAt(index) ? QAbstractListModel::flags(index) : Qt::NoItemFlags;
}

} // namespace hardstart
