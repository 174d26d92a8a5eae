#include "views/cockpit/group_editor.h"

#include "core/piloting/allocator.h"
#include "editor/flight_keys.h"
#include "editor/key_positions.h"
#include "views/cockpit/gauges.h"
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

using Model = ControlGroupsModel;

bool erases(int key)
{
    return key == Qt::Key_Delete || key == Qt::Key_Backspace;
}

/// A key's cell takes the next key pressed: Esc leaves it as it was, and Delete clears it.
class GroupDelegate : public QStyledItemDelegate
{
public:
    GroupDelegate(const Model &model, QObject *parent) : QStyledItemDelegate(parent), m_model(model)
    {
    }

    QWidget *createEditor(QWidget *parent, const QStyleOptionViewItem &option,
                          const QModelIndex &index) const override
    {
        if (const Choices choices = m_model.choices(index); !choices.empty()) {
            auto *box = new ChoiceBox(choices, parent);
            auto *self = const_cast<GroupDelegate *>(this);
            connect(box, &QComboBox::activated, self, [self, box] { self->finish(box); });
            QTimer::singleShot(0, box, &QComboBox::showPopup);
            return box;
        }
        QWidget *field = QStyledItemDelegate::createEditor(parent, option, index);
        if (index.column() != Model::Name)
            field->setObjectName("keyField");
        return field;
    }

    void setEditorData(QWidget *editor, const QModelIndex &index) const override
    {
        if (auto *box = dynamic_cast<ChoiceBox *>(editor))
            box->choose(index.data(Qt::EditRole).toString());
        else if (editor->objectName() == "keyField")
            static_cast<QLineEdit *>(editor)->setPlaceholderText(GroupEditor::tr("Press…"));
        else
            QStyledItemDelegate::setEditorData(editor, index);
    }

    void setModelData(QWidget *editor, QAbstractItemModel *model,
                      const QModelIndex &index) const override
    {
        if (const auto *box = dynamic_cast<ChoiceBox *>(editor))
            model->setData(index, box->chosen());
        else if (editor->objectName() != "keyField" || editor->property("pressed").toBool())
            QStyledItemDelegate::setModelData(editor, model, index);
    }

protected:
    void initStyleOption(QStyleOptionViewItem *option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::initStyleOption(option, index);
        if (index.data(Model::troubleRole).toBool())
            option->palette.setColor(QPalette::Text, theme::caution);
        else if (index.column() == Model::Found)
            option->palette.setColor(QPalette::Text, theme::dimText);
    }

    bool eventFilter(QObject *editor, QEvent *event) override
    {
        const bool isKey =
            event->type() == QEvent::KeyPress || event->type() == QEvent::ShortcutOverride;
        const int key = isKey ? keyByPosition(*static_cast<QKeyEvent *>(event)) : 0;
        if (!isKey || key == Qt::Key_Escape || editor->objectName() != "keyField")
            return QStyledItemDelegate::eventFilter(editor, event);
        event->accept();
        const bool isModifier =
            (key >= Qt::Key_Shift && key <= Qt::Key_ScrollLock) || key == Qt::Key_AltGr;
        if (event->type() == QEvent::KeyPress && !isModifier && keyNamed(nameOfKey(key)) != 0) {
            auto *field = static_cast<QLineEdit *>(editor);
            field->setText(erases(key) ? QString() : nameOfKey(key));
            field->setProperty("pressed", true);
            finish(field);
        }
        return true;
    }

private:
    void finish(QWidget *editor)
    {
        emit commitData(editor);
        emit closeEditor(editor);
    }

    const Model &m_model;
};

/// What the ship can do as it is now, and then what it cannot.
QString steeringReport(const Ship &ship)
{
    if (ship.plan->rigging().actuators.empty() || ship.mass() <= 0) {
        return GroupEditor::tr("Nothing steers this ship. Fit thrusters, a reaction wheel, a "
                               "gimballed engine or a control surface.");
    }
    QStringList can;
    QStringList cannot;
    const auto note = [&](const QString &move, double most, Quantity quantity) {
        if (most > 0)
            can << GroupEditor::tr("%1 with %2").arg(move, steadyValue(most, quantity));
        else
            cannot << move;
    };
    note(GroupEditor::tr("turn left"), mostTorque(ship, 1), Quantity::Torque);
    note(GroupEditor::tr("turn right"), mostTorque(ship, -1), Quantity::Torque);
    note(GroupEditor::tr("slide forward"), mostForce(ship, {0, 1}), Quantity::Force);
    note(GroupEditor::tr("slide back"), mostForce(ship, {0, -1}), Quantity::Force);
    note(GroupEditor::tr("slide left"), mostForce(ship, {-1, 0}), Quantity::Force);
    note(GroupEditor::tr("slide right"), mostForce(ship, {1, 0}), Quantity::Force);
    QStringList sentences;
    if (!can.isEmpty())
        sentences << GroupEditor::tr("The ship can now %1.").arg(can.join(", "));
    if (!cannot.isEmpty())
        sentences << GroupEditor::tr("It cannot %1.").arg(cannot.join(", "));
    if (mostTorque(ship, 1) <= 0 || mostTorque(ship, -1) <= 0)
        sentences << GroupEditor::tr("Gimbals need thrust, fins need wind and thrusters a feed.");
    return sentences.join(' ');
}

} // namespace

