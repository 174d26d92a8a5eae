#include "views/overlays/reading_card.h"

#include "views/canvas/hex_canvas.h"
#include "views/theme/figures.h"

#include <QMouseEvent>
#include <QPainter>

namespace hardstart {
namespace {

constexpr int restTime = 350;  // ms before it appears
constexpr int cardWidth = 220; // px
constexpr int rowHeight = 18;  // px
constexpr int padding = 9;     // px
constexpr int mostRows = 8;
/// px from the pointer: clear of the labels on a part's ports.
constexpr QPoint offset(48, 36);

} // namespace

ReadingCard::ReadingCard(const Document &document, const Toolbox &toolbox, HexCanvas *canvas)
    : QWidget(canvas), m_document(document), m_toolbox(toolbox)
{
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setFont(theme::font(0.88));
    hide();
    canvas->installEventFilter(this);
    m_delay.setSingleShot(true);
    m_delay.setInterval(restTime);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        show();
        refresh();
    });
    connect(&toolbox, &Toolbox::previewChanged, this, &ReadingCard::followPointer);
    connect(&document.session(), &Session::refreshed, this, &ReadingCard::refresh);
}

void ReadingCard::setWanted(bool wanted)
{
    m_wanted = wanted;
    followPointer();
}

bool ReadingCard::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::MouseMove || event->type() == QEvent::MouseButtonPress) {
        const auto *mouse = static_cast<QMouseEvent *>(event);
        m_pointer = mouse->position().toPoint();
        m_buttonDown = mouse->buttons() != Qt::NoButton;
        followPointer();
    }
    return false;
}

void ReadingCard::followPointer()
{
    const bool isLooking = m_wanted && !m_buttonDown && m_toolbox.kind() == Toolbox::Kind::Select;
    const std::optional<Subject> subject = isLooking ? m_toolbox.preview().hovered : std::nullopt;
    const bool changed = m_subject != subject;
    m_subject = subject;
    if (!m_subject) {
        m_delay.stop();
        hide();
    } else if (changed && isHidden()) {
        m_delay.start();
    }
    refresh();
}

int ReadingCard::shownRows() const
{
    return std::min(m_readings.rowCount(), mostRows);
}

void ReadingCard::refresh()
{
    if (isHidden() || !m_subject)
        return;
    m_readings.show(m_document.snapshot().game, *m_subject);
    resize(cardWidth, (shownRows() + 1) * rowHeight + 14);
    const QSize room = parentWidget()->size() - size();
    const QPoint after = m_pointer + offset;
    move(std::max(after.x() <= room.width() ? after.x() : m_pointer.x() - offset.x() - width(), 0),
         std::max(std::min(after.y(), room.height() - 4), 0));
    update();
}

void ReadingCard::paintEvent(QPaintEvent * /*event*/)
{
    if (!m_subject)
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme::line);
    painter.setBrush(theme::panel);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);

    QRect line(padding, 6, width() - 2 * padding, rowHeight);
    const auto addLine = [&](const QString &label, const QColor &labelColour, const QString &value,
                             const QColor &valueColour) {
        painter.setPen(valueColour);
        drawFigures(painter, line, Qt::AlignRight, value);
        const int room = line.width() - qRound(figuresWidth(painter.font(), value)) - 8;
        painter.setPen(labelColour);
        painter.drawText(line, Qt::AlignVCenter | Qt::TextSingleLine,
                         painter.fontMetrics().elidedText(label, Qt::ElideRight, room));
        line.translate(0, rowHeight);
    };
    const std::optional<PartStatus> status = statusOf(m_document.snapshot().player(), *m_subject);
    painter.setFont(theme::font(0.88, QFont::DemiBold));
    addLine(subjectName(*m_subject), theme::text, status ? statusLabel(*status) : QString(),
            theme::statusColour(status.value_or(PartStatus::Idle)));
    painter.setFont(font());
    line.translate(0, 2);
    for (int row = 0; row < shownRows(); ++row)
        addLine(m_readings.index(row, ReadingsModel::Label).data().toString(), theme::dimText,
                m_readings.index(row, ReadingsModel::Value).data().toString(), theme::text);
}

} // namespace hardstart
