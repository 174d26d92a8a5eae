#pragma once

#include "editor/explorer/expedition.h"
#include "views/explorer/offer_list.h"

class QLabel;
class QPushButton;

namespace hardstart {

/// What the ship's engine still lacks, the hints that have been bought, and the tools for mending.
class ChecklistPanel : public QWidget
{
    Q_OBJECT

public:
    explicit ChecklistPanel(Expedition &expedition, QWidget *parent = nullptr);

    void askHint();
    /// Tells what the sizer can make of the engine, and asks.
    void trim();
    // These act on the selected part, and ask first.
    void overhaul();
    void dumpLiquid();

private:
    QPushButton *addButton(const QString &name, const QString &text,
                           void (ChecklistPanel::*deed)());
    void refresh();
    QString engineText() const;
    /// Empty, having said so, if there is none.
    QString selectedPart() const;

    Expedition &m_expedition;
    QLabel *m_engine;
    QPushButton *m_hint;
    QPushButton *m_trim;
    QPushButton *m_overhaul;
    OfferList *m_list;
};

} // namespace hardstart
