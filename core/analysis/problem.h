#pragma once

#include <QStringList>

#include <vector>

namespace hardstart {

/// Something wrong with a design.
struct Problem {
    QString part;        ///< empty for the ship as a whole
    QString message;     ///< translated: the cause and the cure
    QStringList starved; ///< parts whose trouble follows from this

    bool operator==(const Problem &) const = default;
};

using Problems = std::vector<Problem>;

} // namespace hardstart
