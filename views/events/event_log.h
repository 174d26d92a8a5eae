#pragma once

#include "core/models/event_model.h"
#include "editor/document.h"

#include <QListView>

namespace hardstart {

/// What has happened, newest first, with cause and cure. A click selects the part concerned.
class EventLog : public QListView
{
    Q_OBJECT

public:
    explicit EventLog(Document &document, QWidget *parent = nullptr);

    static QColor colourOf(Event::Kind kind);

signals:
    void happened(const hardstart::Event &event);
    void partChosen(const QString &part);

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    EventModel m_model;
    double m_openedAt = 0; // s on the world's clock: a saved game's earlier events are not news
};

} // namespace hardstart
