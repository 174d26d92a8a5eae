#pragma once

#include "core/parts/catalogue.h"

class QWidget;

/// The questions that begin, save and load a run.
namespace hardstart {

struct RunChoice {
    quint32 seed = 0;
    QString difficulty;
};

/// Empty if the player backs out, as are the others.
std::optional<RunChoice> askForNewRun(QWidget *parent);
QString askForSlotToSave(const std::shared_ptr<const Catalogue> &catalogue, QWidget *parent);
QString askForSlotToLoad(const std::shared_ptr<const Catalogue> &catalogue, QWidget *parent);
/// One line on the run in a slot, or on what is wrong with it.
QString describeSlot(const QString &slot, const std::shared_ptr<const Catalogue> &catalogue);

} // namespace hardstart
