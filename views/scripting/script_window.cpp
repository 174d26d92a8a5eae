#include "views/scripting/script_window.h"

#include "core/plumbing/ship_avionics.h"
#include "core/ship/rigging.h"
#include "views/scripting/code_editor.h"
#include "views/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QScreen>
#include <QSplitter>
#include <QTreeWidget>

#include <ranges>

namespace hardstart {
namespace {

QString asLuaString(QString text)
{
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"").replace('\n', "\\n") + '"';
}

void addName(QTreeWidgetItem *parent, const QString &shown, const QString &code,
             const QString &help = {})
{
    auto *item = new QTreeWidgetItem(parent, {shown});
    item->setData(0, Qt::UserRole, code);
    item->setToolTip(0, theme::plainToolTip(help.isEmpty() ? code : code + '\n' + help));
}

QString memoryText(const ScriptState::Memory &memory)
{
    constexpr int mostShown = 8;
    QStringList entries;
    for (const auto &[key, value] : memory.asKeyValueRange()) {
        const auto *number = std::get_if<double>(&value);
        const QString text =
            number ? QString::number(*number, 'g', 4)
                   : std::visit([](const auto &kept) { return QVariant(kept).toString(); }, value);
        if (entries.size() < mostShown)
            entries << key.left(30).simplified() + " = " + text.left(30).simplified();
    }
    return entries.join("   ") + (memory.size() > mostShown ? " …" : "");
}

} // namespace

void ScriptWindow::openForSelection(Document &document, QWidget *parent)
{
    QStringList computers;
    for (const PartDesign &part : document.design().parts) {
        if (part.type->programmable)
            computers << part.id;
    }
    if (computers.size() > 1)
        computers.removeIf(
            [&](const QString &id) { return !document.selection().contains(PartRef{id}); });
    if (computers.isEmpty()) {
        emit document.refused(tr("Select a flight computer first. It is under Instruments."));
        return;
    }
    const QList<ScriptWindow *> open = allOf(*parent);
    const auto found = std::ranges::find(open, computers.front(), &ScriptWindow::m_part);
    ScriptWindow *window =
        found != open.end() ? *found : new ScriptWindow(document, computers.front(), parent);
    window->show();
    window->raise();
    window->activateWindow();
}

QList<ScriptWindow *> ScriptWindow::allOf(const QWidget &parent)
{
    return parent.findChildren<ScriptWindow *>();
}

ScriptWindow::ScriptWindow(Document &document, const QString &part, QWidget *parent)
    : QDialog(parent), m_document(document), m_part(part), m_editor(new CodeEditor),
      m_names(new QTreeWidget), m_state(theme::plainLabel()),
      m_memory(theme::plainLabel({}, theme::dimText)), m_apply(new QPushButton(tr("Apply")))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Script of %1").arg(part));
    m_editor->setAccessibleName(tr("Script"));
    m_editor->setPlaceholderText(tr("Write Lua here. It runs from top to bottom at every tick.\n\n"
                                    "Double-click a name on the right to put it in."));
    m_names->setObjectName("scriptNames");
    m_names->setAccessibleName(tr("What the script can name"));
    m_names->setHeaderHidden(true);
    m_state->setObjectName("scriptState");
    m_state->setWordWrap(true);
    m_state->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_memory->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_apply->setObjectName("applyScript");
    m_apply->setProperty("primary", true);
    m_apply->setShortcut(Qt::CTRL | Qt::Key_Return);
    m_apply->setToolTip(tr("Run the script as it is now, with its memory cleared (%1)")
                            .arg(m_apply->shortcut().toString(QKeySequence::NativeText)));
    auto *close = new QPushButton(tr("Close"));
    for (QPushButton *button : {m_apply, close})
        button->setAutoDefault(false);

    auto *panes = new QSplitter;
    panes->addWidget(m_editor);
    panes->addWidget(m_names);
    panes->setStretchFactor(0, 1);
    panes->setSizes({640, 220});
    auto *foot = new QGridLayout;
    foot->addWidget(m_state, 0, 0);
    foot->addWidget(m_memory, 1, 0);
    foot->addWidget(m_apply, 0, 1, 2, 1);
    foot->addWidget(close, 0, 2, 2, 1);
    foot->setColumnStretch(0, 1);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(panes, 1);
    layout->addLayout(foot);
    resize(QSize(880, 520).boundedTo(screen()->availableSize()));

    connect(m_apply, &QPushButton::clicked, this, &ScriptWindow::apply);
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_editor, &CodeEditor::textChanged, this, [this] {
        m_syntaxFault = checkSyntax({{}, m_editor->toPlainText().toUtf8()});
        showState();
    });
    connect(m_names, &QTreeWidget::itemActivated, this, [this](const QTreeWidgetItem *item) {
        if (item->childCount() == 0) {
            m_editor->insertPlainText(item->data(0, Qt::UserRole).toString());
            m_editor->setFocus();
        }
    });
    connect(&document.prediction(), &Prediction::designChanged, this, &ScriptWindow::followDesign);
    connect(&document.session(), &Session::refreshed, this, &ScriptWindow::showState);
    connect(&document, &Document::opened, this, [this] {
        if (isApplied())
            return;
        m_part.clear(); // the typing stays, but is no longer any computer's
        setObjectName({});
    });
    followDesign();
}

