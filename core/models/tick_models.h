#pragma once

#include "core/models/diagnostic_model.h"

namespace hardstart {

/// Wall time in each stage of a tick, and then their sum.
class StageModel : public DiagnosticModel
{
    Q_OBJECT

public:
    enum { Stage, Time, Share };

    explicit StageModel(QObject *parent = nullptr);

protected:
    int countRows(const Diagnostics &diagnostics) const override;
    Cell cell(int row, int column) const override;
};

/// The accounts of fluid mass and of energy, and how far each is from closing.
class LedgerModel : public DiagnosticModel
{
    Q_OBJECT

public:
    enum { Account, Mass, Energy };
    enum Line { Initial, Supplied, Stored, Expelled, Missing, LineCount };

    explicit LedgerModel(QObject *parent = nullptr);

protected:
    int countRows(const Diagnostics &diagnostics) const override;
    Cell cell(int row, int column) const override;
};

/// The commands that the calculator was given, newest first. Refused ones are dimmed.
class CommandModel : public DiagnosticModel
{
    Q_OBJECT

public:
    enum { Time, Text };

    explicit CommandModel(QObject *parent = nullptr);

protected:
    int countRows(const Diagnostics &diagnostics) const override;
    Cell cell(int row, int column) const override;
    QList<Origin> originsAt(int row) const override;
    bool isDimmed(int row) const override;

private:
    const LoggedCommand &commandAt(int row) const;
};

} // namespace hardstart
