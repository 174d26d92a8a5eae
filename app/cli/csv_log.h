#pragma once

#include "core/base/files.h"
#include "core/modes/game_state.h"

#include <optional>

namespace hardstart::cli {

/// The file of `run --csv`. While there is one, Ctrl-C and a request to terminate only ask the run
/// to stop, so that its rows can be kept. Each function throws InputError.
class CsvLog
{
    Q_DECLARE_TR_FUNCTIONS(CsvLog)

public:
    CsvLog(const QString &path, const GameState &start);
    ~CsvLog();
    Q_DISABLE_COPY_MOVE(CsvLog)

    void addRow(const GameState &game);
    /// The number of the signal that has asked the run to stop, or else 0.
    static int interruption();

    void finish();
    /// Leaves the file that was asked for as it was, keeps the rows beside it, and says where.
    void finishEarly();

private:
    void write(const QByteArray &rows);

    AtomicFile m_whole;
    QString m_partialPath;
    std::optional<AtomicFile> m_partial; ///< none for a pipe, which has the rows already
    Ship m_first;
    double m_start;       // s
    double m_reached = 0; // s from the start
};

} // namespace hardstart::cli
