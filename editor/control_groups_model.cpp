#include "editor/control_groups_model.h"

#include "core/base/data_file.h"
#include "core/base/limits.h"
#include "core/base/names.h"
#include "editor/flight_keys.h"

namespace hardstart {
namespace {

constexpr int longestName = 40; // characters
/// Stands in the Type column for a group that runs the sequences. No part type is so named.
constexpr QLatin1String sequences("(sequences)");

void offer(Choices &choices, const QString &name, const QString &label)
{
    if (indexOfName(name, namesOf(choices)) < 0)
        choices.push_back({name, label});
}

} // namespace

ControlGroupsModel::ControlGroupsModel(Document &document, QObject *parent)
    : QAbstractTableModel(parent), m_document(document)
{
    connect(&document.prediction(), &Prediction::designChanged, this, &ControlGroupsModel::reload);
    reload();
}

void ControlGroupsModel::reload()
{
    const std::vector<Rigging::Control> &controls = m_document.plan().rigging().controls;
    const bool resets = controls.size() != m_groups.size();
    if (resets)
        beginResetModel();
    m_groups.clear();
    m_parts.clear();
    for (const Rigging::Control &control : controls) {
        m_groups.push_back(control.group);
        QStringList &parts = m_parts.emplace_back();
        for (const ValueRef member : control.members)
            parts << m_document.design().parts[member.part].id;
    }
    if (resets)
        endResetModel();
    else if (!m_groups.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

bool ControlGroupsModel::addGroup()
{
    if (rowCount() >= limits::controlGroups) {
        emit m_document.refused(
            tr("A ship can have at most %1 control groups.").arg(limits::controlGroups));
        return false;
    }
    ControlGroup group;
    for (int number = 1; group.name.isEmpty() || indexOfName(group.name, namesOf(m_groups)) >= 0;
         ++number)
        group.name = tr("Group %1").arg(number);
    if (const PartDesign *part = partOf(m_document.plan(), m_document.selection().focus())) {
        group.types = {part->type->name};
        group.tag = part->tags.value(0);
    }
    ControlGroups groups = m_groups;
    groups.push_back(group);
    return m_document.history().apply({.controls = groups}, tr("Add a control group"));
}

void ControlGroupsModel::removeGroup(int row)
{
    if (row < 0 || row >= rowCount())
        return;
    if (rowCount() == 1 && m_document.design().controls.empty()) {
        emit m_document.refused(tr("A ship with no groups of its own gets the usual ones. Clear "
                                   "this one's keys instead."));
        return;
    }
    ControlGroups groups = m_groups;
    groups.erase(groups.begin() + row);
    m_document.history().apply({.controls = groups}, tr("Remove a control group"));
}

void ControlGroupsModel::restoreUsualGroups()
{
    m_document.history().apply({.controls = ControlGroups()}, tr("Use the usual control groups"));
}

QStringList ControlGroupsModel::partsOf(int row) const
{
    return m_parts.value(row);
}

Choices ControlGroupsModel::typeChoices() const
{
    Choices choices{{{}, tr("Any type")},
                    {"engine", tr("Any engine")},
                    {"gear", tr("Legs and wheels")},
                    {sequences, tr("The sequences")}};
    QSet<const PartType *> aboard;
    for (const PartDesign &part : m_document.design().parts)
        aboard << part.type;
    for (const PartType &type : m_document.catalogue()->partTypes) {
        if (aboard.contains(&type))
            offer(choices, type.name, type.label);
    }
    return choices;
}

Choices ControlGroupsModel::settingChoices(const ControlGroup &group) const
{
    Choices aboard;
    QSet<const PartType *> seen;
    for (const PartDesign &part : m_document.design().parts) {
        for (size_t i = 0; !seen.contains(part.type) && i < part.type->tunables.size(); ++i)
            offer(aboard, part.type->tunables[i].name, part.type->tunables[i].label);
        seen << part.type;
    }
    Choices choices{{{}, tr("The usual")}};
    ControlGroup trial = group;
    for (const TunableSpec::Choice &setting : aboard) {
        trial.setting = setting.name;
        if (!membersOf(trial, m_document.plan()).empty())
            choices.push_back(setting);
    }
    return choices;
}

Choices ControlGroupsModel::choices(const QModelIndex &index) const
{
    Choices choices;
    switch (index.column()) {
    case Type:
        choices = typeChoices();
        break;
    case Tag:
        choices = {{{}, tr("Any tag")}};
        for (const PartDesign &part : m_document.design().parts) {
            for (const QString &tag : part.tags)
                offer(choices, tag, tag);
        }
        break;
    case Setting:
        choices = settingChoices(m_groups[index.row()]);
        break;
    case Action:
        return {{"0", tr("Switch")}, {"1", tr("While held")}, {"2", tr("Lever")}};
    default:
        return {};
    }
    offer(choices, storedText(index), storedText(index)); // which may name nothing on this ship
    return choices;
}

int ControlGroupsModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_groups.size());
}

int ControlGroupsModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant ControlGroupsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal)
        return {};
    if (role == Qt::ToolTipRole && section == Main)
        return tr("The autopilot flies on the first main group that finds any parts.");
    if (role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Name"), tr("Type"),   tr("Tag"),  tr("Setting"), tr("Control"),
                       tr("Key"),  tr("Lowers"), tr("Main"), tr("Works")}
        .value(section);
}

