#pragma once

#include "editor/document.h"

#include <QWidget>

namespace hardstart {

class CurveChart;
class PressureChart;

/// Where the pressure goes on the way through the selected part, and the curve of the pump on
/// that way. Both are live.
class FlowPanel : public QWidget
{
    Q_OBJECT

public:
    explicit FlowPanel(Document &document, QWidget *parent = nullptr);

    /// It does no work while out of view.
    void setInView(bool inView);

private:
    void follow();
    void refresh();
    void showPump(const Ship &ship, const QStringList &candidates);

    Document &m_document;
    PressureChart *m_path;
    CurveChart *m_pump;
    QString m_through; ///< the part whose fluid is followed; empty for the main engine
    bool m_inView = false;
};

} // namespace hardstart
