#pragma once

#include "core/models/readings_model.h"
#include "editor/tools/toolbox.h"

#include <QWidget>

namespace hardstart {

class HexCanvas;

/// Live readings of whatever the pointer rests on, beside it on the canvas.
class ReadingCard : public QWidget
{
    Q_OBJECT

public:
    ReadingCard(const Document &document, const Toolbox &toolbox, HexCanvas *canvas);

    void setWanted(bool wanted);
    const ReadingsModel &readings() const { return m_readings; }

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void followPointer();
    void refresh();
    int shownRows() const;

    const Document &m_document;
    const Toolbox &m_toolbox;
    ReadingsModel m_readings;
    std::optional<Subject> m_subject;
    QTimer m_delay;
    QPoint m_pointer;
    bool m_wanted = true;
    bool m_buttonDown = false;
};

} // namespace hardstart
