#pragma once

#include "core/analysis/design_report.h"
#include "core/base/background.h"
#include "editor/document.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QListWidget;
class QPushButton;

namespace hardstart {

class Readout;

/// The design report, kept up with the design by firing a copy of it in the background.
class ReportPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ReportPanel(Document &document, QWidget *parent = nullptr);

    /// Empty while the latest design is being tried.
    const std::optional<DesignReport> &report() const { return m_report; }

signals:
    void reportChanged();
    /// The part has been selected too.
    void partChosen(const QString &part);

private:
    void fire();
    void present();
    /// That of the chosen problem, or else of the first.
    std::optional<Cure> cureOnOffer() const;
    void offerCure();

    Document &m_document;
    std::optional<DesignReport> m_report;
    std::vector<std::pair<QString, QString>> m_lines; ///< in the units on show
    std::vector<Readout *> m_readouts;
    QWidget *m_figures;
    QLabel *m_verdict;
    QListWidget *m_problems;
    QPushButton *m_cure;
    bool m_isAtSeaLevel = false;
    std::pair<QString, Launch> m_place; // a planet, and where on it
    QTimer m_pause;                     ///< lets a drag finish before the next trial
    Background m_background;
};

} // namespace hardstart
