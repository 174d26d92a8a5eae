#pragma once

#include "editor/toolbox.h"

#include <QStatusBar>

class QToolButton;

namespace hardstart {

/// How to use the tool in hand, the ship's main figures, and how many parts are in trouble.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    StatusBar(Document &document, Toolbox &toolbox, QWidget *parent = nullptr);

signals:
    /// The player has asked to see the next part that is in trouble.
    void troubleChosen(const QString &part);

private:
    void addReadout(const QString &caption, const QString &sample,
                    const std::function<QString(const Snapshot &)> &text);
    QStringList troubledParts() const;
    void showTrouble();

    Document &m_document;
    QToolButton *m_trouble;
};

} // namespace hardstart
