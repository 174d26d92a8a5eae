#pragma once

#include "core/lessons/check.h"
#include "core/modes/command.h"

#include <functional>

/// Lesson files, as described in docs/writing-a-lesson.md. Errors are InputErrors that name the
/// place.
namespace hardstart {

struct Lesson {
    /// What the window lights up for a move. Parts go by their ids in the recorded solution.
    struct Light {
        QStringList parts;
        QStringList ports; ///< "part.port"
        QString setting;   ///< a tunable of those parts
        QString control;   ///< a tool, a command or a panel, by its fixed word
        QString button;    ///< the text on a button of the cockpit
        std::optional<PartDesign> placed;
    };

    /// One thing that the recorded player does, once its wait is over and its checks are met.
    struct Move {
        double wait = 0; // s after the move before
        std::vector<Check> when;
        std::function<Command(const GameState &)> command;
        Light light;
    };

    struct Step {
        QString name; ///< translated, as is all text here
        QString description;
        QString moral;     ///< what it showed, told once it is done
        QStringList hints; ///< the most direct last
        std::vector<Check> when;
        double hold = 0; // s for which the checks must last, with the design left alone
        std::vector<Move> solution;
    };

    struct Score {
        Check figure;
        bool lowerIsBetter = false;

        bool beats(double one, double other) const
        {
            return lowerIsBetter ? one < other : one > other;
        }
    };

    QString path;
    QString name;
    QString description;
    GameState game;
    QStringList palette; ///< part types
    std::vector<Step> steps;
    std::optional<Score> score; ///< only a challenge has one
    double timeLimit = 0;       // s for each step of a recorded play; a live player has none
};

/// Whether a file says that it is a lesson.
bool isLesson(const QString &path);
Lesson loadLesson(const QString &path, const std::shared_ptr<const Catalogue> &catalogue);

} // namespace hardstart
