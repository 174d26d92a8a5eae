#pragma once

#include "editor/document.h"

#include <QWidget>

namespace hardstart {

/// The ship seen from the side, with up at the top, and round it the ways that matter: prograde,
/// retrograde, the target, the next burn and the heading being held.
class HeadingDial : public QWidget
{
    Q_OBJECT

public:
    explicit HeadingDial(const Document &document, QWidget *parent = nullptr);

    QSize sizeHint() const override { return {230, 230}; }
    QSize minimumSizeHint() const override { return {130, 130}; }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    const Document &m_document;
};

} // namespace hardstart
