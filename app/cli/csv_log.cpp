#include "app/cli/csv_log.h"

#include "app/cli/run_report.h"

#include <QFileInfo>
#include <QTextStream>

#include <csignal>

namespace hardstart::cli {
namespace {

volatile std::sig_atomic_t caughtSignal = 0; // NOLINT(*-avoid-non-const-global-variables)

void handleStops(void (*handler)(int))
{
    for (const int number : {SIGINT, SIGTERM})
        std::signal(number, handler);
}

QString partialPathOf(const QString &path)
{
    const QString suffix = QFileInfo(path).suffix();
    return suffix.isEmpty() ? path + ".partial" : path.chopped(suffix.size()) + "partial." + suffix;
}

} // namespace

CsvLog::CsvLog(const QString &path, const GameState &start)
    : m_whole(path), m_partialPath(partialPathOf(path)), m_first(start.player()),
      m_start(start.time)
{
    if (m_whole.replaces())
        m_partial.emplace(m_partialPath);
    write(csvHeading(start));
    caughtSignal = 0;
    handleStops([](int number) { caughtSignal = number; });
}

CsvLog::~CsvLog()
{
    handleStops(SIG_DFL);
}

void CsvLog::addRow(const GameState &game)
{
    write(csvRow(game, m_first));
    m_reached = game.time - m_start;
}

int CsvLog::interruption()
{
    return caughtSignal;
}

void CsvLog::finish()
{
    m_whole.commit();
}

void CsvLog::finishEarly()
{
    (m_partial ? *m_partial : m_whole).commit();
    const QString reached = formatValue(m_reached, Quantity::Time);
    QTextStream(stderr)
        << "hardstart: "
        << (m_partial
                ? tr("stopped after %1; the rows so far are in %2").arg(reached, m_partialPath)
                : tr("stopped after %1").arg(reached))
        << '\n';
}

void CsvLog::write(const QByteArray &rows)
{
    m_whole.write(rows);
    if (m_partial)
        m_partial->write(rows);
}

} // namespace hardstart::cli
