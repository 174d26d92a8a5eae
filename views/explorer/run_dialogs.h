#pragma once

#include <QString>

#include <optional>

class QWidget;

namespace hardstart {

struct RunChoice {
    quint32 seed = 0;
    QString difficulty;
    QString start;
    bool oneLife = false;
};

/// Empty if the player backs out.
std::optional<RunChoice> askForNewRun(QWidget *parent);

} // namespace hardstart
