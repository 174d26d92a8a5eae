#pragma once

#include <QWidget>

namespace hardstart {

/// A screen that covers the whole of a window, and keeps the keys from what is behind it.
class Curtain : public QWidget
{
    Q_OBJECT

public:
    explicit Curtain(QWidget *window);

    /// Hides it at once, and deletes it later.
    void dismiss();

protected:
    bool event(QEvent *event) override;
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool focusNextPrevChild(bool next) override;
    void paintEvent(QPaintEvent *event) override;
};

} // namespace hardstart
