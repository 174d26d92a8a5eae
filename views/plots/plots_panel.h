#pragma once

#include "core/models/history_model.h"
#include "editor/document.h"

#include <QWidget>

class QToolButton;

namespace hardstart {

class ChoiceBox;
class PlotWidget;

/// Plots of whatever is pinned or selected, or else of the ship's tanks and engines. Each plot
/// shows one quantity, of the player's choosing.
class PlotsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PlotsPanel(Document &document, QWidget *parent = nullptr);

    /// Pins what is selected, so that it stays plotted; or unpins it, if it all is pinned.
    void togglePins();
    void clearPins();
    /// Out of view, as behind another tab, it records but does not draw.
    void setInView(bool inView);

    QSize sizeHint() const override { return {800, 160}; }

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Pane {
        ChoiceBox *quantity = nullptr;
        PlotWidget *plot = nullptr;
    };

    bool isSelectionPinned() const;
    void chooseSubjects();
    void redraw();
    void redrawPane(const Pane &pane) const;

    Document &m_document;
    HistoryModel m_history;
    Subjects m_pinned;
    std::vector<Pane> m_panes;
    QToolButton *m_pin;
    QToolButton *m_unpinAll;
    bool m_inView = true;
};

} // namespace hardstart
