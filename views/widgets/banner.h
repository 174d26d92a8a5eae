#pragma once

#include <QLabel>
#include <QTimer>

namespace hardstart {

/// A message that floats at the top of its parent for long enough to read. A click dismisses it.
class Banner : public QLabel
{
    Q_OBJECT

public:
    explicit Banner(QWidget *parent);

    void announce(const QString &message, const QColor &colour);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void place();

    QTimer m_timer;
};

} // namespace hardstart
