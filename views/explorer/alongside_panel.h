#pragma once

#include "editor/explorer/expedition.h"
#include "views/explorer/offer_list.h"

class QLabel;
class QPushButton;
class QTabBar;

namespace hardstart {

class SalvageDragger;

/// All that can be done with the contact alongside: salvage, the hose, trade and help.
class AlongsidePanel : public QWidget
{
    Q_OBJECT

public:
    AlongsidePanel(Expedition &expedition, SalvageDragger &dragger, QWidget *parent = nullptr);

    /// Tells what the derelict's drive would do for the ship, and asks.
    void swapDrives();
    /// Selects the ship's own, with its pipes.
    void selectDrive();

signals:
    /// The player wants to choose the next stop.
    void finished();
    /// The ship has changed all over.
    void refitted();

protected:
    void showEvent(QShowEvent *event) override;

private:
    enum Page { Services, Buy, Sell };

    void refresh();
    Offers offersOf(const explorer::Contact &contact);
    /// A hail, a distress call, or a wreck that tumbles within reach.
    Offers callsAtHand();
    void addHoses(Offers &offers, const explorer::Contact &contact, bool giving);
    void addSalvage(Offers &offers, const explorer::Contact &contact);
    void addParts(Offers &offers, const Ship &wreck);

    Expedition &m_expedition;
    SalvageDragger &m_dragger;
    QLabel *m_name;
    QLabel *m_about;
    QPushButton *m_moveOn;
    QTabBar *m_pages;
    OfferList *m_list;
};

} // namespace hardstart
