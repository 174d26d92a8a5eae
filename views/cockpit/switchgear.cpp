#include "views/cockpit/switchgear.h"

#include "editor/flight_keys.h"
#include "views/theme/figures.h"

#include <QMouseEvent>
#include <QPainter>

namespace hardstart {
namespace {

constexpr int padding = 7;       // px
constexpr int capHeight = 17;    // px
constexpr int widestLabel = 110; // px
constexpr double labelScale = 0.9;

QString legendOf(int key)
{
    static const QHash<int, QString> arrows{
        {Qt::Key_Up, "↑"}, {Qt::Key_Down, "↓"}, {Qt::Key_Left, "←"}, {Qt::Key_Right, "→"}};
    return arrows.value(key, labelOfKey(key));
}

QFont capFont()
{
    return theme::font(0.78, QFont::DemiBold);
}

int capWidth(int key)
{
    const int legend = QFontMetrics(capFont()).horizontalAdvance(legendOf(key));
    return key == 0 ? 0 : std::max(capHeight, legend + 8);
}

int labelWidth(const QString &label)
{
    return std::min(QFontMetrics(theme::font(labelScale)).horizontalAdvance(label) + 2,
                    widestLabel);
}

void drawCap(QPainter &painter, QPointF centre, int key)
{
    if (key == 0)
        return;
    QRectF cap(0, 0, capWidth(key), capHeight);
    cap.moveCenter(centre);
    painter.setPen(theme::faintText);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(cap, 3.5, 3.5);
    painter.setFont(capFont());
    painter.setPen(theme::text);
    painter.drawText(cap, Qt::AlignCenter, legendOf(key));
}

void drawLabel(QPainter &painter, const QRectF &area, Qt::Alignment alignment, const QString &label,
               const QColor &colour)
{
    painter.setFont(theme::font(labelScale));
    painter.setPen(colour);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(label, Qt::ElideRight, qRound(area.width())));
}

} // namespace

LitButton::LitButton(const QString &label, int key, QWidget *parent)
    : QAbstractButton(parent), m_key(key)
{
    setAccessibleName(label);
    setToolTip(theme::plainToolTip(label));
    setFocusPolicy(Qt::NoFocus);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void LitButton::setLit(bool lit)
{
    if (m_lit != lit) {
        m_lit = lit;
        update();
    }
}

void LitButton::setKey(int key)
{
    if (m_key != key) {
        m_key = key;
        update();
    }
}

void LitButton::setSymbol(const QString &iconName, int degrees)
{
    m_degrees = degrees;
    setIcon(theme::icon(iconName));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
}

QSize LitButton::sizeHint() const
{
    if (!icon().isNull())
        return {31, 44};
    return {labelWidth(label()) + 2 * padding + (m_key == 0 ? 0 : capWidth(m_key) + 3), 28};
}

QSize LitButton::minimumSizeHint() const
{
    return sizeHint().boundedTo({64, 44});
}

void LitButton::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    const QRectF plate = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(m_lit || (underMouse() && isEnabled()) ? theme::accent : theme::line);
    painter.setBrush(m_lit && icon().isNull() ? theme::accent
                     : m_lit                  ? theme::mix(theme::raised, theme::accent, 0.4)
                     : isDown()               ? theme::line
                                              : theme::raised);
    painter.drawRoundedRect(plate, 5, 5);
    if (!icon().isNull()) {
        drawCap(painter, {plate.center().x(), plate.bottom() - 12.5}, m_key);
        painter.translate(plate.center().x(), 12);
        painter.rotate(m_degrees);
        icon().paint(&painter, {-8, -8, 16, 16});
        return;
    }
    const int cap = capWidth(m_key);
    drawCap(painter, {plate.right() - 5 - cap / 2.0, plate.center().y()}, m_key);
    drawLabel(painter, plate.adjusted(padding - 1, 0, -padding - cap + 1, 0),
              m_key == 0 ? Qt::AlignHCenter : Qt::AlignLeft, label(),
              m_lit ? theme::space : theme::text);
}

Lever::Lever(const QString &label, QWidget *parent) : QAbstractSlider(parent)
{
    setAccessibleName(label);
    setToolTip(theme::plainToolTip(label));
    setRange(0, 100);
    setOrientation(Qt::Vertical);
    setFocusPolicy(Qt::NoFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Expanding);
    connect(this, &QAbstractSlider::actionTriggered, this,
            [this] { emit moved(sliderPosition() / 100.0); });
}

void Lever::setKeys(int raising, int lowering)
{
    m_raising = raising;
    m_lowering = lowering;
    update();
}

QSize Lever::sizeHint() const
{
    return {std::max(74, labelWidth(accessibleName())), 92};
}

QRectF Lever::track() const
{
    return {8, 5, 16, height() - 30.0};
}

void Lever::mousePressEvent(QMouseEvent *event)
{
    if (event->position().y() <= track().bottom() + 6)
        mouseMoveEvent(event);
}

void Lever::mouseMoveEvent(QMouseEvent *event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    setValue(qRound(100 * (track().bottom() - event->position().y()) / track().height()));
    emit moved(value() / 100.0);
}

void Lever::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(isEnabled() ? 1 : 0.4);
    const QRectF slot = track();
    const double grip = slot.bottom() - slot.height() * value() / 100;
    painter.setPen(theme::line);
    painter.setBrush(theme::well);
    painter.drawRoundedRect(slot, 4, 4);
    QLinearGradient heat(slot.bottomLeft(), slot.topLeft());
    heat.setStops({{0, theme::mix(theme::well, theme::accent, 0.45)}, {1, theme::accent}});
    painter.fillRect(QRectF(QPointF(slot.left() + 2, grip), slot.bottomRight() - QPointF(2, 0)),
                     heat);
    painter.setPen(theme::space);
    painter.setBrush(theme::text);
    painter.drawRoundedRect(QRectF(slot.left() - 6, grip - 4, slot.width() + 12, 8), 3, 3);

    const QRectF side(slot.right() + 8, slot.top(), 42, slot.height());
    drawCap(painter, {side.center().x(), side.top() + 6}, m_raising);
    drawCap(painter, {side.center().x(), side.bottom() - 6}, m_lowering);
    painter.setFont(theme::font(1, QFont::DemiBold));
    painter.setPen(value() > 0 ? theme::accent : theme::dimText);
    drawFigures(painter, side, Qt::AlignHCenter, tr("%1%").arg(value()));
    drawLabel(painter, QRectF(0, height() - 19, width(), 19), Qt::AlignLeft, accessibleName(),
              theme::text);
}

} // namespace hardstart
