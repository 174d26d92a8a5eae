#pragma once

#include "views/theme/theme.h"

#include <QWidget>

/// Text whose digits all take the same width, so that a changing number holds still. Qt 6.4 cannot
/// switch on a font's own tabular figures.
namespace hardstart {

double figuresWidth(const QFont &font, const QString &text);
/// Draws one line, centred vertically in `area`, with the painter's font and pen.
void drawFigures(QPainter &painter, const QRectF &area, Qt::Alignment alignment,
                 const QString &text);

/// A dim caption on the left and a live value on the right.
class Readout : public QWidget
{
    Q_OBJECT

public:
    explicit Readout(QString caption, QWidget *parent = nullptr);

    QString value() const { return m_value; }
    void setValue(const QString &value);
    void setCaption(const QString &caption);
    /// Puts the value just after the caption, with room for text as wide as `sample`.
    void packFor(const QString &sample);

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_caption;
    QString m_value;
    QString m_sample;
};

/// As on a clock, such as "1:05:30", or in seconds if it is short.
QString formatDuration(double seconds);

} // namespace hardstart
