#pragma once

#include "editor/blueprint_model.h"
#include "editor/tools/toolbox.h"

#include <QListView>

namespace hardstart {

/// The blueprints, each with a thumbnail. Choosing one puts it in the player's hand.
class BlueprintShelf : public QListView
{
    Q_OBJECT

public:
    BlueprintShelf(Document &document, Toolbox &toolbox, QWidget *parent = nullptr);

    /// Hides those whose name does not hold the text.
    void setSearch(const QString &text);
    /// False if the search has left none.
    bool chooseFirst();
    /// Asks for a name, and keeps the selection under it. False if nothing was kept.
    bool saveSelection();

signals:
    void chosen();

protected:
    void showEvent(QShowEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    void choose(const QModelIndex &index);
    void confirmAndRemove(const QModelIndex &index);

    Document &m_document;
    Toolbox &m_toolbox;
    BlueprintModel m_model;
    QString m_search;
};

} // namespace hardstart
