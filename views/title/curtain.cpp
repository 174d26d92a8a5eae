#include "views/title/curtain.h"

#include "views/theme/theme.h"

#include <QApplication>
#include <QKeyEvent>
#include <QPainter>

namespace hardstart {

Curtain::Curtain(QWidget *window) : QWidget(window)
{
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusPolicy(Qt::ClickFocus);
    setGeometry(window->rect());
    window->installEventFilter(this);
}

void Curtain::dismiss()
{
    hide();
    deleteLater();
}

bool Curtain::event(QEvent *event)
{
    if (event->type() == QEvent::ShortcutOverride &&
        static_cast<QKeyEvent *>(event)->keyCombination() != (Qt::CTRL | Qt::Key_Q)) {
        event->accept();
        return true;
    }
    return QWidget::event(event);
}

bool Curtain::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::Resize)
        setGeometry(parentWidget()->rect());
    // A window makes and raises tab bars and separators as it lays itself out.
    if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize ||
        event->type() == QEvent::Show)
        QMetaObject::invokeMethod(this, &QWidget::raise, Qt::QueuedConnection);
    return false;
}

bool Curtain::focusNextPrevChild(bool next)
{
    QList<QWidget *> stops = findChildren<QWidget *>();
    stops.removeIf([this](const QWidget *each) {
        return !each->isVisible() || !each->isEnabled() || each->window() != window() ||
               (each->focusPolicy() & Qt::TabFocus) == 0;
    });
    if (!stops.isEmpty()) {
        const qsizetype at = stops.indexOf(QApplication::focusWidget());
        stops[(at + (next ? 1 : stops.size() - 1) + stops.size()) % stops.size()]->setFocus(
            Qt::TabFocusReason);
    }
    return true;
}

void Curtain::paintEvent(QPaintEvent * /*event*/)
{
    QPainter(this).fillRect(rect(), theme::space);
}

} // namespace hardstart
