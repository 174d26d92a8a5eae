#include "views/debug/diagnostic_table.h"

#include "views/theme/figures.h"

#include <QHeaderView>
#include <QHelpEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyledItemDelegate>
#include <QToolTip>

namespace hardstart {
namespace {

constexpr int cellPadding = 5;     // px
constexpr int narrowestWide = 100; // px

/// Draws digits that hold still, and shows as a tooltip whatever had to be cut short.
class FigureDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const bool selected = option.state.testFlag(QStyle::State_Selected);
        if (selected)
            painter->fillRect(option.rect, theme::mix(theme::well, theme::accent, 0.2));
        const bool dimmed = index.data(DiagnosticModel::DimmedRole).toBool();
        const QColor colour = selected ? theme::accent : theme::text;
        painter->setPen(dimmed ? theme::mix(colour, theme::well, 0.45) : colour);
        painter->setFont(option.font);
        const QRect area = option.rect.adjusted(cellPadding, 0, -cellPadding, 0);
        const QString text =
            option.fontMetrics.elidedText(index.data().toString(), Qt::ElideRight, area.width());
        if ((index.data(Qt::TextAlignmentRole).toInt() & Qt::AlignRight) != 0)
            drawFigures(*painter, area, Qt::AlignRight, text);
        else
            painter->drawText(area, Qt::AlignVCenter | Qt::TextSingleLine, text);
    }

    bool helpEvent(QHelpEvent *event, QAbstractItemView *view, const QStyleOptionViewItem &option,
                   const QModelIndex &index) override
    {
        const QString text = index.data().toString();
        const bool isCut =
            option.fontMetrics.horizontalAdvance(text) > option.rect.width() - 2 * cellPadding;
        QToolTip::showText(event->globalPos(), isCut ? theme::plainToolTip(text) : QString(), view);
        return true;
    }
};

} // namespace

DiagnosticTable::DiagnosticTable(Document &document, DiagnosticModel *model,
                                 const QStringList &samples, QString whenEmpty)
    : m_document(document), m_model(model), m_sorted(new QSortFilterProxyModel(this)),
      m_whenEmpty(std::move(whenEmpty))
{
    model->setParent(this);
    m_sorted->setSourceModel(model);
    m_sorted->setSortRole(DiagnosticModel::SortRole);
    setModel(m_sorted);
    setItemDelegate(new FigureDelegate(this));
    setFont(theme::font(0.88));
    setSelectionBehavior(SelectRows);
    setHorizontalScrollMode(ScrollPerPixel);
    setTabKeyNavigation(false);
    setShowGrid(false);
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(1);
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);

    QHeaderView *header = horizontalHeader();
    header->setFont(font());
    header->setHighlightSections(false);
    header->setSortIndicatorClearable(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    setSortingEnabled(true);
    for (int column = 0; column < samples.size(); ++column) {
        const QString title = model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const double width =
            std::max(figuresWidth(font(), samples[column]), figuresWidth(theme::font(), title));
        header->resizeSection(column, qRound(width) + 2 * cellPadding + 4);
        if (samples[column].isEmpty())
            m_wideColumn = column;
    }

    connect(&document.session(), &Session::refreshed, this, &DiagnosticTable::refresh);
    connect(&document.selection(), &Selection::changed, this, [this] {
        m_madeSelection = m_isSyncing;
        markSelection(true);
    });
}

void DiagnosticTable::chooseRow(int modelRow)
{
    const QModelIndex index = m_sorted->mapFromSource(m_model->index(modelRow, 0));
    selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect |
                                                 QItemSelectionModel::Rows);
    scrollTo(index);
}

void DiagnosticTable::refresh()
{
    if (!isVisible())
        return;
    {
        const QScopedValueRollback syncing(m_isSyncing, true);
        const int rowsBefore = m_model->rowCount();
        m_model->show(m_document.snapshot().diagnostics);
        m_madeSelection &= m_model->rowCount() == rowsBefore;
    }
    markSelection(false);
    emit updated();
}

void DiagnosticTable::markSelection(bool scroll)
{
    if (m_madeSelection || !isVisible())
        return;
    const std::vector<bool> concerned = m_model->rowsConcerning(m_document.selection().subjects());
    const auto isConcerned = [&](int row) {
        return row < m_sorted->rowCount() &&
               concerned[m_sorted->mapToSource(m_sorted->index(row, 0)).row()];
    };
    QItemSelection rows;
    for (int row = 0; row < m_sorted->rowCount(); ++row) {
        if (!isConcerned(row))
            continue;
        const int first = row;
        while (isConcerned(row + 1))
            ++row;
        rows.select(m_sorted->index(first, 0), m_sorted->index(row, m_sorted->columnCount() - 1));
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    selectionModel()->select(rows, QItemSelectionModel::ClearAndSelect);
    if (scroll && !rows.isEmpty()) {
        scrollTo(m_sorted->index(rows.last().bottom(), 0));
        scrollTo(rows.first().topLeft());
    }
}

void DiagnosticTable::selectionChanged(const QItemSelection &selected,
                                       const QItemSelection &deselected)
{
    QTableView::selectionChanged(selected, deselected);
    if (m_isSyncing)
        return;
    Subjects subjects;
    for (const QModelIndex &index : selectionModel()->selectedRows()) {
        for (const Subject &subject : m_model->subjectsAt(m_sorted->mapToSource(index).row())) {
            if (std::ranges::count(subjects, subject) == 0)
                subjects.push_back(subject);
        }
    }
    const QScopedValueRollback syncing(m_isSyncing, true);
    m_madeSelection = true;
    m_document.selection().set(std::move(subjects));
}

void DiagnosticTable::showEvent(QShowEvent *event)
{
    QTableView::showEvent(event);
    refresh();
    // Its size is not settled yet.
    QTimer::singleShot(0, this, [this] { markSelection(true); });
}

void DiagnosticTable::resizeEvent(QResizeEvent *event)
{
    QTableView::resizeEvent(event);
    const int others = horizontalHeader()->length() - columnWidth(m_wideColumn);
    setColumnWidth(m_wideColumn, std::max(viewport()->width() - others, narrowestWide));
}

void DiagnosticTable::paintEvent(QPaintEvent *event)
{
    QTableView::paintEvent(event);
    if (m_model->rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::faintText);
    painter.drawText(viewport()->rect(), Qt::AlignCenter | Qt::TextWordWrap, m_whenEmpty);
}

} // namespace hardstart
