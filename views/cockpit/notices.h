#pragma once

#include <QWidget>

namespace hardstart {

/// The last few pieces of news, at the foot of its parent, each for long enough to read.
class Notices : public QWidget
{
    Q_OBJECT

public:
    explicit Notices(QWidget *parent);

    void announce(const QString &message);
    void clear();
    /// Oldest first.
    QStringList messages() const { return m_messages.values(); }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void place();

    QMap<int, QString> m_messages; ///< by serial number
    int m_count = 0;
};

} // namespace hardstart
