#include "views/events/event_log.h"

#include "views/theme/figures.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace hardstart {
namespace {

// Where the columns begin, in px.
constexpr int kindColumn = 102;
constexpr int partColumn = 170;
constexpr int messageColumn = 280;
constexpr int padding = 5;

class EventDelegate : public QStyledItemDelegate
{
public:
    EventDelegate(const EventModel &model, const Document &document, QListView *view)
        : QStyledItemDelegate(view), m_model(model), m_document(document), m_view(view)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const int width = m_view->viewport()->width();
        const QRect text = option.fontMetrics.boundingRect(0, 0, width - messageColumn - padding, 0,
                                                           Qt::TextWordWrap,
                                                           messageOf(m_model.eventAt(index.row())));
        return {width, text.height() + 2 * padding};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override
    {
        const Event &event = m_model.eventAt(index.row());
        if (option.state.testAnyFlags(QStyle::State_Selected | QStyle::State_MouseOver))
            painter->fillRect(option.rect, theme::raised);
        const auto column = [&](int left) {
            return option.rect.adjusted(left, padding, -padding, 0);
        };
        const QRect time(column(0).topLeft(), QSize(kindColumn - 14, option.fontMetrics.height()));
        const QStringList kinds{EventLog::tr("Notice"), EventLog::tr("Warning"),
                                EventLog::tr("Failure")};
        painter->save();
        painter->setPen(theme::dimText);
        drawFigures(*painter, time, Qt::AlignRight,
                    event.time < 1000
                        ? EventLog::tr("%1 s").arg(option.locale.toString(event.time, 'f', 2))
                        : formatSpan(event.time));
        painter->drawText(
            column(partColumn), 0,
            option.fontMetrics.elidedText(m_document.snapshot().game.nameOf(event.part),
                                          Qt::ElideRight, messageColumn - partColumn - padding));
        painter->setPen(EventLog::colourOf(event.kind));
        painter->drawText(column(kindColumn), 0, kinds[static_cast<int>(event.kind)]);
        painter->setPen(theme::text);
        painter->drawText(column(messageColumn), Qt::TextWordWrap, messageOf(event));
        painter->restore();
    }

private:
    QString messageOf(const Event &event) const
    {
        return m_document.snapshot().game.withNames(event.message);
    }

    const EventModel &m_model;
    const Document &m_document;
    QListView *m_view;
};

} // namespace

EventLog::EventLog(Document &document, QWidget *parent) : QListView(parent)
{
    setAccessibleName(tr("Events"));
    setProperty("flat", true);
    setModel(&m_model);
    setItemDelegate(new EventDelegate(m_model, document, this));
    setWordWrap(true);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAttribute(Qt::WA_Hover);

    connect(&document.session(), &Session::refreshed, this,
            [this, &document] { m_model.show(document.snapshot().game); });
    const auto noteOpening = [this, &document] { m_openedAt = document.snapshot().game.time; };
    noteOpening();
    connect(&document, &Document::replaced, this, noteOpening);
    connect(&m_model, &EventModel::happened, this, [this, &document](const Event &event) {
        if (document.snapshot().game.time < m_openedAt) // it has been restarted
            m_openedAt = 0;
        if (event.time >= m_openedAt)
            emit happened(event);
    });
    const auto choose = [this, &document](const QModelIndex &index) {
        const Event &chosen = m_model.eventAt(index.row());
        const Ship &ship = document.snapshot().player();
        const QString part = chosen.ship == ship.id ? chosen.part : QString();
        if (chosen.at && chosen.ship == ship.id) {
            if (const QList<int> pipes = ship.plan->map.pipesAt(Corner::nearest(*chosen.at));
                !pipes.isEmpty()) {
                document.selection().set({PipeRef{ship.design().pipes[pipes.front()].id}});
                return;
            }
        }
        document.selection().set({PartRef{part}});
        emit partChosen(part);
    };
    connect(this, &QListView::clicked, this, choose);
    connect(this, &QListView::activated, this, choose);
}

QColor EventLog::colourOf(Event::Kind kind)
{
    if (kind == Event::Kind::Notice)
        return theme::dimText;
    return kind == Event::Kind::Failure ? theme::fault : theme::caution;
}

void EventLog::paintEvent(QPaintEvent *event)
{
    QListView::paintEvent(event);
    if (m_model.rowCount() > 0)
        return;
    QPainter painter(viewport());
    painter.setPen(theme::faintText);
    painter.drawText(viewport()->rect(), Qt::AlignCenter,
                     tr("Warnings and failures appear here, with their cause and cure."));
}

} // namespace hardstart
