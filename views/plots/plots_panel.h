#pragma once

#include "core/models/history_model.h"
#include "editor/document.h"
#include "views/plots/plot.h"

#include <QWidget>

class QToolButton;

namespace hardstart {

class ChoiceBox;
class PlotWidget;
struct Scene;

/// Plots of whatever is pinned or selected, or else of the ship's tanks and engines. Each plot
/// shows one or two quantities of the player's choosing, and all show the same stretch of time.
class PlotsPanel : public QWidget
{
    Q_OBJECT

public:
    explicit PlotsPanel(Document &document, QWidget *parent = nullptr);

    /// Pins what is selected, so that it stays plotted; or unpins it, if it all is pinned.
    void togglePins();
    void clearPins();
    /// Marks what is pinned on the canvas.
    void drawPins(const Scene &scene) const;
    /// Zoom, the last run and export, for a menu.
    QList<QAction *> commands() const
    {
        return {m_zoomIn, m_zoomOut, m_showAll, m_ghost, m_wholeShip, m_export};
    }
    /// Out of view, as behind another tab, it records but does not draw.
    void setInView(bool inView);

    QSize sizeHint() const override { return {800, 160}; }

signals:
    void pinsChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Pane {
        ChoiceBox *left = nullptr;
        ChoiceBox *right = nullptr;
        PlotWidget *plot = nullptr;
    };

    void addPane(int quantity);
    void createCommands();
    QLayout *createButtons();
    bool isSelectionPinned() const;
    void chooseSubjects();
    void redraw();
    QList<PlotTrace> tracesOf(const Pane &pane) const;
    QList<PlotMark> marks() const;
    void zoom(double factor, double time);
    void chooseFileAndExport();

    Document &m_document;
    HistoryModel m_history;
    TimeWindow m_window;
    Subjects m_pinned;
    std::vector<Pane> m_panes;
    QToolButton *m_pin;
    QToolButton *m_unpinAll;
    QAction *m_zoomIn = nullptr;
    QAction *m_zoomOut = nullptr;
    QAction *m_showAll = nullptr;
    QAction *m_ghost = nullptr;
    QAction *m_wholeShip = nullptr;
    QAction *m_export = nullptr;
    bool m_inView = true;
};

} // namespace hardstart
