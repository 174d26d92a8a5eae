#pragma once

#include <QDialog>

namespace hardstart {

struct Catalogue;

/// Every chapter side by side, with what is done, the best results and what to take next.
class LessonBrowser : public QDialog
{
    Q_OBJECT

public:
    explicit LessonBrowser(const Catalogue &catalogue, QWidget *parent = nullptr);

signals:
    void lessonChosen(const QString &path);
};

} // namespace hardstart
