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

    /// A message with a rank is dropped while one of as high a rank is on show:
    /// in a cascade of failures, the first is the cause.
    void announce(const QString &message, const QColor &colour, int rank = 0);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    void place();

    QTimer m_timer;
    int m_rank = 0;
};

} // namespace hardstart