GroupEditor::GroupEditor(Document &document, QWidget *parent)
    : QWidget(parent), m_document(document), m_model(document), m_table(new QTableView),
      m_steering(theme::plainLabel({}, theme::dimText))
{
    m_table->setAccessibleName(tr("Control groups"));
    m_table->setModel(&m_model);
    m_table->setItemDelegate(new GroupDelegate(m_model, m_table));
    m_table->setSelectionMode(QTableView::SingleSelection);
    m_table->setEditTriggers(QTableView::DoubleClicked | QTableView::SelectedClicked |
                             QTableView::EditKeyPressed);
    m_table->setWordWrap(false);
    m_table->setMinimumHeight(60);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(24);
    QHeaderView *header = m_table->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setMinimumSectionSize(58);
    header->setSectionResizeMode(QHeaderView::ResizeToContents);
    header->setSectionResizeMode(Model::Found, QHeaderView::Stretch);
    m_table->installEventFilter(this);
    m_steering->setObjectName("steeringReport");
    m_steering->setFont(theme::font(0.9));
    m_steering->setWordWrap(true);

    auto *layout = new QGridLayout(this);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(4);
    layout->addLayout(makeButtons(), 0, 0, 2, 1);
    layout->addWidget(m_table, 0, 1);
    layout->addWidget(m_steering, 1, 1);
    layout->setRowStretch(0, 1);

    connect(m_table, &QTableView::clicked, this, [this](const QModelIndex &index) {
        Subjects parts;
        for (const QString &id : m_model.partsOf(index.row()))
            parts.emplace_back(PartRef{id});
        m_document.selection().set(parts);
    });
    connect(&document.session(), &Session::refreshed, this, &GroupEditor::showSteering);
}

QLayout *GroupEditor::makeButtons()
{
    QToolButton *add = iconButton("add", tr("Add a group, for the selected part if there is one"));
    QToolButton *remove = iconButton("remove", tr("Remove the group"));
    QToolButton *usual = iconButton("restart", tr("Go back to the usual groups"));
    add->setObjectName("addGroup");
    connect(add, &QToolButton::clicked, this, [this] {
        if (m_model.addGroup())
            m_table->setCurrentIndex(m_model.index(m_model.rowCount() - 1, Model::Name));
    });
    connect(remove, &QToolButton::clicked, this, &GroupEditor::removeGroup);
    connect(usual, &QToolButton::clicked, &m_model, &Model::restoreUsualGroups);
    auto *column = new QVBoxLayout;
    for (QToolButton *button : {add, remove, usual})
        column->addWidget(button);
    column->addStretch();
    return column;
}

void GroupEditor::removeGroup()
{
    const int row = m_table->currentIndex().row();
    m_model.removeGroup(row);
    m_table->setCurrentIndex(m_model.index(std::min(row, m_model.rowCount() - 1), Model::Name));
}

/// Delete and F2 in the table are for the group, not for the selected parts.
bool GroupEditor::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const bool isPress = event->type() == QEvent::KeyPress;
    if (!isPress && event->type() != QEvent::ShortcutOverride)
        return false;
    const int key = static_cast<QKeyEvent *>(event)->key();
    if (!erases(key) && (key != Qt::Key_F2 || isPress))
        return false;
    event->accept();
    const QModelIndex cell = m_table->currentIndex();
    if (isPress && (cell.column() == Model::Key || cell.column() == Model::LessKey))
        m_model.setData(cell, QString());
    else if (isPress)
        removeGroup();
    return true;
}

void GroupEditor::showSteering()
{
    if (isVisible())
        m_steering->setText(steeringReport(m_document.snapshot().player()));
}

void GroupEditor::showEvent(QShowEvent * /*event*/)
{
    showSteering();
}

} // namespace hardstart
