#include "app/window/edit_menu.h"

#include "app/window/actions.h"
#include "core/models/tuning_model.h"
#include "editor/operations.h"
#include "views/widgets/controls.h"

#include <QActionGroup>
#include <QLabel>
#include <QToolBar>

namespace hardstart {

EditMenu::EditMenu(Document &document, Toolbox &toolbox, QWidget *window)
    : QMenu(tr("&Edit"), window), m_document(document), m_toolbox(toolbox),
      m_tools(new QActionGroup(this))
{
    addHistory();
    addSeparator();
    addTools();
    addSeparator();
    addSelectionActions();
    connect(&document, &Document::selectionChanged, this, &EditMenu::updateActions);
    connect(&toolbox, &Toolbox::toolChanged, this, &EditMenu::updateActions);
    updateActions();
}

void EditMenu::addHistory()
{
    QUndoStack *stack = &m_document.undoStack();
    QAction *undo =
        addCommand(this, "undo", tr("&Undo"), {QKeySequence::Undo}, [stack] { stack->undo(); });
    QAction *redo = addCommand(this, "redo", tr("&Redo"), {tr("Ctrl+Shift+Z"), tr("Ctrl+Y")},
                               [stack] { stack->redo(); });
    const auto update = [=] {
        undo->setEnabled(stack->canUndo());
        redo->setEnabled(stack->canRedo());
        undo->setText(stack->canUndo() ? tr("&Undo: %1").arg(menuText(stack->undoText()))
                                       : tr("&Undo"));
        redo->setText(stack->canRedo() ? tr("&Redo: %1").arg(menuText(stack->redoText()))
                                       : tr("&Redo"));
    };
    connect(stack, &QUndoStack::indexChanged, this, update);
    update();
    m_history = {undo, redo};
}

void EditMenu::addTools()
{
    const auto addTool = [this](Toolbox::Kind kind, const QString &name, const QString &text,
                                const QKeySequence &key) {
        QAction *action =
            addCommand(this, name, text, {key}, [this, kind] { m_toolbox.choose(kind); });
        action->setCheckable(true);
        action->setData(static_cast<int>(kind));
        m_tools->addAction(action);
    };
    m_tools->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    addTool(Toolbox::Kind::Select, "select", tr("&Select and Move"), tr("V"));
    addTool(Toolbox::Kind::Pipe, "pipe", tr("Lay &Pipes"), tr("P"));
    addTool(Toolbox::Kind::Shaft, "shaft", tr("Join on a S&haft"), tr("J"));
    addTool(Toolbox::Kind::Erase, "erase", tr("&Erase"), tr("E"));
    addCommand(this, "back-out", tr("&Back Out"), {Qt::Key_Escape}, [this] {
        m_toolbox.backOut();
        emit finishedTyping();
    });
}

void EditMenu::addSelectionActions()
{
    m_operate = addCommand(this, "operate", tr("&Operate"), {tr("O")},
                           [this] { operateSelection(m_document); });
    m_orienting = {
        addCommand(this, "turn-left", tr("Turn &Left"), {tr("Shift+R")},
                   [this] { m_toolbox.turn(1); }),
        addCommand(this, "turn-right", tr("&Turn Right"), {tr("R")},
                   [this] { m_toolbox.turn(-1); }),
        addCommand(this, "mirror", tr("&Mirror"), {tr("M")}, [this] { m_toolbox.mirror(); })};
    m_delete = addCommand(this, "remove", tr("&Delete"), {Qt::Key_Delete, Qt::Key_Backspace},
                          [this] { erase(m_document, m_document.selection()); });
    addCommand(this, "select-all", tr("Select &All"), {QKeySequence::SelectAll},
               [this] { selectAll(m_document); });
}

void EditMenu::addTo(QToolBar *toolBar) const
{
    toolBar->addActions(m_history);
    toolBar->addSeparator();
    toolBar->addActions(m_tools->actions());

    TunableSpec spec = TuningModel::boreSpec();
    spec.help = tr("The bore of the pipes that you lay next.");
    auto *bore = new ValueField(spec);
    bore->setObjectName("newPipeBore");
    bore->setFixedWidth(84);
    bore->setFocusPolicy(Qt::ClickFocus);
    bore->setValue(m_toolbox.pipeStyle().bore);
    connect(bore, &ValueField::valueEntered, this, [this, bore](double value) {
        m_toolbox.setPipeBore(value);
        bore->setValue(value);
    });
    connect(bore, &ValueField::returnPressed, this, &EditMenu::finishedTyping);
    connect(bore, &ValueField::refused, &m_document, &Document::refused);
    QLabel *caption = theme::plainLabel(tr("Bore"), theme::dimText);
    caption->setContentsMargins(8, 0, 4, 0);
    toolBar->addWidget(caption);
    toolBar->addWidget(bore);
    toolBar->addSeparator();
    toolBar->addActions(m_orienting);
}

QList<QAction *> EditMenu::selectionActions() const
{
    return QList{m_operate} + m_orienting + QList{m_delete};
}

void EditMenu::updateActions()
{
    for (QAction *tool : m_tools->actions())
        tool->setChecked(tool->data() == static_cast<int>(m_toolbox.kind()));
    const Subjects &selection = m_document.selection();
    for (QAction *action : std::as_const(m_orienting))
        action->setEnabled(m_toolbox.partInHand() || !m_document.selectedParts().isEmpty());
    m_operate->setEnabled(std::ranges::any_of(selection, [this](const Subject &each) {
        const PartDesign *part = partOf(m_document.plan(), each);
        return part && part->type->operated >= 0;
    }));
    m_delete->setEnabled(std::ranges::any_of(
        selection, [](const Subject &each) { return !std::holds_alternative<Corner>(each); }));
}

} // namespace hardstart