QString ControlGroupsModel::storedText(const QModelIndex &index) const
{
    const ControlGroup &group = m_groups[index.row()];
    return QStringList{
        group.name,    group.sequenced ? sequences : group.types.join(", "), group.tag,
        group.setting, QString::number(static_cast<int>(group.action)),      group.key,
        group.lessKey}
        .value(index.column());
}

QString ControlGroupsModel::trouble(int row) const
{
    const ControlGroup &group = m_groups[row];
    if (group.sequenced || !m_parts[row].isEmpty())
        return keyClash(m_groups, row);
    return group.types.isEmpty() && group.tag.isEmpty() ? tr("Nothing: choose a type or a tag")
                                                        : tr("Nothing on this ship");
}

QString ControlGroupsModel::shownText(const QModelIndex &index) const
{
    const int row = index.row();
    if (index.column() == Found) {
        QStringList pieces{trouble(row), m_groups[row].sequenced
                                             ? tr("the start and stop sequences")
                                             : m_parts[row].join(", ")};
        pieces.removeAll(QString());
        return pieces.join(" · ");
    }
    if (!flags(index).testFlag(Qt::ItemIsEditable))
        return {};
    QString stored = storedText(index);
    if (index.column() == Name)
        return dataText(stored); // as on its control
    if (index.column() == Key || index.column() == LessKey)
        return keyNamed(stored) != 0 ? labelOfKey(keyNamed(stored)) : stored;
    if (index.column() == Setting && stored.isEmpty())
        return tr("The usual");
    for (const TunableSpec::Choice &choice : choices(index)) {
        if (sameName(choice.name, stored))
            return choice.label;
    }
    return stored;
}

QVariant ControlGroupsModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    if (role == Qt::CheckStateRole && index.column() == Main)
        return m_groups[index.row()].main ? Qt::Checked : Qt::Unchecked;
    if (role == troubleRole)
        return index.column() == Found && !trouble(index.row()).isEmpty();
    if (role == Qt::EditRole)
        return storedText(index);
    return role == Qt::DisplayRole ? shownText(index) : QVariant();
}

Qt::ItemFlags ControlGroupsModel::flags(const QModelIndex &index) const
{
    const Qt::ItemFlags fixed = QAbstractTableModel::flags(index);
    if (!index.isValid() || index.column() == Found)
        return fixed;
    const ControlGroup &group = m_groups[index.row()];
    if ((index.column() == LessKey && group.action != ControlGroup::Action::Lever) ||
        (group.sequenced && (index.column() == Tag || index.column() == Setting)))
        return fixed;
    return fixed | (index.column() == Main ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

bool ControlGroupsModel::isFreeName(const QString &name, int row)
{
    const int holder = indexOfName(name, namesOf(m_groups));
    QString reason;
    if (name.isEmpty() || name.size() > longestName)
        reason = tr("A group's name needs from 1 to %1 characters.").arg(longestName);
    else if (holder >= 0 && holder != row)
        reason = tr("Another group is called %1.").arg(inQuotes(name));
    if (!reason.isEmpty())
        emit m_document.refused(reason);
    return reason.isEmpty();
}

bool ControlGroupsModel::setData(const QModelIndex &index, const QVariant &value, int role)
{
    const Qt::ItemFlag needed =
        role == Qt::CheckStateRole ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable;
    if (!flags(index).testFlag(needed) || (role != Qt::EditRole && role != Qt::CheckStateRole))
        return false;
    const QString text = value.toString().simplified();
    if (role == Qt::EditRole && text == storedText(index))
        return true;
    if (const Choices allowed = choices(index);
        !allowed.empty() && !namesOf(allowed).contains(text))
        return false;

    ControlGroups groups = m_groups;
    ControlGroup &group = groups[index.row()];
    switch (index.column()) {
    case Name:
        if (!isFreeName(text, index.row()))
            return false;
        group.name = text;
        break;
    case Type:
        group.sequenced = text == sequences;
        group.types = group.sequenced || text.isEmpty() ? QStringList() : QStringList{text};
        group.setting.clear();
        break;
    case Tag:
        group.tag = text;
        break;
    case Setting:
        group.setting = text;
        break;
    case Action:
        group.action = static_cast<ControlGroup::Action>(text.toInt());
        break;
    case Key:
        group.key = text;
        break;
    case LessKey:
        group.lessKey = text;
        break;
    default:
        group.main = value.toInt() == Qt::Checked;
    }
    return m_document.history().apply({.controls = groups}, tr("Change a control group"));
}

} // namespace hardstart
