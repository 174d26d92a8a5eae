#include "views/widgets/controls.h"

#include "core/base/input_error.h"
#include "views/theme/theme.h"

#include <QAbstractItemView>
#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QTimer>
#include <QToolButton>

namespace hardstart {

LiveField::LiveField(QWidget *parent) : QLineEdit(parent)
{
    connect(this, &QLineEdit::editingFinished, this, [this] {
        if (!isModified())
            return;
        setModified(false);
        emit entered(text());
        showAgain();
    });
}

void LiveField::setShown(const QString &text)
{
    if (m_shown == text)
        return;
    m_shown = text;
    if (!isModified())
        showAgain();
}

void LiveField::showAgain()
{
    setText(m_shown);
    if (hasFocus())
        selectAll();
    else
        setCursorPosition(0);
}

bool LiveField::event(QEvent *event)
{
    const bool isKey = event->type() == QEvent::ShortcutOverride;
    if (isKey && static_cast<QKeyEvent *>(event)->key() == Qt::Key_Escape)
        showAgain();
    // Space pauses the game. It would otherwise wipe out a value that is only on show.
    if ((isKey || event->type() == QEvent::KeyPress) && !isModified() && selectedText() == text() &&
        static_cast<QKeyEvent *>(event)->key() == Qt::Key_Space) {
        event->ignore();
        return true;
    }
    // Later, because the click that gives the focus also places the cursor.
    if (event->type() == QEvent::FocusIn)
        QTimer::singleShot(0, this, [this] {
            if (hasFocus() && !isModified())
                selectAll();
        });
    return QLineEdit::event(event);
}

ValueField::ValueField(TunableSpec spec, QWidget *parent)
    : LiveField(parent), m_spec(std::move(spec))
{
    setAlignment(Qt::AlignRight);
    setAccessibleName(m_spec.label);
    const QString range = tr("From %1 to %2. Any usual unit may be typed.")
                              .arg(formatValue(m_spec.minimum, m_spec.quantity),
                                   formatValue(m_spec.maximum, m_spec.quantity));
    setToolTip(theme::plainToolTip((m_spec.help + '\n' + range).trimmed()));
    connect(this, &LiveField::entered, this, [this](const QString &typed) {
        try {
            m_typed = parseAsShown(m_spec, typed, unitOnShow(m_spec, m_sizing));
            emit valueEntered(*m_typed);
        } catch (const InputError &error) {
            emit refused(error.within(m_spec.label).message());
        }
    });
}

void ValueField::setValue(double value)
{
    // The unit stays for as long as the player types here. Any other change may bring a better one.
    const bool isNew = m_value != value;
    m_value = value;
    if (!m_typed || (isNew && value != *m_typed && !hasFocus())) {
        m_typed.reset();
        m_sizing = value;
    }
    if (m_spec.isCount)
        setShown(QString::number(std::lround(value)));
    else
        setShown(m_spec.automatic && value == 0 ? m_spec.format(value)
                                                : formatIn(value, unitOnShow(m_spec, m_sizing)));
}

ChoiceBox::ChoiceBox(const Choices &choices, QWidget *parent) : IgnoringWheel(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMaxVisibleItems(20);
    setChoices(choices);
}

void ChoiceBox::setChoices(const Choices &choices)
{
    clear();
    for (const TunableSpec::Choice &choice : choices)
        addItem(choice.label, choice.name);
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + 30);
}

Dock::Dock(const QString &name, const QString &title, QWidget *content)
    : QDockWidget(title), m_content(content)
{
    // A table that has no name of its own goes by its dock's.
    for (QWidget *inside : content->findChildren<QWidget *>() + QWidgetList{content}) {
        if (inside->inherits("QTableView") && inside->accessibleName().isEmpty())
            inside->setAccessibleName(title);
    }
    setObjectName(name);
    setWidget(content);
    auto *bar = new QWidget;
    auto *layout = new QHBoxLayout(bar);
    layout->setContentsMargins(10, 3, 4, 0);
    layout->addWidget(theme::heading(title), 1);
    QToolButton *closer = iconButton("close", tr("Hide"));
    closer->setIconSize({12, 12});
    layout->addWidget(closer);
    connect(closer, &QToolButton::clicked, this, &QWidget::close);
    connect(this, &QDockWidget::featuresChanged, closer, [closer](DockWidgetFeatures features) {
        if (!features.testFlag(DockWidgetClosable))
            delete closer;
    });
    setTitleBarWidget(bar);

    // Coming or going changes its neighbours' tabs too.
    const auto updateAll = [this] {
        for (QDockWidget *each : parent() ? docksOf(*parent()) : QList<QDockWidget *>{this}) {
            if (auto *dock = qobject_cast<Dock *>(each))
                dock->updateHeading();
        }
    };
    connect(this, &QDockWidget::visibilityChanged, this, updateAll, Qt::QueuedConnection);
    connect(this, &QDockWidget::topLevelChanged, this, updateAll, Qt::QueuedConnection);
}

void Dock::lendTo(QWidget *borrower)
{
    if (borrower == m_borrower)
        return;
    m_borrower = borrower;
    toggleViewAction()->setEnabled(!borrower);
    if (borrower) {
        hide();
        setWidget(nullptr);
        borrower->layout()->addWidget(m_content);
    } else {
        setWidget(m_content);
    }
    m_content->show();
}

void Dock::updateHeading()
{
    const auto *window = qobject_cast<QMainWindow *>(parentWidget());
    const bool tabbed =
        window && !std::ranges::all_of(window->tabifiedDockWidgets(this), &QWidget::isHidden);
    QLayout *bar = titleBarWidget()->layout();
    bar->setContentsMargins(10, tabbed ? 0 : 3, 4, 0);
    for (int index = 0; index < bar->count(); ++index)
        bar->itemAt(index)->widget()->setHidden(tabbed);
}

QList<QDockWidget *> docksOf(const QObject &window)
{
    return window.findChildren<QDockWidget *>();
}

void bringToFront(QWidget *dock)
{
    if (auto *own = qobject_cast<Dock *>(dock))
        dock = own->face();
    dock->show();
    dock->raise();
}

QString menuText(QString text)
{
    return text.replace('&', "&&").replace('\t', ' ');
}

QString plainText(const QAction &action)
{
    return QAction(action.text()).iconText();
}

QToolButton *iconButton(const QString &icon, const QString &text)
{
    auto *button = new QToolButton;
    button->setIcon(theme::icon(icon));
    button->setText(text);
    button->setToolTip(text);
    button->setFocusPolicy(Qt::TabFocus);
    return button;
}

} // namespace hardstart
