#pragma once

#include "editor/document.h"
#include "views/cockpit/gauges.h"

#include <QWidget>

namespace hardstart {

class HeadingDial;

/// Speed and height over the heading dial, and under it figures, stores and warnings. While on
/// show, it has the engines rated whenever their rating is unknown.
class InstrumentPanel : public QWidget
{
    Q_OBJECT

public:
    explicit InstrumentPanel(Document &document, QWidget *parent = nullptr);

    const Gauges &gauges() const { return m_gauges; }

    QSize sizeHint() const override { return {250, 620}; }
    QSize minimumSizeHint() const override { return {220, 200}; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showEvent(QShowEvent *event) override;

private:
    void refresh();
    void askForRating();
    void placeDial();

    Document &m_document;
    HeadingDial *m_dial;
    Gauges m_gauges;
    QTimer m_ratingRest; ///< a trial holds up the game, so they are not run back to back
};

} // namespace hardstart
