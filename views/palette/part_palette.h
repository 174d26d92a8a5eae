#pragma once

#include "core/models/catalogue_model.h"
#include "editor/tools/toolbox.h"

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
    /// Offers only these part types, and no blueprints; with no list, everything again.
    void limitTo(std::optional<QStringList> types);
    /// The widget that shows a type's cell, and where; an empty area if it is not on offer.
    std::pair<QWidget *, QRect> cellOf(const PartType &type) const;
    QSize sizeHint() const override { return {228, 400}; }

signals:
    void partChosen();

private:
    enum Tab { Parts, Blueprints };

    void bringUp(Tab tab);
    void showTab(int tab);
    void choose(const QModelIndex &index);
    void showPartInHand();
    void hideWhatIsNotOffered();

    Toolbox &m_toolbox;
    CatalogueModel m_model;
    QLineEdit *m_search;
    QListView *m_view;
    BlueprintShelf *m_shelf;
    QTabBar *m_tabs;
    std::optional<QStringList> m_offered;
};

} // namespace hardstart