const PartDesign *ScriptWindow::computer() const
{
    const PartDesign *part = partOf(m_document.plan(), PartRef{m_part});
    return part && part->type->programmable ? part : nullptr;
}

bool ScriptWindow::isApplied() const
{
    return m_editor->toPlainText() == m_designed;
}

void ScriptWindow::apply()
{
    if (!computer() || isApplied())
        return;
    PartDesign changed = *computer();
    changed.script = m_editor->toPlainText();
    m_document.history().apply({.putParts = {changed}}, tr("Edit the script of %1").arg(m_part));
}

void ScriptWindow::done(int result)
{
    apply();
    if (!computer() || isApplied())
        QDialog::done(result);
}

/// An undo shows here too, unless there is typing that it would lose.
void ScriptWindow::followDesign()
{
    const bool wasApplied = isApplied();
    if (!computer() && wasApplied)
        close();
    if (!computer())
        return showState();
    if (m_designed = computer()->script; wasApplied && !isApplied())
        m_editor->setPlainText(m_designed);
    listNames();
    showState();
}

void ScriptWindow::listNames()
{
    QSet<QString> open;
    for (QTreeWidgetItemIterator item(m_names); *item; ++item) {
        if ((*item)->isExpanded())
            open << (*item)->text(0);
    }
    const bool isFirst = m_names->topLevelItemCount() == 0;
    m_names->clear();

    auto *basics = new QTreeWidgetItem(m_names, {tr("How to")});
    addName(basics, tr("Keep a value"), "memory.count = (memory.count or 0) + 1\n");
    addName(basics, tr("Set parts by type and tag"),
            "for _, valve in ipairs(ship.parts{type = \"valve\", tag = \"main\"}) do\n  "
            "valve.opening = 1\nend\n");
    addName(basics, tr("Wait for a time"), "if ship.time_s > 5 then\n  ship.stop()\nend\n");
    addName(basics, tr("Steer"), "ship.steer{turn = -ship.spin_rad_s}\n");
    addName(basics, tr("Plot a value"), "part.output = ship.thrust_n\n");
    addName(basics, tr("Write to the log"), "print(\"tick\", dt)\n");

    auto *instruments = new QTreeWidgetItem(m_names, {tr("Instruments")});
    for (const QString &name : ShipAvionics::instrumentNames())
        addName(instruments, name, "ship." + name);
    auto *groups = new QTreeWidgetItem(m_names, {tr("Control groups")});
    for (const Rigging::Control &control : m_document.plan().rigging().controls)
        addName(groups, control.group.name,
                "ship.group(" + asLuaString(control.group.name) + ", 1)\n");
    groups->setHidden(groups->childCount() == 0);

    auto *parts = new QTreeWidgetItem(m_names, {tr("Parts")});
    for (const PartDesign &part : m_document.design().parts) {
        auto *item = new QTreeWidgetItem(parts, {part.id});
        const QString owner =
            part.id == m_part ? "part." : "ship.part(" + asLuaString(part.id) + ").";
        for (const ReadingSpec &reading : part.type->readings) {
            if (!reading.hidden)
                addName(item, reading.name, owner + reading.name, reading.label);
        }
        for (const TunableSpec &tunable : part.type->tunables) {
            if (!tunable.refills)
                addName(item, tunable.name + " =", owner + tunable.name + " = ", tunable.help);
        }
    }
    for (QTreeWidgetItemIterator item(m_names, QTreeWidgetItemIterator::HasChildren); *item; ++item)
        (*item)->setExpanded(isFirst ? *item == basics || *item == parts
                                     : open.contains((*item)->text(0)));
}

void ScriptWindow::showState()
{
    const auto say = [this](const QString &text, const QColor &colour, int line = 0) {
        m_state->setText(text);
        theme::setTextColour(m_state, colour);
        if (line != m_editor->markedLine())
            m_editor->markLine(line);
    };
    const Ship &ship = m_document.snapshot().player();
    const int index = ship.plan->map.partIndex(m_part);
    const ScriptState state =
        index < 0 ? ScriptState() : ship.parts[index].script.value_or(ScriptState());
    m_memory->setText(state.memory.isEmpty() ? state.said.simplified()
                                             : tr("Memory: %1").arg(memoryText(state.memory)));
    m_apply->setEnabled(computer() && !isApplied());

    if (!computer()) {
        say(tr("Its computer is gone. Copy what you want to keep."), theme::caution);
    } else if (m_syntaxFault) {
        say(tr("Line %1: %2").arg(m_syntaxFault->line).arg(m_syntaxFault->cause), theme::fault,
            m_syntaxFault->line);
    } else if (!isApplied()) {
        say(tr("Not applied yet."), theme::caution);
    } else if (state.stopped) {
        const auto events = std::views::reverse(m_document.snapshot().game.events);
        const auto last = std::ranges::find_if(events, [&](const Event &each) {
            return each.ship == ship.id && each.part == m_part && each.kind == Event::Kind::Failure;
        });
        say(last == events.end() ? statusLabel(PartStatus::Stopped) : last->message, theme::fault,
            state.line);
    } else if (m_document.session().isPaused()) {
        say(tr("The game is paused."), theme::dimText);
    } else if (index >= 0 && ship.parts[index].status == PartStatus::Working) {
        say(tr("Running."), theme::good);
    } else {
        say(tr("The computer is switched off."), theme::dimText);
    }
}

} // namespace hardstart
