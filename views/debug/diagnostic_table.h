#pragma once

#include "core/models/diagnostic_model.h"
#include "editor/document.h"

#include <QSortFilterProxyModel>
#include <QTableView>

namespace hardstart {

/// Shows a model of the diagnostics while it is in view. Choosing rows selects what they stand
/// for in the document, and what is selected there marks rows here.
class DiagnosticTable : public QTableView
{
    Q_OBJECT

public:
    /// Takes over the model. `samples` gives the width of each column by a typical text; the
    /// column with none takes the rest of the room.
    DiagnosticTable(Document &document, DiagnosticModel *model, const QStringList &samples,
                    QString whenEmpty = {});

    /// As if a row of the model had been clicked.
    void chooseRow(int modelRow);

    QSize sizeHint() const override { return {280, 150}; }

signals:
    /// The model has taken new diagnostics.
    void updated();

protected:
    void showEvent(QShowEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void paintEvent(QPaintEvent *event) override;
    void selectionChanged(const QItemSelection &selected,
                          const QItemSelection &deselected) override;

private:
    void refresh();
    void markSelection(bool scroll);

    Document &m_document;
    DiagnosticModel *m_model;
    QSortFilterProxyModel *m_sorted;
    QString m_whenEmpty;
    int m_wideColumn = 0;
    bool m_isSyncing = false;
    bool m_madeSelection = false; ///< the document's selection came from the rows chosen here
};

} // namespace hardstart
