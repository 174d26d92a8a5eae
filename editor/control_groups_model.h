#pragma once

#include "editor/document.h"

#include <QAbstractTableModel>

namespace hardstart {

/// A ship's control groups, one to a row. A ship that has none of its own shows the usual ones,
/// and the first change makes them its own. Every change can be undone.
class ControlGroupsModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    enum Column { Name, Type, Tag, Setting, Action, Key, LessKey, Main, Found, ColumnCount };
    /// True in the Found column of a group that finds nothing or whose keys clash.
    static constexpr int troubleRole = Qt::UserRole;

    explicit ControlGroupsModel(Document &document, QObject *parent = nullptr);

    /// Adds a group for the selected part, if there is one. False if there is no room.
    bool addGroup();
    void removeGroup(int row);
    void restoreUsualGroups();
    /// Empty for a cell that is typed in.
    Choices choices(const QModelIndex &index) const;
    QStringList partsOf(int row) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role = Qt::DisplayRole) const override;
    Qt::ItemFlags flags(const QModelIndex &index) const override;
    bool setData(const QModelIndex &index, const QVariant &value, int role = Qt::EditRole) override;

private:
    void reload();
    QString storedText(const QModelIndex &index) const;
    QString shownText(const QModelIndex &index) const;
    QString trouble(int row) const;
    Choices typeChoices() const;
    Choices settingChoices(const ControlGroup &group) const;
    bool isFreeName(const QString &name, int row);

    Document &m_document;
    ControlGroups m_groups;
    QList<QStringList> m_parts; ///< by row
};

} // namespace hardstart
