#include "app/window/tools_menu.h"

#include "app/window/actions.h"
#include "core/models/tuning_model.h"
#include "editor/operations.h"
#include "views/widgets/controls.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QLabel>
#include <QToolBar>

namespace hardstart {
namespace {

constexpr int longestNote = 300; // characters

} // namespace

ToolsMenu::ToolsMenu(Document &document, Toolbox &toolbox, QWidget *window)
    : QMenu(tr("&Tools"), window), m_document(document), m_toolbox(toolbox),
      m_tools(new QActionGroup(this))
{
    using enum Toolbox::Kind;
    m_tools->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    m_onToolBar = {addTool(Select, "select", tr("&Select and Move"), tr("V")),
                   addTool(Pipe, "pipe", tr("Lay &Pipes"), tr("P")),
                   addTool(Shaft, "shaft", tr("&Join on a Shaft"), tr("J")),
                   addTool(Hull, "hull", tr("Paint &Hull"), tr("H")),
                   addTool(Erase, "erase", tr("&Erase"), tr("E"))};
    addTool(Eyedropper, "eyedropper", tr("Eye&dropper"), tr("I"));
    addTool(Note, "note", tr("Write &Notes"), tr("Shift+N"));
    addCommand(this, "back-out", tr("&Back Out"), {Qt::Key_Escape}, [this] {
        m_toolbox.backOut();
        emit finishedTyping();
    });
    addSeparator();
    m_onToolBar << addCommand(this, "symmetry", tr("S&ymmetry"), {tr("Y")},
                              [this](bool on) { m_toolbox.setSymmetric(on); });
    m_onToolBar.last()->setCheckable(true);

    connect(&toolbox, &Toolbox::toolChanged, this, &ToolsMenu::showTool);
    // Later, so that the dialog does not open inside the canvas's click.
    connect(&toolbox, &Toolbox::noteChosen, this, &ToolsMenu::askForNote, Qt::QueuedConnection);
    showTool();
}

QAction *ToolsMenu::addTool(Toolbox::Kind kind, const QString &name, const QString &text,
                            const QKeySequence &key)
{
    QAction *action = addCommand(this, name, text, {key}, [this, kind] { m_toolbox.choose(kind); });
    action->setCheckable(true);
    action->setData(static_cast<int>(kind));
    return m_tools->addAction(action);
}

void ToolsMenu::addTo(QToolBar *toolBar)
{
    toolBar->addActions(m_onToolBar);

    TunableSpec spec = TuningModel::boreSpec();
    spec.help = tr("The bore of the pipes that you lay next.");
    auto *bore = new ValueField(spec);
    bore->setObjectName("newPipeBore");
    bore->setFixedWidth(80);
    bore->setFocusPolicy(Qt::ClickFocus);
    bore->setValue(m_toolbox.pipeStyle().bore);
    connect(bore, &ValueField::valueEntered, this, [this, bore](double value) {
        m_toolbox.setPipeBore(value);
        bore->setValue(value);
    });
    connect(&m_toolbox, &Toolbox::toolChanged, bore,
            [this, bore] { bore->setValue(m_toolbox.pipeStyle().bore); });
    connect(bore, &ValueField::returnPressed, this, &ToolsMenu::finishedTyping);
    connect(bore, &ValueField::refused, &m_document, &Document::refused);
    QLabel *caption = theme::plainLabel(tr("Bore"), theme::dimText);
    caption->setContentsMargins(8, 0, 4, 0);
    toolBar->addWidget(caption);
    toolBar->addWidget(bore);
}

void ToolsMenu::askForNote(Tile tile)
{
    const Notes &notes = m_document.design().notes;
    const bool isNew = !notes.contains(tile);
    QInputDialog dialog(parentWidget());
    dialog.setWindowTitle(tr("Note"));
    dialog.setLabelText(isNew ? tr("Text of the note:")
                              : tr("Text of the note, or none to delete it:"));
    dialog.setTextValue(isNew ? QString() : notes.at(tile));
    dialog.findChild<QLineEdit *>()->setMaxLength(
        std::max<int>(longestNote, dialog.textValue().size()));
    dialog.resize(440, dialog.sizeHint().height());
    if (dialog.exec() == QDialog::Accepted)
        setNote(m_document, tile, dialog.textValue());
}

void ToolsMenu::showTool()
{
    for (QAction *tool : m_tools->actions())
        tool->setChecked(tool->data() == static_cast<int>(m_toolbox.kind()));
}

} // namespace hardstart
