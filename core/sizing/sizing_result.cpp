// How a sizing's result is put in words, and what it has changed.
#include "core/sizing/sizer.h"

#include <QCoreApplication>

namespace hardstart {
namespace {

struct ResultText {
    Q_DECLARE_TR_FUNCTIONS(SizingResult)
};

} // namespace

QString SizingResult::nameOf(const Change &change) const
{
    return change.pipe < 0 ? change.part : ResultText::tr("pipe %1").arg(change.pipe);
}

std::array<QString, 3> SizingResult::describe(const Change &change) const
{
    if (change.pipe >= 0)
        return {ResultText::tr("Bore"), formatValue(change.from, Quantity::Length),
                formatValue(change.to, Quantity::Length)};
    const PartType &type = *design.parts[design.partIndex(change.part)].type;
    if (change.oldType)
        return {ResultText::tr("Kind"), change.oldType->label, type.label};
    const TunableSpec &spec = type.tunables[change.tunable];
    return {spec.label, spec.format(change.from), spec.format(change.to)};
}

QString SizingResult::summary() const
{
    QString text =
        ResultText::tr(
            "A copy started by itself, and gave %1 at %2 for %3, with a specific impulse of %4 s.")
            .arg(formatValue(reached.thrust, Quantity::Force),
                 formatValue(reached.chamberPressure, Quantity::Pressure),
                 formatValue(reached.burnTime, Quantity::Time),
                 QLocale().toString(reached.specificImpulse, 'f', 1));
    if (goals.mixtureRatio)
        text += ' ' + ResultText::tr("Its mixture ratio was %1.")
                          .arg(QLocale().toString(reached.mixtureRatio, 'f', 2));
    return text;
}

std::vector<SizingResult::Change> changesBetween(const ShipDesign &from, const ShipDesign &to)
{
    std::vector<SizingResult::Change> changes;
    for (size_t part = 0; part < from.parts.size(); ++part) {
        const PartDesign &was = from.parts[part];
        const PartDesign &is = to.parts[part];
        if (was.type !=
            is.type) // from one of the game's tanks to another, which has the same settings
            changes.push_back({.part = was.id, .oldType = was.type});
        for (int tunable = 0; tunable < std::ssize(was.tuning); ++tunable) {
            if (was.tuning[tunable] != is.tuning.at(tunable))
                changes.push_back({was.id, -1, tunable, was.tuning[tunable], is.tuning[tunable]});
        }
    }
    for (const PipeDesign &was : from.pipes) {
        if (const int pipe = to.pipeIndex(was.id); pipe >= 0 && was.bore != to.pipes[pipe].bore)
            changes.push_back({{}, was.id, -1, was.bore, to.pipes[pipe].bore});
    }
    return changes;
}

} // namespace hardstart
