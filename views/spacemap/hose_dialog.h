#pragma once

#include "editor/document.h"

#include <QDialog>

class QLabel;

namespace hardstart {

class ChoiceBox;

/// Joins a hose from a port of the player's ship to one of a ship nearby, and takes hoses off.
class HoseDialog : public QDialog
{
    Q_OBJECT

public:
    explicit HoseDialog(Document &document, QWidget *parent = nullptr);

    /// The ships that a hose might reach.
    static std::vector<const Ship *> neighbours(const GameState &game);

private:
    /// As chosen, with its slack; empty if either port is not there.
    std::optional<Hose> hose() const;
    void listFarPorts();
    void refresh();

    Document &m_document;
    ChoiceBox *m_ownPort;
    ChoiceBox *m_ship;
    ChoiceBox *m_farPort;
    QLabel *m_reach;
    QLabel *m_joined;
    QPushButton *m_join;
    QPushButton *m_takeOff;
};

} // namespace hardstart
