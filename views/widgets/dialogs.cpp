#include "views/widgets/dialogs.h"

#include <QAbstractButton>
#include <QMessageBox>

namespace hardstart {

void complain(QWidget *parent, const QString &title, const QString &message)
{
    QMessageBox box(QMessageBox::NoIcon, title, message, QMessageBox::Ok, parent);
    box.setTextFormat(Qt::PlainText);
    box.exec();
}

bool confirm(QWidget *parent, const QString &action, const QString &consequence)
{
    QMessageBox question(QMessageBox::NoIcon, action, consequence,
                         QMessageBox::Ok | QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Ok)->setText(action);
    return question.exec() == QMessageBox::Ok;
}

} // namespace hardstart
