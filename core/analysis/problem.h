#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace hardstart {

/// A value that has been tried on a copy, and made the engine run well.
struct Cure {
    QString part;    ///< empty for a pipe
    int pipe = -1;   ///< its id
    QString setting; ///< the tunable's name
    double value = 0;
    QString label; ///< translated, such as "Set Throat to 19 mm"

    bool operator==(const Cure &) const = default;
};

/// Something wrong with a design.
struct Problem {
    QString part;        ///< empty for the ship as a whole
    QString message;     ///< translated: the cause and the cure
    QStringList starved; ///< parts whose trouble follows from this
    std::optional<Cure> cure;
    bool isInAPipe = false; ///< and so has no part

    bool operator==(const Problem &) const = default;
};

using Problems = std::vector<Problem>;

} // namespace hardstart
