#pragma once

#include "core/models/catalogue_model.h"
#include "editor/toolbox.h"

#include <QWidget>

class QLineEdit;
class QListView;

namespace hardstart {

/// The part types by category, with a search. Choosing one puts it in the player's hand.
class PartPalette : public QWidget
{
    Q_OBJECT

public:
    PartPalette(Document &document, Toolbox &toolbox, QWidget *parent = nullptr);

    void beginSearch();
    QSize sizeHint() const override { return {228, 400}; }

signals:
    void partChosen();

private:
    void choose(const QModelIndex &index);
    void showPartInHand();

    Toolbox &m_toolbox;
    CatalogueModel m_model;
    QLineEdit *m_search;
    QListView *m_view;
};

} // namespace hardstart
