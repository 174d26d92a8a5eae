#include "views/theme/figures.h"

#include <QPainter>

#include <cmath>

namespace hardstart {
namespace {

constexpr int captionGap = 7; // px

/// Calls `visit(piece, cellWidth)` for each digit and each run of other characters.
template <typename Visitor>
void forEachCell(const QFontMetricsF &metrics, const QString &text, Visitor visit)
{
    for (qsizetype start = 0; start < text.size();) {
        const bool digit = text[start].isDigit();
        qsizetype end = start + 1;
        while (!digit && end < text.size() && !text[end].isDigit())
            ++end;
        const QString piece = text.mid(start, end - start);
        visit(piece, metrics.horizontalAdvance(digit ? QStringLiteral("0") : piece));
        start = end;
    }
}

} // namespace

double figuresWidth(const QFont &font, const QString &text)
{
    double width = 0;
    forEachCell(QFontMetricsF(font), text, [&](const QString &, double cell) { width += cell; });
    return width;
}

void drawFigures(QPainter &painter, const QRectF &area, Qt::Alignment alignment,
                 const QString &text)
{
    const QFontMetricsF metrics(painter.font());
    const double spare = area.width() - figuresWidth(painter.font(), text);
    double x = area.left();
    if (alignment & Qt::AlignRight)
        x += spare;
    else if (alignment & Qt::AlignHCenter)
        x += spare / 2;
    const double baseline = std::round(area.center().y() + metrics.capHeight() / 2);
    forEachCell(metrics, text, [&](const QString &piece, double cell) {
        painter.drawText(QPointF(x + (cell - metrics.horizontalAdvance(piece)) / 2, baseline),
                         piece);
        x += cell;
    });
}

Readout::Readout(QString caption, QWidget *parent) : QWidget(parent), m_caption(std::move(caption))
{
    setAccessibleName(m_caption);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Readout::setCaption(const QString &caption)
{
    m_caption = caption;
    setAccessibleName(caption);
    update();
}

void Readout::setValue(const QString &value)
{
    if (value == m_value)
        return;
    m_value = value;
    setAccessibleDescription(value);
    update();
}

void Readout::packFor(const QString &sample)
{
    m_sample = sample;
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize Readout::sizeHint() const
{
    const int valueWidth = qRound(figuresWidth(font(), m_sample));
    return {fontMetrics().horizontalAdvance(m_caption) + 2 * captionGap + valueWidth,
            fontMetrics().height() + 4};
}

void Readout::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    const int room = width() - qRound(figuresWidth(font(), m_value)) - captionGap;
    const QString caption = fontMetrics().elidedText(m_caption, Qt::ElideRight, room);
    painter.setPen(theme::dimText);
    drawFigures(painter, rect(), Qt::AlignLeft, caption);
    painter.setPen(isEnabled() ? theme::text : theme::faintText);
    const int indent = fontMetrics().horizontalAdvance(caption) + captionGap;
    drawFigures(painter, rect().adjusted(indent, 0, 0, 0),
                m_sample.isEmpty() ? Qt::AlignRight : Qt::AlignLeft, m_value);
}

QString formatDuration(double seconds)
{
    if (!(seconds < 1e9))
        return QStringLiteral("∞");
    if (seconds < 59.95)
        return QLocale().toString(seconds, 'f', 1) + " s";
    const qint64 whole = std::llround(seconds);
    const auto padded = [](qint64 number) {
        return QString::number(number).rightJustified(2, '0');
    };
    return whole < 3600 ? QString("%1:%2").arg(whole / 60).arg(padded(whole % 60))
                        : QString("%1:%2:%3")
                              .arg(whole / 3600)
                              .arg(padded(whole / 60 % 60), padded(whole % 60));
}

} // namespace hardstart
