#include "views/sequence/sequence_editor.h"

#include "views/theme/theme.h"
#include "views/widgets/controls.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>

namespace hardstart {
namespace {

/// A drop-down for a cell with choices, and the usual field for the rest.
class StepDelegate : public QStyledItemDelegate
{
public:
    StepDelegate(const SequenceModel &model, QObject *parent)
        : QStyledItemDelegate(parent), m_model(model)
    {
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const override
    {
        const Choices choices = m_model.choices(index);
        if (choices.empty())
            return QStyledItemDelegate::createEditor(parent, option, index);
        auto *box = new ChoiceBox(choices, parent);
        connect(box, &QComboBox::activated, this, [box, self = const_cast<StepDelegate *>(this)] {
            emit self->commitData(box);
            emit self->closeEditor(box);
        });
        QTimer::singleShot(0, box, &QComboBox::showPopup);
        return box;
    }

    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        if (auto *box = qobject_cast<QComboBox *>(editor))
            box->setCurrentText(index.data().toString());
        else
            QStyledItemDelegate::setEditorData(editor, index);
    }

    void setModelData(QWidget *editor, QAbstractItemModel *model,
                      const QModelIndex &index) const override
    {
        const auto *box = qobject_cast<QComboBox *>(editor);
        if (!box)
            QStyledItemDelegate::setModelData(editor, model, index);
        else if (box->currentText() != index.data().toString())
            model->setData(index, box->currentData());
    }

private:
    const SequenceModel &m_model;
};

} // namespace

SequenceEditor::SequenceEditor(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_table(new QTableView),
      m_advice(theme::plainLabel(tr("Each step waits, then sets one thing on one part. Select a "
                                    "valve or an igniter, and add a step for it."),
                                 theme::faintText)),
      m_remove(iconButton("remove", tr("Remove the step"))),
      m_earlier(iconButton("up", tr("Move the step earlier"))),
      m_later(iconButton("down", tr("Move the step later")))
{
    m_model.setPlan(document.sharedPlan());
    m_table->setAccessibleName(tr("Steps"));
    m_table->setModel(&m_model);
    m_table->setItemDelegate(new StepDelegate(m_model, m_table));
    m_table->setSelectionMode(QTableView::SingleSelection);
    m_table->setEditTriggers(QTableView::DoubleClicked | QTableView::SelectedClicked |
                             QTableView::EditKeyPressed | QTableView::AnyKeyPressed);
    m_table->setWordWrap(false);
    m_table->setCornerButtonEnabled(false);
    m_table->verticalHeader()->setDefaultSectionSize(24);
    m_table->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_table->verticalHeader()->setFixedWidth(28);
    QHeaderView *header = m_table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setMinimumSectionSize(64);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setStretchLastSection(true);
    m_table->installEventFilter(this);
    m_advice->setAlignment(Qt::AlignCenter);
    m_advice->setWordWrap(true);
    (new QVBoxLayout(m_table->viewport()))->addWidget(m_advice);

    auto *layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 4, 6, 6);
    layout->addLayout(makeButtons());
    layout->addWidget(m_table, 1);

    connect(&m_model, &SequenceModel::editRequested, &document.history(), &EditHistory::apply);
    connect(&m_model, &SequenceModel::refused, &document, &Document::refused);
    connect(&m_model, &SequenceModel::modelReset, this, &SequenceEditor::updateControls);
    connect(m_table->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &SequenceEditor::updateControls);
    connect(&document.prediction(), &Prediction::designChanged, this,
            [this] { m_model.setPlan(m_document.sharedPlan()); });
    connect(&document.session(), &Session::refreshed, this,
            [this] { m_model.setProgress(m_document.snapshot().player()); });
    updateControls();
}

QLayout *SequenceEditor::makeButtons()
{
    auto *column = new QVBoxLayout;
    column->setSpacing(2);
    for (const SequenceKind kind : {SequenceKind::Start, SequenceKind::Stop}) {
        const bool start = kind == SequenceKind::Start;
        QToolButton *button =
            start ? iconButton("ignite", tr("Start")) : iconButton("stop", tr("Stop"));
        button->setToolTip(start ? tr("Edit the start sequence") : tr("Edit the stop sequence"));
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(start);
        connect(button, &QToolButton::clicked, this, [this, kind] {
            m_model.setKind(kind);
            m_model.setProgress(m_document.snapshot().player());
        });
        column->addWidget(button);
    }
    column->addStretch();

    QToolButton *add = iconButton("add", tr("Add a step for the selected part"));
    add->setObjectName("addStep");
    connect(add, &QToolButton::clicked, this, &SequenceEditor::addStep);
    connect(m_remove, &QToolButton::clicked, this, &SequenceEditor::removeStep);
    connect(m_earlier, &QToolButton::clicked, this, [this] { moveStep(-1); });
    connect(m_later, &QToolButton::clicked, this, [this] { moveStep(1); });
    auto *grid = new QGridLayout;
    grid->addWidget(add, 0, 0);
    grid->addWidget(m_remove, 1, 0);
    grid->addWidget(m_earlier, 0, 1);
    grid->addWidget(m_later, 1, 1);
    column->addLayout(grid);
    return column;
}

/// Delete and F2 in the table are for the step, not for the selected part.
bool SequenceEditor::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const bool isPress = event->type() == QEvent::KeyPress;
    if (!isPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (key == Qt::Key_F2 && !isPress) {
        event->accept();
        return true;
    }
    if (key != Qt::Key_Delete && key != Qt::Key_Backspace)
        return false;
    event->accept();
    if (isPress && currentRow() >= 0)
        removeStep();
    return true;
}

int SequenceEditor::currentRow() const
{
    return m_table->currentIndex().row();
}

void SequenceEditor::goTo(int row)
{
    m_table->setCurrentIndex(m_model.index(std::min(row, m_model.rowCount() - 1), 0));
}

void SequenceEditor::addStep()
{
    const int row = currentRow() < 0 ? m_model.rowCount() : currentRow() + 1;
    if (m_model.insertStep(row, m_document.selection().parts().value(0)))
        goTo(row);
}

void SequenceEditor::removeStep()
{
    const int row = currentRow();
    m_model.removeStep(row);
    goTo(row);
}

void SequenceEditor::moveStep(int by)
{
    const int row = currentRow();
    m_model.swapSteps(row, row + by);
    goTo(row + by);
}

void SequenceEditor::updateControls()
{
    const int row = currentRow();
    m_advice->setVisible(m_model.rowCount() == 0);
    m_remove->setEnabled(row >= 0);
    m_earlier->setEnabled(row > 0);
    m_later->setEnabled(row >= 0 && row + 1 < m_model.rowCount());
}

} // namespace hardstart
