#include "core/models/tick_models.h"

#include <numeric>

namespace hardstart {

StageModel::StageModel(QObject *parent)
    : DiagnosticModel({{tr("Stage")}, {tr("Per tick"), true}, {tr("Share"), true}}, parent)
{
}

int StageModel::countRows(const Diagnostics & /*diagnostics*/) const
{
    return WorldProfile::StageCount + 1;
}

DiagnosticModel::Cell StageModel::cell(int row, int column) const
{
    static constexpr std::array<const char *, WorldProfile::StageCount + 1> names{
        QT_TR_NOOP("Wiring"),       QT_TR_NOOP("Sequences"), QT_TR_NOOP("Elements, pruning"),
        QT_TR_NOOP("Newton solve"), QT_TR_NOOP("Transport"), QT_TR_NOOP("Parts, motion"),
        QT_TR_NOOP("Whole tick")};
    if (column == Stage)
        return {tr(names[row]), row};
    const auto &stages = diagnostics().stageSeconds;
    const double total = std::reduce(stages.begin(), stages.end());
    const double seconds = row < WorldProfile::StageCount ? stages[row] : total;
    if (column == Time)
        return {tr("%L1 µs").arg(seconds * 1e6, 0, 'f', 1), seconds};
    return {tr("%L1 %").arg(total > 0 ? 100 * seconds / total : 0, 0, 'f', 0), seconds};
}

LedgerModel::LedgerModel(QObject *parent)
    : DiagnosticModel({{tr("Account")}, {tr("Fluid mass"), true}, {tr("Energy"), true}}, parent)
{
}

int LedgerModel::countRows(const Diagnostics & /*diagnostics*/) const
{
    return LineCount;
}

DiagnosticModel::Cell LedgerModel::cell(int row, int column) const
{
    static constexpr std::array<const char *, LineCount> names{
        QT_TR_NOOP("At the start"), QT_TR_NOOP("+ supplied"), QT_TR_NOOP("− stored"),
        QT_TR_NOOP("− expelled"), QT_TR_NOOP("= missing")};
    if (column == Account)
        return {tr(names[row]), row};
    const bool isMass = column == Mass;
    const auto [initial, supplied, expelled] =
        isMass ? diagnostics().ledger.mass : diagnostics().ledger.energy;
    const double stored = isMass ? diagnostics().storedMass : diagnostics().storedEnergy;
    const std::array<double, LineCount> values{initial, supplied, stored, expelled,
                                               initial + supplied - stored - expelled};
    return measured(values[row], isMass ? Quantity::Mass : Quantity::Energy);
}

CommandModel::CommandModel(QObject *parent)
    : DiagnosticModel({{tr("Time"), true}, {tr("Command")}}, parent)
{
}

const LoggedCommand &CommandModel::commandAt(int row) const
{
    const QList<LoggedCommand> &commands = diagnostics().commands;
    return commands[commands.size() - 1 - row];
}

int CommandModel::countRows(const Diagnostics &diagnostics) const
{
    return static_cast<int>(diagnostics.commands.size());
}

DiagnosticModel::Cell CommandModel::cell(int row, int column) const
{
    const LoggedCommand &command = commandAt(row);
    if (column == Time)
        return {tr("%L1 s").arg(command.time, 0, 'f', 2), -row};
    return {command.refusal.isEmpty() ? command.text
                                      : tr("%1 (refused: %2)").arg(command.text, command.refusal)};
}

QList<DiagnosticModel::Origin> CommandModel::originsAt(int row) const
{
    return {commandAt(row).origin};
}

bool CommandModel::isDimmed(int row) const
{
    return !commandAt(row).refusal.isEmpty();
}

} // namespace hardstart
