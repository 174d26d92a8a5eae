#include "core/base/files.h"
#include "tests/cli/program.h"
#include "tests/support/refusal.h"
#include "tests/support/registry.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <csignal>

using namespace hardstart;
using namespace hardstart::testing;

namespace {

/// Qt may have warned of the locale before it.
QString firstReportOf(QProcess &process)
{
    QByteArray said;
    while (!said.contains("hardstart: ") && process.waitForReadyRead(120'000))
        said += process.readAllStandardError();
    return said;
}

} // namespace

class InterruptionTest : public QObject
{
    Q_OBJECT

private slots:
    void ctrlCKeepsTheRowsSoFarAndTheOldFile()
    {
        const QTemporaryDir folder;
        writeFile(folder.filePath("log.csv"), "old");
        QProcess process;
        process.setReadChannel(QProcess::StandardError);
        process.start(
            QCoreApplication::applicationDirPath() + "/hardstart",
            {"run", "staged-fuel-rich", "--seconds", "80000", "--csv", folder.filePath("log.csv")});
        VERIFY_MENTIONS(firstReportOf(process), "so far");
        ::kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(process.exitCode(), 130);
        VERIFY_MENTIONS(QString(process.readAllStandardError()), "log.partial.csv");
        QCOMPARE(readFile(folder.filePath("log.csv")), "old");

        QFile partial(folder.filePath("log.partial.csv"));
        QVERIFY(partial.open(QIODevice::ReadOnly));
        const qsizetype commas = partial.readLine().count(',');
        QVERIFY(partial.seek(partial.size() - 20'000));
        const QByteArrayList rows = partial.readAll().split('\n');
        QCOMPARE(rows.last(), "");
        QCOMPARE(rows[rows.size() - 2].count(','), commas);
    }

    void aLongCommandShowsProgressAndCtrlCLeavesNoFile_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::newRow("run") << QStringList{"run", "full-flow", "--seconds", "1e6", "--save"};
        QTest::newRow("export") << QStringList{"export",    "full-flow", "--to", "svg",
                                               "--seconds", "1e6",       "-o"};
        QTest::newRow("explore") << QStringList{"explore", "--runs", "9999", "--save"};
    }

    void aLongCommandShowsProgressAndCtrlCLeavesNoFile()
    {
        QFETCH(QStringList, arguments);
        const QTemporaryDir folder;
        writeFile(folder.filePath("out"), "old");
        QProcess process;
        process.setReadChannel(QProcess::StandardError);
        process.start(QCoreApplication::applicationDirPath() + "/hardstart",
                      arguments << folder.filePath("out"));
        VERIFY_MENTIONS(firstReportOf(process), arguments[0] == "explore" ? "play" : "so far");
        ::kill(static_cast<pid_t>(process.processId()), SIGINT);
        QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(readFile(folder.filePath("out")), "old");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList{"out"});
    }

    void aFinishedRunLeavesNoPartialFile()
    {
        const QTemporaryDir folder;
        QCOMPARE(program({"run", "cold-gas", "--seconds", "1", "--csv", folder.filePath("log.csv")})
                     .status,
                 0);
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList{"log.csv"});
    }

    void restartIgnoresSavedState()
    {
        const QTemporaryDir folder;
        const QString saved = folder.filePath("saved.json");
        program({"run", "cold-gas", "--seconds", "2", "--save", saved});
        QCOMPARE(
            program({"run", saved, "--restart", "--seconds", "1", "--json"}).json()["state_hash"],
            program({"run", "cold-gas", "--seconds", "1", "--json"}).json()["state_hash"]);
    }
};

HARDSTART_TEST(InterruptionTest)
#include "interruption_test.moc"
