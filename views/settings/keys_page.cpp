#include "views/settings/keys_page.h"

#include "editor/key_positions.h"
#include "views/theme/theme.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTreeWidget>

namespace hardstart {

KeysPage::KeysPage(const QMenuBar &menuBar, QWidget *parent)
    : QWidget(parent), m_bindings(menuBar), m_list(new QTreeWidget), m_message(theme::plainLabel())
{
    auto *search = new QLineEdit;
    search->setPlaceholderText(tr("Search the commands and keys"));
    search->setAccessibleName(search->placeholderText());
    search->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    m_list->setObjectName("keyList");
    m_list->setAccessibleName(tr("Commands and their keys"));
    m_list->setHeaderLabels({tr("Command"), tr("Where"), tr("Key"), tr("Clash")});
    m_list->setRootIsDecorated(false);
    m_list->setUniformRowHeights(true);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(Command, QHeaderView::Interactive);
    m_list->setColumnWidth(Command, 220);
    m_list->installEventFilter(this);
    for (const KeyBindings::Binding &binding : m_bindings.all()) {
        auto *item = new QTreeWidgetItem(m_list, {binding.label, binding.group});
        item->setForeground(Group, theme::dimText);
        item->setForeground(Clash, theme::caution);
    }
    m_list->setCurrentItem(m_list->topLevelItem(0));
    m_message->setWordWrap(true);

    auto *layout = new QVBoxLayout(this);
    auto *buttons = new QHBoxLayout;
    layout->addWidget(search);
    layout->addWidget(m_list, 1);
    layout->addWidget(m_message);
    layout->addLayout(buttons);
    const auto addButton = [&](const QString &text, auto handler) {
        auto *button = new QPushButton(text);
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, handler);
        buttons->addWidget(button);
        return button;
    };
    m_change = addButton(tr("C&hange"), [this](bool checked) { listen(checked); });
    m_change->setCheckable(true);
    addButton(tr("&No Key"), [this] { refresh(m_bindings.bind(row(), {})); });
    addButton(tr("Usua&l Key"), [this] {
        m_bindings.reset(row());
        refresh();
    });
    buttons->addStretch();
    addButton(tr("Reset &All"), [this] {
        for (int index = 0; index < m_list->topLevelItemCount(); ++index)
            m_bindings.reset(index);
        refresh();
    });
    connect(search, &QLineEdit::textChanged, this, &KeysPage::narrow);
    connect(m_list, &QTreeWidget::itemDoubleClicked, this, [this] { listen(true); });
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] { listen(false); });
    refresh();
}

int KeysPage::row() const
{
    return std::max(m_list->currentIndex().row(), 0);
}

void KeysPage::narrow(const QString &text)
{
    for (int index = m_list->topLevelItemCount() - 1; index >= 0; --index) {
        QTreeWidgetItem *item = m_list->topLevelItem(index);
        const QStringList cells{item->text(Command), item->text(Group), item->text(Key)};
        item->setHidden(!cells.join(' ').contains(text.trimmed(), Qt::CaseInsensitive));
        if (!item->isHidden()) {
            const QSignalBlocker quiet(m_list);
            m_list->setCurrentItem(item);
        }
    }
}

void KeysPage::listen(bool listening)
{
    if (listening)
        m_list->setFocus();
    m_change->setChecked(listening);
    refresh();
}

void KeysPage::refresh(const QString &refusal)
{
    for (int index = 0; index < m_list->topLevelItemCount(); ++index) {
        QTreeWidgetItem *item = m_list->topLevelItem(index);
        item->setText(Key, QKeySequence::listToString(m_bindings.all()[index].keys().mid(0, 2),
                                                      QKeySequence::NativeText));
        item->setText(Clash, m_bindings.clash(index));
    }
    if (!refusal.isEmpty()) {
        m_message->setText(refusal);
        theme::setTextColour(m_message, theme::caution);
    } else if (m_change->isChecked()) {
        m_message->setText(
            tr("Press the new key for %1, or Esc to leave it.").arg(m_bindings.all()[row()].label));
        theme::setTextColour(m_message, theme::accent);
    } else {
        m_message->setText(
            tr("Two commands that share a key both ignore it. The throttle and other "
               "control groups belong to the ship: change them under Groups."));
        theme::setTextColour(m_message, theme::dimText);
    }
}

bool KeysPage::eventFilter(QObject *watched, QEvent *event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::ShortcutOverride && m_change->isChecked()) {
        event->accept();
        return true;
    }
    if (type != QEvent::KeyPress)
        return QWidget::eventFilter(watched, event);

    const auto *press = static_cast<QKeyEvent *>(event);
    const auto key = static_cast<Qt::Key>(
        m_change->isChecked() && m_bindings.all()[row()].flightKey != 0 ? keyByPosition(*press)
                                                                        : press->key());
    if (!m_change->isChecked()) {
        if (key != Qt::Key_Return && key != Qt::Key_Enter)
            return false;
        listen(true);
    } else if (key == Qt::Key_Escape) {
        listen(false);
    } else if (!QList{Qt::Key_Shift, Qt::Key_Control, Qt::Key_Alt, Qt::Key_AltGr, Qt::Key_Meta}
                    .contains(key)) {
        m_change->setChecked(false);
        refresh(
            m_bindings.bind(row(), QKeyCombination(press->modifiers() & ~Qt::KeypadModifier, key)));
    }
    return true;
}

} // namespace hardstart
