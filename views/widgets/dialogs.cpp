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

bool confirm(QWidget *parent, const QString &deed, const QString &consequence)
{
    QMessageBox question(QMessageBox::NoIcon, deed, consequence,
                         QMessageBox::Ok | QMessageBox::Cancel, parent);
    question.setTextFormat(Qt::PlainText);
    question.button(QMessageBox::Ok)->setText(deed);
    return question.exec() == QMessageBox::Ok;
}

} // namespace hardstart
