#include "views/engines/sizing_preview.h"

#include "views/theme/theme.h"

#include <QHeaderView>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace hardstart {
namespace {

enum ChangeColumn { ChangePart, ChangeSetting, ChangeFrom, ChangeTo, ChangeWorking };
constexpr int budgetBarColumn = 5;

/// Draws a stage's pressures as a bar: dim up to the lower, and bright for what it adds or drops.
/// Its data is a point with the inlet's and the outlet's shares of the highest pressure.
class PressureBar : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const QPointF shares = index.data(Qt::UserRole).toPointF();
        const QRectF room = QRectF(option.rect).adjusted(6, 5, -6, -5);
        const double low = room.width() * std::min(shares.x(), shares.y());
        const double high = room.width() * std::max(shares.x(), shares.y());
        painter->fillRect(QRectF(room.left(), room.top(), low, room.height()), theme::line);
        painter->fillRect(QRectF(room.left() + low, room.top(), high - low, room.height()),
                          shares.y() > shares.x() ? theme::good : theme::accent);
    }
};

QTreeWidget *previewTable(const QString &name, const QStringList &headings)
{
    auto *table = new QTreeWidget;
    table->setObjectName(name);
    table->setHeaderLabels(headings);
    table->setRootIsDecorated(false);
    table->setUniformRowHeights(true);
    table->setHorizontalScrollMode(QTreeView::ScrollPerPixel);
    table->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    return table;
}

} // namespace

SizingPreview::SizingPreview(QWidget *parent)
    : QTabWidget(parent),
      m_changes(previewTable("sizingChanges",
                             {tr("Keep"), tr("Setting"), tr("Now"), tr("Sized"), tr("Working")})),
      m_budget(previewTable("pressureBudget",
                            {tr("Part"), tr("Fluid"), tr("Flow"), tr("In"), tr("Out"), QString()}))
{
    setDocumentMode(true);
    addTab(m_changes, tr("Changes"));
    addTab(m_budget, tr("Pressure Budget"));
    m_changes->setAccessibleName(tabText(0));
    m_budget->setAccessibleName(tabText(1));
    m_changes->header()->setStretchLastSection(false);
    m_changes->setSelectionMode(QAbstractItemView::NoSelection);
    m_budget->setSelectionMode(QAbstractItemView::NoSelection);
    m_budget->setItemDelegateForColumn(budgetBarColumn, new PressureBar(m_budget));
    connect(m_changes, &QTreeWidget::itemChanged, this, &SizingPreview::locksChanged);
}

void SizingPreview::setResult(const SizingResult &result)
{
    listChanges(result);
    listBudget(result);
}

/// A row's data is its setting's path, or its pipe's id.
std::pair<QStringList, std::set<int>> SizingPreview::locks() const
{
    std::pair<QStringList, std::set<int>> kept;
    for (int row = 0; row < m_changes->topLevelItemCount(); ++row) {
        const QTreeWidgetItem *item = m_changes->topLevelItem(row);
        const QVariant target = item->data(ChangePart, Qt::UserRole);
        if (item->checkState(ChangePart) != Qt::Checked)
            continue;
        if (target.typeId() == QMetaType::QString)
            kept.first << target.toString();
        else
            kept.second.insert(target.toInt());
    }
    return kept;
}

void SizingPreview::listChanges(const SizingResult &result)
{
    const QSignalBlocker blocker(m_changes);
    const int scrolled = m_changes->verticalScrollBar()->value();
    for (int row = m_changes->topLevelItemCount() - 1; row >= 0; --row) {
        QTreeWidgetItem *item = m_changes->topLevelItem(row);
        if (item->checkState(ChangePart) != Qt::Checked) {
            delete item;
            continue;
        }
        item->setText(ChangeTo, item->text(ChangeFrom));
        item->setText(ChangeWorking, tr("kept as it is"));
        item->setToolTip(ChangeWorking, {});
    }
    for (const SizingResult::Change &change : result.changes) {
        const auto [label, from, to] = result.describe(change);
        auto *item = new QTreeWidgetItem(m_changes,
                                         {result.nameOf(change), label, from, to, change.working});
        item->setToolTip(ChangeWorking, theme::plainToolTip(change.working));
        for (const int column : {ChangeFrom, ChangeTo})
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        for (const int column : {ChangeFrom, ChangeWorking})
            item->setForeground(column, theme::dimText);
        if (change.oldType) // which follows from its volume
            continue;
        item->setCheckState(ChangePart, Qt::Unchecked);
        if (change.pipe >= 0) {
            item->setData(ChangePart, Qt::UserRole, change.pipe);
        } else {
            const PartType &type = *result.design.parts[result.design.partIndex(change.part)].type;
            item->setData(ChangePart, Qt::UserRole,
                          change.part + '.' + type.tunables[change.tunable].name);
        }
    }
    if (result.hasNewSequences) {
        auto *item = new QTreeWidgetItem(
            m_changes, {tr("Each engine gets a start and a stop sequence of its own.")});
        item->setFirstColumnSpanned(true);
    }
    m_changes->verticalScrollBar()->setValue(scrolled);
}

void SizingPreview::listBudget(const SizingResult &result)
{
    m_budget->clear();
    // A bottle would dwarf the rest, so only what adds or drops pressure sets the scale.
    double highest = 0;
    for (const SizingResult::Pressure &line : result.budget) {
        if (line.inlet != line.outlet)
            highest = std::max({highest, line.inlet, line.outlet});
    }
    for (const SizingResult::Pressure &line : result.budget) {
        auto *item = new QTreeWidgetItem(
            m_budget, {line.port.isEmpty() ? line.part : tr("%1: %2").arg(line.part, line.port),
                       line.fluid, formatValue(line.flow, Quantity::MassFlow),
                       formatValue(line.inlet, Quantity::Pressure),
                       formatValue(line.outlet, Quantity::Pressure)});
        for (int column = 2; column < budgetBarColumn; ++column)
            item->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
        item->setData(budgetBarColumn, Qt::UserRole,
                      QPointF(std::min(line.inlet, highest), std::min(line.outlet, highest)) /
                          highest);
    }
}

} // namespace hardstart
