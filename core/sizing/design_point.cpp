#include "core/sizing/design_point.h"

#include <QCoreApplication>

namespace hardstart {

Cycle designPointOf(const SizingTask &task)
{
    constexpr std::array margins{1.0, 0.7, 0.45};
    const auto solved = [&](double pressure) {
        EngineGoals goals = task.goals;
        goals.chamberPressure = pressure;
        for (size_t index = 0;; ++index) {
            try {
                Cycle cycle(task.plan, *task.catalogue, task.graph, goals, margins.at(index));
                cycle.solve();
                return cycle;
            } catch (const OutOfReach &) {
                if (index + 1 == margins.size())
                    throw;
            }
        }
    };
    constexpr int halvings = 6;
    constexpr double safeShare = 0.95; // as a real firing falls a little short
    const double asked = task.goals.chamberPressure.value_or(0);
    try {
        return solved(asked);
    } catch (const OutOfReach &fault) {
        double reached = 0;
        double failed = asked;
        for (int halving = 0; halving < halvings && !task.stop.stop_requested(); ++halving) {
            const double middle = (reached + failed) / 2;
            try {
                solved(middle);
                reached = middle;
            } catch (const OutOfReach &) {
                failed = middle;
            }
        }
        if (reached == 0)
            throw;
        const double rounded = QString::number(safeShare * reached, 'g', 2).toDouble();
        throw OutOfReach{QCoreApplication::translate(
                             "Sizer", "%1 This layout reaches a chamber pressure of about %2.")
                             .arg(fault.message, formatValue(rounded, Quantity::Pressure))};
    }
}

} // namespace hardstart
