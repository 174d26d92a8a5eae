#pragma once

#include "editor/tools/toolbox.h"

#include <QStatusBar>

class QToolButton;

namespace hardstart {

class ReportPanel;

/// How to use the tool in hand, the ship's main figures, and how many parts are in trouble.
class StatusBar : public QStatusBar
{
    Q_OBJECT

public:
    StatusBar(Document &document, Toolbox &toolbox, QWidget *parent = nullptr);

    /// Adds a button with the gist of the design report, which `showReport` brings up.
    void addForecast(const ReportPanel &panel, QWidget *dock);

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
