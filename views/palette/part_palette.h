#pragma once

#include "core/models/catalogue_model.h"
#include "editor/toolbox.h"

#include <QWidget>

class QLineEdit;
class QListView;
class QTabBar;

namespace hardstart {

class BlueprintShelf;

/// The part types by category, and the blueprints, with a search. Choosing one puts it in the
/// player's hand.
class PartPalette : public QWidget
{
    Q_OBJECT

public:
    PartPalette(Document &document, Toolbox &toolbox, QWidget *parent = nullptr);

    void beginSearch();
    void beginBlueprintSearch();
    /// Asks for a name, and keeps the selection as a blueprint.
    void saveBlueprint();
    QSize sizeHint() const override { return {228, 400}; }

signals:
    void partChosen();

private:
    enum Tab { Parts, Blueprints };

    void bringUp(Tab tab);
    void showTab(int tab);
    void choose(const QModelIndex &index);
    void showPartInHand();

    Toolbox &m_toolbox;
    CatalogueModel m_model;
    QLineEdit *m_search;
    QListView *m_view;
    BlueprintShelf *m_shelf;
    QTabBar *m_tabs;
};

} // namespace hardstart
