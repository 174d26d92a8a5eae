#include "app/window/command_search.h"

#include "views/theme/theme.h"
#include "views/widgets/controls.h"

#include <QBoxLayout>
#include <QCoreApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMenuBar>
#include <QTreeWidget>

namespace hardstart {
namespace {

enum Column { MenuEntry, Menu, Key, ColumnCount };

} // namespace

CommandSearch::CommandSearch(QMenuBar *menuBar)
    : QDialog(menuBar->window(), Qt::Popup), m_search(new QLineEdit), m_list(new QTreeWidget)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setObjectName("commandSearch");
    m_search->setPlaceholderText(tr("Search the commands"));
    m_search->addAction(theme::icon("search"), QLineEdit::LeadingPosition);
    m_search->installEventFilter(this);
    m_list->setAccessibleName(tr("Commands"));
    m_list->setColumnCount(ColumnCount);
    m_list->setHeaderHidden(true);
    m_list->setRootIsDecorated(false);
    m_list->setFocusPolicy(Qt::NoFocus);
    m_list->header()->setStretchLastSection(false);
    m_list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_list->header()->setSectionResizeMode(MenuEntry, QHeaderView::Stretch);
    for (const QAction *title : menuBar->actions())
        addCommands(*title->menu());
    narrow({});

    auto *layout = new QVBoxLayout(this);
    layout->addWidget(m_search);
    layout->addWidget(m_list);
    connect(m_search, &QLineEdit::textChanged, this, &CommandSearch::narrow);
    connect(m_search, &QLineEdit::returnPressed, this, &CommandSearch::runCurrent);
    connect(m_list, &QTreeWidget::itemClicked, this, &CommandSearch::runCurrent);
    resize(540, 400);
    move(parentWidget()->mapToGlobal(QPoint((parentWidget()->width() - width()) / 2, 80)));
    show();
    m_search->setFocus();
}

void CommandSearch::addCommands(const QMenu &menu)
{
    for (QAction *action : menu.actions()) {
        if (const QMenu *submenu = action->menu()) {
            addCommands(*submenu);
        } else if (!action->isSeparator() && action->isVisible()) {
            auto *item = new QTreeWidgetItem(
                m_list, {plainText(*action), plainText(*menu.menuAction()),
                         action->shortcut().toString(QKeySequence::NativeText)});
            item->setDisabled(!action->isEnabled());
            item->setSizeHint(MenuEntry, {0, fontMetrics().height() + 9});
            item->setForeground(Menu, theme::faintText);
            item->setForeground(Key, theme::dimText);
            if (!action->isEnabled())
                item->setForeground(MenuEntry, theme::faintText);
            m_actions << action;
        }
    }
}

void CommandSearch::narrow(const QString &text)
{
    const QStringList words = text.split(' ', Qt::SkipEmptyParts);
    QTreeWidgetItem *first = nullptr;
    for (int row = 0; row < m_list->topLevelItemCount(); ++row) {
        QTreeWidgetItem *item = m_list->topLevelItem(row);
        const QString searched = item->text(MenuEntry) + ' ' + item->text(Menu);
        item->setHidden(!std::ranges::all_of(words, [&](const QString &word) {
            return searched.contains(word, Qt::CaseInsensitive);
        }));
        if (!first && !item->isHidden() && !item->isDisabled())
            first = item;
    }
    m_list->setCurrentItem(first);
}

void CommandSearch::runCurrent()
{
    QAction *action = m_actions.value(m_list->indexOfTopLevelItem(m_list->currentItem()));
    if (!action)
        return;
    close();
    // Later, so that the window has the keyboard again.
    QMetaObject::invokeMethod(action, &QAction::trigger, Qt::QueuedConnection);
}

bool CommandSearch::eventFilter(QObject *watched, QEvent *event)
{
    static const QList<int> listKeys{Qt::Key_Up, Qt::Key_Down, Qt::Key_PageUp, Qt::Key_PageDown};
    if (event->type() == QEvent::KeyPress &&
        listKeys.contains(static_cast<QKeyEvent *>(event)->key())) {
        QCoreApplication::sendEvent(m_list, event);
        return true;
    }
    return QDialog::eventFilter(watched, event);
}

} // namespace hardstart
