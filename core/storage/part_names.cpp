#include "core/storage/part_names.h"

#include "core/base/names.h"
#include "core/storage/stored_names.h"

namespace hardstart {

PartNames::PartNames(const std::vector<PartDesign> &parts) : m_parts(parts)
{
    for (int index = static_cast<int>(parts.size()) - 1; index >= 0; --index) {
        m_exact.insert(parts[index].id, index);
        m_folded.insert(parts[index].id.toCaseFolded(), index);
    }
}

int PartNames::part(const QString &id) const
{
    const QString trimmed = id.trimmed();
    if (const int index = m_exact.value(trimmed, -1); index >= 0)
        return index;
    const QList<int> alike = m_folded.values(trimmed.toCaseFolded());
    if (alike.size() == 1)
        return alike.front();
    if (alike.size() > 1) {
        throw InputError(
            tr("%1 could be %2 or %3")
                .arg(inQuotes(id), inQuotes(m_parts[alike[0]].id), inQuotes(m_parts[alike[1]].id)));
    }
    QStringList known;
    for (const PartDesign &candidate : m_parts)
        known << candidate.id;
    throw unknownName(tr("part"), id, known);
}

PartNames::Member PartNames::port(const QString &path) const
{
    return member(path, tr("port"), [](const PartType &type) { return namesOf(type.ports); });
}

PartNames::Member PartNames::tunable(const QString &path) const
{
    return member(path, tr("setting"), [](const PartType &type) { return namesOf(type.tunables); });
}

PartNames::Member PartNames::value(const QString &path) const
{
    return member(path, tr("reading"), [](const PartType &type) {
        return namesOf(type.readings) + namesOf(type.tunables);
    });
}

PartNames::Member PartNames::member(const QString &path, const QString &what,
                                    QStringList (*namesOf)(const PartType &)) const
{
    const qsizetype dot = path.lastIndexOf('.');
    if (dot < 0)
        throw InputError(
            tr("%1 should name a part and its %2, with a dot between").arg(inQuotes(path), what));
    const int owner = part(path.left(dot));
    const QStringList names = namesOf(*m_parts[owner].type);
    const int index = indexOfName(path.mid(dot + 1), names);
    if (index < 0)
        throw unknownName(what, path.mid(dot + 1), names).within(inQuotes(path));
    return {owner, index, m_parts[owner].id + '.' + names[index]};
}

} // namespace hardstart
